"""The installer and the portable zip."""

import shutil
import subprocess
from pathlib import Path

from contents import NAME
from icon import write_icon, write_side_picture

from ubongo_desktop import __version__
from ubongo_desktop.storage.places import APP_ID

from .bundle import HERE, make_bundle


def make_packages(scratch: Path, out: Path) -> list[Path]:
    """The bundle, and the two packages of it."""
    icon = write_icon(scratch / "ubongo.ico")
    bundle = make_bundle(scratch / NAME, icon)
    stem = f"{APP_ID}-{__version__}-windows"
    portable = Path(shutil.make_archive(str(out / f"{stem}-portable"), "zip", scratch, NAME))
    return [bundle, portable, make_installer(bundle, icon, out / f"{stem}-setup.exe")]


def make_installer(bundle: Path, icon: Path, installer: Path) -> Path:
    defines = {
        "BUNDLE": bundle,
        "ICON": icon,
        "PICTURE": write_side_picture(icon.with_suffix(".bmp")),
        "OUT": installer,
        "VERSION": __version__,
        "KIBIBYTES": sum(path.stat().st_size for path in bundle.rglob("*")) // 1024,
    }
    options = [
        "-V2",
        "-WX",
        "-INPUTCHARSET",
        "UTF8",
        *(f"-D{name}={value}" for name, value in defines.items()),
    ]
    subprocess.run(["makensis", *options, HERE / "installer.nsi"], check=True)
    return installer
