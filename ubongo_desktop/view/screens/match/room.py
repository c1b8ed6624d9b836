"""The table for the whole room, while nobody builds at the computer: every build large and live."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QWidget

from ....model.play.faces import seat_avatar
from ....model.play.state import Phase
from ....model.play.views import SeatView, Stage, View
from ... import kit, pace_words, words
from ...language import listed, tr
from ...widgets.box.die import Die
from ...widgets.box.gems import Purse, TreasuryView
from ...widgets.box.hourglass import Hourglass, Sand
from ...widgets.buttons.careful_button import CarefulButton
from ...widgets.people.face import Face
from ...widgets.people.invitation import Invite
from ...widgets.people.seats import Racer, mood_of
from ..screen import Screen


class _Place(QFrame):
    """One seat's part of the screen."""

    skipped = Signal()
    removed = Signal()

    def __init__(self, name: str, seat: SeatView) -> None:
        super().__init__()
        self.setProperty("role", "paper")
        self._face = Face(seat_avatar(seat.seat), 56)
        self.racer = Racer(name, 120, 100)
        # It stands in for the build while the cards are face down.
        self._portrait = Face(seat_avatar(seat.seat), 150)
        self._waiting = QWidget()
        self._waiting.setLayout(kit.column(kit.STRETCH, kit.centred(self._portrait), kit.STRETCH))
        self.state = kit.label("", "strong", wrap=True, centre=True)
        #: The match stops waiting for this player, who can come back at any time.
        self.skip = kit.button(tr("Skip this player"), self.skipped.emit, "tight")
        #: "Send away": A button: take this guest off the table.
        #: "Really?": A button asks this, and takes a second click.
        self.remove = CarefulButton(tr("Send away"), tr("Really?"), self.removed.emit)
        score = kit.column(
            kit.NameLabel(name, "heading"), kit.label(words.points(seat.score), "strong"), gap=0
        )
        heading = kit.row(self._face, (score, 1), gap=6)
        tools = kit.column(self.skip, self.remove, gap=3)
        parts = (Purse(seat.gems, 150, 22), (self.racer, 1), (self._waiting, 1), self.state, tools)
        self.setLayout(kit.column(heading, *parts, gap=4, margin=10))

    def show_seat(self, view: View, index: int) -> bool:
        """True at the moment of the call."""
        seat = view.seats[index]
        guest = seat.seat.is_guest
        self._face.feel(mood_of(seat))
        self.state.setText(_state(view, index))
        holds_up = _is_awaited(view, index) or (seat.away and not view.paused and seat.under_way)
        self.skip.setVisible(guest and holds_up and not seat.excused)
        self.remove.setVisible(guest and not seat.removed and (seat.away or view.paused))
        called = self.racer.show_seat(seat, drop=True)
        hidden = self.racer.view.task is None
        self.racer.setHidden(hidden)
        self._waiting.setVisible(hidden)
        self._portrait.feel(mood_of(seat))
        return called


def _state(view: View, index: int) -> str:
    seat = view.seats[index]
    if seat.called_at is not None:
        return f"{words.place(view.finishers.index(index))}  ·  {words.duration(seat.called_at)}"
    if seat.away or seat.excused:
        return tr("Away")
    if seat.stage in (Stage.STOPPED, Stage.OUT):
        return tr("Not solved") if seat.stage is Stage.STOPPED else tr("Watching")
    if seat.step and seat.stage is Stage.WAITING and not (view.second_chance or view.paused):
        return f"{pace_words.step_name(seat.step)}  ·  {pace_words.start(seat.head_start)}"
    return tr("Getting ready…") if _is_awaited(view, index) else " "


def _is_awaited(view: View, index: int) -> bool:
    """A roll that anybody may make waits for nobody in particular."""
    return view.seats[index].awaited and (view.phase is not Phase.ROLL or view.awaited == [index])


