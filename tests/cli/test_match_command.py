"""`ubongo match`."""

import pytest

from ubongo_desktop.cli import main
from ubongo_desktop.cli.arguments import parser
from ubongo_desktop.cli.match import plan_of
from ubongo_desktop.model.cards.games import EVEN_RACE
from ubongo_desktop.model.play.devices import BUZZERS, KEYS, MOUSE, PADS
from ubongo_desktop.model.play.state import Phase


def plan(*arguments):
    return plan_of(parser().parse_args(["match", *arguments]))


@pytest.mark.parametrize(
    ("words", "devices"),
    [
        ("keys,mouse", [KEYS, MOUSE]),
        (" Mouse , MOUSE,keys", [MOUSE, MOUSE, KEYS]),
        ("pad,real,pad,real", [PADS[0], BUZZERS[0], PADS[1], BUZZERS[1]]),
    ],
)
def test_each_word_gets_a_device(words, devices):
    assert [seat.device for seat in plan("--seats", words).seats] == devices


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("keys,mice", "'mice' is not one of mouse, keys, pad, real, rival"),
        ("keys,,mouse", "'' is not one of"),
        ("keys", "2 to 4 seats, not 1"),
        ("pad,pad,pad,pad,pad", "2 to 4 seats, not 5"),
        ("rival,rival", "must be a person"),
    ],
)
def test_a_wrong_table_is_refused_in_one_line_with_status_2(capsys, words, cause):
    assert main(["match", "--seats", words]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


def test_the_window_opens_at_the_first_roll(game):
    game.app.start_match(plan("--seats", "keys,mouse,rival", "--even", "--rounds", "3"))
    saved = game.nav.activity.saved
    assert saved.session.state.phase is Phase.ROLL
    assert (saved.game, saved.match.rules.rounds) == (EVEN_RACE, 3)
    seats = [(seat.name, seat.device, bool(seat.player)) for seat in saved.match.seats]
    assert seats == [("Player 1", KEYS, True), ("Player 2", MOUSE, True), ("", MOUSE, False)]
