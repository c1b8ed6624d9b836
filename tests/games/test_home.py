"""The first start, the home screen, and the rewards that show there."""

from itertools import islice

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QRectF
from PySide6.QtTest import QTest

from tests.challenges import made_up_challenge
from tests.driver import Key, pixels
from tests.journeys import JOURNEY, arrive, build_stop, open_stop, travel_to
from tests.made_up import add_attempts
from tests.things import STAIRS, built
from ubongo_desktop.content import box
from ubongo_desktop.controller import home
from ubongo_desktop.controller.rewards import new_rewards
from ubongo_desktop.model.journey.looks import Cloth, Trim
from ubongo_desktop.model.play.attempt import Attempt, Outcome
from ubongo_desktop.model.play.gems import Gem
from ubongo_desktop.model.puzzle.card import Card
from ubongo_desktop.model.skill.ranks import rank
from ubongo_desktop.model.skill.start import Start
from ubongo_desktop.storage.records import family, keepsakes
from ubongo_desktop.storage.records.attempts import AttemptRecord
from ubongo_desktop.storage.records.results import Mode
from ubongo_desktop.table.alone.tutorial import Tutorial
from ubongo_desktop.view.art.lands import map_rect, stop_at, unit
from ubongo_desktop.view.screens.doors import DoorScreen
from ubongo_desktop.view.screens.home import Destination, HomeScreen
from ubongo_desktop.view.theme import look


def give_rubies(store, name, count):
    store.database.write(keepsakes.awarded(name, "a match", [Gem.RUBY] * count))


def test_the_first_start_asks_for_a_face_and_a_name_and_goes_to_the_first_piece(open_game):
    game = open_game()
    game.app.start()
    assert game.window.focusWidget() is game.page.name
    game.click("Penguin", "Small child")
    for letter in "Ema":
        QTest.keyClick(game.window.windowHandle(), letter)
    game.click("Done")
    assert isinstance(game.table, Tutorial)
    [ema] = game.store.players.all()
    assert (ema.name, ema.face, ema.start) == ("Ema", "penguin", Start.SMALL)
    game = open_game()
    game.app.start()
    assert isinstance(game.page, HomeScreen) and "Ema" in game.text and "New here?" not in game.text
    game.click("Change player", "New player", "Done")
    assert "New here?" in game.text


# The game goes to these by itself, or from within an activity.
UNLISTED = {Destination[name] for name in ("HOME", "BACK", "WELCOME", "NEW_CHALLENGE", "FIRST_RACE")}


def test_home_has_at_most_nine_buttons_and_everything_is_two_clicks_away(game):
    name, reached = game.who.name, set()

    def places():
        found = []
        game.page.chose.disconnect()
        game.page.chose.connect(found.append)
        game.click(*game.buttons())
        return found

    game.click("Race the clock")
    game.click(game.page.first)
    game.nav.at_table(lambda table: table.leave())
    game.click("Keep it for later")
    give_rubies(game.store, name, 3)
    game.store.database.write(family.card_left(name, name, Card.of("Volcano", 0, [STAIRS])))
    for _ in range(2):  # opening the card makes room for the reward
        game.nav.home()
        at_home = places()
        assert len(at_home) == 9
        reached.update(at_home)
        game.nav.go(Destination.GIFT)
    game.store.challenges.receive(name, made_up_challenge(), game.clock.today())
    game.nav.home()
    at_home = places()
    assert len(at_home) == 9
    reached.update(at_home)
    for door in ("On your own", "More"):
        game.nav.home()
        game.click(door)
        assert isinstance(game.page, DoorScreen)
        game.page.back.disconnect()
        reached.update(places())
    assert reached == set(Destination) - UNLISTED


def test_a_new_rank_and_new_looks_wait_on_home_and_are_celebrated_once(game):
    add_attempts(game.store, "Ema", game.clock.day, 70)
    give_rubies(game.store, "Ema", 8)
    game.click("Change player", "Ema", "A new rank for Ema!")
    assert game.page.title.text() == "Tower Builder"
    game.click("Hooray!")
    assert game.page.title.text() == "Beach"
    game.click("Not now", "Use it")
    assert (look.chosen.cloth, look.chosen.trim) == (Cloth.WOOD, Trim.STITCHED)
    assert "Tower Builder" in game.text and "A new" not in game.text
    game.store.players.rename("Ema", "Emma")
    assert new_rewards(game.store, "Emma") == []


