"""What evens a race: who gets what, the wait of a head start, and the host's changes between rounds."""

from __future__ import annotations

import math
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from ....model.play.commands import Reseat
from ....model.play.faces import seat_avatar
from ....model.play.views import SeatView, View
from ....model.puzzle.card import LEVELS
from ....model.skill.ladder import STEPS
from ... import kit, pace_words, words
from ...art.pens import write
from ...art.ranks import draw_stairs
from ...language import tr, tr_n
from ...theme import INK
from ...widgets.box.hourglass import Hourglass, Sand
from ...widgets.people.face import Face
from ...widgets.people.seats import Racer, SeatHeading, mood_of
from ..screen import Screen


def _face(seat: SeatView, size: int) -> QWidget:
    return kit.sized(Face(seat_avatar(seat.seat), size), size, size)


def who_gets_what(view: View) -> QWidget:
    """A line for each seat of the round."""
    lines = []
    for seat, name in zip(view.seats, words.seat_names(view), strict=True):
        if seat.step:
            stairs = kit.sized(kit.Picture(60, 22, partial(draw_stairs, step=seat.step)), width=60)
            cards, start = pace_words.step_with_pieces(seat.step), pace_words.start(seat.head_start)
            line = kit.row(
                _face(seat, 28),
                (kit.NameLabel(name, "strong"), 4),
                stairs,
                (kit.NameLabel(cards), 6),
                (kit.NameLabel(start, "strong" if seat.head_start else "faint"), 5),
                gap=8,
                margin=3,
            )
            lines.append(kit.panel(line, "plain"))
    table = QWidget()
    table.setLayout(kit.column(kit.STRETCH, *lines, kit.STRETCH, gap=3))
    return table


class HeadStartScreen(Screen):
    """The sand runs, the others build, and the viewer's card is still face down."""

    def __init__(self, view: View) -> None:
        super().__init__()
        assert view.me is not None
        names, self._opens_at = words.seat_names(view), view.seats[view.me].head_start
        self._sand, self._hourglass = Sand(view.sand_starts_at, view.sand_ends_at), Hourglass()
        self._left = 0
        self._number = kit.Picture(
            200, 100, lambda painter, rect: write(painter, rect, str(self._left), rect.height(), INK)
        )
        self._count = kit.label("", "strong", wrap=True, centre=True)
        own = kit.column(
            kit.STRETCH, self._number, self._count, kit.centred(self._hourglass), kit.STRETCH, margin=12
        )
        self._others = {
            index: (SeatHeading(seat, names[index], size=72), Racer(names[index], 120, 100))
            for index, seat in enumerate(view.seats)
            if index != view.me and seat.step
        }
        lanes = (kit.column(heading, (racer, 1), margin=10) for heading, racer in self._others.values())
        self.lay_out(
            tr("{name}, give the others a head start", name=words.short(names[view.me])),
            tr("That makes the race even. Keep your hand ready."),
            (kit.row(kit.sized(kit.panel(own, "lit"), width=280), *((kit.panel(n), 1) for n in lanes)), 1),
        )
        self.show_view(view, view.seconds)

    def show_view(self, view: View, seconds: float) -> None:
        for index, (heading, racer) in self._others.items():
            heading.face.feel(mood_of(view.seats[index]))
            racer.show_seat(view.seats[index], drop=True)
        self._left = max(math.ceil(self._opens_at - seconds), 1)
        self._number.update()
        self._count.setText(
            tr_n("Your card turns up in {n} second.", "Your card turns up in {n} seconds.", self._left)
        )
        self._hourglass.show_time(self._sand, seconds)


class LevelsScreen(Screen):
    changed = Signal(Reseat)

    def __init__(self, view: View) -> None:
        super().__init__()
        self._view = view
        self.pickers: list[kit.Chooser | kit.Picker] = []
        self.hints: list[QCheckBox] = []
        lines = [self._line(index, name) for index, name in enumerate(words.seat_names(view))]
        self.first = kit.button(tr("Done"), self.back.emit, "main")
        advice = (
            tr("The game picks each step to make the race even. You can pick one yourself.")
            if view.even
            else tr("A change counts from the next round on.")
        )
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
