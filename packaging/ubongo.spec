"""PyInstaller's recipe for the bundle. `make_packages.py` runs it."""

import re
import sys
import sysconfig
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.utils.hooks import collect_submodules, copy_metadata

from ubongo_desktop.cli.doctor import PACKAGES

ROOT = Path(SPECPATH).parent  # noqa: F821  (PyInstaller sets it)
LANGUAGES = [path.stem for path in (ROOT / "assets" / "translations").glob("*.qm")]

QT_MODULES = {
    "Concurrent", "Core", "DBus", "Gui", "Multimedia", "Network", "OpenGL", "OpenGLWidgets", "Svg",
    "WaylandClient", "Widgets", "XcbQpa",
}  # fmt: skip
QT_PLUGINS = re.compile(
    r"q(xcb|wayland|offscreen|windows|cocoa|svg|xdgdesktopportal|t-plugin-wayland-egl)"
    r"|xdg-shell|adwaita|bradient|(compose|ibus)platform"
)
# Of this system's own libraries, only Python's and those that desktops often lack. The rest must be
# the player's: an older libstdc++ or libX11 in the bundle would keep their graphics driver from loading.
SYSTEM_LIBRARIES = re.compile(r"lib(python|sqlite3|ffi|xcb-(cursor|icccm|image|keysyms|render-util|util))")
# Sound effects need no video decoder.
VIDEO = re.compile(r"(lib)?(av(codec|format|util)|sw(resample|scale))")


def is_used(name, source, kind):
    path = Path(name)
    if path.parts[0] == "PySide6" and "plugins" in path.parts:
        return bool(QT_PLUGINS.match(path.name.removeprefix("lib")))
    if path.parts[0] == "PySide6" and "translations" in path.parts:
        return path.stem in [f"qtbase_{code}" for code in LANGUAGES]
    if module := re.match(r"(?:lib)?Qt6?([A-Z][\w-]*)", path.name) if path.suffix != ".py" else None:
        return module[1] in QT_MODULES
    if sys.platform == "linux" and kind == "BINARY" and sysconfig.get_path("platlib") not in source:
        return bool(SYSTEM_LIBRARIES.match(path.name))
    if path.parts[0].endswith(".dist-info"):
        return path.name == "METADATA"
    return not VIDEO.match(path.name) and not {"colors", "peegee", "DLLS"} & set(path.parts[1:-1])


analysis = Analysis(
    [ROOT / "ubongo_desktop" / "__main__.py"],
    pathex=[str(ROOT)],
    datas=[
        (ROOT / "assets", "ubongo_desktop/assets"),
        *(each for name in PACKAGES for each in copy_metadata(name)),  # for `ubongo doctor`
    ],
    hiddenimports=collect_submodules("ubongo_desktop"),
    excludes=[
        "PySide6.QtTest", "PySide6.QtUiTools", "PySide6.QtMultimediaWidgets", "pyqtgraph.examples",
        "numba", "llvmlite", "scipy", "matplotlib", "pytest", "hypothesis", "setuptools", "pygments", "rich",
        "tkinter", "ssl", "_ssl", "_hashlib", "readline", "curses", "bz2", "lzma", "_uuid",
        "numpy.random", "numpy.testing", "numpy.f2py", "OpenGL.Tk", "OpenGL.GLES1", "OpenGL.GLES2",
        "OpenGL.GLES3", "pydoc_data", "unittest", "asyncio", "xmlrpc", "pdb", "doctest",
    ],
)  # fmt: skip
program = EXE(PYZ(analysis.pure), analysis.scripts, name="ubongo", exclude_binaries=True, upx=False)
COLLECT(
    program,
    [entry for entry in (*analysis.binaries, *analysis.datas) if is_used(*entry)],
    name="ubongo-desktop",
    upx=False,
)
