"""Setting up a checkout, tried on a tiny project whose libraries are wheels in a folder."""

import os
import shutil
import socket
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PROJECT = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
BACKEND = """
import shutil
def build_editable(folder, config_settings=None, metadata_directory=None):
    shutil.copy("game-1-py3-none-any.whl", folder)
    return "game-1-py3-none-any.whl"
"""


def write_wheel(folder, name, version, platform="any", more=""):
    with zipfile.ZipFile(folder / f"{name}-{version}-py3-none-{platform}.whl", "w") as wheel:
        info = f"{name}-{version}.dist-info"
        wheel.writestr(f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n{more}")
        wheel.writestr(
            f"{info}/WHEEL", f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-{platform}\n"
        )
        wheel.writestr(f"{info}/RECORD", "")


@pytest.fixture
def checkout(tmp_path):
    (root := tmp_path / "my checkout").joinpath("packaging").mkdir(parents=True)
    shutil.copy(ROOT / "packaging" / "environment.py", root / "packaging")
    (root / "pyproject.toml").write_text(PROJECT)
    (root / "backend.py").write_text(BACKEND)
    write_wheel(root, "game", 1, more="Requires-Dist: toolkit>=1\n")
    return root


def set_up(root, locked, *arguments, **pip):
    (root / "requirements.lock").write_text(f"toolkit=={locked}\n")
    env = {name: value for name, value in os.environ.items() if not name.startswith("PIP_")}
    env |= {"PIP_CONFIG_FILE": os.devnull, "PIP_DISABLE_PIP_VERSION_CHECK": "1"}
    env |= pip or {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": root.as_uri()}
    command = [sys.executable, root / "packaging" / "environment.py", "", *arguments]
    done = subprocess.run(command, env=env, capture_output=True, text=True)
    assert done.stdout == ""
    return done.returncode, done.stderr


def installed(root):
    return [path.stem for path in root.glob(".venv/lib/*/site-packages/toolkit-*")]


@pytest.mark.whole
def test_each_failure_is_named_and_a_lock_that_cannot_be_met_gives_way(checkout):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        index = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        status, said = set_up(checkout, 3, PIP_INDEX_URL=index, PIP_RETRIES="1")
    assert (status, "internet" in said.splitlines()[-1], "Taking the newest" in said) == (1, True, False)

    write_wheel(checkout, "toolkit", 3, platform="another_system")
    status, said = set_up(checkout, 3)
    assert (status, "toolkit" in said, "internet" in said) == (1, True, False)
    assert set_up(checkout, 3, "--ready") == (1, "")

    for version in (1, 2):
        write_wheel(checkout, "toolkit", version)
    status, said = set_up(checkout, 3)
    assert (status, "Taking the newest" in said, installed(checkout)) == (0, True, ["toolkit-2"])
    assert set_up(checkout, 3) == (0, "")

    status, said = set_up(checkout, 1)
    assert (status, len(said.splitlines()), installed(checkout)) == (0, 1, ["toolkit-1"])
    assert set_up(checkout.rename(checkout.with_name("moved")), 1, "--ready") == (1, "")
