from datetime import date, timedelta

import pytest

from ubongo_desktop.content import box
from ubongo_desktop.model.cards.daily import streak, task_of_the_day
from ubongo_desktop.model.cards.games import CLASSIC
from ubongo_desktop.model.errors import IllegalMove
from ubongo_desktop.model.luck import Luck
from ubongo_desktop.model.play.solo import Form, Result, Run, RunType

DAY = date(2026, 3, 14)


def run_of(form, length):
    return Run("Eva", RunType(form, length, 1, "deck"), box.deck(), Luck(1))


@pytest.mark.parametrize("minutes", [5, 10, 20])
def test_r13_as_many_tasks_as_the_minutes_allow(minutes):
    run = run_of(Form.MOST, minutes)
    for second in range(1, 30):
        run.solve(second)
    assert not run.over(minutes * 60 - 0.1)
    with pytest.raises(IllegalMove, match="R13"):
        run.solve(minutes * 60)


@pytest.mark.parametrize("tasks", [5, 10, 20])
def test_r14_so_many_tasks_however_long_it_takes(tasks):
    run = run_of(Form.FASTEST, tasks)
    for number in range(tasks):
        assert not run.over(number * 1000)
        run.solve(number * 1000)
    with pytest.raises(IllegalMove, match="R14"):
        run.solve(1e6)


def test_r15_d10_cards_are_set_aside_and_return_with_their_other_tasks():
    run = run_of(Form.MOST, 20)
    supply = sum(len(card.tasks) for card in box.deck().gallery(1))
    deals = [run.deal(second) for second in range(supply + 5)]
    assert len({deal.card.id for deal in deals[:36]}) == 36
    assert len({deal.task for deal in deals[:supply]}) == supply
    assert {deal.roll for deal in deals[:36]} == {1, 2, 3, 4, 5, 6}
    assert (run.splits, deals[7].at) == ([], 7)


def test_r15_d12_records():
    record = Result((10, 30))
    assert Result((50, 90, 200)).beats(record) and Result((20, 29)).beats(record) and record.beats(None)
    assert not record.beats(record) and not Result((5,)).beats(record) and not Result(()).beats(None)
    assert not Result((1, 2, 3), hinted=True).beats(None)
    assert [Result(s).lead_over(record) for s in [(), (7,), (7, 34), (7, 8, 9)]] == [None, 3, -4, None]


def test_the_task_of_the_day_is_fixed_by_the_date_alone():
    card, roll = task_of_the_day(box.deck(), 2, DAY)
    assert (card.id, roll) == ("2-20", 2)
    assert task_of_the_day(box.pile(CLASSIC), 3, DAY)[0].id == "C3-22858D"
    assert len({task_of_the_day(box.deck(), 1, DAY + timedelta(days)) for days in range(100)}) == 100


@pytest.mark.parametrize(("ago", "length"), [([], 0), ([0], 1), ([1, 2], 2), ([0, 1, 3], 2), ([2, 3], 0)])
def test_a_streak_lasts_until_a_whole_day_is_missed(ago, length):
    assert streak({DAY - timedelta(days) for days in ago}, DAY) == length
