"""A Windows of our own, under Wine. What Wine lacks is put into that Windows, never into a package."""

import os
import re
import shutil
import sqlite3
import subprocess
from contextlib import closing, contextmanager

from windows.downloads import from_conda_forge, windows_python

USER = "Žofie Nová"
# Qt asks for the screen's colour profile, which aborts Wine. With none it takes sRGB.
NO_COLOUR_PROFILES = "void *OpenColorProfileW(void) { return 0; }"


class Wine:
    def __init__(self, desktop):
        self.desktop, self.prefix = desktop, desktop.folder / "wine"
        self.drive = self.prefix / "drive_c"
        self.user = self.drive / "users" / USER
        self.records = self.user / "AppData" / "Local" / "ubongo-desktop"
        self.env = {
            "DISPLAY": desktop.display,
            "USER": USER,
            "WINEPREFIX": str(self.prefix),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe,winealsa.drv,winepulse.drv=d",
            "WIN_PD_OVERRIDE_LOCAL_APPDATA": "",  # this Windows's own folders are the ones to try
        }

    def boot(self):
        self.prefix.mkdir()
        self._run_off_our_pipes("wineserver", "--persistent")
        self._run_off_our_pipes("wine", "wineboot", "--init")
        self.run("winecfg", "-v", "win10")
        self._add_what_windows_has()

    def _run_off_our_pipes(self, *command):
        """For what leaves a program running."""
        quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        subprocess.run(command, env=os.environ | self.env, check=True, timeout=600, **quiet)

    def close(self):
        for option in ("--kill", "--wait"):  # the programs of this prefix, and no others
            subprocess.run(["wineserver", option], env=os.environ | self.env, timeout=60)

    def _add_what_windows_has(self):
        system, icu = self.drive / "windows" / "system32", from_conda_forge("icu", "icu") / "Library" / "bin"
        # numpy calls functions that Wine's C library lacks.
        for library in (windows_python() / "ucrtbase.dll", *icu.glob("icu[ud][ct][0-9]*.dll")):
            (system / library.name).unlink(missing_ok=True)
            shutil.copy(library, system)
        # Windows's ICU has the names that everyone else's has with a version after them.
        [common] = icu.glob("icuuc[0-9]*.dll")
        names = sorted(set(re.findall(rb"\0(ucnv_\w+)(_\d+)(?=\0)", common.read_bytes(), re.IGNORECASE)))
        forwards = "".join(f"{n.decode()}={common.stem}.{(n + version).decode()}\n" for n, version in names)
        for name, text in (("icuuc.def", f"EXPORTS\n{forwards}"), ("mscms.c", NO_COLOUR_PROFILES)):
            (source := system / name).write_text(text)
            source.with_suffix(".dll").unlink(missing_ok=True)
            gcc = ["x86_64-w64-mingw32-gcc", "-shared", source, "-o", source.with_suffix(".dll")]
            subprocess.run(gcc, check=True)
        self.env["WINEDLLOVERRIDES"] += ";ucrtbase,mscms=n"
        # Windows takes the C++ libraries that a program brings, where Wine would prefer its own partial ones.
        self.env["WINEDLLOVERRIDES"] += ";msvcp140,msvcp140_1,msvcp140_2,vcruntime140,vcruntime140_1=n,b"
        # Python asks WMI about the system, which aborts Wine, and does without where there is none.
        self.env["WINEDLLOVERRIDES"] += ";wbemprox=d"

    def install_python(self):
        python = shutil.copytree(windows_python(), self.drive / "Python")
        copying = python / "Lib" / "shutil.py"  # it does without this function, which Wine lacks
        copying.write_bytes(copying.read_bytes().replace(b'hasattr(_winapi, "CopyFile2")', b"False"))
        # Wine's desktop would start with the first program that needs it, and hold that one's pipe open.
        self._run_off_our_pipes("wine", "start", "notepad")
        folders = f"{self.path(python)};{self.path(python / 'Library/bin')}"
        self.env |= {"WINEPATH": folders, "PIP_COMPILE": "0"}

    def path(self, path):
        """As Windows writes it."""
        drive, top = ("C:", self.drive) if path.is_relative_to(self.drive) else ("Z:", "/")
        return "\\".join((drive, *path.relative_to(top).parts))

    def attempt(self, *command, timeout=600, **env):
        """Wine needs pipes for the standard streams."""
        return subprocess.run(
            ["wine", *map(str, command)], env=os.environ | self.env | env, cwd=self.user, input="",
            capture_output=True, encoding="utf-8", errors="replace", timeout=timeout,
        )  # fmt: skip

    def run(self, *command, **options):
        done = self.attempt(*command, **options)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    @contextmanager
    def opened(self, path, *arguments):
        """As by a double click, so with no standard streams."""
        waiting = [] if path.suffix == ".lnk" else ["/wait"]  # Wine loses track of what a shortcut starts
        command = "wine", "start", *waiting, self.path(path), *arguments
        with self.desktop.running(*command, **self.env) as process:
            yield process

    def registry(self, key, name=""):
        """None if there is no such value. It goes through a file, since a pipe would lose letters."""
        file = self.drive / "key.reg"
        if self.attempt("reg", "export", key, self.path(file), "/y").returncode:
            return None
        own = file.read_text("utf-16").split("\n\n")[1]
        label = f'"{name}"' if name else "@"
        found = re.search(f'^{label}="(.*)"$', own, re.MULTILINE)
        return found and re.sub(r"\\(.)", r"\1", found[1])


def count(wine, table):
    """In a copy: SQLite's locks do not reach from Wine to here."""
    copy = shutil.copytree(wine.records, wine.drive / "copy", ignore=shutil.ignore_patterns("*-shm"))
    try:
        with closing(sqlite3.connect(copy / "ubongo.sqlite3")) as connection:
            return connection.execute(f"SELECT count(*) FROM {table}").fetchone()[0]
    finally:
        shutil.rmtree(copy)
