"""What the trials of all the packages share."""

import json
import shutil
import subprocess
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

from tests.guests import Guest, hosting, start_round
from ubongo_desktop.network.files import page_files

ROOT = Path(__file__).parents[2]


def run(*command, **options):
    done = subprocess.run([str(part) for part in command], capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def copy_checkout(folder):
    for name in run("git", "ls-files", "-z", "-co", "--exclude-standard", cwd=ROOT).split("\0")[:-1]:
        if (ROOT / name).exists():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    return folder


def host_a_guest(*program):
    """They get the whole page, and win a match."""
    options = "--bind", "127.0.0.1", "--port", 0, "--seats", 2, "--rounds", 3
    with hosting(*options, program=program) as (host, port, code):
        for path, file in page_files().items():
            with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
                connection.request("GET", path)
                answer = connection.getresponse()
                assert (answer.getheader("Content-Type"), answer.read()) == (file.content_type, file.body), (
                    path
                )
        winner, other = guests = [Guest(port).join(code, name) for name in ("Žofie", "Ota")]
        while winner.look()["phase"] != "over":
            start_round(guests)
            winner.solve()
            other.act("give_up", round=other.look()["round"])
        assert host.wait(60) == 0, host.stderr.read()
        assert json.loads(host.stdout.readline())["winner"] == winner.seat
