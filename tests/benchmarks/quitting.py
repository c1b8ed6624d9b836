"""From Ctrl+Q until the process has ended, with each device stuck; the slowest of three."""

import signal
import subprocess
import tempfile
from contextlib import closing, contextmanager
from functools import partial
from itertools import compress
from pathlib import Path

from tests.benchmarks.measures import timed
from tests.desktop import COMMAND, Desktop, helper_of, keys_that_solve
from tests.startup.machines import read_aloud_to_everybody, stuck


def seconds_to_quit(desktop, services, stop_pads=False, stop_bus=False):
    with (
        stuck(desktop.folder, *services) as env,
        message_bus(desktop.folder) as (bus, address),
        desktop.playing(COMMAND, keys_that_solve(), **{"DBUS_SESSION_BUS_ADDRESS": address} | env) as game,
    ):
        pads = helper_of(game, "pads.serve")
        for process in compress((pads, bus), (stop_pads, stop_bus)):
            process.send_signal(signal.SIGSTOP)
        return timed(partial(desktop.quit, game))


@contextmanager
def message_bus(folder):
    command = ["dbus-daemon", "--session", "--print-address", f"--address=unix:dir={folder}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as bus:
        try:
            yield bus, bus.stdout.readline().strip()
        finally:
            bus.kill()


def rows():
    cases = {
        "nothing": ((),),
        "sound": (["sound"],),
        "speech": (["speech"],),
        "the pads": ((), True),
        "D-Bus, from the start": (["D-Bus"],),
        "D-Bus, during the game": ((), False, True),
        "all of them": (["sound", "speech", "printer"], True, True),
    }
    with tempfile.TemporaryDirectory() as folder, closing(Desktop(Path(folder, "desktop"))) as desktop:
        read_aloud_to_everybody(desktop)
        times = {name: max(seconds_to_quit(desktop, *case) for _ in range(3)) for name, case in cases.items()}
    yield "stuck", "time", "ratio"
    for name, seconds in times.items():
        yield name, f"{seconds:.2f} s", f"{seconds / times['nothing']:.1f}x"
