"""Builds the wheel, the bundle and, on Debian and Ubuntu, the .deb. `packaging/build` runs it."""

import platform
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from deb import make_deb
from licences import gather_licences

from ubongo_desktop import __version__
from ubongo_desktop.storage.places import APP_ID

HERE = Path(__file__).resolve().parent


def run_module(*arguments: object) -> None:
    subprocess.run([sys.executable, "-m", *map(str, arguments)], check=True)


def make_bundle(scratch: Path) -> Path:
    places = ("--distpath", scratch, "--workpath", scratch / "work")
    run_module("PyInstaller", "--log-level", "ERROR", *places, HERE / "ubongo.spec")
    bundle = scratch / APP_ID
    gather_licences(bundle)
    if sys.platform == "linux":
        # Only Python's own: stripping breaks the libraries that wheels have patched.
        own = [*bundle.glob("_internal/libpython*"), *bundle.glob("_internal/**/lib-dynload/*.so")]
        subprocess.run(["strip", "--strip-unneeded", *own], check=True)
    return bundle


def megabytes(path: Path) -> str:
    files = [each for each in (path, *path.rglob("*")) if each.is_file() and not each.is_symlink()]
    return f"{sum(each.stat().st_size for each in files) / 1e6:6.1f} MB"


def main(out: Path) -> None:
    out.mkdir(parents=True, exist_ok=True)
    run_module("build", "--wheel", "--outdir", out, HERE.parent)
    with tempfile.TemporaryDirectory() as scratch:
        bundle = make_bundle(Path(scratch))
        name = f"{APP_ID}-{__version__}-{platform.system().lower()}-{platform.machine()}"
        kind = "zip" if sys.platform == "win32" else "gztar"
        made = [
            *out.glob(f"*-{__version__}-*.whl"),
            Path(shutil.make_archive(str(out / name), kind, bundle.parent, bundle.name)),
        ]
        if shutil.which("dpkg-shlibdeps"):
            made.append(make_deb(bundle, Path(scratch, "deb"), out))
        print(f"{megabytes(bundle)}  the bundle, unpacked")
    for path in made:
        print(f"{megabytes(path)}  {path}")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
