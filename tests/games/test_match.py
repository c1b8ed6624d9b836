"""Whole matches through the window."""

import shutil
from pathlib import Path

import pytest
from PySide6.QtGui import QTextDocument
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from tests.driver import GIVE_UP, LEFT, PLAIN, Key
from tests.setting_up import make_youngest
from ubongo_desktop.model.solver import solutions
from ubongo_desktop.table.building.builder import State
from ubongo_desktop.view.sounds import Sound


def test_a_hot_seat_match_from_the_home_screen_to_the_winner_by_mouse(game):
    game.set_up_match(("person", 1), ("person", 1), rounds=3)
    game.click("Start the match", "Roll the die", "Turn the hourglass")
    game.solve(20)
    game.click("Turn the hourglass")
    game.wait(20.1)
    assert game.panes[0].called_at is not None and game.sounds.heard[-1] is Sound.UBONGO
    game.click(*GIVE_UP)
    game.watch()
    angle = game.panes[0].station.camera.angle
    game.drag((50, 50), (150, 50))
    assert game.panes[0].station.camera.angle != angle
    game.click("Keep building")
    game.solve()
    assert [each.accessibleName() for each in game.buttons()] == ["Pause", "Next round", "Watch again"]
    for _ in range(2):
        game.click("Next round", "Roll the die", *["Turn the hourglass", *GIVE_UP] * 4)
    game.click("Keep building")
    game.tap((game.panes[1].rect.center() - game.panes[0].rect.topLeft()).toTuple())
    assert list(game.table.builders) == [1], "a click on a missed card picks it"
    game.click("Back", "Final count")
    game.watch()
    match = game.match
    assert game.page.title.text() == "Player 1 wins!"
    game.click("Play again")
    assert (game.match.seats, game.match.scores, len(game.match.rounds)) == (match.seats, [0, 0], 1)


def test_matches_kept_by_format_1_go_on(open_game, data_folder):
    """The sample was made in that release's window: after a round, in a second chance, and in mid-turn."""
    data_folder.mkdir(parents=True)
    shutil.copy(
        Path(__file__).parents[1] / "storage" / "format-1-kept-matches.sqlite3",
        data_folder / "ubongo.sqlite3",
    )
    game = open_game()
    _, second_chance, between = (saved.session.view_for(0) for saved in game.store.latest_saves(9))
    assert (second_chance.second_chance, second_chance.seconds, second_chance.paused) == (True, 93, True)
    assert (between.phase.value, between.seats[0].called_at, len(between.seats[0].moves)) == (
        "round end",
        11,
        3,
    )
    game.click("Continue")
    game.click(game.page.first, "Go on")
    match, (first, *rest) = game.match, next(solutions(game.build.task))
    assert [(seat.name, seat.strength) for seat in match.seats] == [("Ema", None), ("", 1), ("Táta", None)]
    assert (match.scores, match.treasury.bag.total(), game.build.placements) == ([6, 0, 5], 38, (first,))
    assert (game.play.hourglass.digits, [card.id for card in match.round.cards.values()]) == (
        "1:18",
        ["4-22", "2-24", "1-07"],
    )
    for placement in rest:
        game.place(placement)
    assert (match.round.seconds, match.round.finishers) == ({1: 53.13, 2: 30, 0: 12}, [0, 2, 1])
    assert (game.store.results.solves("Ema"), game.store.database.incidents) == (3, [])


def test_leaving_asks_first(game):
    game.set_up_match(("person", 1), ("person", 1))
    game.click("Start the match", "Roll the die", "Turn the hourglass", "Pause", "Leave", "Stay", "Go on")
    assert game.turn.state is State.BUILDING
    game.click("Pause", "Leave", "Keep it for later", "Continue", "Leave", "End it")
    assert "Continue" not in [button.accessibleName() for button in game.buttons()]


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (["Žofie Ďáblíková", "🦁", "<b>&x {name} %n", "W" * 200], None),
        (["Player 1", "  Eva\u200b", "Éva", " "], ["Player 1", "Eva", "Éva", "Player 2"]),
    ],
)
def test_any_name_works(game, typed, shown):
    game.set_up_match(*((name, 1) for name in typed), rounds=3)
    game.click("Start the match", "Roll the die")
    for name in shown or typed:
        assert name[:17] in game.page.title.text()
        assert game.clipped() == []
        game.click("Turn the hourglass")
        assert (game.pane.plate.name, game.clipped()) == (name, [])
        game.solve(1)
    assert game.clipped() == []
    assert not [label for label in game.window.findChildren(QLabel) if label.findChildren(QTextDocument)]
    assert {player.name for player in game.store.players.all()} == set(shown or typed)


def test_d10_a_match_needs_two_seats_and_a_person(game):
    screen = game.set_up_match(("person", 1))
    assert not screen.first.isEnabled() and "needs two players" in game.text
    game.seat(0, 2)
    game.seat(3, 2)
    assert not screen.first.isEnabled() and "must be a person" in game.text


def test_set_up_remembers_the_last_table_and_offers_a_suitable_hourglass(open_game):
    game = open_game()
    screen = game.set_up_match(("person", 4), ("nobody", 0), ("person", 2), rounds=5)
    game.select(screen.rules.cards, "classic")
    game.click(screen.rules.no_luck)
    make_youngest(game, 2)
    plan = game.nav.activity.plan
    assert (plan.rules.hourglass, plan.rules.youngest, len(plan.seats)) == (180, 1, 2)
    game.click("Start the match")
    game = open_game()
    game.click("Play")
    assert game.nav.activity.plan == plan


def test_a_double_click_on_the_die_does_not_turn_the_hourglass_too(game):
    game.click("Play", "Start the match")
    game.wait(1)
    spot = game.page.first.mapTo(game.window, game.page.first.rect().center())
    QTest.mouseDClick(game.window.windowHandle(), LEFT, PLAIN, spot)
    game.settle()
    assert (game.window.childAt(spot), game.builders) == (game.button("Turn the hourglass"), [])


def test_h8_a_round_with_no_mouse_from_the_home_screen_on(game):
    game.key(*[Key.Key_Return] * 3)
    for _ in range(2):
        game.key(Key.Key_Return, Key.Key_Escape)
        assert game.table.paused
        game.key(Key.Key_Return)
        for placement in next(solutions(game.build.task)):
            game.place_by_keys(placement)
        game.wait(1)
        game.key(Key.Key_Return)  # skips the cheering
    game.key(*[Key.Key_Return] * 3)  # each draws a gem
    assert "Round 2 of 9" in game.text


def test_a_kept_match_can_be_continued_after_another_was_begun(game):
    for rounds in (3, 5):
        game.set_up_match(("person", 1), ("person", 1), rounds=rounds)
        game.click("Start the match", "Leave", "Keep it for later")
    game.click("Continue")
    assert game.clipped() == []
    game.click("Round 1 of 3 · Player 1: 0, Player 2: 0")
    assert (game.match.rules.rounds, len(game.store.latest_saves(9))) == (3, 2)
