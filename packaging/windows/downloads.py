"""Fetches what the packages are made of, and keeps it in `build/` for the next time."""

import asyncio
import shutil
import subprocess
import sys
import zlib
from collections.abc import Callable, Sequence
from pathlib import Path

import rattler
from contents import ROOT

# Before 3.13, Python's clock on Windows ticks only every 16 ms, and a moving piece would stutter.
PYTHON = "3.13"
CACHE = ROOT / "build" / "windows"
LOCK = ROOT / "requirements.lock"


def cached(name: str, made_of: object, make: Callable[[Path], object]) -> Path:
    """A folder that `make` fills, unless it has done so before from the same things."""
    folder, stamp = CACHE / name, CACHE / f"{name}.made"
    wanted = f"{zlib.crc32(repr((made_of, folder)).encode())}"
    if not (folder.is_dir() and stamp.is_file() and stamp.read_text("ascii") == wanted):
        print(f"ubongo: fetching {name} into {folder}", file=sys.stderr)
        stamp.unlink(missing_ok=True)
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        make(folder)
        stamp.write_text(wanted, "ascii")
    return folder


def from_conda_forge(name: str, spec: str, for_windows: bool = True) -> Path:
    async def fetch(folder: Path) -> None:
        platform = rattler.Subdir("win-64") if for_windows else rattler.Subdir.current()
        system = [each.into_generic() for each in rattler.VirtualPackage.detect()]
        if for_windows:
            windows = rattler.PackageName("__win"), rattler.Version("10"), rattler.BuildString("0")
            system = [rattler.GenericVirtualPackage(*windows)]
        records = await rattler.solve(
            ["conda-forge"],
            [spec],
            gateway=rattler.Gateway(cache_dir=CACHE / "conda"),
            platforms=[platform, rattler.Subdir("noarch")],
            virtual_packages=system,
        )
        await rattler.install(
            records, folder, cache_dir=CACHE / "conda", platform=platform, show_progress=False
        )

    return cached(name, spec, lambda folder: asyncio.run(fetch(folder)))


def windows_python() -> Path:
    return from_conda_forge("python", f"python={PYTHON}")


def compiling_python() -> Path:
    """The same version for this system, since each version has its own bytecode."""
    return from_conda_forge("compiler", f"python={PYTHON}", for_windows=False) / "bin" / "python"


def windows_libraries(name: str, requirements: Sequence[str]) -> Path:
    """At the locked versions. pip reads conditions for this system, so name what only Windows needs."""

    def fetch(folder: Path) -> None:
        target = "--target", folder, "--platform", "win_amd64", "--python-version", PYTHON
        options = "--quiet", "--no-compile", "--only-binary", ":all:", "--constraint", LOCK
        subprocess.run([sys.executable, "-m", "pip", "install", *target, *options, *requirements], check=True)

    return cached(name, (PYTHON, requirements, LOCK.read_bytes()), fetch)
