"""`ubongo host` in a process of its own, on the real clock."""

import asyncio
import json
import re
import signal
import subprocess

import numpy as np
import pytest
import zxingcpp

from tests.guests import Guest, all_ready, hosting, start_round
from tests.referee import judge
from ubongo_desktop.cli.host import terminal_qr
from ubongo_desktop.network.server import run_loop
from ubongo_desktop.table.clock import LONGEST_GAP


def finish(guests):
    """The first guest always solves first, and the second never, so there is no tie."""
    while guests[0].solve() and guests[1].act("give_up", round=guests[0].view["round"])["phase"] != "over":
        start_round(guests)


def test_a_killed_host_takes_its_table_up_again_and_the_referee_accepts_the_match(ubongo):
    with hosting("--rounds", 3, "--hourglass", 600, "--port", 0) as (_, port, code):
        ema, dad = guests = Guest(port).join(code, "Ema"), Guest(port).join(code, "Táta", 4)
        start_round(guests)
        before = ema.act("place", **ema.solution()[0])
    with hosting("--resume") as (host, port_again, code_again):
        view = ema.look()
        assert (port_again, code_again, view["waits_for"], view["task"]) == (port, code, "taken_up", None)
        assert view["version"] > before["version"] and view["match"] == before["match"]
        assert "another window" in ubongo("host", "--resume", "--port", 0).stderr
        all_ready(guests)
        assert ema.look()["placed"] == before["placed"]
        finish(guests)
        assert (ema.look()["winner"], host.wait(60), host.stderr.read()) == (0, 0, "")
        [match] = map(json.loads, host.stdout)
    judge(match, rounds=3)
    assert (match["levels"], match["strengths"], match["hourglass"]) == ([1, 4], [None, None], 600)
    assert [seat["score"] for seat in dad.view["seats"]] == match["scores"]
    again = ubongo("host", "--resume")
    assert (again.returncode, again.stderr) == (2, "ubongo: there is no unfinished table to take up\n")


def test_bad_options_are_named(ubongo):
    with hosting("--port", 0) as (_, port, _code):
        for options, word in [(("--port", port), "cannot listen"), (("--seats", 5), "--seats")]:
            done = ubongo("host", *options)
            assert (done.returncode, word in done.stderr, done.stderr.count("\n")) == (2, True, 1)


@pytest.mark.whole
def test_it_prints_the_result_at_once_and_serves_until_a_dark_phone_has_it():
    with hosting("--rounds", 3, "--port", 0) as (host, port, code):
        guests = Guest(port).join(code, "Ema"), Guest(port).join(code, "Táta")
        start_round(guests)
        finish(guests)
        assert json.loads(host.stdout.readline())["winner"] == 0
        with pytest.raises(subprocess.TimeoutExpired):
            host.wait(4)
        assert (guests[0].look()["winner"], host.wait(30)) == (0, 0)


def test_it_ends_when_all_have_left_and_keeps_the_match():
    with hosting("--port", 0) as (host, port, code):
        guests = Guest(port).join(code, "Ema"), Guest(port).join(code, "Táta")
        start_round(guests)
        for guest in guests:
            guest.act("leave")
        assert (host.wait(30), host.stdout.read(), "--resume" in host.stderr.read()) == (0, "", True)
    with hosting("--resume"):
        view = Guest(port).join(code, "Táta").look()
    assert (view["round"], view["seat"], [seat["left"] for seat in view["seats"]]) == (1, 1, [True, False])


@pytest.mark.parametrize("background", [0, 255])
def test_the_qr_code_is_dark_on_light_in_a_black_or_a_white_terminal(background):
    link, rows = "http://127.0.0.1:8642/?code=KXRT", []
    for line in terminal_qr(link).splitlines():
        ink, paper = (255, 0) if line.startswith("\x1b[38;5;231;48;5;16m") else (255 - background, background)
        letters = re.sub("\x1b.*?m", "", line)
        rows += [[ink if letter in half else paper for letter in letters] for half in ("█▀", "█▄")]
    picture = np.kron(np.pad(rows, 8, constant_values=background), np.ones((4, 4))).astype("uint8")
    assert [found.text for found in zxingcpp.read_barcodes(picture, try_invert=False)] == [link]


def test_the_server_runs_on_the_selector_loop_whatever_the_default_is(monkeypatch):
    monkeypatch.setattr(asyncio.events, "new_event_loop", None)

    async def main():
        assert isinstance(asyncio.get_running_loop(), asyncio.SelectorEventLoop)

    run_loop(main())


def test_d15_it_starts_with_no_seat_away_and_the_youngest_rolls():
    with hosting("--port", 0) as (_, port, code):
        dad, ema = Guest(port).join(code, "Táta"), Guest(port)
        ema.token = ema.send("POST", "/api/1/join", {"code": code, "name": "Ema", "start": "small"})[1][
            "token"
        ]
        dad.act("ready")
        dad.act("away")
        assert (ema.act("ready")["phase"], ema.view["missed"]) == ("lobby", [0])
        assert (dad.look()["phase"], dad.view["roller"]) == ("roll", 1)


@pytest.mark.whole
def test_d23_a_host_that_was_asleep_takes_the_phones_times():
    with hosting("--port", 0) as (host, port, code):
        ema, dad = guests = Guest(port).join(code, "Ema"), Guest(port).join(code, "Táta")
        start_round(guests)
        moves = ema.solution()
        host.send_signal(signal.SIGSTOP)
        with pytest.raises(subprocess.TimeoutExpired):
            host.wait(LONGEST_GAP + 1)
        host.send_signal(signal.SIGCONT)
        assert dad.look()["seconds"] < LONGEST_GAP
        for keys in moves:
            ema.act("place", **keys, seconds=25)
        assert ema.view["seats"][0]["called_at"] == 25
