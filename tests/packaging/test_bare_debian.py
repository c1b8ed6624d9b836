"""The README's first command, in a fresh clone, on a Debian that has nothing else. It needs root.

With UBONGO_BARE_ROOT set to a folder, the system is made there and kept. Its `enter` runs a command in it.
"""

import os
import shutil
import ssl
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.desktop import helper_of, keys_that_solve, libraries_of
from tests.packaging.commands import ROOT, run
from tests.screens import watch

pytestmark = pytest.mark.whole
STARTS = 100
# The mounts are in a namespace of their own, and so end with the command.
ENTER = """#!/bin/sh
exec unshare --mount sh -c '
    mount --rbind /dev "$0/dev" && mount --rbind /proc "$0/proc" &&
    exec chroot "$0" env -i -C /root/ubongo PATH=/usr/bin:/usr/sbin HOME=/root LANG=C.UTF-8 \\
        DISPLAY="$DISPLAY" PIP_CERT=/etc/trusted.pem UBONGO_BIND=127.0.0.1 "$@"
' "$(dirname "$(realpath "$0")")" "$@"
"""
# It ends by itself if the test dies.
BUSY = "import os\nparent = os.getppid()\nwhile os.getppid() == parent: pass"


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = Path(os.environ.get("UBONGO_BARE_ROOT") or tmp_path_factory.mktemp("debian"))
    if not (root / "enter").exists():
        run("debootstrap", "--variant=minbase", "bookworm", root)
        shutil.copy("/etc/hosts", root / "etc")
        shutil.copy(ssl.get_default_verify_paths().cafile, root / "etc/trusted.pem")
        (root / "usr/sbin/policy-rc.d").write_text("#!/bin/sh\nexit 101\n")  # no package starts a service
        (root / "enter").write_text(ENTER)
        for script in ("enter", "usr/sbin/policy-rc.d"):
            (root / script).chmod(0o755)
        run("git", "clone", ROOT, root / "root/ubongo")
    run(root / "enter", "packaging/play", "--version")
    return root


@pytest.mark.parametrize("busy_processes", [0, 2], ids=["idle", "busy"])
def test_every_start_is_played_and_quits(root, open_desktop, busy_processes):
    desktop, keys = open_desktop(), keys_that_solve()
    desktop.database = root / "tmp/trial/ubongo-desktop/ubongo.sqlite3"
    command = root / "enter", "XDG_DATA_HOME=/tmp/trial", "packaging/play"
    with ExitStack() as stack:
        for _ in range(busy_processes):
            stack.callback(stack.enter_context(subprocess.Popen([sys.executable, "-c", BUSY])).kill)
        for start in range(STARTS):
            with desktop.playing(command, keys) as game:
                for job, library in ("sound.serve", "Qt6Multimedia"), ("pads.serve", "libSDL2"):
                    pid = helper_of(game, job).pid
                    watch(lambda pid=pid, library=library: library in libraries_of(pid))
                assert desktop.quit(game) == ""
            print(f"{start + 1} starts have answered", flush=True)
