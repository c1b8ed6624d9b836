"""A seeded monkey clicks, drags, scrolls, types and resizes its way through the whole game."""

from collections import Counter
from importlib import import_module
from itertools import combinations, islice
from pkgutil import walk_packages
from random import Random

import pytest
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests import tour
from tests.driver import LEFT, PLAIN, RIGHT, Key, spot_to_click
from tests.hands import Fingers, apart
from tests.sampling import sweep
from tests.tour import kinds_of
from ubongo_desktop.model.puzzle.build import Build
from ubongo_desktop.model.solver.hints import advise
from ubongo_desktop.table.building.builder import State
from ubongo_desktop.view import screens
from ubongo_desktop.view.screens.screen import Screen
from ubongo_desktop.view.theme import look

KEYS = [
    getattr(Key, f"Key_{name}")
    for name in (
        *"QWEASDFFRCHZY123459",
        "Left",
        "Right",
        "Up",
        "Down",
        "Return",
        "Return",
        "Escape",
        "Space",
        "Tab",
        "Delete",
        "F1",
    )
]
MODIFIERS = [PLAIN] * 8 + [Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier]
QUITS = (Key.Key_Q, Key.Key_W)


def close_popups():
    while popup := QApplication.activePopupWidget():
        popup.close()


class Monkey:
    def __init__(self, game, seed):
        self.game, self.random, self.clicks = game, Random(seed), Counter()
        self.page, self.boredom = None, 0

    def spot(self, widget):
        return QPoint(self.random.randrange(widget.width()), self.random.randrange(widget.height()))

    def button(self):
        if buttons := self.game.buttons():
            main = [each for each in buttons if each is self.game.page.first]
            buttons = main if main and self.random.random() < 0.3 else buttons
            # It is curious, or it would never get far enough to see some of the screens.
            novelty = [1 / (1 + self.clicks[each.accessibleName()]) for each in buttons]
            [button] = self.random.choices(buttons, novelty)
            self.clicks[button.accessibleName()] += 1
            # The game goes on while it takes aim, so the button may be gone when the click lands.
            window = button.window()
            self.game.click_in(window, button.mapTo(window, spot_to_click(button)))

    def anywhere(self):
        window, button = self.game.window, self.random.choice([LEFT, LEFT, RIGHT])
        start = self.spot(window)
        end = self.random.choice([start, self.spot(window)])
        # A spin box's context menu keeps the press from returning until the menu is closed.
        impatience = QTimer(interval=500)
        impatience.timeout.connect(close_popups)
        impatience.start()
        QTest.mousePress(window.windowHandle(), button, PLAIN, start)
        QTest.mouseMove(window.windowHandle(), end)
        QTest.mouseRelease(window.windowHandle(), button, PLAIN, end)
        impatience.stop()

    def table(self):
        game, random = self.game, self.random
        piece = random.choice(game.build.task.pieces)
        on_piece, on_card = (
            game.camera.project(point) for point in (random.choice(game.cubes_of(piece)), (1, -1, 1))
        )
        start, end = (random.choice([on_piece, on_card, self.spot(game.viewport)]) for _ in range(2))
        random.choice(
            [
                lambda: game.drag(start, end, random.choice([LEFT, LEFT, RIGHT])),
                lambda: game.tap(start),
                lambda: game.move(end),
                lambda: Fingers(game).tap(start),
                lambda: Fingers(game).drag(start, self.spot(game.viewport) / 3 - QPoint(120, 80)),
                lambda: game.wheel(random.choice([-360, -120, -7, 0, 30, 120])),
            ]
        )()

    def key(self):
        key, modifier = self.random.choice(KEYS), self.random.choice(MODIFIERS)
        self.game.key(key, modifier=PLAIN if key in QUITS else modifier)

    def insight(self):
        """Left to chance, no task would ever be solved, and the screens behind a solve never seen."""
        game = self.game
        game.finish_work()  # a hint on its way would take the piece out of the hand
        if game.turn.state is not State.BUILDING or game.turn.own is not None:
            return
        if game.scene.held:
            game.key(Key.Key_Escape)
        game.viewport.setFocus()
        game.key(Key.Key_C)
        advice = advise(game.build.task, game.build.placements, terms=game.build.terms)
        for piece in advice.take_out:  # at a stop of the journey
            game.key(Key(Key.Key_1 + game.build.task.pieces.index(piece)), Key.Key_Delete)
        for placement in advice.put_in:
            game.finish_work()  # and the tutorial gives one after every move
            game.place_by_keys(placement)

    def act(self):
        game, random = self.game, self.random
        if popup := QApplication.activePopupWidget():
            QTest.keyClick(
                popup.focusWidget() or popup, random.choice([Key.Key_Down, Key.Key_Return, Key.Key_Escape])
            )
            return
        acts = {
            self.button: 20,
            self.anywhere: 15,
            self.key: 15,
            lambda: game.wait(random.choice([0.3, 2, 2, 40])): 4,
            lambda: game.resize(random.randint(900, 1500), random.randint(480, 950)): 0.6,
            lambda: setattr(look, "calm", random.random() < 0.7): 1,
        }
        if game.building:
            acts |= {self.button: 6, self.table: 50, self.insight: 2.5 * (game.turn.state is State.BUILDING)}
        # The longer it stays on one screen, the more it looks for a way out.
        self.page, self.boredom = game.page, (self.boredom + 1) * (game.page is self.page)
        acts[self.button] += self.boredom
        random.choices(list(acts), list(acts.values()))[0]()
        game.settle()


