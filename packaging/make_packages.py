"""Builds this system's packages, or those for Windows. `packaging/build` runs it."""

import argparse
import platform
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from contents import NAME, ROOT
from deb import make_deb
from licences import gather_licences

from ubongo_desktop import __version__
from ubongo_desktop.storage.places import APP_ID


def run_module(*arguments: object) -> None:
    subprocess.run([sys.executable, "-m", *map(str, arguments)], check=True)


def make_bundle(scratch: Path) -> Path:
    places = ("--distpath", scratch, "--workpath", scratch / "work")
    run_module("PyInstaller", "--log-level", "ERROR", *places, ROOT / "packaging" / "ubongo.spec")
    if sys.platform == "darwin":
        app = scratch / f"{NAME}.app"
        gather_licences(app, app / "Contents" / "Resources" / "licences")
        subprocess.run(["codesign", "--force", "--sign", "-", app], check=True)  # the licences broke its seal
        return app
    bundle = scratch / APP_ID
    gather_licences(bundle, bundle / "licences")
    if sys.platform == "linux":
        # Only Python's own: stripping breaks the libraries that wheels have patched.
        own = [*bundle.glob("_internal/libpython*"), *bundle.glob("_internal/**/lib-dynload/*.so")]
        subprocess.run(["strip", "--strip-unneeded", *own], check=True)
        # They may name the folder of the Python that built them, and would look for libraries there.
        subprocess.run(["patchelf", "--remove-rpath", *own], check=True)
    return bundle


def make_packages(scratch: Path, out: Path) -> list[Path]:
    """The bundle, the wheel, the bundle's archive and, on Debian and Ubuntu, the .deb."""
    run_module("build", "--wheel", "--outdir", out, ROOT)
    bundle = make_bundle(scratch)
    name = f"{APP_ID}-{__version__}-{platform.system().lower()}-{platform.machine()}"
    kind = "zip" if sys.platform == "win32" else "gztar"
    archive = Path(shutil.make_archive(str(out / name), kind, bundle.parent, bundle.name))
    debs = [make_deb(bundle, scratch / "deb", out)] if shutil.which("dpkg-shlibdeps") else []
    return [bundle, *out.glob(f"*-{__version__}-*.whl"), archive, *debs]


def megabytes(path: Path) -> str:
    files = [each for each in (path, *path.rglob("*")) if each.is_file() and not each.is_symlink()]
    return f"{sum(each.stat().st_size for each in files) / 1e6:6.1f} MB"


def main() -> None:
    parser = argparse.ArgumentParser(prog="packaging/build", usage="%(prog)s [windows] [FOLDER]")
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT / "dist", help="default: dist")
    for_windows = sys.argv[1:2] == ["windows"]
    out = parser.parse_args(sys.argv[1 + for_windows :]).folder.resolve()
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        if for_windows:
            from windows import packages

            bundle, *made = packages.make_packages(Path(scratch), out)
        else:
            bundle, *made = make_packages(Path(scratch), out)
        print(f"{megabytes(bundle)}  the bundle, unpacked")
    for path in made:
        print(f"{megabytes(path)}  {path}")


if __name__ == "__main__":
    main()
