"""What guests cost: the way of a move to another seat, the host's frames, and its memory."""

import asyncio
import gc
import json
import math
import select
import subprocess
import sys
from itertools import count
from statistics import mean, median, quantiles

from PySide6.QtCore import QEventLoop, QSocketNotifier
from PySide6.QtWidgets import QApplication

from tests.benchmarks.busy_guests import keep_busy
from tests.benchmarks.frames import framing
from tests.benchmarks.measures import megabytes, running_game, timed
from tests.guests import Guest, all_ready, hosting, seat_guests, start_round
from tests.setting_up import open_to_phones, set_level
from ubongo_desktop.model.solver import solutions
from ubongo_desktop.table.clock import Clock

# Moves a second for each guest. A quick player makes one every two or three seconds.
FLAT_OUT, BUSY = 5, 2


def helper(*arguments):
    command = [sys.executable, "-m", "tests.benchmarks.busy_guests", *arguments]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def order(guests, process, seconds, rate):
    tokens = [(guest.seat, guest.token) for guest in guests]
    print(json.dumps([guests[0].port, tokens, seconds, rate]), file=process.stdin, flush=True)


def serve_until_heard(process):
    """In Qt's own loop, as in the game: polling would hold Python's lock against the server."""
    loop, heard = QEventLoop(), QSocketNotifier(process.stdout.fileno(), QSocketNotifier.Type.Read)
    heard.activated.connect(loop.quit)
    loop.exec()
    heard.setEnabled(False)


def latency():
    def row(name, times):
        slow = quantiles(times, n=20)[-1]
        return (
            name,
            f"{median(times) * 1000:.2f} ms",
            f"{slow * 1000:.2f} ms",
            f"{median(times) / median(bare):.2f}x",
        )

    bare, headless, windowed = [], [], []
    with (
        helper("echo") as echo,
        helper() as busy,
        hosting("--seats", 4, "--hourglass", 600, "--port", 0) as (_, port, code),
        running_game(clock=Clock()) as game,
    ):
        echo_port = int(echo.stdout.readline())
        guests = [Guest(port).join(code, name) for name in "ABCD"]
        start_round(guests)
        guests[0].solution()
        open_to_phones(game)
        in_room = seat_guests(game, *"ABCD")
        game.click("Start the match")
        all_ready(in_room)
        in_room[0].solution()
        for _ in range(6):
            game.click("Pause")  # or it would take the others' turns for sleep
            bare += asyncio.run(keep_busy(echo_port, {seat: seat for seat in range(4)}, 2, FLAT_OUT))
            headless += asyncio.run(keep_busy(port, {g.seat: g.token for g in guests}, 2, FLAT_OUT))
            game.click("Go on")
            order(in_room, busy, 2, FLAT_OUT)
            serve_until_heard(busy)
            windowed += json.loads(busy.stdout.readline())
    yield "from a move to another seat's view", "median", "95th centile", "ratio"
    yield row("a bare aiohttp echo", bare)
    yield row("ubongo host", headless)
    yield row("the window, showing the room", windowed)


def frames():
    with running_game() as game, helper() as busy:
        open_to_phones(game, "Host")
        guests = seat_guests(game, *"ABC")
        game.click("Like the box")
        set_level(game, 0, 4)
        game.click("Start the match", "Roll the die")
        game.wait(2)
        first, second, third, _ = next(solutions(game.build.task))
        game.place(first)
        game.place(second)
        game.carry(third, dragging=True)
        steps = count()

        def circle():
            angle = next(steps) / 25
            game.clock.now += 1 / 600
            game.move(game.camera.project([1 + 3.5 * math.cos(angle), -1 + 2.5 * math.sin(angle), 1]))

        frame, alone, beside = framing(game.viewport, circle), [], []
        for _ in range(8):
            alone += [timed(frame) for _ in range(320)][6:]
            order(guests, busy, 2, BUSY)
            while not select.select([busy.stdout], [], [], 0)[0]:
                beside.append(timed(frame))
            busy.stdout.readline()
        game.release()
    yield "the host's dragging frame", "mean", "95th centile", "ratio"
    for name, times in (("the guests silent", alone), ("three busy guests", beside)):
        slow = quantiles(times, n=20)[-1]
        yield (
            name,
            f"{mean(times) * 1000:.1f} ms",
            f"{slow * 1000:.1f} ms",
            f"{mean(times) / mean(alone):.2f}x",
        )


def memory():
    yield "rounds with three guests", "memory", "widgets"
    with running_game() as game:
        open_to_phones(game)
        guests = seat_guests(game, *"ABC")
        game.click("Start the match")
        for number in range(1, 91):
            start_round(guests)
            game.wait(20)
            guests[0].solve()
            for guest in guests[1:]:
                guest.act("place", **guest.solution()[0])
                guest.act("give_up", round=guest.view["round"])
            if number % 9 == 0:
                game.click("Final count", "Skip", "Play again")
            if number in (9, 45, 90):
                game.settle()
                gc.collect()
                yield number, f"{megabytes():.0f} MB", len(QApplication.allWidgets())


def rows():
    for part in (latency, frames, memory):
        yield from part()
