"""Gathers the licences of everything in the bundle."""

import shutil
import subprocess
import sysconfig
from importlib import metadata
from pathlib import Path

HERE = Path(__file__).resolve().parent
PYTHON_PACKAGES = ("numpy", "pyqtgraph", "colorama", "PyOpenGL", "platformdirs", "pyinstaller")


def system_libraries(bundle: Path) -> list[Path]:
    """Those that were copied from this system, Python's apart. The rest are links to the wheels' own."""
    found = (bundle / "_internal").glob("lib*.so*")
    return [path for path in found if not path.is_symlink() and not path.name.startswith("libpython")]


def gather_licences(bundle: Path) -> None:
    folder = bundle / "licences"
    # Qt's wheels carry no licence texts, so the project keeps those.
    shutil.copytree(HERE / "licences", folder)
    shutil.copy(HERE.parent / "LICENSE", folder / "ubongo-desktop.txt")
    places = [Path(sysconfig.get_path("stdlib")), Path(sysconfig.get_path("data"))]
    shutil.copy(next(path for place in places for path in place.glob("LICENSE.txt")), folder / "python.txt")
    for name in PYTHON_PACKAGES:
        files = [file for file in metadata.files(name) or () if file.parts[1:2] == ("licenses",)]
        if not files:
            raise SystemExit(f"{name} has no licence file")
        texts = (f"=== {file.name} ({file.parent.name}) ===\n\n{file.read_text('utf-8')}" for file in files)
        (folder / f"{name.lower()}.txt").write_text("\n\n".join(texts), encoding="utf-8")
    for library in system_libraries(bundle):
        package = _debian_package(library.name)
        shutil.copy(Path("/usr/share/doc", package, "copyright"), folder / f"{package}.txt")


def _debian_package(library: str) -> str:
    if not shutil.which("dpkg-query"):
        raise SystemExit(f"the licence of {library} can be found only on Debian or Ubuntu")
    return subprocess.check_output(["dpkg-query", "--search", f"*/{library}"], text=True).split(":")[0]
