"""Plays the real window through mouse and key events, as a person would."""

import gc
import math
from functools import wraps
from itertools import count

import numpy as np
import shiboken6
from OpenGL import GL
from PySide6.QtCore import QCoreApplication, QEvent, QEventLoop, QPoint, QPointF, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QImage, QKeyEvent, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QWidget

from tests.held_clock import HeldClock
from tests.player import STROKES, Player
from tests.screens import poll
from ubongo_desktop.app import App
from ubongo_desktop.controller import places
from ubongo_desktop.controller.alone.daily import DailyMenu
from ubongo_desktop.controller.journey.stop import StopVisit
from ubongo_desktop.controller.who import last_player
from ubongo_desktop.controller.workshop.printing import PrintMenu
from ubongo_desktop.model.luck import Luck
from ubongo_desktop.model.play.devices import MOUSE
from ubongo_desktop.model.play.seating import TablePlan
from ubongo_desktop.model.puzzle.geometry import QuarterTurn
from ubongo_desktop.model.solver import solutions
from ubongo_desktop.station.intents import Do, Nudge, Take
from ubongo_desktop.station.scene import GLIDING
from ubongo_desktop.storage.saving.exercises import Exercise
from ubongo_desktop.table.building.builder import builder_at
from ubongo_desktop.table.match.match_table import MatchTable
from ubongo_desktop.view import language, words
from ubongo_desktop.view.art.plates import caption_size, draw_caption
from ubongo_desktop.view.kit import NameLabel
from ubongo_desktop.view.motion import Motion
from ubongo_desktop.view.phrasing import default_name, rival_name
from ubongo_desktop.view.screens.doors import DoorScreen
from ubongo_desktop.view.screens.home import HomeScreen
from ubongo_desktop.view.sounds import Sounds
from ubongo_desktop.view.theme import px

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
PLAIN = Qt.KeyboardModifier.NoModifier
Key = Qt.Key
GIVE_UP = ("Give up this turn", "Really give up?")
DOORS = dict.fromkeys(("Task of the day", "Race the clock", "Practice", "Learn to play"), "On your own")
DOORS["Challenges"] = "On your own"
DOORS |= dict.fromkeys(("Settings", "Rules", "Workshop", "Print new cards"), "More")
DOORS |= dict.fromkeys(("Backup", "Export as CSV", "Remove a player"), "More")
_IN_THE_PAUSE = (GIVE_UP[0], "Hint", "Show me", "Check my build", "Clear the card", "Leave", "Levels")
KEYS = {
    QuarterTurn.SPIN_LEFT: Key.Key_Q, QuarterTurn.SPIN_RIGHT: Key.Key_E, QuarterTurn.TIP_AWAY: Key.Key_W,
    QuarterTurn.TIP_TOWARDS: Key.Key_S, QuarterTurn.TIP_LEFT: Key.Key_A, QuarterTurn.TIP_RIGHT: Key.Key_D,
}  # fmt: skip
ARROWS = {Key.Key_Left: (-1, 0, 0), Key.Key_Right: (1, 0, 0), Key.Key_Up: (0, 1, 0), Key.Key_Down: (0, -1, 0)}


class HeardSounds(Sounds):
    def __init__(self):
        super().__init__()
        self.heard, self.callers = [], []

    def play(self, sound, colour=""):
        if self.volume:
            self.heard.append(sound)
            self.callers += [colour] * bool(colour)


def pixels(image):
    image = image.convertToFormat(QImage.Format.Format_RGBA8888)
    return np.array(image.constBits()).reshape(image.height(), image.width(), 4)[..., :3].astype(int)


def colour_name(pixel):
    """Which of the pieces' colours a pixel has, in any light; the wood and the card have none."""
    red, green, blue = pixel / max(pixel.max(), 1)
    if red == 1 and green < 0.45 and abs(green - blue) < 0.09:
        return "red"
    if red == 1 and ((green > 0.76 and blue < 0.6) or (green > 0.66 and blue < 0.2)):
        return "yellow"
    if green == 1 and red < 0.72 and blue < 0.9:
        return "green"
    return "blue" if blue == 1 and green < 0.75 else None


