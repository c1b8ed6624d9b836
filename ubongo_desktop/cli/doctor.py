"""`ubongo doctor`: what a bug report needs."""

import os
import platform
import sqlite3
import sys
import time
from argparse import Namespace
from importlib import metadata

from .. import __version__
from ..processes import HelperJob, NoAnswer
from ..startup import system
from ..storage.places import database_file, log_file

PACKAGES = ("PySide6-Essentials", "pyqtgraph", "PyOpenGL", "numpy")
PATIENCE = 15
_HELPERS = {
    "OpenGL": "screen",
    "Sound": "sound",
    "Speech": "speech",
    "Gamepads": "pads",
    "Printers": "printer",
}
_VARIABLES = (
    "XDG_SESSION_TYPE",
    "DISPLAY",
    "WAYLAND_DISPLAY",
    "QT_QPA_PLATFORM",
    "LIBGL_ALWAYS_SOFTWARE",
    "LANG",
)


def run(_options: Namespace) -> int:
    facts = {
        "Ubongo Desktop": __version__ + (" (bundle)" if getattr(sys, "frozen", False) else ""),
        "Python": platform.python_version(),
        **{name: _version(name) for name in PACKAGES},
        "SQLite": sqlite3.sqlite_version,
        "Platform": platform.platform(),
        "Session": " ".join(f"{name}={os.environ[name]}" for name in _VARIABLES if name in os.environ),
        "Missing libraries": " ".join(system.missing_libraries("qt", "x11", "wayland", "sound", "speech"))
        or "none",
        "D-Bus": system.avoid_stuck_bus(),
        **_ask_helpers(),
        "Data": f"{database_file()}{'' if database_file().exists() else ' (not made yet)'}",
        "Error log": f"{log_file()}{'' if log_file().exists() else ' (no errors yet)'}",
    }
    for name, fact in facts.items():
        print(f"{name}:".ljust(20) + fact.replace("\n", "\n" + " " * 20))
    return 0


def _version(package: str) -> str:
    try:
        return metadata.version(package)
    except metadata.PackageNotFoundError:
        return "not installed"


def _ask_helpers() -> dict[str, str]:
    """All at once, so that several stuck devices take no longer than one."""
    jobs = {name: HelperJob(f"{module}.report") for name, module in _HELPERS.items()}
    deadline, facts = time.monotonic() + PATIENCE, {}
    for name, job in jobs.items():
        try:
            facts[name] = job.answer(max(deadline - time.monotonic(), 1))
        except NoAnswer as why:
            facts[name] = f"cannot be used: {why}"
    if platform_name := jobs["OpenGL"].told.get("platform"):
        facts["OpenGL"] = f"{facts['OpenGL'] or 'no OpenGL 3.2'} (on {platform_name})"
    else:
        facts["OpenGL"] = "the screen cannot be opened" if system.has_screen() else "there is no screen"
    return facts
