import subprocess

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from tests.challenges_in_the_window import drop
from tests.driver import LEFT, PLAIN, Key
from tests.things import STAIRS, task
from ubongo_desktop.content import codec
from ubongo_desktop.model.puzzle.card import Area, Card, Task
from ubongo_desktop.model.puzzle.space import Space
from ubongo_desktop.model.skill.ladder import task_step
from ubongo_desktop.storage.files.card_file import write_card_file
from ubongo_desktop.storage.saving.workbench import kept_workbench
from ubongo_desktop.view.screens.workshop.workshop import FIGURE
from ubongo_desktop.view.widgets.cards.card_grid import TaskButton


@pytest.fixture
def game(game):
    game.click("Workshop")
    return game


def stroke(game, start, end):
    grid, handle = game.page.grid, game.window.windowHandle()
    first, last = (grid.mapTo(game.window, grid.centre_of(square).toPoint()) for square in (start, end))
    QTest.mousePress(handle, LEFT, PLAIN, first)
    QTest.mouseMove(handle, last)
    QTest.mouseRelease(handle, LEFT, PLAIN, last)


def paste(game, text):
    QGuiApplication.clipboard().setText(text)
    game.click("Paste")


def test_a_card_is_drawn_played_saved_and_printed(game, tmp_path, monkeypatch):
    screen = game.page
    for start, end in [((2, -1), (4, -1)), ((1, -2), (4, -2)), ((1, -3), (2, -3)), ((4, -2), (4, -2))]:
        stroke(game, start, end)
    game.finish_work()
    assert "12 choices of pieces" in game.text
    listed = [Task(STAIRS.area.raised(2), choice.pieces) for choice in screen.choices.rows.choices]
    steps = [int(screen.choices.rows.index(row, 2).data().removesuffix("/12")) for row in range(12)]
    assert steps == [task_step(each) for each in listed] == sorted(steps)
    assert steps[0] < steps[-1]
    screen.choices.selectRow(listed.index(STAIRS))
    game.finish_work()
    assert (screen.view.task, screen.view.placements) == (STAIRS, ())
    assert not game.store.attempts.has_seen_solution(game.who.name, STAIRS, game.clock.day)
    game.click("Show a solution")
    game.finish_work()
    assert game.store.attempts.has_seen_solution(game.who.name, STAIRS, game.clock.day)
    seen = set()
    for _ in range(5):
        seen.add(screen.view.placements)
        game.click("Next solution")
        game.finish_work()
    assert len(seen) == 4

    game.click("Play it")
    assert game.build.task == STAIRS
    game.solve()
    game.click("Done", "Add to card")
    screen.choices.selectRow(0)
    for _ in range(7):
        screen.choices.setFocus()
        game.key(Key.Key_Down)
        game.click("Add to card")
    assert screen.view.placements == ()
    assert "Your card is full" in game.text
    game.click(screen.findChildren(TaskButton)[5])
    screen.name.setText("Schody <i>")
    game.click("Save card", "My cards")
    game.finish_work()
    assert (game.page.grid.card.id, len(game.page.grid.card.tasks)) == ("Schody <i>", 5)
    assert [button.solved for button in game.page.findChildren(TaskButton)] == [
        True,
        False,
        False,
        False,
        False,
    ]

    monkeypatch.setattr(game.window, "ask_file_to_save", lambda *_: tmp_path / "out.pdf")
    game.click("Print", "Save as PDF")
    game.finish_work()
    assert "Saved as out.pdf" in game.text
    assert b"Schody <i>" in subprocess.check_output(["pdftotext", tmp_path / "out.pdf", "-"])


@pytest.mark.parametrize(
    ("area", "says"),
    [
        ("#.#.#", "Nothing fits: the cubes add up"),
        ("########/########/#", "Rub out 1 square. 34 cubes to fill are past the limit of 32"),
        ("#?#", "neither a square"),
    ],
)
def test_it_says_why_nothing_fits(game, area, says):
    paste(game, area)
    game.finish_work()
    assert says in game.text


