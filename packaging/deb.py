"""Wraps the bundle as a Debian package."""

import shutil
import subprocess
from pathlib import Path

from licences import system_libraries

from ubongo_desktop import __version__
from ubongo_desktop.resources import asset
from ubongo_desktop.storage.places import APP_ID

HERE = Path(__file__).resolve().parent
# Loaded by name as the game runs, so no binary shows that it needs them.
LOADED_LATE = ["libgl1-mesa-dri", "fonts-dejavu-core | fonts-noto-core | fonts-liberation"]
CONTROL = """\
Package: {name}
Version: {version}
Architecture: {architecture}
Maintainer: The Ubongo Desktop contributors <ubongo-desktop@localhost>
Installed-Size: {kibibytes}
Depends: {depends}
Recommends: {recommends}
Section: games
Priority: optional
Description: race an hourglass to fill a shape with 3D pieces
 An unofficial desktop edition of the board game Ubongo 3D Family, for one to
 four players from age 8, with computer rivals, solo play and a card editor.
"""


def make_deb(bundle: Path, scratch: Path, out: Path) -> Path:
    root = scratch / "debian" / APP_ID
    program = shutil.copytree(bundle, root / "usr/lib" / APP_ID, symlinks=True)
    for library in system_libraries(program):
        library.unlink()  # Debian's own copies get its security updates
    for source, folder in (
        (asset(f"{APP_ID}.desktop"), "applications"),
        (asset("icons", f"{APP_ID}.svg"), "icons/hicolor/scalable/apps"),
        (next(HERE.glob("*.metainfo.xml")), "metainfo"),
    ):
        shutil.copy(source, _made(root / "usr/share" / folder))
    docs = _made(root / "usr/share/doc" / APP_ID)
    shutil.copy(HERE.parent / "LICENSE", docs / "copyright")
    (docs / "licences").symlink_to(f"../../../lib/{APP_ID}/licences")
    (_made(root / "usr/bin") / "ubongo").symlink_to(f"../lib/{APP_ID}/ubongo")

    files = [path for path in root.rglob("*") if not path.is_symlink()]
    for path in (root, *files):
        path.chmod(0o755 if path.is_dir() or path == program / "ubongo" else 0o644)
    binaries = [path for path in files if path.is_file() and _is_binary(path)]
    # Without the sound libraries the game is silent, so those are only recommended.
    for_sound = [path for path in binaries if "Multimedia" in path.name or "Network" in path.name]
    (scratch / "debian" / "control").touch()
    control = _made(root / "DEBIAN") / "control"
    depends = _needs([path for path in binaries if path not in for_sound], program, scratch)
    names = {need.split()[0] for need in depends}
    recommends = [need for need in _needs(for_sound, program, scratch) if need.split()[0] not in names]
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    control.write_text(
        CONTROL.format(
            name=APP_ID,
            version=__version__,
            architecture=architecture,
            kibibytes=sum(path.stat().st_size for path in files) // 1024,
            depends=", ".join(depends + LOADED_LATE),
            recommends=", ".join([*recommends, "fonts-noto-color-emoji", "fonts-noto-cjk"]),
        ),
        encoding="utf-8",
    )
    deb = out / f"{APP_ID}_{__version__}_{architecture}.deb"
    subprocess.run(["dpkg-deb", "--root-owner-group", "-z3", "--build", root, deb], check=True)
    return deb


def _made(folder: Path) -> Path:
    folder.mkdir(mode=0o755, parents=True)
    return folder


def _is_binary(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"


def _needs(binaries: list[Path], program: Path, scratch: Path) -> list[str]:
    """The packages of the libraries that these link to, other than those in the bundle."""
    command = ["dpkg-shlibdeps", "-O", "--warnings=0", f"-l{program / '_internal'}", *map(str, binaries)]
    found = subprocess.check_output(command, cwd=scratch, text=True)
    return found.strip().removeprefix("shlibs:Depends=").split(", ")
