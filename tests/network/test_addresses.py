from ipaddress import IPv4Interface
from types import SimpleNamespace

import pytest

from ubongo_desktop.model.errors import BadInput
from ubongo_desktop.network.addresses import (
    Adapter,
    adapters,
    addresses,
    is_offline,
    link,
    listen,
    ranked,
    usual_ports,
)


def test_the_home_network_comes_before_virtual_networks_tunnels_and_unplugged_adapters():
    best_first = [
        Adapter(IPv4Interface("10.0.0.17/24"), name="Wi-Fi"),
        Adapter(IPv4Interface("192.168.1.20/24"), name="Ethernet 2"),  # a cable, or a VPN that looks like one
        Adapter(IPv4Interface("10.0.0.18/24"), name="enp3s0"),
        Adapter(IPv4Interface("192.168.240.1/24")),  # waydroid0, bridge100
        Adapter(IPv4Interface("172.17.0.1/16")),  # docker0
        Adapter(IPv4Interface("192.168.192.7/24"), name="ztks5abcde"),
        Adapter(IPv4Interface("10.2.0.2/32"), tunnel=True),  # proton0
        Adapter(IPv4Interface("169.254.3.4/16")),
    ]
    loopback = Adapter(IPv4Interface("127.0.0.1/8"))
    assert ranked([loopback, *reversed(best_first)]) == [str(each.address.ip) for each in best_first]
    assert ranked([loopback, Adapter(IPv4Interface("192.168.0.9/24"), up=False)]) == ["127.0.0.1"]


def test_only_a_table_that_is_meant_for_phones_can_be_offline(monkeypatch):
    found, everywhere = [], SimpleNamespace(getsockname=lambda: ("0.0.0.0", 80))
    monkeypatch.setattr("ubongo_desktop.network.addresses.adapters", lambda: found)
    assert is_offline(everywhere) and not is_offline(SimpleNamespace(getsockname=lambda: ("127.0.0.1", 80)))
    found.append(Adapter(IPv4Interface("10.0.0.17/24")))
    assert not is_offline(everywhere)


def test_the_system_lists_its_adapters():
    assert [each.up for each in adapters() if str(each.address) == "127.0.0.1/8"] == [True]


def test_a_taken_port_gives_way_to_the_next_unless_it_was_asked_for():
    with listen("127.0.0.1", [0]) as first:
        taken = first.getsockname()[1]
        with listen("127.0.0.1", [taken, 0]) as second:
            assert (second.getsockname()[1] != taken, addresses(second)) == (True, ["127.0.0.1"])
        with pytest.raises(BadInput, match=f"cannot listen on '127.0.0.1:{taken}'"):
            listen("127.0.0.1", [taken])
    assert (usual_ports()[:2], usual_ports(9000)[:2]) == ([8642, 8643], [9000, 8642])


def test_the_link_holds_the_code():
    assert [link(each, 80, "KXQT") for each in ("10.0.0.2", "::1")] == [
        "http://10.0.0.2:80/?code=KXQT",
        "http://[::1]:80/?code=KXQT",
    ]
