"""The end of a round: all the builds replay on one clock, and then the gems travel to whoever won them."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFrame, QStackedWidget, QWidget

from ....model.play.faces import seat_avatar
from ....model.play.gems import ON_DISPLAY, Gem, score
from ....model.play.views import View
from ... import kit, words
from ...art.gems import draw_gem
from ...art.pens import around
from ...language import tr
from ...late_input import hold_input
from ...motion import Motion
from ...theme import look, px
from ...widgets.box.bag import Bag
from ...widgets.box.gems import Purse, TreasuryView, Worth
from ...widgets.building.build_view import BuildView
from ...widgets.people.face import Face
from ..screen import Screen

_REPLAY_MS, _FLIGHT_MS = 6000, 1300
_GEM = 46


class _Lane(QFrame):
    """One player's part of the screen."""

    def __init__(self, view: View, seat: int, ask_solution: QWidget) -> None:
        super().__init__()
        self.setProperty("role", "paper")
        shown, name = view.seats[seat], words.seat_names(view)[seat]
        self._build, self._seconds = shown.build(), shown.called_at
        self._won, self._all = shown.won, shown.gems
        self._place = view.finishers.index(seat) if self._seconds is not None else None
        self.view = kit.named(BuildView(160, 120), name)
        self.face = Face(seat_avatar(shown.seat), 60, "thinking")
        self.call = kit.label(tr("Ubongo!"), "call", centre=True)
        self.verdict = kit.label("", "strong", centre=True)
        self.prize = kit.named(QWidget(), ", ".join(map(words.gem_name, self._won)))
        holder = QWidget()
        holder.setLayout(kit.centred(ask_solution))
        self._outcome = kit.sized(QStackedWidget(), height=_GEM + 4)
        self._outcome.addWidget(self.prize)
        self._outcome.addWidget(holder)
        self.purse = Purse([], 170, 24)
        self.total = kit.label("", "strong", centre=True)
        stacked = kit.grid([self.view])
        stacked.addWidget(self.call, 0, 0, Qt.AlignmentFlag.AlignBottom | Qt.AlignmentFlag.AlignHCenter)
        # A person at this computer draws their own gem. With less motion, it is simply handed over.
        by_hand = view.rules.luck and shown.seat.builds_here and not look.calm
        self.undrawn = by_hand and bool(self._won)
        self.bag = kit.sized(Bag(1, QSize(100, 140)), 100, 140)
        self.bag.clicked.connect(self._draw)
        stacked.addWidget(self.bag, 0, 0, Qt.AlignmentFlag.AlignBottom | Qt.AlignmentFlag.AlignRight)
        self.bag.hide()
        parts = (self.verdict, self._outcome, kit.centred(kit.sized(self.purse, width=190)), self.total)
        heading = kit.row(kit.sized(self.face, 60, 60), (kit.NameLabel(name, "heading"), 1), gap=8)
        self.setLayout(kit.column(heading, (stacked, 1), *parts, gap=5, margin=10))

    def show_time(self, seconds: float, over: bool) -> bool:
        """True at the moment of this player's call."""
        self.view.show_build(self._build.task, self._build.placements_at(seconds), drop=not over)
        called = self._seconds is not None and self._seconds <= seconds
        new = called and self.call.isHidden()
        self.call.setVisible(called)
        self.face.feel("cheering" if called else "glum" if over else "thinking")
        if called and self._seconds is not None and self._place is not None:
            self.verdict.setText(f"{words.place(self._place)}  ·  {words.duration(self._seconds)}")
        else:
            self.verdict.setText(tr("Not solved") if over else " ")
        self._outcome.setCurrentIndex(int(over and not called))
        return new

    def _draw(self) -> None:
        self.undrawn = False
        self.bag.show_draws(0, self._won[-1])

    def show_gems(self, landed: bool) -> None:
        self.bag.setVisible(landed and (self.undrawn or self.bag.gem is not None))
        won = self._won[: len(self._won) - self.undrawn] if landed else ()
        gems = (*self._all[: len(self._all) - len(self._won)], *won)
        self.purse.show_gems(gems)
        self.total.setText(words.points(score(gems)) + (f"  (+{score(won)})" if won else ""))


@dataclass(frozen=True)
class _Flight:
    """With no lane, a gem of the display that goes into the bag."""

    gem: Gem
    from_display: bool
    lane: _Lane | None
    offset: float = 0.0


