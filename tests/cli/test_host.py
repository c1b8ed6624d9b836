"""`ubongo host` in a process of its own, on the real clock."""

import json

from tests.guests import Guest, all_ready, hosting, start_round
from tests.referee import judge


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
        assert (dad.look()["winner"], host.wait(60), host.stderr.read()) == (0, 0, "")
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