def test_a_first_rank_comes_only_with_three_solves_against_the_clock(store):
    def attempt(task, outcome, seconds, mode):
        record = AttemptRecord("Ema", Attempt(task, outcome, seconds), "even", 1, mode, store.today())
        store.database.write(store.attempts.stored(record))

    *missed, practised, first, second, solved = islice(box.ladder().tasks(3), 8)
    for task in missed:
        attempt(task, Outcome.RAN_OUT, 180, Mode.MATCH)
    attempt(practised, Outcome.SOLVED, 170, Mode.PRACTICE)
    for task in (first, second):
        attempt(task, Outcome.SOLVED, 170, Mode.SOLO)
    assert (rank(store.ratings.of("Ema")), new_rewards(store, "Ema")) == (None, [])
    attempt(solved, Outcome.SOLVED, 170, Mode.SOLO)
    assert new_rewards(store, "Ema") == [1]


def test_a_name_that_the_game_gave_follows_the_language(game):
    for name in ("Player 1", "Player 2", "person 2", "Ema"):
        game.store.players.remember(name, 2)
    game.store.settings.set("player", "Player 1")
    game.click("Settings")
    game.select(game.page.language, "de")
    assert list(game.store.players.looks()) == ["Person 1", "Player 2", "person 2", "Ema"]
    assert (game.who.name, game.who.level) == ("Person 1", 2)


def test_a_stop_is_played_in_its_land_and_leads_straight_to_the_next(game):
    land = JOURNEY.lands[1]
    open_stop(game, land.stops[0])
    arrive(game, land.stops[0])
    assert look.cloth is land.idea
    build_stop(game, land.stops[0])
    game.key(Key.Key_Return)
    assert game.nav.activity.puzzle is land.stops[1]
    game.nav.home()
    assert look.cloth is Cloth.WOOD


def test_progress_shows_the_journey_and_no_figure_of_nothing(game):
    travel_to(game, JOURNEY.lands[1].stops[0])
    game.store.database.write(keepsakes.starred(game.who.name, JOURNEY.stops[0], 3))
    game.click("Progress")
    assert "1\ntask solved\n11 / 66\nstops reached" in game.text
    assert game.page.journey.accessibleName().startswith("Standing Stones: 13 stars, Corner Canyon: 0 stars")


def test_the_dark_look_is_open_from_the_start_covers_every_screen_and_is_remembered(open_game):
    def light():
        """Of the ground and the panels, which are most of a screen."""
        return np.median(pixels(game.window.grab().toImage()))

    game = open_game()
    assert light() > 120
    game.click("Settings")
    game.click(game.page.dark)
    game = open_game()
    assert light() < 45
    for place in ("Chest", "Task of the day", "Play"):
        game.click(place)
        assert light() < 45, place
        game.nav.home()


@pytest.mark.parametrize("size", [(875, 350), (3400, 1100), (1250, 640), (1080, 1700)])
def test_a_map_of_any_shape_has_room_for_each_stop_and_its_stars(qapp, size):
    rect = map_rect(QRectF(0, 0, *size))
    inner = rect.adjusted(*(margin * unit(rect) for margin in (36, 100, -50, -46)))
    for land in JOURNEY.lands:
        spots = [stop_at(rect, land.idea, index) for index in range(len(land.stops))]
        assert all(map(inner.contains, spots))
        assert [spot.x() for spot in spots] == sorted({spot.x() for spot in spots})


@pytest.mark.parametrize("mode", ["Practice", "Race the clock", "Task of the day", "Challenges"])
def test_back_leads_out_by_the_door_that_led_in(game, mode):
    game.click(mode, "Back")
    assert game.page.title.text() == "On your own"
    game.click("Back")
    assert isinstance(game.page, HomeScreen)


def test_the_question_about_a_reply_can_be_dismissed_until_another_challenge_is_sent(game):
    for seconds in (30.0, 20.0):
        game.store.challenges.note_sent(game.who.name, made_up_challenge((seconds,)), game.clock.today())
        game.nav.home()
        assert "Has the reply come?" in game.text
        assert len(game.buttons()) == 9
        game.click("Has the reply come?", "Stop waiting for a reply", "Back")
        assert "Has the reply come?" not in game.text


def test_the_days_card_lies_face_down_until_it_is_solved(game):
    game.click("Task of the day")
    assert game.page.task is None
    game.click("Play today’s task")
    task = game.build.task
    game.solve(5)
    game.click("Done")
    game.settle()
    assert game.page.task == task
    game.click("Level 2")
    assert game.page.task is None


def test_the_example_in_the_rules_is_a_solution():
    assert built(*home._example()).solved


def test_the_buttons_of_progress_stay_put_whichever_chart_shows(game):
    add_attempts(game.store, game.who.name, game.clock.day, 70, days=2)
    game.click("Progress")
    spots = set()
    for chart in ("Rank", "Times", "Matches"):
        game.click(chart)
        game.settle()
        spots.add(game.page.shown.mapTo(game.window, QPoint()).toTuple())
    assert len(spots) == 1
