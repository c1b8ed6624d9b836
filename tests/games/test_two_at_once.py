"""Two people race at one screen, one with the keys and one with the mouse (D14, H24)."""

from itertools import zip_longest

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton

from tests.driver import Key
from tests.referee import judge
from tests.tour import add_history
from ubongo_desktop.model.cards.games import DECK
from ubongo_desktop.model.play.devices import KEYS, MOUSE
from ubongo_desktop.model.play.match import Rules, Seat
from ubongo_desktop.model.play.report import report
from ubongo_desktop.model.play.seating import TablePlan
from ubongo_desktop.model.puzzle.geometry import QuarterTurn
from ubongo_desktop.model.solver import solutions
from ubongo_desktop.table.building.builder import LAST_LOOK
from ubongo_desktop.table.match.podium import Podium
from ubongo_desktop.table.match.round_end import RoundEnd
from ubongo_desktop.view.art.plates import layer_names


def sit_down(game, rounds=3, rivals=()):
    seats = (Seat("", 1, device=KEYS), Seat("", 2, device=MOUSE), *(Seat("", 1, each) for each in rivals))
    game.app.start_match(TablePlan(seats, Rules(60, rounds), DECK))
    game.key(Key.Key_Return)
    game.wait(2)


def at(game, device):
    game.device = device
    return game


def still_to_place(game):
    return [each for each in next(solutions(game.build.task)) if each not in game.build.placements]


def build_together(game, pieces=None):
    """The keys take, turn and put down a piece while the mouse's button is down on one of its own."""
    by_keys, by_mouse = (still_to_place(at(game, device))[:pieces] for device in (KEYS, MOUSE))
    for theirs, mine in zip_longest(by_keys, by_mouse):
        game.wait(1)
        if theirs:
            at(game, KEYS).carry_by_keys(theirs)
        game.wait(0.1)
        if mine:
            at(game, MOUSE).carry(mine, dragging=True)
        if theirs and not at(game, KEYS).build.solved:
            game.key(Key.Key_Return)
        if mine:
            at(game, MOUSE).release()
        for device, placement in ((KEYS, theirs), (MOUSE, mine)):
            assert placement is None or placement in at(game, device).build.placements


def builds(game):
    return [at(game, device).build.placements for device in (KEYS, MOUSE)]


def next_round(game):
    """One input from each, and neither answers for the other."""
    game.wait(3)
    number = game.match.round.number
    game.key(Key.Key_Return)
    assert isinstance(game.part, RoundEnd)
    game.click("Next round")
    game.wait(3)
    assert (game.match.round.number, len(game.builders)) == (number + 1, 2)


def test_a_whole_match_through_a_pause_a_second_chance_and_a_kill(open_game):
    game = open_game()
    sit_down(game)
    build_together(game, 1)
    before, seconds = builds(game), game.seconds
    game.key(Key.Key_Escape)
    game.wait(100)
    assert not game.viewport.isVisible()
    game.click("Go on")
    assert (builds(game), game.seconds) == (before, seconds)
    build_together(game)
    assert game.sounds.callers[:2] == [pane.plate.avatar.colour for pane in game.panes]

    next_round(game)
    build_together(game, 1)
    before = builds(game)
    game.wait(60 + LAST_LOOK)
    assert "Second chance" in game.text
    game.key(Key.Key_Return)
    game.click("Turn the hourglass")
    assert builds(game) == before
    build_together(game)

    next_round(game)
    build_together(game, 2)
    before = builds(game)
    game.store.database.write = lambda *_: None  # nothing more reaches the disk, as in a kill
    game = open_game(seed=99)
    game.click("Continue", "Go on")
    assert builds(game) == before
    build_together(game)
    game.wait(3)
    game.click("Final count")
    game.watch()

    match = game.match
    assert [(each.second_chance, each.finishers) for each in match.rounds] == [
        (second, [0, 1]) for second in (False, True, False)
    ]
    assert isinstance(game.part, Podium) and "wins!" in game.page.title.text()
    judge(report(match), rounds=3)


@pytest.mark.parametrize("calls", [MOUSE, KEYS])
def test_one_players_call_swallows_no_press_of_anothers(game, calls):
    sit_down(game)
    for placement in still_to_place(at(game, calls)):
        game.place(placement) if calls == MOUSE else game.place_by_keys(placement)
    other, game.hasty = at(game, KEYS if calls == MOUSE else MOUSE).station, True
    game.key(Key.Key_1)
    for _ in range(16):
        game.wait(0.25)
        before = other.rotation_of(other.chosen if other.hand is None else other.hand.piece)
        game.key(Key.Key_Q) if calls == MOUSE else game.turn_by_pad(QuarterTurn.SPIN_LEFT)
        assert other.rotation_of(other.chosen if other.hand is None else other.hand.piece) != before


def test_h24_no_input_reaches_anothers_station(game):
    sit_down(game)
    keys, mouse = (at(game, device).station for device in (KEYS, MOUSE))
    spot, _ = at(game, KEYS).spot_on(keys.build.task.pieces[0])
    game.tap(spot)
    game.wheel(120)
    assert (keys.hand, mouse.hand, keys.scene.hovered) == (None, None, None)
    at(game, MOUSE).place(still_to_place(game)[0])
    game.key(Key.Key_1, Key.Key_Q, Key.Key_Left)
    assert keys.scene.ghost is not None and mouse.hand is None
    game.key(Key.Key_Z, modifier=Qt.KeyboardModifier.ControlModifier)
    assert (keys.hand, len(mouse.build.placements)) == (None, 1)


@pytest.mark.parametrize("rivals", [(), (5, 5)])
def test_the_motion_between_two_cards_takes_six_seconds_at_most_and_costs_no_sand(game, rivals):
    sit_down(game, rivals=rivals)
    build_together(game)
    seconds = 0
    while not isinstance(game.part, RoundEnd):
        game.wait(0.05)
    while game.part.replaying or game.viewport.tableau.moving(game.clock.now):
        game.wait(0.05)
        seconds += 0.05
    game.key(Key.Key_Return)
    game.click("Next round")
    while not game.builders:
        game.wait(0.05)
        seconds += 0.05
    assert 3 < seconds <= 6 and game.seconds <= 0.05


@pytest.mark.parametrize("seats", [[Seat("Ema", 2), Seat("", 2, 3)], [Seat("Ema", 2), Seat("Dad", 2)]])
def test_a_practised_player_has_ten_buttons_and_twelve_words_at_most(game, seats):
    add_history(game.store, "Ema", game.clock.day, 10)
    game.start_match(seats, Rules(), DECK)
    while not game.building:
        game.click(game.page.first)
    game.place(next(solutions(game.build.task))[0])
    game.carry(next(solutions(game.build.task))[1])
    buttons = [each for each in game.page.findChildren(QAbstractButton) if each.isVisible()]
    texts = [game.text, *(each.text() for each in buttons), *layer_names(game.build.task)]
    words = [word for text in texts for word in text.split() if len(word) > 1 and word.isalpha()]
    assert game.pane.legends == ()
    assert len(buttons) <= 10, [each.accessibleName() for each in buttons]
    assert len(words) <= 12, words
