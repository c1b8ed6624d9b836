"""The host's changes between rounds: levels, steps and hints (D19)."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from ....model.play.commands import Reseat
from ....model.play.faces import seat_avatar
from ....model.play.views import SeatView, View
from ....model.puzzle.card import LEVELS
from ....model.skill.ladder import STEPS
from ... import kit, pace_words, words
from ...language import tr
from ...phrasing import seat_names
from ...widgets.people.face import Face
from ..screen import Screen


def _face(seat: SeatView, size: int) -> QWidget:
    return kit.sized(Face(seat_avatar(seat.seat), size), size, size)


class LevelsScreen(Screen):
    changed = Signal(Reseat)

    def __init__(self, view: View) -> None:
        super().__init__()
        self._view = view
        self.pickers: list[kit.Chooser | kit.Picker] = []
        self.hints: list[QCheckBox] = []
        lines = [
            self._line(index, name)
            for index, name in enumerate(seat_names([each.seat for each in view.seats]))
        ]
        self.first = kit.button(tr("Done"), self.back.emit, "main")
        advice = pace_words.about_steps() if view.even else tr("A change counts from the next round on.")
        sheet = kit.panel(kit.column(*lines, kit.centred(self.first), margin=16))
        body = kit.centred(kit.sized(sheet, width=820))
        self.lay_out(tr("Levels and hints"), advice, kit.STRETCH, body, kit.STRETCH)

    def _line(self, index: int, name: str) -> QWidget:
        seat, tell = self._view.seats[index].seat, partial(self._tell, index)
        picker: kit.Chooser | kit.Picker
        if self._view.even:
            #: In a list of steps: the game picks the step that suits the player.
            steps: dict[int | None, str] = {None: tr("The game picks")}
            picker = kit.Picker(
                steps | {step: pace_words.step_with_pieces(step) for step in STEPS}, seat.step
            )
            picker.currentIndexChanged.connect(lambda _: tell())
        else:
            picker = kit.Chooser({level: words.level_name(level) for level in LEVELS}, seat.level)
            picker.changed.connect(tell)
        hints = kit.named(QCheckBox(tr("Allow hints")), tr("Allow hints"))
        hints.setChecked(seat.hints)
        if not seat.is_person:
            room = hints.sizePolicy()
            room.setRetainSizeWhenHidden(True)
            hints.setSizePolicy(room)
            hints.hide()
        hints.toggled.connect(lambda _: tell())
        self.pickers.append(kit.named(picker, name))
        self.hints.append(hints)
        face = _face(self._view.seats[index], 44)
        return kit.panel(kit.row(face, (kit.NameLabel(name, "heading"), 1), picker, hints, margin=8), "plain")

    def _tell(self, index: int) -> None:
        seat, chosen, hints = self._view.seats[index].seat, self.pickers[index].value, self.hints[index]
        level, step = (seat.level, chosen) if self._view.even else (chosen, None)
        self.changed.emit(Reseat(index, level, step, hints.isChecked()))
