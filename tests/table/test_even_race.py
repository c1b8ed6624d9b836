"""Even races and ranks at the table."""

import pytest

from tests.made_up import add_attempts
from tests.table.evening import GIVE_UP
from ubongo_desktop.model.cards.games import EVEN_RACE
from ubongo_desktop.model.play.match import Seat

SEATS = [Seat("Ema", 1), Seat("Dad", 1)]


def test_d17_the_table_names_an_even_race_and_a_head_start_is_added_to_the_time(evening, store):
    add_attempts(store, "Ema", evening.clock.today(), points=22)
    add_attempts(store, "Dad", evening.clock.today(), points=150)
    evening.start(SEATS, cards=EVEN_RACE)
    round = evening.match.round
    wait = round.head_starts[1]
    assert "suit their own pace" in evening.text and evening.notes[1] == f"{wait:.0f} s less time"
    evening.click("Roll the die", "Turn the hourglass")
    evening.solve(wait + 4)
    assert evening.notes[1] == f"{wait:.0f} s less time"
    assert f"You get {wait:.0f} s less, since" in evening.text
    promised = evening.picture.glass.left
    evening.click("Turn the hourglass")
    assert promised == pytest.approx(evening.picture.glass.left) == 90 - wait
    assert evening.builder().build.task == round.task(1)
    evening.solve(5)
    assert round.finishers == [0, 1] and round.seconds[1] == pytest.approx(wait + 5, abs=0.01)
    assert store.attempts.latest("Dad", 1)[0].attempt.seconds == pytest.approx(5, abs=0.01)


def test_newcomers_are_placed_and_earn_a_rank(evening):
    evening.start(SEATS, cards=EVEN_RACE)
    assert "find out which cards suit you" in evening.text
    for _ in range(3):
        evening.click("Roll the die")
        for seat in evening.match.round.waiting:
            evening.click("Turn the hourglass")
            evening.wait(1)
            evening.solve(30) if seat else evening.click(GIVE_UP)
        evening.go_on()
    steps = evening.match.round.steps
    assert steps[1] > steps[0]
    assert "New rank for Dad: " in evening.text and "New rank for Ema" not in evening.text, (
        "she solved nothing"
    )
