"""`ubongo doctor`: what a bug report needs."""

import os
import platform
import sqlite3
import subprocess
import sys
from argparse import Namespace
from importlib import metadata

from .. import __version__
from ..pads import diagnosis
from ..startup import system
from ..storage.places import database_file, log_file

PACKAGES = ("PySide6-Essentials", "pyqtgraph", "PyOpenGL", "numpy")
_VARIABLES = (
    "XDG_SESSION_TYPE",
    "DISPLAY",
    "WAYLAND_DISPLAY",
    "QT_QPA_PLATFORM",
    "LIBGL_ALWAYS_SOFTWARE",
    "LANG",
)


def run(options: Namespace) -> int:
    if options.probe:
        return _probe()
    facts = {
        "Ubongo Desktop": __version__ + (" (bundle)" if getattr(sys, "frozen", False) else ""),
        "Python": platform.python_version(),
        **{name: _version(name) for name in PACKAGES},
        "SQLite": sqlite3.sqlite_version,
        "Platform": platform.platform(),
        "Session": " ".join(f"{name}={os.environ[name]}" for name in _VARIABLES if name in os.environ),
        "Missing libraries": " ".join(system.missing_libraries("qt", "x11", "wayland", "sound")) or "none",
        "OpenGL": _opengl(),
        "Gamepads": f"\n{'':20}".join(diagnosis.report()),
        "Data": f"{database_file()}{'' if database_file().exists() else ' (not made yet)'}",
        "Error log": f"{log_file()}{'' if log_file().exists() else ' (no errors yet)'}",
    }
    for name, fact in facts.items():
        print(f"{name + ':':20}{fact}")
    return 0


def _version(package: str) -> str:
    try:
        return metadata.version(package)
    except metadata.PackageNotFoundError:
        return "not installed"


def _opengl() -> str:
    """Asked in a process of its own: a broken driver may crash it, and the report matters most then."""
    itself = [] if getattr(sys, "frozen", False) else ["-m", "ubongo_desktop"]
    try:
        probe = subprocess.run(
            [sys.executable, *itself, "doctor", "--probe"], capture_output=True, text=True, timeout=30
        )
    except subprocess.TimeoutExpired:
        return "the driver does not answer"
    said = (probe.stdout or probe.stderr).strip().removeprefix("ubongo: ")
    return " ".join(said.split()) or f"the probe ended with status {probe.returncode}"


def _probe() -> int:
    system.check_desktop()
    with system.loading_qt():
        from ..startup import application, opengl

    platform_name = application.instance().platformName()
    print(f"{opengl.renderer() or 'no OpenGL 3.2'} (on {platform_name})")
    return 0
