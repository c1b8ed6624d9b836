"""PyInstaller's recipe for the bundle on Linux and the app on macOS. `make_packages.py` runs it."""

import re
import sys
import sysconfig
from pathlib import Path

import sdl2dll
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.utils.hooks import collect_submodules, copy_metadata

sys.path.insert(0, SPECPATH)  # noqa: F821  (PyInstaller sets it, and `workpath`)
from contents import LEFT_OUT, NAME, ROOT, is_used
from icon import write_icon

from ubongo_desktop import __version__
from ubongo_desktop.cli.doctor import PACKAGES

MAC = sys.platform == "darwin"
# Of this system's own libraries, only Python's and those that desktops often lack. The rest must be
# the player's: an older libstdc++ or libX11 in the bundle would keep their graphics driver from loading.
SYSTEM_LIBRARIES = re.compile(r"lib(python|sqlite3|ffi|xcb-(cursor|icccm|image|keysyms|render-util|util))")


def is_wanted(name, source, kind):
    if sys.platform == "linux" and kind == "BINARY" and sysconfig.get_path("platlib") not in source:
        return bool(SYSTEM_LIBRARIES.match(Path(name).name))
    return name.endswith(".py") or is_used(Path(name))


def sdl_files():
    """SDL is loaded by its path, so nothing shows PyInstaller that it is needed."""
    package = Path(sdl2dll.__file__).parent
    names = {path: path.relative_to(package.parent) for path in package.glob("dll/**/*") if path.is_file()}
    return [(path, name.parent) for path, name in names.items() if is_used(name)]


analysis = Analysis(
    [ROOT / "ubongo_desktop" / "__main__.py"],
    pathex=[str(ROOT)],
    datas=[
        (ROOT / "assets", "ubongo_desktop/assets"),
        *sdl_files(),
        *(each for name in PACKAGES for each in copy_metadata(name)),  # for `ubongo doctor`
    ],
    hiddenimports=collect_submodules("ubongo_desktop"),
    excludes=LEFT_OUT,
)
# On macOS a console program would stay out of the Dock; the commands print in a terminal all the same.
program = EXE(
    PYZ(analysis.pure), analysis.scripts, name="ubongo", exclude_binaries=True, upx=False, console=not MAC
)
files = [entry for entry in (*analysis.binaries, *analysis.datas) if is_wanted(*entry)]
folder = COLLECT(program, files, name="ubongo-desktop", upx=False)
if MAC:
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=str(write_icon(Path(workpath, "ubongo.icns"))),  # noqa: F821
        bundle_identifier="org.ubongo-desktop.game",
        version=__version__,
        info_plist={
            "LSApplicationCategoryType": "public.app-category.puzzle-games",
            "NSLocalNetworkUsageDescription": "Phones and tablets join your table over the home network.",
        },
    )
