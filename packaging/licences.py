"""Gathers the licences of everything in a bundle."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from contextlib import suppress
from importlib import metadata
from pathlib import Path

from contents import ROOT, requirements

KEPT = Path(__file__).resolve().parent / "licences"
_LICENCE = re.compile(r"LICEN[CS]E|COPYING|NOTICE", re.IGNORECASE)
_LEFT_OUT = re.compile(r"SDL2_")  # the folders of SDL's other libraries


def system_libraries(bundle: Path) -> list[Path]:
    """Those that were copied from this system, Python's apart. The rest are links to the wheels' own."""
    found = (bundle / "_internal").glob("lib*.so*")
    return [path for path in found if not path.is_symlink() and not path.name.startswith("libpython")]


def python_licence() -> Path:
    """Windows has it at the top of the Python that a virtual environment was made from."""
    places = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    found = next((path for place in places for path in sorted(place.glob("LICENSE*.txt"))), None)
    if found is None:
        raise SystemExit(f"Python's licence is in neither {places[0]} nor {places[1]}")
    return found


def needed_libraries() -> list[metadata.Distribution]:
    """Those of this environment that the game asks for, and that they ask for in turn."""
    found: dict[str, metadata.Distribution] = {}
    wanted = requirements()
    while wanted:
        name = re.split(r"[^\w.-]", wanted.pop())[0]
        with suppress(metadata.PackageNotFoundError):  # it is for another system
            library = metadata.distribution(name)
            if found.setdefault(library.name, library) is library:
                wanted += [each for each in library.requires or () if "extra ==" not in each]
    return list(found.values())


def write_licences(folder: Path, libraries: Iterable[metadata.Distribution]) -> None:
    """Ours, the fonts', Qt's, SDL's and those of these libraries."""
    folder.mkdir()
    for path in KEPT.glob("*.txt"):
        shutil.copy(path, folder)
    shutil.copy(ROOT / "LICENSE", folder / "ubongo-desktop.txt")
    shutil.copy(ROOT / "assets" / "fonts" / "OFL.txt", folder / "fonts.txt")
    for library in libraries:
        # Qt's wheels carry only the commercial terms, so the project keeps the texts that apply.
        if not library.name.lower().startswith(("pyside6", "shiboken6")):
            (folder / f"{library.name.lower()}.txt").write_text(_licence(library), encoding="utf-8")


def gather_licences(bundle: Path, folder: Path) -> None:
    """For a bundle that PyInstaller has made of this environment."""
    write_licences(folder, [*needed_libraries(), metadata.distribution("pyinstaller")])
    shutil.copy(python_licence(), folder / "python.txt")
    if sys.platform == "linux":
        shutil.copytree(KEPT / "linux", folder, dirs_exist_ok=True)
    for library in system_libraries(bundle):
        package = _debian_package(library.name)
        shutil.copy(Path("/usr/share/doc", package, "copyright"), folder / f"{package}.txt")


def _licence(library: metadata.Distribution) -> str:
    listed = (file for file in library.files or () if file.parts[0].endswith(".dist-info"))
    files = [
        file for file in listed if _LICENCE.match(file.parts[1]) and not _LEFT_OUT.match(file.parent.name)
    ]
    if not files:
        raise SystemExit(f"{library.name} has no licence file")
    return "\n\n".join(
        f"=== {file.name} ({file.parent.name}) ===\n\n{file.read_text('utf-8')}" for file in files
    )


def _debian_package(library: str) -> str:
    if not shutil.which("dpkg-query"):
        raise SystemExit(f"the licence of {library} can be found only on Debian or Ubuntu")
    return subprocess.check_output(["dpkg-query", "--search", f"*/{library}"], text=True).split(":")[0]
