"""`ubongo menu add` and `remove`, for those who installed with pip or pipx."""

import re
import sys
from argparse import Namespace

import platformdirs

from ..model.errors import BadInput
from ..resources import asset
from ..startup.system import is_unix_desktop
from ..storage.files.writing import write_whole
from ..storage.places import APP_ID


def run(options: Namespace) -> int:
    if not is_unix_desktop():
        raise BadInput("menu entries are made only for Linux desktops")
    share = platformdirs.user_data_path()
    entry = share / "applications" / f"{APP_ID}.desktop"
    icon = share / "icons" / "hicolor" / "scalable" / "apps" / f"{APP_ID}.svg"
    try:
        if options.action == "remove":
            entry.unlink(missing_ok=True)
            icon.unlink(missing_ok=True)
            print("Ubongo is out of the menu. Your results are kept.")
            return 0
        command = _exec_word(sys.executable) + ("" if getattr(sys, "frozen", False) else " -m ubongo_desktop")
        text = asset(entry.name).read_text(encoding="utf-8").replace("Exec=ubongo", f"Exec={command}")
        for path, data in ((icon, asset("icons", icon.name).read_bytes()), (entry, text.encode())):
            path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(path, data, replace=True)
    except OSError as error:
        raise BadInput("{file} cannot be written ({why})", file=error.filename, why=error.strerror) from None
    print(f"Ubongo is in the menu, under Games ({entry}).")
    return 0


def _exec_word(path: str) -> str:
    """Quoted as desktop entries want: once for the command line, and once more for the file."""
    quoted = re.sub(r'(["`$\\])', r"\\\1", path)
    return '"' + quoted.replace("\\", "\\\\").replace("%", "%%") + '"'