def spot_to_click(widget):
    toggle = widget.inherits("QCheckBox") or widget.inherits("QRadioButton")
    return QPoint(10, widget.height() // 2) if toggle else widget.rect().center()


def in_one_frame(action):
    """Software OpenGL takes most of a test's time, and nobody looks at the frames in between."""

    @wraps(action)
    def act(game, *arguments, **options):
        page = game.page
        drawn = page.updatesEnabled()
        page.setUpdatesEnabled(False)
        try:
            return action(game, *arguments, **options)
        finally:
            if shiboken6.isValid(page):
                page.setUpdatesEnabled(drawn)

    return act


class Driver(Player):
    """It has a player's settings: animations are on, and so is the guard against late input."""

    place, place_by_keys = in_one_frame(Player.place), in_one_frame(Player.place_by_keys)

    def __init__(self, database, size=(1024, 640), seed=0, clock=None, focus=True):
        self.clock, self.sounds = clock or HeldClock(), HeardSounds()
        seeds = count()
        self.app = App(database, self.clock, lambda: Luck(f"{seed}-{next(seeds)}"), self.sounds)
        self.window, self.nav, self.store = self.app.window, self.app.nav, self.app.store
        self.play, self.viewport = self.window.play, self.window.play.viewport
        self.device = MOUSE  # whose station the test looks at, where several build at once
        self._turn, self._pane, self.pointer = None, None, QPoint(5, 5)
        self.hasty = False
        if isinstance(self.clock, HeldClock):
            self.viewport.ask_for_next_frame = lambda _aside: None  # it would be the same frame for ever
        if size:
            self.window.resize(*size)
        self.nav.home()
        self.window.show()
        assert QTest.qWaitForWindowExposed(self.window)
        if focus:  # a compositor with no keyboard has none to give
            self.window.activateWindow()
            assert QTest.qWaitForWindowActive(self.window)

    def close(self):
        QWidget.close(self.window)
        self.store.database.close()
        self.settle()
        shiboken6.delete(self.window)
        language.speak("en")
        self.app.collector.timer.stop()
        gc.enable()  # a test with no window runs no timers

    # Time

    def settle(self):
        """A table's searches take less time than a player does to look."""
        QApplication.processEvents()
        self.catch_up()
        activity = self.nav.activity
        dealing = isinstance(activity, PrintMenu) and activity.dealing
        if self.nav.worker.busy and (self.table or dealing or isinstance(activity, StopVisit | DailyMenu)):
            poll(lambda: self._spin() or not self.nav.worker.busy, 20)
        self.catch_up()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)

    def wait(self, seconds):
        """On the game's clock, in steps short enough not to look like sleep."""
        began = self.clock.now
        while seconds > 0:
            self.clock.now += min(seconds, 1)
            seconds -= 1
            self.run_timers()
        for motion in self.page.findChildren(Motion):
            if motion.running:
                motion.setCurrentTime(motion.currentTime() + round(1000 * (self.clock.now - began)))
        if self.viewport.tableau.moving(began):
            self.viewport.redraw()
        self.settle()

    def carry(self, *arguments, **options):
        """The words follow a drag a moment later."""
        turns = super().carry(*arguments, **options)
        self.catch_up()
        return turns

    def catch_up(self):
        self.nav.refresh() if self.nav.news.isActive() else self.nav.beat.run_if_due()

    def run_timers(self):
        self.nav.timer.run_if_due()
        self.catch_up()

    def watch(self):
        """Sits through what plays by itself while no clock runs: a call, a replay, the gems, a count."""
        while self.table and not self.table.is_timed and self.table.due is not None:
            self.wait(1)

    def look(self, device, pressed):
        """Unless the test is `hasty`, a player waits for as long as the game would take it for late."""
        guard, clock = self.window.late_input._guards[device], self.clock
        while not self.hasty and clock.monotonic() < guard.until and (guard.deaf or guard._repeats(pressed)):
            self.wait(math.ceil((guard.until - clock.now) * 8) / 8) if isinstance(
                clock, HeldClock
            ) else self._spin()

    def _spin(self):
        # Not QTest.qWait, which holds Python's lock and so starves the worker.
        loop = QEventLoop()
        QTimer.singleShot(1, loop, loop.quit)
        loop.exec()

    def until(self, condition):
        """For what a worker thread or the window system does."""
        return poll(lambda: self._spin() or self.settle() or condition(), 20)

    def beside(self, thread, job, *arguments):
        """Runs a guest's job on that thread, while the window goes on serving."""
        answer = thread.submit(job, *arguments)
        while not answer.done():
            self.until(lambda: True)
        return answer.result()

    def finish_work(self):
        workers = [self.nav.worker]
        workers += [self.app.routes.workshop.viewer] if self.app.routes.workshop else []
        self.until(lambda: not any(worker.busy for worker in workers))

    def resize(self, width, height):
        self.window.resize(width, height)
        self.until(
            lambda: (
                self.window.windowHandle().size().toTuple() == self.page.size().toTuple() == (width, height)
            )
        )

    # Screens

    @property
    def page(self):
        return self.window.page

    @property
    def text(self):
        """All the words that show: in labels, and round the stations."""
        self.settle()
        labels = [label.text() for label in self.window.findChildren(QLabel) if label.isVisible()]
        plates = [words for pane in self.panes if pane.plate for words in (pane.plate.name, pane.plate.note)]
        return "\n".join([*labels, *plates, *(pane.caption for pane in self.panes)])

    def buttons(self):
        return [
            each
            for each in self.window.findChildren(QAbstractButton)
            if each.isVisible() and each.isEnabled()
        ]

    def button(self, name):
        """From home or a door, it goes to where that button lies."""
        self.settle()
        if isinstance(self.page, DoorScreen) and not self._named(name):
            self.click("Back")
        if isinstance(self.page, HomeScreen) and name in DOORS:
            self.click(DOORS[name])
        found = self._named(name)
        assert found, (
            f"no button {name!r} among {[each.accessibleName() for each in self.buttons()]} at {self.text!r}"
        )
        return found[0]

    def _named(self, name):
        return [each for each in self.buttons() if each.accessibleName() == language.tr(name)]

    def click(self, *targets):
        """Buttons by name, or widgets."""
        for target in targets:
            self.settle()
            while target in ("Next round", "Final count") and self._named("Draw a gem"):
                self.click("Draw a gem")
            if self.is_behind_pause(target):
                self.click("Pause")
            widget = self.button(target) if isinstance(target, str) else target
            if self.is_behind_more_rules(widget):
                self.click("More rules", widget, "Done")
                continue
            self.click_in(widget, spot_to_click(widget))

    def click_in(self, widget, spot):
        assert widget.isVisible()
        top = widget.window()
        self.look(MOUSE, QPointF(widget.mapToGlobal(spot)))
        QTest.mouseClick(top.windowHandle(), LEFT, PLAIN, widget.mapTo(top, spot))
        self.settle()

    def select(self, picker, value):
        """Opens the list with the mouse, and clicks a line of it."""
        if self.is_behind_more_rules(picker):
            self.click("More rules")
            self.select(picker, value)
            self.click("Done")
            return
        self.click(picker)
        view = picker.view()
        self.until(view.isVisible)
        line = picker.model().index(picker.values.index(value), 0)
        view.scrollTo(line)
        spot = view.visualRect(line).center()
        popup = view.window()  # held, or PySide takes its window for deleted
        for sideways in (-30, 30):  # Qt ignores a quick click that the pointer did not travel to
            QTest.mouseMove(popup.windowHandle(), view.viewport().mapTo(popup, spot + QPoint(sideways, 0)))
        self.click_in(view.viewport(), spot)
        assert QApplication.activePopupWidget() is None
        assert not shiboken6.isValid(picker) or picker.value == value  # a new language makes a new screen

    def key(self, *keys, modifier=PLAIN):
        for key in keys:
            self.look(self.play.gestures.device_of(QKeyEvent(QEvent.Type.KeyPress, key, modifier)), key)
            QTest.keyClick(self.window.windowHandle(), key, modifier)
        self.settle()

    def clipped(self):
        """The texts that lack the room to be read whole."""
        self.settle()
        self.settle()
        found = []
        for widget in (*self.window.findChildren(QLabel), *self.window.findChildren(QAbstractButton)):
            if not widget.isVisible() or not widget.text():
                continue
            if isinstance(widget, QLabel) and widget.wordWrap():
                needed = (widget.minimumSizeHint().width(), widget.heightForWidth(widget.width()))
            else:
                needed = widget.sizeHint().toTuple()
            narrow = widget.width() < needed[0]
            if isinstance(widget, NameLabel):  # only a name that no window has room for may be cut
                narrow = widget.fitted()[1] != widget.text() and len(widget.text()) <= 100
            inside = self.window.rect().contains(QRect(widget.mapTo(self.window, QPoint()), widget.size()))
            if not inside or widget.height() < needed[1] or narrow:
                found.append((widget.text(), widget.size().toTuple(), needed))
        for pane in self.panes:
            for sprite in pane.sprites(math.inf):
                if sprite.paint is draw_caption:
                    text, size, _ = sprite.arguments
                    _, room = caption_size(QRectF(0, 0, sprite.width, sprite.height), text, size)
                    found += [(text, sprite[2:4], room.size().toTuple())] * (room.height() > sprite.height)
        return found

    # The table

    @property
    def panes(self):
        return self.viewport.tableau.panes if self.viewport.isVisible() else []

    @property
    def table(self):
        return self.nav.table

    @property
    def who(self):
        return last_player(self.store)

    @property
    def builders(self):
        return list(self.table.builders.values()) if self.table else []

    @property
    def turn(self):
        """The builder at `device`, or else the last that there was."""
        if builder := builder_at(self.builders, self.device):
            panes = (each for each in self.viewport.tableau.panes if each.station is builder.station)
            self._turn, self._pane = builder, next(panes, self._pane)
        return self._turn

    @property
    def pane(self):
        return self.turn and self._pane

    @property
    def seconds(self):
        """The builder's clock."""
        self.nav.refresh()
        if not isinstance(self.table, MatchTable):
            return self.table.seconds
        return self.table.link.runner.seconds(self.viewport.tableau.panes.index(self.pane))

    @property
    def station(self):
        return self.turn.station

    @property
    def building(self):
        """Whether the builder's card is in view."""
        return self.viewport.isVisible() and self.turn in self.builders and self.pane.scene is not None

    @property
    def part(self):
        return self.table.part

    def practise(self, card, roll=1):
        self.nav.go(places.Practise(Exercise(card, roll)))
        self.settle()

    def start_match(self, seats, rules, cards):
        self.nav.go(places.NewMatch(TablePlan(tuple(seats), rules, cards)))
        self.settle()

    def begin(self, task):
        self.app.play(task)
        self.settle()

    def frame(self):
        """Of the builder's station, once its pieces have glided to their places."""
        self.wait(GLIDING + 0.01)
        rect, scale = self.pane.rect, self.window.devicePixelRatioF()
        left, top, right, bottom = (round(edge * scale) for edge in QRectF(rect).getCoords())
        return pixels(self.viewport.grabFramebuffer())[top:bottom, left:right]

    def opengl_objects(self):
        self.viewport.makeCurrent()
        kinds = (GL.glIsTexture, GL.glIsBuffer, GL.glIsFramebuffer)
        return [sum(map(bool, map(exists, range(1, 2000)))) for exists in kinds]

    def _table(self):
        """The window that takes the table's events, and where the builder's station starts in it."""
        origin = self.pane.rect.topLeft() if self.pane else QPoint()
        if self.viewport.windowHandle():
            return self.viewport.windowHandle(), origin
        return self.window.windowHandle(), self.viewport.mapTo(self.window, origin)

    def move(self, spot):
        self.pointer = spot if isinstance(spot, QPoint) else QPointF(*spot).toPoint()
        handle, origin = self._table()
        QTest.mouseMove(handle, origin + self.pointer)

    def press(self, button=LEFT):
        handle, origin = self._table()
        self.look(MOUSE, QPointF(handle.mapToGlobal(origin + self.pointer)))
        QTest.mousePress(handle, button, PLAIN, origin + self.pointer)

    def release(self, button=LEFT):
        handle, origin = self._table()
        QTest.mouseRelease(handle, button, PLAIN, origin + self.pointer)

    def wheel(self, delta, phase=Qt.ScrollPhase.NoScrollPhase, milliseconds=0):
        handle, origin = self._table()
        spot = QPointF(origin + self.pointer)
        buttons = QApplication.mouseButtons()
        event = QWheelEvent(
            spot, handle.mapToGlobal(spot), QPoint(), QPoint(0, delta), buttons, PLAIN, phase, False
        )
        event.setTimestamp(milliseconds)
        QApplication.sendEvent(handle, event)

    def turn_by_mouse(self, turn):
        if turn in STROKES:
            self.drag(self.pointer, self.pointer + QPoint(*map(px, STROKES[turn])), RIGHT)
        else:
            self.wheel(120 if turn is QuarterTurn.SPIN_LEFT else -120)

    def by_key(self, intent):
        if isinstance(intent, Take):
            self.key(Key(Key.Key_1 + intent.index))
        elif isinstance(intent, Nudge):
            self.key(next(key for key, way in ARROWS.items() if way[:2] == (intent.right, intent.away)))
        else:
            self.key({**KEYS, Do.TAKE_OR_PUT: Key.Key_Return, Do.ANOTHER_WAY: Key.Key_F}[intent])

    def turn_by_pad(self, turn):
        self.click(self.play.turn_pad.buttons[turn])

    @in_one_frame
    def solve(self, taking=0.0):
        """Builds a whole solution on an empty card, and waits out the cheering."""
        self.wait(taking)
        build = self.build
        for placement in next(solutions(build.task)):
            self.place(placement)
        assert build.solved
        self.go_on()

    def go_on(self):
        """From a finished build. With no sand, the table waits for a click."""
        self.wait(2)
        if self.turn.waits and self.turn in self.builders:
            self.tap(self.bare_spot())
            self.settle()

    def is_behind_pause(self, target):
        """What is seldom needed at the table is on the pause screen."""
        at_table = isinstance(target, str) and self.page is self.play and target in _IN_THE_PAUSE
        return at_table and language.tr(target) not in [each.accessibleName() for each in self.buttons()]

    def is_behind_more_rules(self, widget):
        return hasattr(self.page, "rules_screen") and self.page.rules_screen.isAncestorOf(widget)

    def seat(self, place, who):
        """In set-up: a person by name, a rival by strength, or None."""
        card = self.page.table.cards[place]
        if who is None:
            self.click(*[card.leave] * (card.seat is not None))
        elif card.seat is None or who not in (card.seat.name, card.seat.strength):
            later = self.page.table.cards[place + 1 :]
            self.click(*(each.leave for each in later if each.seat and each.seat.name == who), card.face)
            if isinstance(who, int):
                self.click(rival_name(who))
            elif who in self.page.people:
                self.click(self.page.people[who])
            else:
                self.click("New player")
                self.page.name.insert(who)
                self.click("Done")

    def set_up_match(self, *seats, rounds=9):
        """The printed game. Each seat is "person", a name, "nobody" or a rival's strength; and a level."""
        self.click("Play")
        screen = self.page
        for place, (who, _) in enumerate([*seats, *[("nobody", 0)] * (4 - len(seats))]):
            self.seat(place, {"person": default_name(place), "nobody": None}.get(who, who))
        if screen.rules.even:
            self.click(screen.rules.race.option(False))
        if screen.take_turns.isVisible():
            self.click(screen.take_turns)
        for card, (_, level) in zip(screen.table.cards, seats, strict=False):
            if level and level != card.seat.level:
                self.click(card.deal, words.level_name(level))
        self.click(screen.rules.rounds.option(rounds))
        return screen

    @property
    def match(self):
        return self.nav.activity.saved.match
