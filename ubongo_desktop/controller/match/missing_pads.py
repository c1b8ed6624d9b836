"""Seats whose gamepads are not plugged in. The match waits for them, and any free pad can take one (H23)."""

from __future__ import annotations

from PySide6.QtWidgets import QAbstractButton

from ...model.play.commands import HOST, ComeBack, GoOnWithout, Pause, Resume
from ...model.play.devices import PADS
from ...model.play.state import Phase
from ...model.skill.hands import Hands
from ...pads.buttons import Rumble
from ...view import kit, words
from ...view.art.hands import draw_hands
from ...view.language import listed, tr
from ...view.screens.message import Action, MessageScreen
from .stretch import Sitting


class MissingPads:
    def __init__(self, sitting: Sitting) -> None:
        self._sitting, self._pads, self._live = sitting, sitting.shell.pads, sitting.live
        self._state = sitting.live.session.state
        self._done_without: set[int] = set()  # seats
        self._goes_on_by_itself = False

    def _unplugged(self) -> list[int]:
        seats, plugged = self._state.match.seats, self._pads.plugged
        return [n for n in self._state.people if seats[n].device in PADS and seats[n].device not in plugged]

    @property
    def seats(self) -> list[int]:
        """Those that the match waits for."""
        state = self._state
        waited_for = [seat for seat in self._unplugged() if seat not in state.excused | self._done_without]
        return [] if state.phase is Phase.OVER else waited_for

    def follow(self) -> None:
        """Stops the match while a pad is missing. If sand was running, somebody must say "go on"."""
        state, unplugged = self._state, self._unplugged()
        self._done_without &= set(unplugged)
        for seat in state.excused - set(unplugged):
            if state.match.seats[seat].device in PADS:
                self._live.ask(seat, ComeBack())
        if self.seats and not state.paused:
            self._goes_on_by_itself = self._live.due is None
            self._live.ask(HOST, Pause())
        elif self._goes_on_by_itself and not self.seats:
            self._goes_on_by_itself = False
            self._live.ask(HOST, Resume())

    def take_seat(self, device: int) -> bool:
        """For a pad that has none, also one that the match has gone on without. False if it took none."""
        seats = self._state.match.seats
        free = self.seats or self._unplugged()
        if device not in PADS or not free or any(seats[seat].device == device for seat in self._state.people):
            return False
        self._pads.rumble(device, Rumble.HELLO)
        self._pads.renumber(device, seats[free[0]].device)
        return True

    def screen(self, above: str) -> MessageScreen:
        state, missing = self._state, self.seats
        names = listed([words.short(state.match.seats[seat].name) for seat in missing])
        devices = {seat.device for seat in state.match.seats if seat.builds_here}
        ways = [Action(tr("Leave"), self._sitting.leave, "leave")]
        if len(devices) == 1:  # so the mouse and the keys are theirs as well
            ways.insert(0, Action(tr("Use the mouse"), self._use_the_mouse))
        elif set(state.present) - set(missing):
            ways.insert(0, Action(tr("Go on without {names}", names=names), self._go_on_without))
        screen = MessageScreen(
            tr("Plug in a gamepad for {names}.", names=names),
            tr("Any free gamepad can take the seat: press one of its buttons."),
            ways,
            kit.Picture(150, 110, lambda painter, rect: draw_hands(painter, rect, Hands.PAD)),
            above,
        )
        # The others are still pressing buttons, and no such press may go on without anybody.
        screen.first = screen.findChildren(QAbstractButton)[-1] if len(devices) > 1 else screen.first
        screen.on_pad = lambda press: self.take_seat(press.device)
        return screen

    def _use_the_mouse(self) -> None:
        self._done_without |= set(self.seats)
        self._go_on()

    def _go_on_without(self) -> None:
        for seat in self.seats:
            self._live.ask(HOST, GoOnWithout(seat))
        self._go_on()

    def _go_on(self) -> None:
        self._goes_on_by_itself = False
        if self._state.paused and not self._state.gathering:
            self._live.ask(HOST, Resume())
        self._sitting.refresh()
