import json

import pytest

from ubongo_desktop.cli import main
from ubongo_desktop.content import box
from ubongo_desktop.model.cards.games import EVEN_FIGURES
from ubongo_desktop.model.play import odds


def simulate(capsys, line):
    status = main(["simulate", *line.split()])
    return status, *capsys.readouterr()


def test_seats_start_unknown_and_carry_their_ratings_from_match_to_match(capsys):
    _, out, _ = simulate(capsys, "--even --strengths 1,5 --games 2 --seed 3 --json")
    first, second = map(json.loads, out.splitlines())
    assert (first["rounds"][0]["steps"], first["rounds"][0]["waits"]) == ([3, 3], [0, 0])
    slow, quick = second["rounds"][0]["steps"]
    assert quick - slow >= 5
    assert second["ratings"][0] < 70 < 200 < second["ratings"][1]
    for round in first["rounds"] + second["rounds"]:
        assert all(s is None or s > wait for s, wait in zip(round["seconds"], round["waits"], strict=True))
    assert simulate(capsys, "--even --levels 1,1 --strengths 1,5 --games 2 --seed 3 --json")[1] == out


def test_an_even_race_on_figures_deals_no_step_that_has_none(capsys):
    out = simulate(capsys, "--even --game figures --strengths 1,5 --games 2 --seed 1 --json")[1]
    steps = {
        step for line in out.splitlines() for round in json.loads(line)["rounds"] for step in round["steps"]
    }
    assert min(steps) == box.pile(EVEN_FIGURES).lowest > 1


def test_seats_are_rated_from_their_times_and_never_from_their_strength(capsys, monkeypatch):
    line = "--even --strengths 2,4,5 --games 2 --rounds 3 --seed 1"
    before = simulate(capsys, line)
    monkeypatch.setattr("ubongo_desktop.model.play.match.rival_rating", lambda n: odds.rival_rating(6 - n))
    assert simulate(capsys, line) == before
    assert before[1].splitlines()[1].split()[-2:] == ["wait", "rating"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--even", "--strengths"),
        ("--strengths 1,5", "--levels"),
        ("--even --strengths 3", "2 to 4 seats"),
        ("--even --strengths 1,6", "no strength 6"),
        ("--even --strengths 1,5 --game five", "leave out --game"),
    ],
)
def test_bad_input_names_its_cause(capsys, line, cause):
    status, out, error = simulate(capsys, line)
    assert (status, out, cause in error) == (2, "", True)
