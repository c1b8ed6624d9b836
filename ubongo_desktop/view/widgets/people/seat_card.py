"""The seats round the table, as set-up and the lobby show them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal, SignalInstance
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QRadialGradient
from PySide6.QtWidgets import QPushButton, QStackedLayout, QWidget

from ....model.play.faces import seat_avatar
from ....model.play.match import MOST_SEATS, Seat
from ... import face_words, kit, words
from ...art.pens import pen
from ...language import tr
from ...theme import ACCENT, DEEP, px
from ..buttons.face_button import FaceButton
from .player_bar import level_chooser


def _toggle(text: str, tip: str) -> QPushButton:
    made = kit.button(text, lambda: None, "tiny")
    made.setCheckable(True)
    kit.tip(made, tip)
    return made


def _tool(icon: str, name: str, do: SignalInstance) -> QPushButton:
    made = kit.sized(kit.named(kit.button("", do.emit, "tiny", icon), name), 32, 30)
    kit.tip(made, name)
    return made


class SeatCard(QWidget):
    """It only asks: whoever owns the seats shows the outcome with `show_seat`."""

    asked_who = Signal()
    asked_look = Signal()
    asked_youngest = Signal()
    changed = Signal(Seat)
    left = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.seat: Seat | None = None
        self.face = FaceButton("", None, 80)
        self.name = kit.NameLabel("", "heading")
        self.note = kit.NameLabel("", "small faint")
        self.edit = _tool("workshop", tr("Change name or picture"), self.asked_look)
        #: Take this player away from the table.
        self.leave = _tool("close", tr("Free this seat"), self.left)
        self.level = level_chooser(1)
        self._levels = QWidget()
        self._levels.setLayout(
            kit.column(kit.label(tr("Level"), "small faint"), kit.row(self.level, kit.STRETCH), gap=1)
        )
        #: A short switch on a seat: this is the youngest player.
        self.youngest = _toggle(tr("Youngest"), tr("The youngest rolls the die first."))
        #: A short switch on a seat: this player may ask for hints.
        self.hints = _toggle(tr("Hints"), tr("This player may ask for hints in the match."))
        self.add = FaceButton(tr("Add a player"), None, 72, tr("Add a player"), width=170)
        for button in (self.face, self.add):
            button.clicked.connect(self.asked_who)
        self.youngest.clicked.connect(self.asked_youngest)
        self.hints.clicked.connect(self._change)
        self.level.changed.connect(self._change)

        heading = kit.row((kit.column(self.name, self.note, gap=0), 1), self.edit, self.leave, gap=4)
        switches = kit.row(self.youngest, self.hints, kit.STRETCH, gap=4)
        choices = kit.column(kit.STRETCH, self._levels, switches, kit.STRETCH, gap=4)
        taken = kit.panel(kit.column(heading, kit.row(self.face, (choices, 1), gap=4), gap=0, margin=9))
        empty = QWidget()
        chair = kit.centred(kit.panel(kit.column(self.add, margin=8)))
        empty.setLayout(kit.column(kit.STRETCH, chair, kit.STRETCH, gap=0))
        self._pages = QStackedLayout(self)
        self._pages.addWidget(empty)
        self._pages.addWidget(taken)

    def show_seat(
        self, seat: Seat | None, youngest: bool = False, levels: bool = True, note: str = ""
    ) -> None:
        """A guest chooses their own name and look. An even race has no `levels`."""
        self.seat = None  # so that showing the level does not count as changing it
        self._pages.setCurrentIndex(seat is not None)
        kit.sized(self, 306, 156 if seat else 124)
        if seat is None:
            return
        name = words.rival_name(seat.strength) if seat.strength else seat.name
        if seat.strength:
            note = note or (face_words.as_good_as_me() if seat.matched else face_words.pace(seat.strength))
        self.name.setText(name)
        self.note.setText(note)
        self.note.setVisible(bool(note))
        self.face.show_look(seat_avatar(seat))
        kit.named(self.face, tr("Somebody else instead of {name}", name=name))
        self.face.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, seat.is_guest)
        self.face.setFocusPolicy(Qt.FocusPolicy.StrongFocus if not seat.is_guest else Qt.FocusPolicy.NoFocus)
        self.edit.setVisible(seat.builds_here)
        self.level.choose(seat.level)
        self._levels.setVisible(levels)
        self.youngest.setChecked(youngest)
        self.hints.setChecked(seat.hints)
        self.hints.setVisible(seat.is_person)
        self.seat = seat

    def _change(self) -> None:
        if self.seat is not None:
            self.changed.emit(replace(self.seat, level=self.level.value, hints=self.hints.isChecked()))


class SeatsTable(QWidget):
    """Four seats, clockwise round a table that has `middle` on it. The signals give the seat's place."""

    asked_who = Signal(int)
    asked_look = Signal(int)
    changed = Signal()

    def __init__(self, seats: Sequence[Seat], youngest: int, middle: kit.Item) -> None:
        super().__init__()
        self.seats: list[Seat | None] = [*seats, *[None] * (MOST_SEATS - len(seats))]
        self._youngest, self._levels = youngest, True
        self._notes: dict[int, str] = {}
        self.cards = [SeatCard() for _ in self.seats]
        for place, card in enumerate(self.cards):
            kit.named(card, tr("Seat {number}", number=place + 1))
            card.asked_who.connect(partial(self.asked_who.emit, place))
            card.asked_look.connect(partial(self.asked_look.emit, place))
            card.asked_youngest.connect(partial(self._make_youngest, place))
            card.changed.connect(partial(self.sit, place))
            card.left.connect(partial(self.sit, place, None))
        first, second, third, fourth = self.cards
        far, near = (
            kit.row(kit.STRETCH, left, kit.STRETCH, right, kit.STRETCH, gap=5)
            for left, right in ((first, second), (fourth, third))
        )
        self.setLayout(kit.column(far, kit.STRETCH, middle, kit.STRETCH, near, gap=4))
        self._show()

    @property
    def taken(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.seats if seat)

    @property
    def youngest(self) -> int:
        """Among those that are `taken`."""
        return sum(seat is not None for seat in self.seats[: self._youngest])

    def sit(self, place: int, seat: Seat | None) -> None:
        self.seats[place] = seat
        if self.seats[self._youngest] is None:
            self._youngest = next((index for index, each in enumerate(self.seats) if each), 0)
        self._show()
        self.changed.emit()

    def show_levels(self, shown: bool) -> None:
        self._levels = shown
        self._show()

    def show_notes(self, notes: Sequence[str]) -> None:
        """One for each seat that is taken."""
        self._notes = dict(zip((place for place, seat in enumerate(self.seats) if seat), notes, strict=True))
        self._show()

    def _make_youngest(self, place: int) -> None:
        self._youngest = place
        self.sit(place, self.seats[place])

    def _show(self) -> None:
        for place, (card, seat) in enumerate(zip(self.cards, self.seats, strict=True)):
            card.show_seat(seat, place == self._youngest, self._levels, self._notes.get(place, ""))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            top = QRectF(self.rect()).adjusted(px(8), px(56), -px(8), -px(56))
            cloth = QRadialGradient(top.center(), top.width() / 2)
            cloth.setColorAt(0, ACCENT)
            cloth.setColorAt(1, DEEP)
            painter.setBrush(cloth)
            painter.setPen(pen(QColor("#c98f4e"), px(12)))
            painter.drawRoundedRect(top, top.height() / 2, top.height() / 2)
