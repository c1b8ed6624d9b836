"""The folder that Windows runs: two programs, their licences, and `_internal` with all the rest."""

import json
import shutil
import subprocess
import zipfile
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path, PurePath

import pefile
from contents import LEFT_OUT, NAME, ROOT, is_used, requirements
from licences import KEPT, write_licences

from ubongo_desktop import __version__

from .downloads import PYTHON, compiling_python, windows_libraries, windows_python

HERE = Path(__file__).resolve().parent
PYTHON_DLL = f"python{PYTHON.replace('.', '')}.dll"
# Nothing imports these, but Python, Qt and PySDL2 load them by name.
_LOADED_LATE = {PYTHON_DLL, "python3.dll", "opengl32sw.dll", "SDL2.dll"}
# Windows has its own, and keeps them up to date.
_WINDOWS_OWN = ("api-ms-win-", "ucrtbase.")
_LEFT_OUT = {
    *LEFT_OUT, "_bz2", "_lzma", "_tkinter", "_ctypes_test", "ensurepip", "idlelib", "test",
    "site-packages", "turtledemo", "venv", "bin", "share", "PySide6.qml", "PySide6.scripts",
    "PySide6.resources", "OpenGL.EGL", "OpenGL.GLX", "jeepney",
}  # fmt: skip
_RUN_TIME = {".py", ".pyd", ".dll", ".qm", ".dat", ".svg", ".png", ""}


def make_bundle(folder: Path, icon: Path) -> Path:
    python, libraries = windows_python(), windows_libraries("libraries", requirements())
    inside = folder / "_internal"
    _copy_modules(python / "Lib", inside / "library")
    _copy_modules(python / "DLLs", inside)
    _copy_modules(libraries, inside)
    _copy_modules(ROOT / "ubongo_desktop", inside / "ubongo_desktop")
    shutil.copytree(ROOT / "assets", inside / "ubongo_desktop" / "assets")
    for path in (*python.glob("*.dll"), *python.glob("Library/bin/*.dll")):
        if not path.name.startswith(_WINDOWS_OWN):
            shutil.copy(path, inside)
    _drop_unused_dlls(inside)
    # Thousands of small files are slow to install and to start from, since a virus scanner reads each.
    shutil.move(inside / "OpenGL", inside / "library")
    _compile(inside)
    _zip(inside / "library")
    # This file also keeps the player's PYTHONPATH and own packages out.
    (inside / PYTHON_DLL).with_suffix("._pth").write_text("library.zip\n.\n", encoding="ascii")
    _make_program(folder / f"{NAME}.exe", icon, "-mwindows")
    _make_program(folder / "ubongo.exe", icon, "-mconsole")
    _gather_licences(folder / "licences", inside, python, libraries)
    return folder


def _is_wanted(path: PurePath) -> bool:
    names = (*path.parts[:-1], path.name.split(".")[0])
    if any(".".join(names[: length + 1]) in _LEFT_OUT for length in range(len(names))):
        return False
    if {"tests", "__pycache__"} & set(names) or names[0].startswith(("_test", "xxlimited")):
        return False
    return path.suffix == ".py" or (path.suffix in _RUN_TIME and is_used(path))


def _copy_modules(source: Path, target: Path) -> None:
    for path in _files(source):
        if _is_wanted(name := path.relative_to(source)):
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, target / name)


def _files(folder: Path) -> Iterator[Path]:
    return (path for path in sorted(folder.rglob("*")) if path.is_file())


def imports(binary: Path) -> set[str]:
    with pefile.PE(binary, fast_load=True) as file:
        file.parse_data_directories([pefile.DIRECTORY_ENTRY["IMAGE_DIRECTORY_ENTRY_IMPORT"]])
        return {entry.dll.decode().lower() for entry in getattr(file, "DIRECTORY_ENTRY_IMPORT", ())}


def _drop_unused_dlls(inside: Path) -> None:
    unused = {
        dll for dll in inside.rglob("*.dll") if dll.name not in _LOADED_LATE and "plugins" not in dll.parts
    }
    reached = {*inside.rglob("*.pyd"), *inside.rglob("*.dll")} - unused
    while reached:
        names = {name for binary in reached for name in imports(binary)}
        reached = {dll for dll in unused if dll.name.lower() in names}
        unused -= reached
    for dll in unused:
        dll.unlink()


def _compile(inside: Path) -> None:
    """Leaves only bytecode, so that the first start is as quick as any, and nothing is written here later."""
    options = "-q", "-b", "-s", inside, "--invalidation-mode", "unchecked-hash"
    subprocess.run(
        [compiling_python(), "-I", "-W", "ignore", "-m", "compileall", *options, inside], check=True
    )
    for source in list(inside.rglob("*.py")):
        source.unlink()


def _zip(folder: Path) -> None:
    # Not compressed: it reads faster, and the installer packs it tighter.
    with zipfile.ZipFile(folder.with_suffix(".zip"), "w") as archive:
        for path in sorted(folder.rglob("*")):
            archive.write(path, path.relative_to(folder))
    shutil.rmtree(folder)


def _make_program(program: Path, icon: Path, subsystem: str) -> None:
    resources = icon.with_suffix(".o")
    defines = f"-DVERSION={__version__}", f"-DNUMBERS={__version__.replace('.', ',')},0"
    windres = "x86_64-w64-mingw32-windres", *defines, "-I", icon.parent, HERE / "launcher.rc", resources
    subprocess.run(windres, check=True)
    options = "-Os", "-s", "-Wall", "-Werror", "-municode", subsystem, f'-DPYTHON_DLL=L"{PYTHON_DLL}"'
    subprocess.run(
        ["x86_64-w64-mingw32-gcc", *options, HERE / "launcher.c", resources, "-o", program], check=True
    )


def _gather_licences(folder: Path, inside: Path, python: Path, libraries: Path) -> None:
    write_licences(folder, metadata.distributions(path=[str(libraries)]))
    shutil.copytree(KEPT / "windows", folder, dirs_exist_ok=True)
    shutil.copy(
        "/usr/share/doc/mingw-w64-common/copyright", folder / "mingw-w64.txt"
    )  # the programs' start-up
    shipped = {path.name for path in inside.glob("*.dll")}
    for record in python.glob("conda-meta/*.json"):
        package = json.loads(record.read_text(encoding="utf-8"))
        if shipped & {PurePath(name).name for name in package["files"]}:
            found = _files(Path(package["extracted_package_dir"], "info", "licenses"))
            texts = [path.read_bytes() for path in found if path.suffix.lower() not in (".docx", ".rtf")]
            if not texts and package["license"] != "blessing":  # SQLite is in the public domain
                raise SystemExit(f"{package['name']} has no licence file")
            if texts:
                (folder / f"{package['name']}.txt").write_bytes(b"\n\n".join(texts))