class RoundEndScreen(Screen):
    went_on = Signal()
    asked_solution = Signal(int)
    asked_levels = Signal()
    called = Signal()
    gems_flew = Signal()

    def __init__(self, view: View, onward: str, sand_ran_out: bool, with_levels: bool) -> None:
        super().__init__()
        self._view, self._onward = view, onward
        self._question = tr("Time’s up! Who was fastest?") if sand_ran_out else tr("Who was fastest?")
        playing = {seat: each for seat, each in enumerate(view.seats) if each.task is not None}
        self.lanes = {
            seat: _Lane(
                view,
                seat,
                kit.button(tr("See a solution"), partial(self.asked_solution.emit, seat), "tight"),
            )
            for seat in playing
        }
        for lane in self.lanes.values():
            lane.bag.clicked.connect(self.gems_flew)
            lane.bag.clicked.connect(self._show)
        self._length = max([1.0, *(timed.seconds for each in playing.values() for timed in each.moves)])
        self._flights = self._plan_flights()
        self._replay = Motion(self, _REPLAY_MS, self._show)
        self._flying = Motion(self, _FLIGHT_MS, self._show)
        self._replay.finished.connect(self._hand_out)
        self._flying.finished.connect(self._show)

        self.title = kit.NameLabel("", "title light")
        self.advice = kit.NameLabel("", "light")
        self._clock = kit.label("", "title light")
        self.treasury = kit.sized(TreasuryView(view.rules.rounds, 0, None), width=330)
        #: A button: replay the round.
        self._again = kit.button(tr("Watch again"), partial(self.replay, True))
        self.first = kit.button(onward, self._go_on, "main")
        body = kit.column(
            kit.row(
                (kit.column(self.title, self.advice, gap=0), 1),
                self._clock,
                kit.panel(kit.column(kit.sized(Worth(200, 22), width=200), margin=10)),
            ),
            (kit.row(*((lane, 1) for lane in self.lanes.values())), 1),
            kit.row(
                kit.panel(kit.column(self.treasury, margin=8), "dark"),
                kit.STRETCH,
                #: A button: leave this game.
                kit.button(tr("Leave"), self.back.emit),
                #: A button: change the players' levels.
                *([kit.button(tr("Levels"), self.asked_levels.emit)] if with_levels else []),
                self._again,
                kit.sized(self.first, width=230),
            ),
            margin=16,
        )
        self._sky = kit.Picture(0, 0, self._draw_gems, grows=True)
        self._sky.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.overlay(body, self._sky)
        self._show()

    def replay(self, asked: bool = False) -> None:
        self._flying.stop()
        self._replay.play(even_if_calm=asked)
        self._show()

    def skip(self) -> None:
        self._replay.skip()
        self._flying.skip()

    def _go_on(self) -> None:
        if self._replay.running:
            self._replay.skip()
        else:
            self.went_on.emit()

    def _plan_flights(self) -> list[_Flight]:
        view, luck = self._view, self._view.rules.luck
        flights = [
            _Flight(gem, luck and index < len(gems) - 1, self.lanes[seat], index - (len(gems) - 1) / 2)
            for seat, gems in ((seat, view.seats[seat].won) for seat in view.finishers)
            for index, gem in enumerate(gems)
        ]
        unclaimed = ON_DISPLAY[len(view.finishers) :] if luck and not view.play_off else ()
        return flights + [_Flight(gem, True, None) for gem in unclaimed]

    def _hand_out(self) -> None:
        hold_input(self)  # "Skip" has become the way on
        if self._flights:
            self._flying.play()
            self.gems_flew.emit()
        self._show()

    def _show(self) -> None:
        view, over = self._view, not self._replay.running
        seconds = math.inf if over else self._length * min(self._replay.share * 1.1, 1)
        calls = [lane.show_time(seconds, over) for lane in self.lanes.values()]
        if any(calls) and not over:
            self.called.emit()
        for lane in self.lanes.values():
            lane.show_gems(over and not self._flying.running)
        bag = view.bag
        if over or view.play_off:
            self.treasury.show_gems(view.display, bag)
        else:
            drawn = sum(not flight.from_display for flight in self._flights)
            returned = sum(flight.lane is None for flight in self._flights)
            self.treasury.show_gems(view.display + 1, None if bag is None else bag + drawn - returned)
        self._clock.setText("" if over else words.clock(seconds))
        self._again.setEnabled(over)
        #: A button: skip the replay.
        kit.set_caption(self.first, self._onward if over else tr("Skip"))  # type: ignore[arg-type]
        self.title.setText(self._headline() if over else self._question)
        advice = self._explanation() if over else tr("Watch everyone build at once.")
        self.advice.setText(f"{words.round_name(view)} · {advice}")
        if over or self._replay.share < 0.05:
            self._sky.update()

    def _explanation(self) -> str:
        view = self._view
        if view.play_off or not view.rules.luck:
            return tr("Go on when everyone has seen it.")
        if any(lane.undrawn for lane in self.lanes.values()):
            return tr("Reach into the bag, and draw a gem!")
        if not view.finishers:
            return tr("The sapphire and the amber that nobody won go into the bag.")
        return tr("A sapphire for 1st, an amber for 2nd, and a lucky draw for all who solved.")

    def _headline(self) -> str:
        finishers = self._view.finishers
        if not finishers:
            return tr("Nobody solved this one")
        return tr("First to finish: {name}", name=words.seat_names(self._view)[finishers[0]])

    def _draw_gems(self, painter: QPainter, _rect: QRectF) -> None:
        if self._replay.running:
            return
        bag = self.treasury.mapTo(self, self.treasury.bag_rect().center())
        for index, flight in enumerate(self._flights):
            share = min(max(self._flying.share * 2 - index / len(self._flights), 0), 1)
            if flight.lane is not None and flight.lane.undrawn and not flight.from_display:
                continue
            start = end = bag
            if flight.from_display:
                start = self.treasury.mapTo(self, self.treasury.slot(flight.gem, self._view.display))
            if flight.lane is not None:
                middle = QRectF(flight.lane.prize.rect()).center()
                end = flight.lane.prize.mapTo(self, middle + QPointF(flight.offset * px(_GEM + 8), 0))
            if (share == 0 and not flight.from_display) or (share == 1 and flight.lane is None):
                continue
            arc = math.sin(share * math.pi)
            spot = start + (end - start) * (share * share * (3 - 2 * share)) - QPointF(0, arc * px(70))
            size = px(26 + (_GEM - 26) * share * (flight.lane is not None) + 22 * arc)
            draw_gem(painter, around(spot, size), flight.gem)
