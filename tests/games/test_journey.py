"""The journey through the real window."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QToolTip

from tests.driver import GIVE_UP, LEFT, PLAIN, Key
from tests.following import do_as_shown, follow_the_hand
from tests.journeys import JOURNEY, arrive, build_stop, draw_gems, open_stop, play_race, travel_to
from tests.things import built
from tests.virtual_pads import plug_in
from ubongo_desktop.content import box
from ubongo_desktop.model.journey.ideas import twin_of
from ubongo_desktop.model.journey.stops import Puzzle, StopKind, endings
from ubongo_desktop.model.play.attempt import Attempt, Outcome
from ubongo_desktop.model.skill.hands import Hands
from ubongo_desktop.pads.buttons import Button
from ubongo_desktop.storage.records.attempts import AttemptRecord
from ubongo_desktop.storage.records.results import Mode
from ubongo_desktop.table.alone.lone_table import STUCK
from ubongo_desktop.view.screens.journey.map import MapScreen
from ubongo_desktop.view.theme import look


def first(kind, land=0):
    return next(stop for stop in JOURNEY.lands[land].stops if stop.kind is kind)


def stars(game, stop):
    return game.store.keepsakes.stars(game.who.name).get(stop.key, 0)


def hint(game):
    game.click("Hint")
    game.finish_work()
    return game.text


@pytest.mark.parametrize("land", range(len(JOURNEY.lands)))
def test_every_stop_is_played_for_three_stars(game, whole, land):
    kind = (StopKind.MATCH, StopKind.LESSON, StopKind.SECOND, StopKind.SAND, StopKind.MEND, StopKind.CHOOSE)[
        land
    ]
    for stop in (
        JOURNEY.lands[land].stops if whole else [first(kind, land), *[JOURNEY.stops[-2]] * (land == 5)]
    ):
        open_stop(game, stop)
        if isinstance(stop, Puzzle):
            arrive(game, stop)
            build_stop(game, stop)
        else:
            play_race(game)
        assert game.page.stars.count == stars(game, stop) == 3
        before = game.store.keepsakes.chest(game.who.name)
        draw_gems(game, 1)
        game.click("Back to the map")
        assert game.store.keepsakes.chest(game.who.name).gems[:-1] == before.gems
        assert isinstance(game.page, MapScreen)


def test_a_new_player_has_one_stop_open_and_home_names_the_next(game, open_game):
    one, two = JOURNEY.stops[:2]
    game.click("The journey")
    assert [button.stop for button in game.page.map.stops if button.isEnabled()] == [one]
    game.click("Play stop 1")
    assert game.page.view.build.marked
    arrive(game, one)
    build_stop(game, one)
    game = open_game()
    assert game.button("The journey").accessibleDescription() == "Stop 2: Finish the build"
    game.click("The journey")
    assert [button.stop for button in game.page.map.stops if button.isEnabled()] == [one, two]
    game.click("Mirror Lake")
    assert "Mirror twins" in game.text
    assert not any(button.isEnabled() for button in game.page.map.stops)


@pytest.mark.parametrize("by_pad", [False, True])
def test_in_a_lesson_the_hand_builds_what_was_shown_and_costs_no_star(game, by_pad):
    stop = first(StopKind.LESSON)
    open_stop(game, stop)
    pad = plug_in(game) if by_pad else None
    pad.press(*[Button.A] * 3) if by_pad else arrive(game, stop)
    follow_the_hand(game, pad)
    assert game.turn.hands is (Hands.PAD if by_pad else Hands.MOUSE)
    assert (game.build.placements, stars(game, stop)) == (game.build.terms.taught, 3)


def test_a_child_who_is_stuck_and_cannot_read_is_led_to_the_hints_and_by_them(game):
    stop = first(StopKind.FINISH)
    open_stop(game, stop)
    game.wait(STUCK + 1)
    assert not game.play.rail.hand.isVisible(), "a reader is left alone"
    game.store.players.read_aloud_to("Player 1", True)
    game.click("Pause", "Go on")
    for _ in stop.loose:
        game.wait(STUCK + 1)
        for _ in range(3):
            assert game.play.rail.hand.target is game.button("Hint")
            do_as_shown(game)
            game.finish_work()
        do_as_shown(game)
    assert stars(game, stop) == 2


def test_a_click_on_a_shut_stop_says_what_opens_it(game):
    game.click("The journey")
    shut = game.page.map.stops[2]
    QTest.mouseClick(game.window.windowHandle(), LEFT, PLAIN, shut.mapTo(game.window, shut.rect().center()))
    assert "Stop 3: Beat the sand<br>The stop before it opens this one." in QToolTip.text()
    assert isinstance(game.page, MapScreen)


def test_all_the_hints_of_a_stop_cost_one_star_and_say_why(game):
    stop = first(StopKind.MEND, 3)
    open_stop(game, stop)
    assert "Nothing left can fill the glowing gap" in hint(game)
    assert game.scene.marked
    assert game.scene.marked.isdisjoint(game.build.taken())
    hint(game)
    assert game.scene.hinted == stop.wrong.piece
    build_stop(game, stop)
    assert stars(game, stop) == 2
    assert "hint" not in game.text.lower()
    assert "Build it all by yourself for three stars." in game.text
    game.click("Try it again")
    build_stop(game, stop)
    assert stars(game, stop) == 3
    assert "for three stars" not in game.text


def test_a_right_piece_lifted_first_is_a_slip(game):
    stop = first(StopKind.MEND)
    open_stop(game, stop)
    game.key(Key(Key.Key_1 + stop.task.pieces.index(stop.sound[0].piece)), Key.Key_Delete)
    assert "That one was right" in game.text
    game.click("Undo")
    build_stop(game, stop)
    assert stars(game, stop) == 2
    assert "Choose right at the first try for three stars." in game.text


def test_given_pieces_cannot_be_picked_up(game):
    stop = first(StopKind.FINISH)
    open_stop(game, stop)
    game.tap(game.spot_on(stop.start[0].piece)[0])
    assert game.station.hand is None
    game.key(Key(Key.Key_1 + stop.task.pieces.index(stop.start[0].piece)))
    assert game.station.hand is None
    assert "stays where it is" in game.text


def test_a_wrong_choice_is_told_why(game):
    stop = first(StopKind.CHOOSE, 2)
    open_stop(game, stop)
    buttons = {button.piece: button for button in game.page.pieces}
    twin = next(piece for piece in stop.loose if twin_of(piece, stop.piece_set))
    game.click(buttons[twin_of(twin, stop.piece_set)], "These fit!")
    assert f"holds {stop.to_fill} cubes. You picked 4 cubes." in game.text
    game.click(*(buttons[piece] for piece in stop.loose if piece != twin), "These fit!")
    assert "twists the wrong way" in game.text
    game.click(*["Hint"] * 3, buttons[twin], "These fit!")
    build_stop(game, stop)
    assert stars(game, stop) == 1


def test_the_solution_in_the_picture_does_not_count(game):
    stop = first(StopKind.SECOND)
    open_stop(game, stop)
    for placement in stop.known:
        game.place(placement)
    game.wait(3)
    assert "solution in the picture" in game.text
    assert stars(game, stop) == 0
    game.click("Clear the card")
    build_stop(game, stop)
    assert stars(game, stop) == 3


def test_when_the_sand_runs_out_the_build_can_still_be_finished(game):
    stop = first(StopKind.SAND)
    open_stop(game, stop)
    arrive(game, stop)
    low, *rest = next(endings(stop.task, stop.start))
    game.place(low)
    game.wait(stop.sand + 4)
    game.click("Keep building")
    game.wait(200)
    for placement in rest:
        game.place(placement)
    assert stars(game, stop) == 2
    game.go_on()
    assert "Finish before the sand runs out for three stars." in game.text


def test_a_stop_is_kept_through_a_restart_with_its_hint(game, open_game):
    stop = first(StopKind.FINISH)
    open_stop(game, stop)
    hint(game)
    low, *rest = next(endings(stop.task, stop.start))
    game.place(low)
    game = open_game()
    game.click("The journey", "Play stop 2")
    assert game.build.placements == (*stop.start, low)
    for placement in rest:
        game.place(placement)
    assert stars(game, stop) == 2


def test_a_race_is_continued_after_a_restart_and_losing_it_opens_the_next_land(game, open_game):
    race = first(StopKind.MATCH)
    open_stop(game, race)
    game.click("Start the match")
    assert [(seat.strength, seat.step) for seat in game.nav.activity.saved.match.seats] == [
        (None, race.step),
        (1, race.step + 1),
    ]
    game = open_game()
    game.click("Continue")
    play_race(game, lambda: game.click(*GIVE_UP))
    assert "The way to Corner Canyon is open." in game.text
    assert stars(game, race) == 1
    game.click("Back to the map")
    assert game.page.map.land is JOURNEY.lands[1]


def test_a_rated_player_is_offered_a_jump(game):
    for card in box.ladder().cards(6)[:12]:
        attempt = Attempt(card.task(1), Outcome.SOLVED, 45.0, tuple(built(card.task(1)).moves))
        entry = AttemptRecord(game.who.name, attempt, "deck", 2, Mode.SOLO, game.clock.day)
        game.store.database.write(game.store.attempts.stored(entry))
    game.click("The journey")
    game.click("Jump to Gap Gorge")
    assert game.nav.activity.puzzle is JOURNEY.lands[3].stops[0]


def test_gems_are_pulled_from_the_bag_and_open_looks(game, open_game):
    travel_to(game, JOURNEY.stops[30])
    game.click("Chest")
    bag, shelf = game.button("Draw a gem"), game.page.looks
    assert [each.value for each, button in shelf.buttons.items() if button.isEnabled()] == [0, 0]
    game.wait(1)
    handle, mouth = game.window.windowHandle(), bag.mapTo(game.window, bag.rect().center())
    QTest.mousePress(handle, LEFT, PLAIN, mouth)
    QTest.mouseMove(handle, mouth - QPoint(0, 160))
    assert not game.page.chest.gems
    QTest.mouseRelease(handle, LEFT, PLAIN, mouth - QPoint(0, 160))
    assert (len(game.page.chest.gems), bag.draws) == (1, 29)
    assert [each.value for each in draw_gems(game, 29)][:2] == [10, 30]
    assert not bag.isEnabled()
    game.click("Beach", "Stitches")
    gems = game.page.chest.gems
    game = open_game()
    assert game.store.keepsakes.chest(game.who.name).gems == gems
    assert (look.chosen.cloth.name, look.chosen.trim.name) == ("BEACH", "STITCHED")
