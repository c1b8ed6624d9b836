import pytest

from ubongo_desktop.model import BadInput
from ubongo_desktop.network.addresses import addresses, link, listen, ranked, usual_ports


def test_the_home_network_comes_before_tunnels_and_virtual_adapters():
    adapters = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("tun0", "10.8.0.2"),
        ("eth1", "169.254.3.4"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("wlp3s0", "10.0.0.17"),
        ("eth0", "192.168.1.20"),
    ]
    assert ranked(adapters) == [
        "192.168.1.20",
        "10.0.0.17",
        "192.168.56.1",
        "10.8.0.2",
        "172.17.0.1",
        "169.254.3.4",
    ]
    assert ranked(adapters[:1]) == ["127.0.0.1"]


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
