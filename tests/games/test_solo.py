"""Solo play and learning, through the window."""

from datetime import timedelta

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLineEdit

from tests.driver import Key
from tests.things import CLASSIC, STAIRS, drawn, task
from ubongo_desktop.model.play.solo import Form, Result, RunType
from ubongo_desktop.model.solver import solutions
from ubongo_desktop.table.building.builder import LAST_LOOK
from ubongo_desktop.view.widgets.cards.card_grid import TaskButton

FIVE_TASKS = RunType(Form.FASTEST, 5, 1, "deck")


def test_r14_fastest_five_tasks_sets_a_record_and_the_next_run_races_it(game):
    game.click("Race the clock", "5 tasks")
    for _ in range(5):
        game.solve(10)
    assert game.page.title.text() == "New record: 0:50.0!"
    game.click("Run again")
    game.solve(7)
    assert "3.0 s ahead of the record" in game.text
    game.solve(20)
    assert "7.0 s behind the record" in game.text
    for _ in range(3):
        game.solve(10)
    assert game.page.title.text() == "Finished in 0:57.0"
    assert game.store.results.records("Player 1") == {FIVE_TASKS: Result((10, 20, 30, 40, 50))}
    game.click("Pick another run")
    assert "Record: 0:50.0" in game.text
    game.select(game.page.bar.game, "five")
    assert "Record: " not in game.text


def test_r13_r15_most_in_five_minutes_with_a_card_set_aside_and_a_restart(open_game):
    game = open_game()
    game.click("Race the clock", "Level 3", "5 minutes")
    game.solve(30)
    card = game.scene.card
    game.wait(20)
    game.click("Another card")
    assert (game.scene.card != card, game.seconds) == (True, 50)
    game.place(next(solutions(game.build.task))[0])
    build = game.build
    game = open_game()
    game.click("Continue", "Go on")
    assert (game.build.task, game.build.moves, game.play.hourglass.digits) == (
        build.task,
        build.moves,
        "4:10",
    )
    game.click("Undo")
    game.solve(50)
    game.wait(200 + LAST_LOOK)
    game.click("Go on")
    assert (game.page.title.text(), game.store.latest_saves()) == ("New record: 2 tasks!", [])
    assert game.store.results.times("Player 1", "deck")[0].seconds == 40
    assert game.who.level == 3


def test_d12_a_hinted_run_sets_no_record_even_after_a_restart(open_game):
    game = open_game()
    game.click("Race the clock", "5 minutes", "Hint")
    assert "Ask again if you want one" in game.text and not game.table.run.hinted
    game.click("Hint")
    game = open_game()
    game.click("Continue", "Go on")
    game.solve(5)
    game.wait(302)
    game.click("Go on")
    assert "sets no record" in game.text
    assert (
        game.store.results.records("Player 1"),
        game.store.database.column("SELECT hinted FROM runs"),
    ) == ({}, [1])


def test_hints_go_in_steps_from_the_players_own_build(game):
    def hint():
        game.click("Hint")
        game.finish_work()
        return game.pane.caption

    game.begin(STAIRS)
    game.place(wrong := drawn("blue4", ".###/.#.."))
    assert "Whatever fills the glowing corner leaves a gap" in hint() and game.scene.hinted is None
    assert len(game.scene.marked) == 1
    assert "Take out" in hint() and game.scene.hinted == wrong.piece
    game.drag(game.spot_on(wrong.piece)[0], game.bare_spot())
    while not game.build.solved:
        assert not game.build.placements or "can be finished" in hint()
        assert "piece under the arrow" in hint() and game.scene.guide is None
        assert "turned the right way" in hint()
        assert "see-through twin" in hint()
        assert game.pane.pointing is not None
        assert game.carry(goal := game.scene.guide.placement) == 0
        if not game.build.solved:
            assert game.pane.caption.startswith("It fits here."), "and no longer where to take it"
            game.tap()
        assert goal in game.build.placements and game.pane.pointing is None
        assert "twin" not in game.pane.caption


def test_d18_an_attempt_is_stored_with_the_hands_that_moved_its_pieces(game):
    game.click("Race the clock", "5 tasks")
    for placement in next(solutions(game.build.task)):
        game.place_by_keys(placement)
    game.go_on()
    for placement in next(solutions(game.build.task)):
        game.place(placement, turn_by=game.by_key)
    game.begin(STAIRS)
    for placement in next(solutions(STAIRS)):
        game.place_by_keys(placement)
    assert game.store.database.column("SELECT hands FROM attempts ORDER BY id") == ["keys", "mouse", "keys"]


@pytest.mark.parametrize("skip", [False, True])
def test_show_me_builds_the_rest_lowest_piece_first(game, skip):
    game.begin(STAIRS)
    game.place(drawn("blue4", ".###/.#.."))
    game.wait(3)
    game.click("Pause", "Check my build")
    game.finish_work()
    assert len(game.build.placements) == 1 and "the others no longer fit" in game.text
    game.click("Show me")
    game.finish_work()
    game.tap() if skip else game.wait(10)
    assert game.build.solved and game.build.seconds == 3
    bottoms = [placed.bottom for placed in game.build.placements]
    assert bottoms == sorted(bottoms)
    game.wait(60)
    assert game.building and "Click to go on" in game.text
    game.tap()
    assert not game.building
    assert "That is how it goes" in game.text and game.store.results.solves("Player 1") == 0


