"""One place at the set-up table: a face, and before it that player's hands and card."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ....model.play.faces import seat_avatar
from ....model.play.match import Seat
from ....model.play.seating import ANY_PHONE, INVITED
from ....model.skill.hands import Hands
from ... import face_words, kit, pace_words, words
from ...art.cards import LEVEL_COLOURS
from ...art.devices import draw_key
from ...art.dice import draw_die_face
from ...art.faces import colour_of
from ...art.hands import draw_hands
from ...art.icons import draw_icon
from ...art.pens import NO_BRUSH, pen, rounded, unit_box, write
from ...hands_words import BUZZER_KEYS, hands_name
from ...language import tr
from ...phrasing import rival_name
from ...theme import GOLD, INK, WHITE, faded
from ..buttons.face_button import FaceButton
from ..buttons.token import Token


def draw_card_back(painter: QPainter, rect: QRectF, sign: str, level: int = 0) -> None:
    """A face-down card in the colour of its level."""
    with unit_box(painter, rect, 1.5, 2):
        rounded(painter, QRectF(-0.7, -0.95, 1.4, 1.9), 0.2, LEVEL_COLOURS[level], pen(INK, 0.07))
        painter.setPen(pen(faded(WHITE, 0.6), 0.04))
        painter.setBrush(NO_BRUSH)
        painter.drawRoundedRect(QRectF(-0.56, -0.81, 1.12, 1.62), 0.1, 0.1)
        write(painter, QRectF(-0.52, -0.8, 1.04, 1.6), sign, 1.05, WHITE)


def draw_seat_hands(painter: QPainter, rect: QRectF, seat: Seat) -> None:
    """Real pieces have their buzzer beside them."""
    if not seat.has_real_pieces:
        draw_hands(painter, rect, seat.hands if seat.is_person else None)
        return
    with unit_box(painter, rect, 100, 72):
        draw_hands(painter, QRectF(-50, -36, 88, 66), Hands.REAL)
        if seat.device in BUZZER_KEYS:
            draw_key(painter, QRectF(14, 0, 36, 36), BUZZER_KEYS[seat.device])
        else:
            draw_hands(painter, QRectF(4, 0, 48, 36), replace(seat, real=False).hands)


def _draw_deal(painter: QPainter, rect: QRectF, seat: Seat, even: bool, youngest: bool) -> None:
    """The seat's card, with the die if it rolls first and a bulb if it may ask for hints."""
    with unit_box(painter, rect, 56, 72):
        sign = str(seat.step or "=") if even else str(seat.level)
        draw_card_back(painter, QRectF(-26, -35, 52, 70), sign, 0 if even else seat.level)
        if youngest:
            draw_die_face(painter, QRectF(9, 16, 21, 21), 5)
        if seat.hints:
            rounded(painter, QRectF(8, -38, 22, 22), 11, GOLD, pen(INK, 1.5))
            draw_icon(painter, QRectF(11, -35, 16, 16), "hint")


class SeatCard(QWidget):
    """One seat at set-up. It only signals clicks, and the controller calls `show_seat` with the result."""

    asked_who = Signal()
    asked_hands = Signal()
    asked_deal = Signal()
    left = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.seat: Seat | None = None
        self.face = FaceButton("", None, 96)
        self.face.let_grow()
        self.name = kit.NameLabel("", "heading", centre=True)
        #: Take this player away from the table.
        self.leave = kit.sized(kit.icon_button("close", tr("Free this seat"), self.left.emit), 30, 30)
        self.hands, self.deal = Token(112, 124), Token(72, 124)
        self.face.clicked.connect(self.asked_who)
        self.hands.clicked.connect(self.asked_hands)
        self.deal.clicked.connect(self.asked_deal)
        plate = kit.sized(kit.holding(kit.row((self.name, 1), self.leave, gap=2, margin=2)), height=34)
        self._tokens = tokens = kit.holding(kit.row((self.hands, 3), (self.deal, 2), gap=0))
        tokens.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self.setLayout(kit.column(kit.STRETCH, (self.face, 500), plate, (tokens, 400), kit.STRETCH, gap=0))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.face.setMaximumHeight(max(self.width(), self.face.sizeHint().height()))
        self._tokens.setMaximumHeight(self.width() * 4 // 5)

    def show_free(self, offers_phone: bool, offers_pad: bool) -> None:
        self._show_nobody(None)
        if offers_pad:
            #: On a free seat: press a gamepad's button to sit down here.
            self.name.setText(tr("Press a pad’s button"))
        self.hands.setVisible(offers_phone)
        self.hands.show_thing(partial(draw_hands, hands=Hands.FINGER), tr("Add a phone"), None, faint=True)

    def show_seat(self, seat: Seat, even: bool, youngest: bool, note: str, absent: bool) -> None:
        """A `note` stands in place of the name of its hands. They are `absent` if it still waits for them."""
        draw = partial(draw_seat_hands, seat=seat)
        self.hands.show()
        if seat == ANY_PHONE:
            self._show_nobody(seat)
            self.hands.show_thing(draw, hands_name(seat.hands), None, faint=True)
            return
        self.seat, look = seat, seat_avatar(seat)
        name = rival_name(seat.strength) if seat.strength else seat.name
        if seat.strength:
            note = face_words.as_good_as_me() if seat.matched else face_words.pace(seat.strength)
        self.name.setText(name)
        self.face.show_look(look)
        kit.named(self.face, tr("Somebody else instead of {name}", name=name))
        # A guest chooses their own name and look.
        joined = seat.is_guest and seat.device != INVITED
        self.face.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, joined)
        self.face.setFocusPolicy(Qt.FocusPolicy.NoFocus if joined else Qt.FocusPolicy.StrongFocus)
        self.hands.show_thing(draw, note or hands_name(seat.hands), colour_of(look), absent)
        deal = partial(_draw_deal, seat=seat, even=even, youngest=youngest)
        #: Under a card's back in an even race: the game picks cards that suit the player's pace.
        step = pace_words.step_name(seat.step) if seat.step else tr("Own pace")
        self.deal.show_thing(deal, step if even else words.level_name(seat.level), colour_of(look))
        for token in (self.hands, self.deal):
            token.setAccessibleDescription(name)
        self.deal.show()
        self.leave.show()

    def _show_nobody(self, seat: Seat | None) -> None:
        self.seat = seat
        self.name.clear()
        self.face.show_look(None)
        kit.named(self.face, tr("Add a player"))
        self.face.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, False)
        self.face.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.deal.hide()
        self.leave.setVisible(seat is not None)
