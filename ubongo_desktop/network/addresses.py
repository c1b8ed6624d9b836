"""Where a table listens, and which of this computer's addresses a phone is likeliest to reach."""

from __future__ import annotations

import errno
import ipaddress
import os
import re
import socket
import sys
from collections.abc import Iterable

import ifaddr

from ..model.errors import BadInput, quoted

USUAL_PORT = 8642
EVERYWHERE = "0.0.0.0"
_PORTS_TRIED = 20
# Adapters that no phone is on: tunnels, containers and virtual machines.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vboxnet|lx[cd]|cni|podman|u?tun|tap|wg|ppp|zt|ipsec|awdl|llw)"
    r"|vpn|virtual|vmware|hyper-v|vethernet|tailscale|zerotier|wireguard|wintun|hamachi|bluetooth|nordlynx",
    re.IGNORECASE,
)
_HOME_RANGES = [ipaddress.ip_network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


def usual_bind() -> str:
    return os.environ.get("UBONGO_BIND") or EVERYWHERE


def ranked(adapters: Iterable[tuple[str, str]]) -> list[str]:
    """From pairs of an adapter's name and an IPv4 address. Loopback is offered only if there is no other."""

    def rank(adapter: tuple[str, str]) -> tuple[bool, bool, int]:
        address = ipaddress.ip_address(adapter[1])
        home = next((n for n, network in enumerate(_HOME_RANGES) if address in network), len(_HOME_RANGES))
        return address.is_link_local, bool(_VIRTUAL.search(adapter[0])), home

    outward = [each for each in adapters if not ipaddress.ip_address(each[1]).is_loopback]
    return list(dict.fromkeys(address for _, address in sorted(outward, key=rank))) or ["127.0.0.1"]


def addresses(listener: socket.socket) -> list[str]:
    """Those at which the listener can be reached, the best first. Nothing is sent to find out."""
    bound = str(listener.getsockname()[0])
    if not ipaddress.ip_address(bound).is_unspecified:
        return [bound]
    adapters = ifaddr.get_adapters()
    return ranked((each.nice_name, ip.ip) for each in adapters for ip in each.ips if isinstance(ip.ip, str))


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
