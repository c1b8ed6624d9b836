"""What a bundle takes of Python and its libraries, on any system."""

import re
import tomllib
from pathlib import Path, PurePath

ROOT = Path(__file__).resolve().parents[1]
NAME = "Ubongo Desktop"
LANGUAGES = [path.stem for path in (ROOT / "assets" / "translations").glob("*.qm")]

LEFT_OUT = [
    "PySide6.QtTest", "PySide6.QtUiTools", "PySide6.QtMultimediaWidgets", "pyqtgraph.examples",
    "numba", "llvmlite", "scipy", "matplotlib", "pytest", "hypothesis", "setuptools", "pygments", "rich",
    "PIL", "tkinter", "ssl", "_ssl", "_hashlib", "readline", "curses", "bz2", "lzma", "_uuid",
    "numpy.random", "numpy.testing", "numpy.f2py", "OpenGL.Tk", "OpenGL.GLES1", "OpenGL.GLES2",
    "OpenGL.GLES3", "pydoc_data", "unittest", "xmlrpc", "pdb", "doctest",
    "sdl2.examples", "sdl2.ext", "sdl2.test",
]  # fmt: skip
_QT_MODULES = {
    "Concurrent", "Core", "DBus", "Gui", "Multimedia", "Network", "OpenGL", "OpenGLWidgets", "Svg",
    "PrintSupport", "TextToSpeech", "WaylandClient", "Widgets", "XcbQpa",
}  # fmt: skip
_QT_PLUGINS = re.compile(
    r"q(xcb|wayland|offscreen|windows|cocoa|svg|xdgdesktopportal|t-plugin-wayland-egl)"
    r"|xdg-shell|adwaita|bradient|(compose|ibus)platform|(windows|darwin)media|cupsprintersupport"
    r"|qtexttospeech_(?!mock|speechd)"
)
# Sound effects need no video decoder.
_VIDEO = re.compile(r"(lib)?(av(codec|format|util)|sw(resample|scale))")
# Gamepads need only SDL itself, and none of its libraries for pictures, sound and fonts.
_SDL_CORE = re.compile(r"(lib)?SDL2[-.]")


def requirements() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return list(project["dependencies"])


def is_used(path: PurePath) -> bool:
    """Of a library's file that is not Python source. The path starts with its package."""
    if path.parts[0] == "PySide6":
        if "plugins" in path.parts:
            return bool(_QT_PLUGINS.match(path.name.removeprefix("lib")))
        if "translations" in path.parts:
            return path.stem in [f"qtbase_{code}" for code in LANGUAGES]
    if path.parts[:2] == ("sdl2dll", "dll"):
        return bool(_SDL_CORE.match(path.parts[2]))
    name = next((part for part in path.parts if part.endswith(".framework")), path.name)
    if module := re.match(r"(?:lib)?Qt6?([A-Z3][\w-]*)", name):
        return module[1] in _QT_MODULES
    if path.parts[0].endswith(".dist-info"):
        return path.name == "METADATA"
    return not _VIDEO.match(path.name) and not {"colors", "peegee", "DLLS"} & set(path.parts[1:-1])
