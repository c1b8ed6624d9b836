"""Where a table listens, and which of this computer's addresses a phone is likeliest to reach."""

import errno
import ipaddress
import os
import re
import socket
import sys
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import psutil

from ..model.errors import BadInput, quoted

USUAL_PORT = 8642
EVERYWHERE = "0.0.0.0"
_LOOPBACK = "127.0.0.1"
_PORTS_TRIED = 20
# Adapters' names on Linux, Windows and macOS. Nothing else tells a VPN that has a hardware address.
_WIRELESS = re.compile(r"wl|wi-?fi|wireless", re.IGNORECASE)
_VIRTUAL = re.compile(r"^(tap|zt|ham|feth|vmnet|vbox)|vpn|zerotier|hamachi|virtual|vmware", re.IGNORECASE)
_HOME_RANGES = [ipaddress.ip_network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


def usual_bind() -> str:
    return os.environ.get("UBONGO_BIND") or EVERYWHERE


class Adapter(NamedTuple):
    """One IPv4 address, with its network. A `tunnel` is point-to-point, or has no hardware address."""

    address: ipaddress.IPv4Interface
    up: bool = True
    tunnel: bool = False
    name: str = ""


def adapters() -> Iterator[Adapter]:
    states = psutil.net_if_stats()
    for name, entries in psutil.net_if_addrs().items():
        state = states.get(name)
        hardware = any(entry.family == psutil.AF_LINK for entry in entries)
        for entry in entries:
            if entry.family == socket.AF_INET:
                address = ipaddress.IPv4Interface(f"{entry.address}/{entry.netmask or 32}")
                yield Adapter(address, state is None or state.isup, bool(entry.ptp) or not hardware, name)


def ranked(found: Iterable[Adapter]) -> list[str]:
    """The likeliest first. With no network there is only loopback.

    The default route is no guide, since a VPN takes it.
    """

    def rank(adapter: Adapter) -> tuple[int, ...]:
        address = adapter.address
        # The first address is a router's. So this computer made that network, for its virtual machines.
        is_router = int(address.ip) == int(address.network.network_address) + 1
        home = next((n for n, network in enumerate(_HOME_RANGES) if address in network), len(_HOME_RANGES))
        virtual = adapter.tunnel or bool(_VIRTUAL.search(adapter.name))
        return address.is_link_local, virtual, is_router, not _WIRELESS.match(adapter.name), home

    outward = sorted((each for each in found if each.up and not each.address.ip.is_loopback), key=rank)
    return list(dict.fromkeys(str(each.address.ip) for each in outward)) or [_LOOPBACK]


def addresses(listener: socket.socket) -> list[str]:
    """Those at which the listener can be reached, the best first. Nothing is sent to find out."""
    bound = str(listener.getsockname()[0])
    if not ipaddress.ip_address(bound).is_unspecified:
        return [bound]
    return ranked(adapters())


def is_offline(listener: socket.socket) -> bool:
    """Whether it listens for phones, on a computer that is in no network."""
    return listener.getsockname()[0] != _LOOPBACK and addresses(listener) == [_LOOPBACK]


def place(address: str, port: int) -> str:
    return f"[{address}]:{port}" if ":" in address else f"{address}:{port}"


def link(address: str, port: int, code: str) -> str:
    return f"http://{place(address, port)}/?code={code}"


def usual_ports(first: int = 0) -> list[int]:
    """`first` is where a kept table's guests still look for it."""
    return [first] * bool(first) + [*range(USUAL_PORT, USUAL_PORT + _PORTS_TRIED), 0]


def listen(bind: str, ports: Iterable[int]) -> socket.socket:
    """On the first of the ports that is free."""
    why = ""
    for port in ports:
        try:
            family = socket.AF_INET6 if ":" in bind else socket.AF_INET
            return socket.create_server((bind, port), family=family, backlog=128, dualstack_ipv6=bind == "::")
        except (OSError, ValueError, TypeError) as error:
            why = str(getattr(error, "strerror", error)).partition(" (while")[0]
            if getattr(error, "errno", None) not in _TAKEN:
                break
    raise BadInput("the table cannot listen on {address}: {why}", address=quoted(place(bind, port)), why=why)


# Windows answers with a refusal for a port that it has reserved.
_TAKEN = (errno.EADDRINUSE, errno.EACCES) if sys.platform == "win32" else (errno.EADDRINUSE,)
