"""Practice and the task of the day: builds are kept, and results are true."""

from datetime import timedelta

import pytest

from tests.things import BLOCK, CLASSIC, STAIRS, task
from ubongo_desktop.content import box
from ubongo_desktop.controller.saved_games import saved_games
from ubongo_desktop.model.cards.daily import task_of_the_day
from ubongo_desktop.model.play.attempt import Outcome
from ubongo_desktop.model.skill.start import Start
from ubongo_desktop.model.solver import solutions
from ubongo_desktop.view.widgets.cards.card_grid import TaskButton

ME = "Player 1"
DAILY = ("Task of the day", "Play today’s task")


def daily_task(day):
    card, roll = task_of_the_day(box.deck(), 1, day)
    return card.task(roll)


def begin_building(game):
    first, *rest = next(solutions(game.build.task))
    game.wait(7)
    game.place(first)
    return first, rest


def finish(game, rest):
    for placement in rest:
        game.place(placement)
    game.go_on()


def solves(game):
    query = "SELECT mode, day, seconds, hinted FROM solves ORDER BY id"
    return game.store.database.read(query, (), lambda *row: row)


def test_a_daily_build_survives_a_restart_with_its_time_and_its_undo(game, open_game):
    game.click(*DAILY)
    first, rest = begin_building(game)
    game.wait(3)
    game = open_game()
    assert "Player 1 · Task of the day · " in game.text
    game.click("Continue")
    assert (game.build.placements, game.build.can_undo, game.seconds) == ((first,), True, 10)
    finish(game, rest)
    assert (solves(game), saved_games(game.store)) == ([("daily", "2026-03-14", 10, 0)], [])


def test_a_build_that_was_left_waits_for_its_own_player_and_task(game, open_game):
    game.begin(STAIRS)
    first, _ = begin_building(game)
    game.click("Leave")
    game = open_game()
    assert saved_games(game.store) == []
    game.begin(BLOCK)
    assert game.build.placements == ()
    for player, placed in (("Max", ()), (ME, (first,))):
        game.store.settings.set("player", player)
        game.begin(STAIRS)
        assert game.build.placements == placed


def test_a_kept_build_has_its_hint_its_set_and_its_renamed_player(game, open_game):
    game.app.play(task("###/###", "blue-a,blue-d,red-b", 2, CLASSIC))
    game.click("Hint")
    game.finish_work()
    game.window.close()
    game.store.players.rename(ME, "Eva")
    game = open_game()
    game.click("Continue")
    assert game.build.task.names == ["blue-a", "blue-d", "red-b"]
    game.solve(4)
    assert [(each.attempt.outcome, each.attempt.hinted) for each in game.store.attempts.latest("Eva", 9)] == [
        (Outcome.SOLVED, True)
    ]


def test_play_after_midnight_deals_and_ticks_the_new_day(game):
    game.click("Task of the day")
    game.clock.day += timedelta(1)
    game.click("Play today’s task")
    assert game.build.task == daily_task(game.clock.day) != daily_task(game.clock.day - timedelta(1))
    game.solve(5)
    assert solves(game) == [("daily", "2026-03-15", 5, 0)]


def test_the_daily_screen_turns_over_at_midnight(game):
    game.click(*DAILY)
    game.solve(5)
    game.click("Done")
    assert "Solved!" in game.text
    game.clock.day += timedelta(1)
    game.wait(61)
    assert "Solved!" not in game.text and "1 day in a row" in game.text


@pytest.mark.parametrize(("later", "stored"), [(1, ("daily", "2026-03-14")), (2, ("practice", "2026-03-16"))])
def test_a_task_finished_after_its_day_ticks_no_other_day(game, later, stored):
    game.click(*DAILY)
    _, rest = begin_building(game)
    game.clock.day += timedelta(later)
    finish(game, rest)
    assert solves(game) == [(*stored, 7, 0)]


def test_show_me_and_then_build_it_again_is_no_unhinted_solve(game):
    game.begin(STAIRS)
    game.click("Show me", "See the answer?")
    game.finish_work()
    game.wait(12)
    game.go_on()
    game.click("Build it again")
    game.solve(5)
    assert solves(game) == [("practice", "2026-03-14", 5, 1)]
    assert "You took" not in game.text


def test_a_solution_that_was_begun_to_be_shown_is_remembered_for_that_player_only(game, open_game):
    game.begin(STAIRS)
    game.click("Show me", "See the answer?")
    game.finish_work()
    game.wait(1)
    assert len(game.build.placements) == 1
    game.table.close()  # as a power cut would
    game = open_game()
    for player in (ME, "Max"):
        game.store.settings.set("player", player)
        game.begin(STAIRS)
        game.solve(5)
    assert [hinted for *_, hinted in solves(game)] == [1, 0]


def test_six_like_games_have_six_names(game):
    for _ in range(6):
        game.click("Race the clock", "5 tasks", "Pause", "Leave", "Keep it for later")
    names = [each.name for each in saved_games(game.store)]
    assert len(set(names)) == 6 and names[-1] == "Player 1 · Fastest 5 tasks · Level 1 · 0:00"
    game.click("Continue")
    assert set(names) <= {button.accessibleName() for button in game.buttons()}


def test_a_small_child_practises_on_the_lowest_steps_and_goes_up_from_there(game):
    game.store.players.begin(ME, Start.SMALL)
    game.click("Practice")
    game.finish_work()
    cards = game.page.grid.cards
    assert [len(cards[n].tasks[0].pieces) for n in (0, 35, 36)] == [2, 2, 3] and cards[0].tasks[0].layers == 1
    game.click(game.page.findChild(TaskButton))
    game.solve()
    game.click("Next task")
    assert game.build.task == cards[1].tasks[0]


@pytest.mark.parametrize("daily", [False, True])
def test_a_machine_that_hangs_pauses_only_the_days_task_and_costs_no_time(game, daily):
    game.click("Task of the day", "Play today’s task") if daily else game.begin(STAIRS)
    game.wait(2)
    game.clock.now += 60
    game.settle()
    assert (game.table.paused, game.table.seconds) == (daily, 2)
