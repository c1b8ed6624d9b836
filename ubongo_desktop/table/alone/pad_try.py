"""A short first try for those who are new to a gamepad. Up to four have it at once, with no clock."""

import math
from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from ...model.play.faces import seat_avatar
from ...model.play.match import Seat
from ...model.puzzle.build import Build, Move
from ...model.puzzle.card import Card
from ...model.puzzle.geometry import ROTATIONS, QuarterTurn, nearest_rotation
from ...model.puzzle.pieces import Placement
from ...model.solver.hints import Advice
from ...pads.buttons import Make
from ...station.intents import Do, Intent, Steer
from ..building.builder import Builder, builder_at
from ..offers import Choice, Offers
from ..phrases import Words, phrase
from ..picture import CHEERING, Picture, Plate
from ..services import Services
from ..table import Exit, Table
from .tutorial import tutorial_task

_SPINS = QuarterTurn.SPIN_LEFT, QuarterTurn.SPIN_RIGHT


class PadTry(Table):
    """The first piece is spun, the second is tipped, and "Another way" turns the third.

    `seats` are by their pads. `then` follows when all have built, or somebody skips.
    """

    def __init__(self, services: Services, seats: Mapping[int, Seat], then: Exit) -> None:
        super().__init__(services, then)
        self._seats, self._ends_at, task = list(seats.values()), math.inf, tutorial_task()
        self._builders = [
            Builder(services, self, seat.name, Card.of("", 0, [task]), Build(task), pad, waits=True)
            for pad, seat in seats.items()
        ]
        self._laid_out = dict.fromkeys(self._builders, 0)  # how many pieces each has been taught
        for builder in self._builders:
            builder.hinting.think(partial(self._lead, builder))

    @property
    def players(self) -> list[str]:
        return [seat.name for seat in self._seats]

    @property
    def builders(self) -> Mapping[int, Builder]:
        return dict(enumerate(self._builders))

    def play(self, builder: Builder, move: Move) -> bool:
        builder.build.play(move, 0.0)
        return True

    def grants_hint(self, builder: Builder) -> bool:
        return False

    def _lead(self, builder: Builder, advice: Advice) -> None:
        if not advice.take_out and self._laid_out[builder] == len(builder.build.placements):
            self._laid_out[builder] += 1
            _lay_out(builder, advice.put_in[0], to_spin=self._laid_out[builder] == 1)
        builder.hinting.by_ways = len(advice.moves) == 1
        builder.hinting.lead(advice)

    def _advance(self) -> None:
        for builder in self._builders:
            if builder.advance() and builder.at_work:
                builder.hinting.think(partial(self._lead, builder))
        # Nobody waits for a pad that has gone.
        if all(each.build.solved or each.own not in self.services.pads.plugged for each in self._builders):
            self._ends_at = min(self._ends_at, self.now + CHEERING)
        if self.now >= self._ends_at:
            self.leave()

    def _due(self) -> float | None:
        return None if self._ends_at == math.inf else self._ends_at - self.now

    def _obey(self, device: int, intent: Intent) -> None:
        if intent in (Do.PAUSE_OR_GO_ON, Do.PUT_BACK):
            self.leave()
        elif (builder := builder_at(self._builders, device)) and builder.at_work:
            builder.obey(device, intent)

    def _paint(self, offers: Offers) -> Picture:
        plugged = self.services.pads.plugged
        stations = (
            replace(
                builder.picture(_next_step(builder, plugged.get(builder.device))),
                plate=Plate(seat.name, seat_avatar(seat)),
            )
            for builder, seat in zip(self._builders, self._seats, strict=True)
        )
        return Picture(
            "pads",
            phrase("Try your gamepad"),
            stations=tuple(stations),
            offers=offers.row(None, Choice(phrase("Skip"), self.leave, "next")),
            skip_with=frozenset(plugged[each.device] for each in self._builders if each.device in plugged),
        )


def _lay_out(builder: Builder, goal: Placement, to_spin: bool) -> None:
    """Turns the piece so that it is one spin, or else one tip, away from its goal."""
    piece, side = goal.piece, builder.station.camera.side
    for start in ROTATIONS:
        _, turns = nearest_rotation(start, lambda each: piece.turned(each) == goal.shape, side)
        if [turn in _SPINS for turn in turns] == [to_spin]:
            builder.station.turn_to(piece, start)
            return


def _next_step(builder: Builder, make: Make | None) -> Words:
    if (pointing := builder.hinting.pointing(builder.device)) is None:
        return ""
    step, scene = pointing.step, builder.station.scene
    if step in _SPINS:
        return phrase("A shoulder button spins it.")
    if isinstance(step, QuarterTurn) and make is not None and not make.has_right_stick:
        return phrase("Hold this button and push a direction to tip it over.")
    if isinstance(step, QuarterTurn):
        return phrase("The right stick tips it over.")
    if step is Do.ANOTHER_WAY:
        return phrase("“Another way” turns it for you.")
    if step is Do.UNDO:
        return phrase("Not this way. Undo takes it back.")
    if isinstance(step, Steer) and scene.held is None:
        return phrase("Move the ring to the piece under the arrow.")
    if scene.guide is None:
        return phrase("Take out the piece under the arrow.")
    if isinstance(step, Steer):
        return phrase("Move the marked piece onto its see-through twin.")
    return phrase("Take the piece under the arrow.") if scene.held is None else phrase("Put it down.")