def check(game):
    if not game.buttons():
        game.finish_work()  # "One moment…" goes on by itself
    if not game.buttons():
        game.wait(3)  # and so does a call
    assert game.buttons(), f"a screen with no way on: {game.text}"
    focus = game.window.focusWidget()
    assert focus is None or focus.isVisible() or QApplication.activePopupWidget(), "the keys go nowhere"
    assert game.viewport.isVisible() == (game.page is game.play)
    assert not game.viewport.isVisible() or game.nav.table is not None, "a dead table"
    assert not game.building or not (game.turn.state is State.DONE or game.table.held), "a dead station"
    if game.building:
        build, scene = game.build, game.scene
        placed = [each.piece for each in build.placements]
        assert sorted([*placed, *scene.loose]) == list(build.task.pieces), "a piece is lost, or there twice"
        assert Build(build.task, build.moves, build.terms).placements == build.placements
        lying = [piece for piece in scene.loose if piece != scene.held]
        assert all(apart(game, *pair) for pair in combinations(lying, 2))
        assert all(map(game.in_sight, lying))


def let_loose(game, seed, tmp_path, monkeypatch):
    """Yields the kind of screen after each input."""
    monkey = Monkey(game, seed)
    monkeypatch.setattr(
        game.window, "ask_file_to_save", lambda _, name: monkey.random.choice([None, tmp_path / name])
    )
    monkeypatch.setattr(
        game.window, "ask_file_to_open", lambda *_: monkey.random.choice([None, *sorted(tmp_path.iterdir())])
    )
    monkeypatch.setattr(game.window, "close", lambda: None)  # or "Quit" would end its walk
    while True:
        monkey.act()
        game.finish_work() if monkey.random.random() < 0.05 else None
        check(game)
        yield type(game.page).__name__


def every_screen():
    """Most are imported only when they are needed."""
    for module in walk_packages(screens.__path__, f"{screens.__name__}."):
        import_module(module.name)
    kinds = (each for each in kinds_of(Screen) if each.__module__.startswith(screens.__name__))
    return {each.__name__ for each in kinds if not each.__name__.startswith("_")}


# It would seldom find these by itself, so it is carried along a tour to the stop of that name.
STARTS = {
    "settings": (tour.doors, "SettingsScreen"),
    "first home": (tour.doors, "HomeScreen"),
    "more": (tour.doors, "DoorScreen"),
    "controls": (tour.doors, "HelpScreen"),
    "who sits here": (tour.hot_seat, "ChooserScreen"),
    "new player": (tour.hot_seat, "LookScreen"),
    "hands": (tour.hot_seat, "HandsScreen"),
    "buzzer": (tour.hot_seat, "BuzzerScreen"),
    "level": (tour.hot_seat, "DealScreen"),
    "pause": (tour.hot_seat, "MessageScreen"),
    "tie": (tour.hot_seat, "PlayPage"),
    "head start": (tour.head_start, "PlayPage"),
    "two at once": (tour.at_once, "PlayPage"),
    "lobby rules": (tour.together, "RulesScreen"),
    "lobby": (tour.together, "SetupScreen"),
    "room": (tour.together, "PlayPage"),
    "levels": (tour.even_race, "LevelsScreen"),
    "new rank": (tour.rewards, "RewardScreen"),
    "solo": (tour.solo, "SoloScreen"),
    "daily": (tour.solo, "DailyScreen"),
    "shelf": (tour.solo, "ShelfScreen"),
    "gallery": (tour.solo, "GalleryScreen"),
    "print": (tour.solo, "PrintScreen"),
    "progress": (tour.solo, "ProgressScreen"),
    "remove a player": (tour.solo, "FacesScreen"),
    "lesson standing 0": (tour.tour_of_journey, "LessonScreen"),
    "stop end": (tour.tour_of_journey, "StopEndScreen"),
    "last land": (tour.tour_of_journey, "MapScreen"),
    "chest": (tour.tour_of_journey, "ChestScreen"),
    "choose 3": (tour.tour_of_journey, "ChooseScreen"),
    "challenges": (tour.tour_of_challenges, "ChallengesScreen"),
    "workshop": (tour.workshop, "WorkshopScreen"),
}


def test_the_monkey_is_carried_to_every_screen():
    assert {screen for _, screen in STARTS.values()} == every_screen()


@pytest.mark.parametrize("seed", sweep([1, 2], 1))
def test_the_monkey_breaks_nothing_from_home_on(game, whole, seed, tmp_path, monkeypatch):
    met = set(islice(let_loose(game, seed, tmp_path, monkeypatch), 5000 if whole else 250))
    close_popups()
    assert "PlayPage" in met and len(met) > 3


@pytest.mark.parametrize("name", sweep(STARTS, "room", "two at once", "workshop"))
def test_the_monkey_breaks_nothing_where_it_is_carried(game, whole, name, tmp_path, monkeypatch):
    way, screen = STARTS[name]
    assert name in way(game) and type(game.page).__name__ == screen
    for _ in islice(let_loose(game, 4, tmp_path, monkeypatch), 330 if whole else 80):
        pass  # each input is checked as it is made
    close_popups()
