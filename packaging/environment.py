"""Keeps a checkout's `.venv` up to date, on any system. It needs nothing but Python itself.

python environment.py EXTRAS            installs the game, with extras such as "[test]" or ""
python environment.py EXTRAS --ready    only tells, by its status, whether that has been done
"""

import os
import platform
import re
import subprocess
import sys
import zlib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
LOCK = ROOT / "requirements.lock"
_OFFLINE = re.compile(r"connection broken|ConnectionError|ProxyError|SSLError|timed out")


def say(remark: str) -> None:
    """On standard error, so that the game's own output can be piped."""
    print(f"ubongo: {remark}", file=sys.stderr, flush=True)


def _wanted() -> bytes:
    made_of = os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes() + LOCK.read_bytes()
    return b"%d" % zlib.crc32(made_of)


def is_ready(extras: str) -> bool:
    stamp = VENV / f"ready{extras}"
    return PYTHON.exists() and stamp.exists() and stamp.read_bytes() == _wanted()


def _is_sound() -> bool:
    """An environment cannot be moved, and does not outlive the Python that it was made from."""
    origin = VENV / "pyvenv.cfg"
    if not (PYTHON.exists() and origin.exists() and os.fsencode(VENV) in origin.read_bytes()):
        return False
    return subprocess.run([PYTHON, "-c", "import pip"], capture_output=True).returncode == 0


def _failure_of_pip(extras: str, *options: str | Path) -> str:
    command = PYTHON, "-m", "pip", "install", "--quiet", *options, "--editable", f"{ROOT}{extras}"
    done = subprocess.run(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace"
    )
    return (done.stdout.strip() or "pip failed") if done.returncode else ""


def install(extras: str) -> bool:
    say(f"installing the Python libraries into {VENV}. This takes a few minutes, once.")
    if not _is_sound():
        made = subprocess.run([sys.executable, "-m", "venv", "--clear", VENV], stdout=sys.stderr)
        if made.returncode:
            return False
    system = f"{platform.system()} on {platform.machine()}, Python {platform.python_version()}"
    failure = _failure_of_pip(extras, "--constraint", LOCK)
    if failure and not _OFFLINE.search(failure):
        print(failure, file=sys.stderr)
        say(f"the versions in {LOCK.name} cannot be had for {system}. Taking the newest that can.")
        failure = _failure_of_pip(extras, "--prefer-binary")
    if failure:
        print(failure, file=sys.stderr)
        if _OFFLINE.search(failure):
            say("the Python libraries could not be fetched. Is the internet reachable?")
        else:
            say(f"the Python libraries could not be installed for {system}. The lines above say why.")
        return False
    for name in {"ready", f"ready{extras}"}:
        (VENV / name).write_bytes(_wanted())
    return True


if __name__ == "__main__":
    sys.exit(not (is_ready(sys.argv[1]) or (sys.argv[2:] != ["--ready"] and install(sys.argv[1]))))
