"""The seats with real pieces: what their stations show, and what their buzzers do at this moment (D20)."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from ...model.play.attempt import Outcome
from ...model.play.commands import Call, GiveUp, TakeBack
from ...model.play.devices import BUZZERS, KEYS, PADS
from ...model.play.events import Event, TurnEnded
from ...model.play.state import Phase
from ...model.play.views import Stage, View
from ...model.puzzle.card import Task
from ...pads.buttons import Button, Rumble
from ...station.intents import Do, Intent, Point, Stroke
from ...view import words
from ...view.art.real_pieces import SHIFT, Cap
from ...view.hands_words import BUZZER_KEYS
from ...view.language import tr
from ...view.screens.match.seat_words import is_awaited
from ...view.screens.message import Action
from ...view.sounds import Sound
from ...view.table.pane import CHEERING, Pane
from ...view.table.real_station import RealStation, Sign, main_rect, second_rect
from .seat import device_of, level_of

if TYPE_CHECKING:
    from .stretch import Sitting


class Buzzers:
    """A buzzer does what its sign says. Its second sign is for Shift and the key, or a pad's B."""

    def __init__(self, sitting: Sitting) -> None:
        self._sitting, self._shell, self._live = sitting, sitting.shell, sitting.live
        # For each seat here: its device, or None for any; its pane; and what its two signs do.
        self._offered: dict[int, tuple[int | None, Pane, Action | None, Action | None]] = {}

    # Input

    def obey(self, device: int, intent: Intent) -> bool:
        """False if the intent is for somebody else."""
        for own, pane, main, second in self._offered.values():
            does = None
            if isinstance(intent, Point) and intent.stroke is Stroke.DOWN:
                signs = (main_rect(pane), main), (second_rect(pane), second)
                does = next((each for rect, each in signs if rect.contains(intent.at.x, intent.at.y)), None)
            elif own in (None, device) and intent is Do.TAKE_OR_PUT:
                does = main
            elif own in (None, device) and intent is Do.UNDO and device in PADS:
                does = second
            elif own in (None, device) and intent is Do.PUT_BACK and device != KEYS:
                # A neighbour may be holding Shift, and that must cost no call.
                does = second or (main if device in BUZZERS else None)
            if does is not None:
                does.do()
                return True
        return device in BUZZERS and intent is Do.PUT_BACK  # too late to take back, and no wish to leave

    def follow(self, events: Sequence[Event]) -> None:
        """Their eyes are on the wood, so the last grain must be heard."""
        ended = [event for event in events if isinstance(event, TurnEnded) and event.seat in self._offered]
        if any(event.attempt.outcome is Outcome.RAN_OUT for event in ended):
            self._shell.sounds.play(Sound.REFUSAL)

    @property
    def in_use(self) -> list[int]:
        """The seats here that may call, or take a call back, at any moment."""
        return [seat for seat in self._live.session.state.under_way if seat in self._offered]

    @property
    def ways_to_give_up(self) -> list[Action]:
        match, turns, actions = self._live.saved.match, self._live.session.state.turns, []
        for seat in (each for each in self.in_use if turns[each].called is None):
            text = tr("{name} gives up", name=words.short(match.seats[seat].name, 10))
            give_up = partial(self._live.ask, seat, GiveUp(match.round.number))
            actions.append(Action(text, give_up, "give-up", tr("Really give up?")))
        return actions

    # Showing

    def show_in_race(self, view: View, index: int, pane: Pane) -> bool:
        """False while its card lies face down, which is then left to the race to show."""
        seat = view.seats[index]
        if seat.seat.builds_here and seat.under_way:
            seat = self._live.view_for(index).seats[index]  # others may be on a clock of their own (D3)
        face_up, main, second = seat.stage not in (Stage.WAITING, Stage.OUT), None, None
        if seat.may_take_back:
            second = Action(tr("Take it back"), partial(self._live.ask, index, TakeBack(view.round)))
        elif seat.under_way and face_up:
            main = Action(tr("Ubongo!"), partial(self._live.ask, index, Call(view.round)))
        elif is_awaited(view, index) and not view.round_is_over:
            onward = tr("Roll the die") if view.phase is Phase.ROLL else tr("Turn the hourglass")
            main = Action(
                tr("Go on") if view.paused else onward, partial(self._sitting.ready, seat.seat.device)
            )
        seen = isinstance(pane.extras, RealStation) and pane.extras.card is not None
        self.show(view, index, pane, (seat.task or view.roll) if face_up else None, main, second)
        if face_up:
            pane.station, pane.cover, pane.caption = None, None, ""
        if seat.stage is not Stage.SOLVED:
            pane.called_at = None
        elif pane.called_at is None:
            pane.called_at = self._shell.clock.monotonic() - CHEERING * (not seen)
            if seen:
                self._shell.sounds.play(Sound.UBONGO, pane.colour)
                self._shell.pads.rumble(seat.seat.device, Rumble.CALL)
        return face_up

    def show(
        self,
        view: View,
        index: int,
        pane: Pane,
        card: Task | int | None,
        main: Action | None,
        second: Action | None,
    ) -> None:
        """A guest's signs are on their phone."""
        seat = view.seats[index].seat
        if seat.builds_here:
            self._offered[index] = device_of(view, index), pane, main, second
        signs = (
            Sign(self._caps(seat.device, button), action.text) if action and seat.builds_here else None
            for action, button in ((main, Button.A), (second, Button.B))
        )
        pane.extras = RealStation(level_of(view, index), card, not view.round_is_over, *signs)

    def _caps(self, device: int, button: Button) -> tuple[Cap, ...]:
        """With its pad pulled out, a sign can still be clicked."""
        if device in BUZZER_KEYS:
            return (BUZZER_KEYS[device],) if button is Button.A else (SHIFT, BUZZER_KEYS[device])
        make = self._shell.pads.plugged.get(device)
        return () if make is None else ((make, button),)