class RoomScreen(Screen):
    paused = Signal()
    went_on = Signal()
    skipped = Signal(int)
    removed = Signal(int)

    def __init__(self, view: View, invite: Invite) -> None:
        super().__init__()
        self.places = [
            _Place(name, seat) for name, seat in zip(words.seat_names(view), view.seats, strict=True)
        ]
        for index, place in enumerate(self.places):
            place.skipped.connect(partial(self.skipped.emit, index))
            place.removed.connect(partial(self.removed.emit, index))
        self.title = kit.NameLabel("", "title light")
        self.advice = kit.NameLabel("", "light")
        self.hourglass, self.die = kit.sized(Hourglass(), 130, 206), Die(84)
        self._pause = kit.button(tr("Pause"), self.paused.emit, icon="pause")
        self._go_on = kit.button(tr("Go on"), self.went_on.emit, "main")
        self._sand: Sand | None = None
        self._running = False
        treasury = TreasuryView(view.rules.rounds, view.display, view.bag, 140, 88)
        tools = kit.column(
            kit.panel(kit.column(kit.centred(self.hourglass), kit.centred(self.die), gap=0, margin=6)),
            kit.panel(kit.column(treasury, margin=8), "dark"),
            kit.STRETCH,
            self._pause,
            self._go_on,
            kit.button(tr("Leave"), self.back.emit),
            gap=6,
        )
        way_back = tr("To come back, open {address} and type {code}.", address=invite.place, code=invite.code)
        seats = kit.column(
            kit.column(self.title, self.advice, gap=0),
            (kit.row(*((place, 1) for place in self.places)), 1),
            kit.NameLabel(way_back, "small light"),
            gap=6,
        )
        self.setLayout(kit.row((seats, 1), tools, gap=12, margin=14))
        self.die.show_face(view.roll)
        self.show_view(view)

    def show_view(self, view: View) -> bool:
        """True at the moment of somebody's call."""
        focus = self.focusWidget()
        calls = [place.show_seat(view, index) for index, place in enumerate(self.places)]
        running = any(seat.under_way for seat in view.seats) and not view.paused
        if running and not self._running and view.seconds < view.sand_starts_at + 1:
            self.hourglass.flip()
        if view.roll != self.die.face:
            self.die.show_face(view.roll, roll=True)
        self._running, self._sand = running, Sand(view.sand_starts_at, view.sand_ends_at)
        self.hourglass.flowing = running
        self.hourglass.update()
        self.show_time(view.seconds)
        self.title.setText(_headline(view))
        self.advice.setText(tr("Second chance") if view.second_chance else words.round_name(view))
        stalled = view.phase in (Phase.ROLL, Phase.ROUND_END) and not view.awaited
        self._go_on.setVisible(stalled or view.me in view.awaited or (view.paused and not view.awaited))
        self._pause.setVisible(not view.paused and not stalled)
        self.first = next((each for each in (self._go_on, self._pause) if not each.isHidden()), self)
        if focus is not None and (focus is self or focus.isHidden()):
            self.first.setFocus()  # Qt would pass it on to "Leave" or "Send away"
        return any(calls)

    def show_time(self, seconds: float) -> None:
        self.hourglass.show_time(self._sand, seconds)


def _headline(view: View) -> str:
    names = [words.short(name) for name in words.seat_names(view)]
    if view.paused and not view.gathering:
        return tr("Paused")
    if view.phase is Phase.ROLL and view.awaited == [view.roller]:
        return tr("{name}, roll the die!", name=names[view.roller])
    if view.phase is Phase.ROLL and view.awaited:
        return tr("Anybody may roll the die")
    if view.awaited and not any(seat.under_way and not view.paused for seat in view.seats):
        return tr("Waiting for {names}…", names=listed([names[seat] for seat in view.awaited]))
    if view.phase is Phase.LOOK:
        return tr("Get ready…")
    if view.finishers:
        return tr("First to finish: {name}", name=names[view.finishers[0]])
    return tr("Everyone builds at once.") if view.phase is Phase.BUILDING else tr("Everyone is away")