def test_a_task_that_was_shown_does_not_count_in_a_run(game):
    game.click("Race the clock", "5 tasks", "Show me", "Answer, but no record?")
    shown = game.build
    game.finish_work()
    game.wait(12)
    assert shown.solved and not game.build.placements and "0 / 5" in game.text


@pytest.mark.parametrize("used", [False, True])
def test_h17_a_record_says_whether_another_way_was_used_even_across_a_restart(open_game, used):
    game = open_game()
    game.click("Race the clock", "5 minutes")
    if used:
        game.key(Key.Key_F, Key.Key_Escape)
    game = open_game()
    game.click(game.page.first, "Go on")
    game.solve(9)
    game.wait(302)
    game.click("Go on")
    assert "New record" in game.text and ("set with “Another way”" in game.text) == used
    game.click("Run again")
    assert ("with “Another way”" in game.text) == used
    game.click("Pause", "Leave", "End it", "Race the clock")
    assert ("with “Another way”" in game.text) == used and game.clipped() == []
    game.click("Back", "Progress")
    assert ("1 task*" in game.text) == ("with “Another way”" in game.text) == used


def test_the_gallery_marks_what_is_solved_and_leads_on(game):
    game.click("Practice", "Level 2")
    game.finish_work()
    grid = game.page.grid
    game.click_in(grid.viewport(), grid.visualItemRect(grid.item(10)).center())
    card = grid.card
    game.click(game.page.findChildren(TaskButton)[1])
    assert (card.id, game.build.task, game.table.sand) == ("2-11", card.tasks[1], None)
    game.solve(500)
    game.click("Next task")
    assert game.build.task == card.tasks[0]
    game.click("Leave")
    game.finish_work()
    assert [button.solved for button in game.page.findChildren(TaskButton)][:3] == [False, True, False]


@pytest.mark.parametrize(
    "chosen",
    [
        task("###/###", "red2,green3,red4,yellow4,blue5", 3),
        task("###/###", "blue-a,blue-d,red-b", 2, CLASSIC),
    ],
    ids=["three layers", "classic"],
)
def test_a_task_travels_as_a_code_and_is_solved(game, chosen):
    game.begin(chosen)
    game.click("Pause", "Copy", "Leave", "Practice")
    code = QGuiApplication.clipboard().text()
    game.page.code.setText(code[:-1])
    game.click("Play the code")
    assert "a letter is wrong, missing" in game.text
    game.page.code.setText(code)
    game.click("Play the code")
    game.finish_work()
    assert game.build.task == chosen
    game.solve()


def test_the_task_of_the_day_builds_a_streak(game):
    tasks = set()
    for days, shown in [(0, "1 day in a row"), (1, "2 days in a row"), (2, "1 day in a row")]:
        game.clock.day += timedelta(days)
        game.click("Task of the day", "Play today’s task")
        tasks.add(game.build.task)
        game.solve(5)
        game.click("Done")
        assert shown in game.text and "Solved!" in game.text
        game.click("Back")
    assert len(tasks) == 3


def test_progress_from_no_results_on_and_renaming_exporting_and_removing(game, tmp_path, monkeypatch):
    game.click("Progress")
    assert "No results yet" in game.text
    game.click("Home", "Task of the day", "Play today’s task")
    game.solve(21)
    game.store.players.remember("Max", 1)
    game.click("Done", "Back", "Progress")
    assert game.page.plot.isVisible() and list(game.page.plot.getPlotItem().listDataItems()[0].yData) == [21]
    assert [label.text() for label in game.page.captions[:3]] == [
        "task solved",
        "matches won",
        "day in a row",
    ]
    game.click("Back", "Change player", "Name, picture and age")
    for name in ("Max", "=1+1"):
        game.page.findChild(QLineEdit).setText(name)
        game.key(Key.Key_Return)
        assert ("has that name" in game.text) == (name == "Max")
    monkeypatch.setattr(game.window, "ask_file_to_save", lambda *_: tmp_path / "out.csv")
    game.click("Export as CSV", "With a point: 12.5")
    assert '"\'=1+1"' in (tmp_path / "out.csv").read_text()
    game.click("Done", "Remove a player", "=1+1", "Remove", "Back", "Progress")
    assert (game.page.player.value, game.page.plot.isVisible()) == ("Max", False)


def test_a_hint_about_another_piece_empties_the_hand(game):
    game.begin(STAIRS)
    game.click("Hint")
    game.finish_work()
    other = next(piece for piece in STAIRS.pieces if piece != game.scene.hinted)
    game.tap(game.spot_on(other)[0])
    game.click("Hint")
    game.finish_work()
    assert game.scene.held is None


def test_h8_a_level_a_card_and_a_task_are_picked_with_no_mouse(game):
    game.key(Key.Key_Right, Key.Key_Return, Key.Key_Right, Key.Key_Right, Key.Key_Right, Key.Key_Return)
    game.key(Key.Key_Tab, modifier=Qt.KeyboardModifier.ShiftModifier)
    game.key(Key.Key_Right, Key.Key_Tab)
    game.finish_work()
    game.key(Key.Key_Right, Key.Key_Return, Key.Key_Down, Key.Key_Return)
    card = game.scene.card
    assert (card.id, game.build.task) == ("2-02", card.tasks[1])


def test_a_kept_run_that_counts_down_is_named_by_the_time_left(game):
    game.click("Race the clock", "5 minutes")
    game.wait(60)
    game.click("Pause", "Leave", "Keep it for later")
    assert "Level 1 · 4:00 left" in game.text
