"""Wraps the bundle as a Debian package."""

import gzip
import re
import shutil
import subprocess
from datetime import UTC, datetime
from email.utils import format_datetime
from pathlib import Path
from xml.etree import ElementTree

from licences import system_libraries

from ubongo_desktop import __version__
from ubongo_desktop.cli.arguments import parser
from ubongo_desktop.resources import asset
from ubongo_desktop.storage.places import APP_ID

HERE = Path(__file__).resolve().parent
# Loaded by name as the game runs, so no binary shows that it needs them.
LOADED_LATE = ["libgl1-mesa-dri"]
_FOR_SOUND = re.compile("Multimedia|Network|TextToSpeech", re.IGNORECASE)
# Until the project has an address, this reserved name stands in.
MAINTAINER = "The Ubongo Desktop contributors <contributors@ubongo-desktop.example>"
CHANGE = """\
{name} ({version}) stable; urgency=medium

  * Release {version}.

 -- {maintainer}  {date}
"""
MANUAL = """\
.TH UBONGO 6 "" "Ubongo Desktop {version}"
.SH NAME
ubongo \\- race an hourglass to fill a shape with 3D pieces
.SH DESCRIPTION
.nf
{usage}
.fi
.PP
Each command lists its own options with
.BR \\-\\-help .
"""
# Not in the section of games, whose commands lie in /usr/games, which not every PATH has.
CONTROL = """\
Package: {name}
Version: {version}
Architecture: {architecture}
Maintainer: {maintainer}
Installed-Size: {kibibytes}
Depends: {depends}
Recommends: {recommends}
Section: misc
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
    shutil.copy(HERE / "debian" / "mime.xml", _made(root / "usr/share/mime/packages") / f"{APP_ID}.xml")
    shutil.copy(HERE / "debian" / "lintian-overrides", _made(root / "usr/share/lintian/overrides") / APP_ID)
    _write_docs(root / "usr/share")
    (_made(root / "usr/bin") / "ubongo").symlink_to(f"../lib/{APP_ID}/ubongo")

    files = [path for path in root.rglob("*") if not path.is_symlink()]
    for path in (root, *files):
        path.chmod(0o755 if path.is_dir() or path == program / "ubongo" else 0o644)
    binaries = [path for path in files if path.is_file() and _is_binary(path)]
    # Without the sound libraries the game is silent, so those are only recommended.
    for_sound = [path for path in binaries if _FOR_SOUND.search(path.name)]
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
            maintainer=MAINTAINER,
            kibibytes=sum(path.stat().st_size for path in files) // 1024,
            depends=", ".join(depends + LOADED_LATE),
            recommends=", ".join([*recommends, "speech-dispatcher", "libspeechd2", "fonts-noto-color-emoji"]),
        ),
        encoding="utf-8",
    )
    deb = out / f"{APP_ID}_{__version__}_{architecture}.deb"
    subprocess.run(["dpkg-deb", "--root-owner-group", "-z3", "--build", root, deb], check=True)
    return deb


def _write_docs(share: Path) -> None:
    docs = _made(share / "doc" / APP_ID)
    licence = (HERE.parent / "LICENSE").read_text(encoding="utf-8")
    (docs / "copyright").write_text(
        f"{licence}\nThe folder `licences` has those of the bundled libraries.\n", "utf-8"
    )
    (docs / "licences").symlink_to(f"../../../lib/{APP_ID}/licences")
    releases = ElementTree.parse(next(HERE.glob("*.metainfo.xml"))).iter("release")
    changes = "\n".join(
        CHANGE.format(
            name=APP_ID,
            version=release.attrib["version"],
            maintainer=MAINTAINER,
            date=format_datetime(datetime.fromisoformat(release.attrib["date"]).replace(tzinfo=UTC)),
        )
        for release in releases
    )
    (docs / "changelog.gz").write_bytes(gzip.compress(changes.encode(), mtime=0))
    (_made(share / "man/man6") / "ubongo.6.gz").write_bytes(gzip.compress(_manual().encode(), mtime=0))


def _manual() -> str:
    """From `ubongo --help`, so that it cannot fall behind."""
    usage = parser().format_help().replace("\\", "\\e").replace("-", "\\-")
    return MANUAL.format(version=__version__, usage=usage.strip())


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
