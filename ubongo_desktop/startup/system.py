"""What must hold before Qt is loaded, since Qt would abort."""

import ctypes
import gc
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ..resources import asset

_ERROR_ICON = 0x10
_SECONDS_FOR_BUS = 2


class CannotStart(Exception):
    """The cause and the cure, in one line. The command then ends with status 1."""


def is_unix_desktop() -> bool:
    return sys.platform not in ("win32", "darwin")


def has_screen() -> bool:
    named = any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY"))
    return named or not is_unix_desktop()


def has_console() -> bool:
    """On Windows, a program with a window starts with no standard streams."""
    return sys.__stderr__ is not None


def uses_x11() -> bool:
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    return platform.startswith("xcb") or not (platform or os.environ.get("WAYLAND_DISPLAY"))


def missing_libraries(*groups: str) -> dict[str, str]:
    """Each library of these groups that does not load, with its Debian package."""
    missing = {}
    lines = (
        asset("system-libraries.txt").read_text(encoding="utf-8").splitlines() if is_unix_desktop() else []
    )
    for group, library, package in (line.split() for line in lines if not line.startswith("#")):
        if group in groups:
            try:
                ctypes.CDLL(library)
            except OSError:
                missing[library] = package
    return missing


def check_libraries(*groups: str) -> None:
    if missing := missing_libraries(*groups):
        raise CannotStart(
            f"a system library is missing or will not load: {', '.join(missing)}. "
            f"On Debian or Ubuntu: sudo apt install --reinstall {' '.join(dict.fromkeys(missing.values()))}"
        )


def check_desktop() -> None:
    if not has_screen():
        raise CannotStart("there is no screen to open the game on. Start it from a desktop, or set DISPLAY.")
    check_libraries("qt", "x11" if uses_x11() else "wayland")


def avoid_stuck_bus() -> str:
    """Qt would wait for ever for a stuck D-Bus, so it is then told of none. Returns the bus's state."""
    if sys.platform != "linux":
        return "not needed"
    from jeepney import DBusAddress, new_method_call
    from jeepney.io.blocking import open_dbus_connection

    usual = Path(os.environ.get("XDG_RUNTIME_DIR", "/nonexistent"), "bus")
    address = os.environ.get("DBUS_SESSION_BUS_ADDRESS") or f"unix:path={usual}"
    try:
        with open_dbus_connection(address, auth_timeout=_SECONDS_FOR_BUS) as bus:
            # Qt also waits for this service, for 25 s at each of three calls. It need not exist.
            screen_readers = DBusAddress("/org/a11y/bus", "org.a11y.Bus", "org.a11y.Bus")
            bus.send_and_get_reply(new_method_call(screen_readers, "GetAddress"), timeout=_SECONDS_FOR_BUS)
    except TimeoutError:
        os.environ["DBUS_SESSION_BUS_ADDRESS"] = "disabled:"
        return "it does not answer, so screen readers and the screen saver cannot be reached"
    except (OSError, ValueError, RuntimeError):
        return "none was found"
    return "it answers"


def hide_bundle_from_children() -> None:
    """A file manager that the Linux bundle starts would otherwise load the bundle's Qt, and fail."""
    if getattr(sys, "frozen", False) and sys.platform == "linux":
        for name in ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):
            os.environ.pop(name, None)
        if usual := os.environ.pop("LD_LIBRARY_PATH_ORIG", ""):
            os.environ["LD_LIBRARY_PATH"] = usual
        os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # so the helpers set them again


def show_without_qt(message: str) -> None:
    """Someone who started the game from the menu has no terminal to read."""
    if sys.platform == "win32":
        if not has_console():
            ctypes.windll.user32.MessageBoxW(None, message, "Ubongo", _ERROR_ICON)
        return
    dialogs = (
        ["zenity", "--error", "--title=Ubongo", "--no-markup", f"--text={message}"],
        ["kdialog", "--title", "Ubongo", "--error", message],
        ["xmessage", "-center", "-title", "Ubongo", message.replace(". ", ".\n")],
    )
    command = next((each for each in dialogs if shutil.which(each[0])), None)
    if command and has_screen():
        # Not waited for, so that a script gets the exit status at once.
        with suppress(OSError):
            quiet = subprocess.DEVNULL
            subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True)


def show_crashes_without_console() -> None:
    """Until the window has its own dialog for them. Otherwise a double click would seem to do nothing."""
    if not has_console():
        sys.excepthook = lambda kind, error, _: show_without_qt(
            f"Ubongo cannot start: {kind.__name__}: {error}"
        )


@contextmanager
def loading_qt() -> Iterator[None]:
    """Names a library that `system-libraries.txt` does not foresee.

    What is imported lives for good, so the garbage collector is kept from walking it: now, which shortens
    the start, and later, when it would be a hitch in a drag.
    """
    gc.disable()
    try:
        yield
        gc.freeze()
    except ImportError as error:
        cause = " ".join(str(error).split())
        raise CannotStart(
            f"a library will not load ({cause}). Install it, or install the game again."
        ) from None
    finally:
        gc.enable()
