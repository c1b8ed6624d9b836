"""Keeps the pointing hand on the next thing to do, for the device that the builder last used."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...model.play.devices import KEYS, MOUSE, PADS
from ...model.puzzle.build import Lift, Place
from ...model.puzzle.geometry import QuarterTurn
from ...station.guiding import Drag, by_keys, by_pad, by_pointer
from ...station.intents import Do, Intent, LookRound
from ...station.pixels import Pixel
from ...station.station import Station
from ...view.table.gestures import keys_for
from ...view.table.pad_controls import button_for
from ...view.table.pane import Pane
from ...view.table.pointing import Gesture, Keys, PadButton
from ...view.theme import px

if TYPE_CHECKING:
    from ..shell import Shell

_TIPS = {
    QuarterTurn.TIP_AWAY: (0, -1),
    QuarterTurn.TIP_TOWARDS: (0, 1),
    QuarterTurn.TIP_LEFT: (-1, 0),
    QuarterTurn.TIP_RIGHT: (1, 0),
}


class PointingHand:
    """`step` is what it shows. With `by_ways` it turns by "Another way", and with `by_tumbling` by a drag."""

    def __init__(self, shell: Shell, station: Station, pane: Pane, has_rail: bool) -> None:
        self._shell, self._station, self._pane, self._has_rail = shell, station, pane, has_rail
        self.step: Drag | Intent | None = None
        self.by_ways = self.by_tumbling = False
        self._shown_for: object = None

    def show(self, wanted: Lift | Place | Intent | None, device: int) -> None:
        station = self._station
        if wanted is None and self._shown_for is None:
            return
        step = self._step_to(wanted, device) if wanted else None
        # The same key may be wanted twice running, and the hand then presses it anew.
        progress = None if device == MOUSE else (station.scene.ghost, station.scene.chosen)
        shown_for = (step, device, progress, self.by_tumbling) if step is not None else None
        if shown_for != self._shown_for:
            self.step, self._shown_for = step, shown_for
            gesture = self._gesture(device)
            self._pane.pointing = None if gesture is None else (gesture, self._shell.clock.monotonic())
            if self._has_rail:
                self._point_at_rail(device)

    def _step_to(self, wanted: Lift | Place | Intent, device: int) -> Drag | Intent:
        station = self._station
        if not isinstance(wanted, Lift | Place):
            return self._drag_of_table() if device == MOUSE and isinstance(wanted, LookRound) else wanted
        step = (by_pointer if device == MOUSE else by_pad if device in PADS else by_keys)(station, wanted)
        by_ways = self.by_ways and station.offers_ways
        return Do.ANOTHER_WAY if by_ways and isinstance(step, QuarterTurn) else step

    def _drag_of_table(self) -> Drag:
        """Along the near edge, between the waiting pieces."""
        camera = self._station.camera
        y = camera.height - camera.margins[1] - px(64)
        return Drag(Pixel(camera.width * 0.38, y), Pixel(camera.width * 0.62, y))

    def _gesture(self, device: int) -> Gesture | None:
        if self.step is None or isinstance(self.step, Drag):
            return self.step
        if device == KEYS:
            buttons = self._shell.window.play.turn_pad.buttons
            return Keys(
                (buttons[self.step].key,) if isinstance(self.step, QuarterTurn) else keys_for(self.step)
            )
        make = self._shell.pads.plugged.get(device)
        return None if make is None else PadButton(make, button_for(self.step))

    def _point_at_rail(self, device: int) -> None:
        rail, step = self._shell.window.play.rail, self.step
        turn = step if isinstance(step, QuarterTurn) else None
        rail.turn_pad.suggest(turn)
        if device != MOUSE:
            rail.hand.point_at(None)
        elif step is Do.HINT:
            rail.hand.point_at(rail.first_offer)
        elif turn is None:
            rail.hand.point_at(rail.another_way if step is Do.ANOTHER_WAY else None)
        elif self.by_tumbling and turn in _TIPS:
            rail.hand.point_at(rail.turn_pad.stage, Pixel(*(px(60) * each for each in _TIPS[turn])))
        else:
            rail.hand.point_at(rail.turn_pad.buttons[turn])
