"""The game as another process, on a screen of its own, seen and driven from outside."""

import os
import sqlite3
import struct
import subprocess
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import numpy as np

from tests.driver import colour_name
from tests.screens import start_xvfb, watch, xdotool
from tests.things import BLOCK
from tests.virtual_pads import AXES, BUTTONS, Thumbs, plug_in
from ubongo_desktop.model.solver import solutions

PLAY = ("play", str(BLOCK.area), "--pieces", ",".join(BLOCK.names))
WIDTH, HEIGHT = 1280, 800


def keys_that_solve(game):
    """Taken down from a game in this process, by the names that xdotool has for them."""
    names, press = [], game.key

    def take_down(*keys):
        spelled = (key.name.removeprefix("Key_") for key in keys)
        names.extend(name.lower() if len(name) == 1 else name for name in spelled)
        press(*keys)

    game.begin(BLOCK)
    game.key = take_down
    for placement in next(solutions(BLOCK)):
        game.place_by_keys(placement)
    return names


def buttons_that_solve(game):
    """Of a pad, taken down in the same way. Where the cross leads depends on the window's shape."""
    pad, pressed = plug_in(game), []
    game.resize(WIDTH, HEIGHT - 48)
    game.begin(BLOCK)
    Thumbs(game.station, lambda button: (pressed.append(button), pad.press(button))).solve()
    return pressed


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

    def solve(self, command, keys, press=None, **env):
        """Starts the command on a task, sees its pieces, solves it, and quits. Returns standard error."""
        with self.running(*command, *PLAY, **env) as game:
            self.focus("Ubongo Desktop", game)
            watch(lambda: self.colours() >= {piece.colour for piece in BLOCK.pieces})
            before = self.solves()
            (press or self.press)(*keys)
            watch(lambda: self.solves() == before + 1)
            self.press("ctrl+q")
            errors = game.communicate(timeout=60)[1]
            assert game.returncode == 0, errors
        return errors
