"""A host and its guests in two network namespaces of the test's own, over a link that loses and breaks."""

import json
import os
import subprocess
import sys
from contextlib import ExitStack

import pytest

from tests.guests import hosting
from tests.referee import judge

HOST, GUEST = "192.168.77.1", "192.168.77.2"
LOSSY = """table inet lossy {
    counter lost {}
    chain input { type filter hook input priority 0; numgen inc mod 7 == 3 counter name lost drop; }
}"""


def ip(*arguments, **options):
    return subprocess.run(["ip", *arguments], check=True, capture_output=True, text=True, **options).stdout


@pytest.fixture
def spaces():
    """Joined by one cable, and to nothing else."""
    names = [f"ubongo-{side}-{os.getpid()}" for side in ("host", "guest")]
    with ExitStack() as stack:
        for name in names:
            ip("netns", "add", name)
            stack.callback(ip, "netns", "delete", name)
        ip("-n", names[0], "link", "add", "wifi", "type", "veth", "peer", "name", "wifi", "netns", names[1])
        for name, address in zip(names, (HOST, GUEST), strict=True):
            ip("-n", name, "address", "add", f"{address}/24", "dev", "wifi")
            ip("-n", name, "link", "set", "wifi", "up")
            ip("netns", "exec", name, "nft", "-f", "-", input=LOSSY)
        yield names


@pytest.mark.whole
def test_a_match_outlasts_loss_and_a_cut_link(spaces):
    """It needs root. The host listens everywhere, as it does for a family, and finds its own address."""
    at_host, at_guest = (("ip", "netns", "exec", name) for name in spaces)
    with hosting("--rounds", 3, "--bind", "0.0.0.0", prefix=at_host) as (host, port, code):
        assert host.invitation["url"] == f"http://{HOST}:8642/?code={code}"
        guests = [*at_guest, sys.executable, "-m", "tests.network.far_guests", HOST, str(port), code]
        done = subprocess.run(guests, capture_output=True, text=True, timeout=300)
        assert (done.returncode, done.stderr, host.wait(30)) == (0, "", 0)
        match = json.loads(host.stdout.readline())
    judge(match, rounds=3)
    assert match["scores"] == json.loads(done.stdout) and all(match["rounds"][0]["seconds"])
    for name in spaces:
        counter = json.loads(
            ip("netns", "exec", name, "nft", "-j", "list", "counter", "inet", "lossy", "lost")
        )
        assert counter["nftables"][-1]["counter"]["packets"] > 10


@pytest.mark.whole
def test_the_link_names_the_wifi_before_a_virtual_network_and_never_a_dead_cable(spaces):
    """It needs root. Nothing is sent."""
    space = ("-n", spaces[1])
    ip(*space, "link", "add", "waydroid0", "type", "veth", "peer", "name", "android")
    ip(*space, "link", "add", "cable", "type", "veth", "peer", "name", "socket")
    ip(*space, "address", "flush", "dev", "wifi")
    ip(*space, "link", "set", "android", "up")
    for name, address in {"waydroid0": "192.168.240.1", "cable": "192.168.0.9", "wifi": "10.0.0.17"}.items():
        ip(*space, "address", "add", f"{address}/24", "dev", name)
        ip(*space, "link", "set", name, "up")
    listing = "from ubongo_desktop.network.addresses import *; print(*ranked(adapters()))"
    found = ip("netns", "exec", spaces[1], sys.executable, "-c", listing)
    assert found.split() == ["10.0.0.17", "192.168.240.1"]