def test_a_new_stroke_cancels_the_search_and_a_picked_choice_stays_as_the_list_is_sorted(game):
    screen = game.page
    game.select(screen.set, "classic")
    paste(game, "####/####/####/####")
    assert "Searching" in game.text
    paste(game, ".###/####/##..")
    game.until(lambda: screen.choices.rows.choices)
    assert "214 choices" in game.text
    screen.choices.selectRow(100)
    picked = screen.choices.choice
    game.finish_work()
    rows = screen.choices.rows
    assert screen.choices.choice == picked
    assert [rows.steps[choice] for choice in rows.choices] == sorted(rows.steps.values())


def test_an_area_is_opened_dropped_or_typed(game, tmp_path, monkeypatch):
    screen, path = game.page, tmp_path / "area.csv"
    path.write_text("Karta;;\r\n;x;x\r\nx;x;\r\n", encoding="utf-16")
    monkeypatch.setattr(game.window, "ask_file_to_open", lambda *_: path)
    game.click("Open")
    assert str(Area.of(screen.grid.squares)) == ".##/##."
    game.click("Wipe")
    assert drop(game, path) == Qt.DropAction.CopyAction  # after a move, its source would delete the file
    assert str(Area.of(screen.grid.squares)) == ".##/##."
    game.click("Wipe")
    screen.grid.setFocus()
    game.key(Key.Key_Space, Key.Key_Right, Key.Key_Space, Key.Key_Down, Key.Key_Space)
    assert str(Area.of(screen.grid.squares)) == "##/.#"


def test_own_cards_are_imported_exported_and_deleted(game, tmp_path, monkeypatch):
    card, path = Card.of("../a b", 0, [STAIRS]), tmp_path / "in.ubongo"
    monkeypatch.setattr(game.window, "ask_file_to_open", lambda *_: path)
    monkeypatch.setattr(game.window, "ask_file_to_save", lambda _, name: tmp_path / name)
    game.click("My cards")
    for given in (Card.of("hopeless", 0, [task("####", "red4,yellow4")]), card):
        write_card_file(path, given)
        game.click("Import")
        game.finish_work()
        assert ("cannot fill that area" in game.text) == (given is not card)
    assert "already" not in game.text
    game.click("Import")
    game.finish_work()
    assert "You have this card already." in game.text
    assert game.store.own_cards.all() == [card]
    game.click("Export")
    assert (tmp_path / "a-b.ubongo").read_bytes() == path.read_bytes()
    game.click("Delete", "Delete")
    assert game.store.own_cards.all() == []


def test_an_empty_paste_and_a_full_card_are_explained_and_no_button_moves(game):
    screen = game.page
    paste(game, "")
    assert "Copy an area first" in game.text
    paste(game, str(STAIRS.area))
    game.finish_work()
    places = set()
    for row in range(6):
        screen.choices.selectRow(row)
        game.click("Add to card")
        places.add(screen.add.pos().y())
    assert len(places) == 1 and "Your card is full" in game.text


def bench(game):
    screen = game.page
    tasks = [button.task for button in screen.findChildren(TaskButton)]
    return screen.grid.squares, screen.layers, screen.set.value, screen.name.text(), tasks


def test_the_bench_outlasts_a_quit_and_a_change_of_language(game, open_game):
    paste(game, str(STAIRS.area))
    game.finish_work()
    game.page.choices.selectRow([c.pieces for c in game.page.choices.rows.choices].index(STAIRS.pieces))
    game.click("Add to card")
    game.page.name.setText("Schody")
    game.select(game.page.set, "classic")
    game.click(game.page.height_in_layers.option(3))
    stroke(game, (0, 0), (1, 0))
    before = bench(game)
    assert (len(before[0]), *before[1:]) == (10, 3, "classic", "Schody", [STAIRS])

    game = open_game()
    game.click("Workshop")
    assert bench(game) == before
    game.click("Back", "Settings")
    game.select(game.page.language, "cs")
    game.click("Done", "Workshop")
    assert bench(game) == before
    game.click("Save card")
    game = open_game()
    game.click("Workshop")
    assert bench(game) == (*before[:3], "", [])


