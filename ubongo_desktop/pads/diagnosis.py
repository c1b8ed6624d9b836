"""Why a pad does or does not work, for `ubongo doctor`."""

import os
import re
from pathlib import Path

from . import sdl

_LISTING, _NODES = Path("/proc/bus/input/devices"), Path("/dev/input")
_GAMEPAD_KEY = 0x130  # Linux's BTN_GAMEPAD, which every pad has


def report(hub: sdl.Hub) -> list[str]:
    """SDL's state, then a line for each pad."""
    found = [pad.name for pad in hub.pads.values()]
    found += [f"{name}: not used, since SDL does not know its buttons" for name in hub.unknown_joysticks()]
    found += [
        f"{name}: no permission to read {node}. Run: sudo usermod -aG input $USER, and log in again"
        for name, node in forbidden_pads()
    ]
    return [f"SDL {sdl.VERSION}" + ("" if found else ", and no pad is plugged in"), *found]


def forbidden_pads() -> list[tuple[str, Path]]:
    """The pads that Linux lists and this user may not read. SDL passes over them in silence."""
    try:
        entries = _LISTING.read_text(encoding="utf-8", errors="replace").split("\n\n")
    except OSError:
        return []
    found = []
    for entry in entries:
        name = re.search(r'^N: Name="(.*)"', entry, re.MULTILINE)
        node = re.search(r"^H: .*\b(event\d+)", entry, re.MULTILINE)
        keys = re.search(r"^B: KEY=(.*)", entry, re.MULTILINE)
        if name and node and keys and _has_gamepad_key(keys[1]) and not os.access(_NODES / node[1], os.R_OK):
            found.append((name[1], _NODES / node[1]))
    return found


def _has_gamepad_key(words: str) -> bool:
    """Linux writes the keys as one long number, in hexadecimal words of 64 bits."""
    return bool(int("".join(word.zfill(16) for word in words.split()), 16) >> _GAMEPAD_KEY & 1)
