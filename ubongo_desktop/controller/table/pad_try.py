"""A short first try for those who are new to a gamepad. Up to four have it at once, with no clock."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial

from ...model.play.faces import seat_avatar
from ...model.play.match import Seat
from ...station.intents import Do, Intent
from ...view import kit
from ...view.art.pad_legend import draw_start_buttons
from ...view.language import tr
from ...view.screens.message import Action
from ...view.table.pane import CHEERING, Plate
from ...view.table.tableau import Tableau
from ..shell import Shell
from .builder import Builder, State
from .pad_lesson import PadLesson


class PadTry:
    """`players` are by their pads. `then` follows when all have built, or somebody skips."""

    def __init__(self, shell: Shell, players: Mapping[int, Seat], then: Callable[[], object]) -> None:
        self._shell, self._then, page = shell, then, shell.window.play
        shell.clear_table()
        self.lessons = [
            PadLesson(shell, seat.name, pad, self._go_on_if_done) for pad, seat in players.items()
        ]
        shell.activity = shell.table = self
        for builder, seat in zip(self.builders, players.values(), strict=True):
            builder.pane.plate = Plate(seat.name, seat_avatar(seat))
        page.show_heading(tr("Try your gamepad"))
        page.show_side(None)
        page.show_station(None)
        page.hourglass.hide()
        page.rail.tools[Do.PAUSE].hide()
        makes = {shell.pads.plugged[pad] for pad in players}
        starts = kit.sized(kit.Picture(170, 32, partial(draw_start_buttons, makes=makes)), 170, 32)
        page.offer([Action(tr("Skip"), self._go_on, "next")], above=starts)
        page.show_table(Tableau([builder.pane for builder in self.builders]))
        shell.window.show_screen(page)
        for lesson in self.lessons:
            lesson.begin()

    @property
    def builders(self) -> list[Builder]:
        return [lesson.builder for lesson in self.lessons]

    @property
    def players(self) -> list[str]:
        return [builder.player for builder in self.builders]

    @property
    def is_busy(self) -> bool:
        return True

    def obey(self, device: int, intent: Intent) -> None:
        if intent in (Do.PAUSE_OR_GO_ON, Do.PUT_BACK):
            self._go_on()
        for builder in self.builders:
            if builder.device == device and builder.state is State.BUILDING:
                builder.obey(device, intent)

    def follow_pads(self) -> None:
        for builder in self.builders:
            builder.has_lost_pad()
        self._go_on_if_done()

    def pause(self, hidden: bool = False) -> None:
        pass

    def stop(self) -> None:
        for builder in self.builders:
            builder.stop()

    def _go_on_if_done(self) -> None:
        """Nobody waits for a pad that has gone."""
        plugged = self._shell.pads.plugged
        if all(each.brief.build.solved or each.device not in plugged for each in self.builders):
            self._shell.timer.start(CHEERING, self._go_on)

    def _go_on(self) -> None:
        self._shell.clear_table()
        self._then()
