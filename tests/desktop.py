"""The game as another process, on a screen of its own, seen and driven from outside."""

import os
import sqlite3
import struct
import subprocess
import sys
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import numpy as np
import psutil
from PIL import Image

from tests.driver import colour_name
from tests.player import Bench
from tests.screens import start_xvfb, watch, xdotool
from tests.things import BLOCK
from tests.virtual_pads import AXES, BUTTONS, Thumbs, plug_in
from ubongo_desktop.model.puzzle.geometry import QuarterTurn
from ubongo_desktop.model.solver import solutions
from ubongo_desktop.station.intents import Do, Nudge, Take

PLAY = ("play", str(BLOCK.area), "--pieces", ",".join(BLOCK.names))
WIDTH, HEIGHT = 1280, 800
COMMAND = (sys.executable, "-m", "ubongo_desktop")
_KEYS = {
    QuarterTurn.SPIN_LEFT: "q", QuarterTurn.SPIN_RIGHT: "e", QuarterTurn.TIP_AWAY: "w",
    QuarterTurn.TIP_TOWARDS: "s", QuarterTurn.TIP_LEFT: "a", QuarterTurn.TIP_RIGHT: "d",
    Nudge(-1, 0): "Left", Nudge(1, 0): "Right", Nudge(0, 1): "Up", Nudge(0, -1): "Down",
    Do.TAKE_OR_PUT: "Return",
}  # fmt: skip


def keys_that_solve(_game=None):
    """Taken down from a station with no window, by the names that xdotool has for them."""
    bench, names = Bench(BLOCK), []

    def take_down(intent):
        names.append(str(intent.index + 1) if isinstance(intent, Take) else _KEYS[intent])
        bench.station.obey(intent)

    bench.by_key = take_down
    for placement in next(solutions(BLOCK)):
        bench.place_by_keys(placement)
    return names


def buttons_that_solve(game):
    """Of a pad, taken down in the same way. Where the cross leads depends on the window's shape."""
    pad, pressed = plug_in(game), []
    game.resize(WIDTH, HEIGHT - 48)
    game.begin(BLOCK)
    Thumbs(game.station, lambda button: (pressed.append(button), pad.press(button))).solve()
    return pressed


@contextmanager
def weston(backend, *options, **env):
    socket = f"ubongo-{os.getpid()}"
    command = [
        "weston",
        f"--backend={backend}",
        f"--socket={socket}",
        "--width=1280",
        "--height=800",
        *options,
    ]
    with subprocess.Popen(command, env=os.environ | env, stderr=subprocess.PIPE, text=True) as server:
        try:
            assert any("launching" in line for line in server.stderr)
            yield socket
        finally:
            server.terminate()


class Desktop:
    def __init__(self, folder, *options):
        self.folder = folder
        folder.mkdir()
        screen = ("-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", str(folder), "-noreset")
        self._server, self.display = start_xvfb(*screen, *options)
        self.database = folder / "ubongo-desktop" / "ubongo.sqlite3"

    def close(self):
        self._server.terminate()
        self._server.wait()

    @contextmanager
    def running(self, *command, **env):
        env = os.environ | {"DISPLAY": self.display, "XDG_DATA_HOME": str(self.folder)} | env
        options = {"cwd": self.folder, "env": env, "stderr": subprocess.PIPE, "text": True}
        with subprocess.Popen([str(part) for part in command], **options) as process:
            try:
                yield process
            except AssertionError:
                Image.fromarray(self.picture().copy()).save(self.folder / "failed.png")
                raise
            finally:
                process.kill()

    def focus(self, title, process):
        def found():
            assert process.poll() is None, process.stderr.read()
            with suppress(subprocess.CalledProcessError):
                return xdotool(self.display, "search", "--onlyvisible", "--name", f"^{title}$").split()[0]

        xdotool(self.display, "windowfocus", "--sync", watch(found))

    def press(self, *keys):
        xdotool(self.display, "key", *keys)

    def picture(self):
        xdotool(self.display, "getmouselocation")  # waits for the server
        dump = np.fromfile(self.folder / "Xvfb_screen0", np.uint8)[-WIDTH * HEIGHT * 4 :]
        return dump.reshape(HEIGHT, WIDTH, 4)[..., 2::-1]

    def colours(self):
        """The colours of pieces that cover a good part of the table."""
        table = self.picture()[100:740:16, :1000:16].reshape(-1, 3).astype(int)
        names = [colour_name(pixel) for pixel in table]
        return {name for name in set(names) if name and names.count(name) > 30}

    def solves(self):
        xdotool(self.display, "getmouselocation")
        with closing(sqlite3.connect(self.database)) as connection:
            return connection.execute("SELECT count(*) FROM solves").fetchone()[0]

    def solve_by_pad(self, command, buttons):
        """With a virtual pad, which `pad_plug.c` plugs into whatever SDL the command loads."""
        plug, pipe = self.folder / "pad_plug.so", self.folder / "pad"
        source = Path(__file__).with_name("pad_plug.c")
        subprocess.run(["gcc", "-std=gnu17", "-shared", "-fPIC", source, "-o", plug], check=True)
        pipe.unlink(missing_ok=True)
        os.mkfifo(pipe)
        with pipe.open("r+b", buffering=0) as orders:

            def press(*buttons):
                orders.write(b"b\0\0" * 4)  # nothing, until the game has opened the pad
                for button in buttons:
                    kind, number, way = (
                        (b"b", BUTTONS[button], 1) if button in BUTTONS else (b"a", *AXES[button])
                    )
                    orders.write(struct.pack("cbbcbb", kind, number, way, kind, number, 0))

            return self.solve(command, buttons, press, LD_PRELOAD=str(plug), PAD_PIPE=str(pipe))

    @contextmanager
    def playing(self, command, keys, press=None, **env):
        """Starts the command on a task, sees its pieces, and solves it."""
        with self.running(*command, *PLAY, **env) as game:
            self.focus("Ubongo Desktop", game)
            watch(lambda: self.colours() >= {piece.colour for piece in BLOCK.pieces})
            before = self.solves()
            (press or self.press)(*keys)
            watch(lambda: self.solves() == before + 1)
            yield game

    def quit(self, game):
        """Returns standard error. No helper may be left behind."""
        helpers = psutil.Process(game.pid).children()
        self.press("ctrl+q")
        errors = game.communicate(timeout=60)[1]
        assert game.returncode == 0, errors
        assert not [each for each in helpers if each.is_running()]
        return errors

    def solve(self, command, keys, press=None, **env):
        with self.playing(command, keys, press, **env) as game:
            return self.quit(game)


def helper_of(game, job):
    """Its process, once it has started."""

    def found():
        with suppress(psutil.NoSuchProcess):
            return next((each for each in psutil.Process(game.pid).children() if job in each.cmdline()), None)

    return watch(found)


def libraries_of(pid):
    return Path(f"/proc/{pid}/maps").read_text()
