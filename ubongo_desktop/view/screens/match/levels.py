"""The host's changes between rounds: levels, steps and hints."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from ....model.play.commands import Reseat
from ....model.play.faces import seat_avatar
from ....model.play.views import View
from ....model.skill.ladder import STEPS
from ... import kit, pace_words
from ...language import tr
from ...phrasing import seat_names
from ...widgets.people.face import Face
from ...widgets.people.player_bar import level_chooser
from ..screen import Screen


class LevelsScreen(Screen):
    changed = Signal(Reseat)

    def __init__(self, view: View) -> None:
        super().__init__()
        self._view = view
        self.pickers: list[kit.Chooser | kit.Picker] = []
        self.hints: list[QCheckBox] = []
        cards = [
            self._card(index, name)
            for index, name in enumerate(seat_names([each.seat for each in view.seats]))
        ]
        self.first = kit.button(tr("Done"), self.back.emit, "main")
        advice = pace_words.about_steps() if view.even else tr("A change counts from the next round on.")
        seats = kit.centred(*cards)
        self.lay_out(tr("Levels and hints"), advice, kit.STRETCH, seats, kit.centred(self.first), kit.STRETCH)

    def _card(self, index: int, name: str) -> QWidget:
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
            picker = level_chooser(seat.level)
            picker.changed.connect(tell)
        hints = kit.tick_box(tr("Allow hints"), seat.hints, lambda _: tell())
        if not seat.is_person:
            kit.keep_room(hints)
            hints.hide()
        self.pickers.append(kit.named(picker, name))
        self.hints.append(hints)
        face = kit.centred(Face(seat_avatar(seat), 130))
        card = kit.column(
            face, kit.NameLabel(name, "title", centre=True), picker, kit.centred(hints), margin=12
        )
        return kit.sized(kit.panel(card), width=238)

    def _tell(self, index: int) -> None:
        seat, chosen, hints = self._view.seats[index].seat, self.pickers[index].value, self.hints[index]
        level, step = (seat.level, chosen) if self._view.even else (chosen, None)
        self.changed.emit(Reseat(index, level, step, hints.isChecked()))