def test_undo_takes_back_a_wipe_even_after_a_restart_and_then_stroke_by_stroke(game, open_game):
    assert not game.page.undo.isEnabled()
    stroke(game, (1, -1), (4, -1))
    first = game.page.grid.squares
    stroke(game, (1, -2), (4, -2))
    both = game.page.grid.squares
    paste(game, "#")
    game.click("Undo")
    assert game.page.grid.squares == both
    game.key(Key.Key_Z, modifier=Qt.KeyboardModifier.ControlModifier)
    assert game.page.grid.squares == first
    game.click("Wipe")
    game = open_game()
    game.click("Workshop")
    assert not game.page.grid.squares
    game.click("Undo")
    assert (game.page.grid.squares, len(first)) == (first, 4)


def test_a_damaged_part_of_the_bench_costs_no_other(game, open_game):
    game.store.settings.set("workbench", {"squares": "##", "layers": "x", "set": [], "card": {"area": 1}})
    game = open_game()
    game.click("Workshop")
    assert bench(game) == ({(0, 0), (1, 0)}, 2, "family", "", [])


def test_it_says_which_lines_were_a_title(game):
    paste(game, "#1\n.###\n###.\n##..")
    game.finish_work()
    assert "Title lines left out: 1. 12 choices of pieces fill it." in game.text


def test_deleting_a_card_reads_no_other(game, monkeypatch):
    cards = [Card.of(name, 0, [STAIRS]) for name in "abc"]
    for card in cards:
        game.store.own_cards.add(card)
    game.click("My cards")
    game.finish_work()
    game.page.grid.setCurrentRow(1)
    with monkeypatch.context() as patch:
        patch.delattr(codec, "read_whole_card")
        game.click("Delete", "Delete")
    assert (game.page.grid.cards, game.page.grid.card) == ([cards[0], cards[2]], cards[2])
    assert game.store.own_cards.all() == game.page.grid.cards
    game.click("Delete", "Delete", "Delete", "Delete")
    assert "No cards yet" in game.text


def test_a_figure_is_drawn_layer_by_layer_kept_and_played(game):
    screen, stairs = game.page, Space.parse("###/###+##./##.+#../#..")
    assert screen.height_in_layers.isVisible() and not screen.layer.isVisible()
    game.click("Figure")
    assert screen.layer.isVisible() and not screen.height_in_layers.isVisible()
    assert "Layer 1 is the bottom" in game.text
    for z in range(3):
        game.click(screen.layer.option(z))
        for y in (-1, -2):
            stroke(game, (2, y), (4 - z, y))
    game.finish_work()
    assert "3 choices of pieces" in game.text
    bench = kept_workbench(game.store.settings)
    assert (Space.of(bench.cubes), bench.layers) == (stairs, FIGURE)
    game.click("Play it")
    assert game.build.task.space == stairs
    game.click("Pause", "Leave", "Add to card", "Save card", "My cards")
    assert game.page.grid.card.space == stairs and "Level" not in game.text


def test_a_pasted_figure_stays_a_figure_and_a_pasted_area_is_raised(game):
    for drawing, space in (
        ("##/##+#./#.", Space.parse("##/##+#./#.")),
        ("###/###", Space.read("###/###", 2)),
    ):
        paste(game, drawing)
        game.finish_work()
        assert game.page.view.task.space == space


def test_an_area_that_becomes_a_figure_keeps_its_layers_and_a_flat_figure_stays_flat(game, open_game):
    paste(game, "####/####")
    game.click("Figure")
    assert Space.of(game.page.grid.cubes) == Space.read("####/####", 2)
    game.click("Undo")
    game = open_game()
    game.click("Workshop")
    assert (game.page.layers, len(game.page.grid.cubes)) == (FIGURE, 8)


def test_my_cards_open_on_the_newest_which_can_be_printed_alone(game):
    cards = [Card.of(name, 0, [STAIRS]) for name in ("Old", "New")]
    for card in cards:
        game.store.own_cards.add(card)
    game.click("My cards")
    game.finish_work()
    game.click("Print")
    assert game.nav.activity.cards == cards
    game.select(game.page.source, game.page.source.values[-1])
    assert game.nav.activity.cards == cards[1:]
