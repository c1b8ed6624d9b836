"""The piece itself, to be tumbled, between six buttons laid out like the keys that turn it (H16)."""

import math
import time
from functools import lru_cache, partial

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QBrush,
    QColor,
    QGuiApplication,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QTransform,
)
from PySide6.QtWidgets import QSizePolicy, QToolButton, QWidget

from ....model.journey.looks import Cloth
from ....model.puzzle.geometry import UNTURNED, QuarterTurn, Rotation, quarter_turn
from ....model.puzzle.pieces import Piece
from ....station.camera import HOME, Angle, Vectors
from ....station.intents import Do
from ....station.poses import Pose, reach_of
from ....station.scene import Glider
from ... import kit, words
from ...art.cubes import draw_tumbled, draw_turn
from ...art.lands import rim_colour
from ...art.looks import cloth_image
from ...art.pens import canvas, glow, pen, rounded, unit_box, write
from ...language import tr
from ...table.gestures import TURN_KEYS, pixel, tumble_by
from ...table.keys import likely_letters
from ...theme import GOLD, INK, SOFT, TEXT, look, px

FINGER = 44  # pixels: the smallest target, however small the window (H19)
# Between two pictures of a tumbling piece: while it is dragged here, and while the eye is on the table.
_WATCHED_MS, _GLANCED_MS = 33, 125


class TableButton(QToolButton):
    """It leaves the keys with the table."""

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setMinimumSize(FINGER, FINGER)

    def sizeHint(self) -> QSize:
        return QSize(FINGER, max(FINGER, px(42)))


class _TurnButton(TableButton):
    def __init__(self, turn: QuarterTurn, key: str) -> None:
        super().__init__()
        self.turn, self.key, self.lit, self.lettered = turn, key, False, True

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.lit:
                rounded(painter, QRectF(self.rect()).adjusted(1, 1, -1, -1), px(9), GOLD, pen(INK, 2))
            room = QRectF(self.rect()).adjusted(px(8), px(2), 0, -px(2))
            draw_turn(
                painter,
                room,
                quarter_turn(self.turn),
                INK if self.lit else TEXT if self.isEnabled() else SOFT,
            )
            if self.lettered:
                corner = QRectF(px(3), self.height() - px(17), px(14), px(14))
                write(painter, corner, self.key, px(11), INK if self.lit else SOFT)


@lru_cache(maxsize=1)
def _ground(width: int, height: int, scale: float, radius: int, rim: int, cloth: Cloth | None) -> QPixmap:
    """A patch of the table, on which a piece looks as it does there."""
    with canvas(math.ceil(width * scale), math.ceil(height * scale)) as (image, painter):
        painter.fillRect(image.rect(), QColor(rim))
        painter.scale(scale, scale)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        table = QBrush(cloth_image(cloth))
        table.setTransform(QTransform().rotate(16).scale(radius / 10, radius / 10))
        rounded(painter, QRectF(1, 1, width - 2, height - 2), radius, table, pen(look.colours.edge, 2))
        glow(painter, "#1a0805", width * 0.53, height * 0.55, min(width, height) * 0.44, 0.4)
    image.setDevicePixelRatio(scale)
    return QPixmap.fromImage(image.convertToFormat(image.Format.Format_RGB32))


class _Stage(kit.Drawn):
    """It is seen from the side of the table that the player is nearest, so that its arrows stay true."""

    intended = Signal(object)

    def __init__(self) -> None:
        super().__init__(120, 130, grows=True)
        self.setMinimumHeight(72)
        self.setCursor(Qt.CursorShape.SizeAllCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)  # or each frame repaints the panel too
        self._shown: tuple[Piece | None, Rotation, int] = (None, UNTURNED, 0)
        self._glider = Glider(Pose(UNTURNED, (0, 0, 0), (0, 0, 0)))
        self._from: QPointF | None = None
        self._dragged = False
        self._following = QTimer(self, singleShot=True)
        self._following.timeout.connect(self.update)

    def show_piece(self, piece: Piece | None, rotation: Rotation, side: int) -> None:
        if (piece, rotation, side) != self._shown or self._glider.tumbled is not None:
            pose = Pose(rotation, (0, 0, 0), (0, 0, 0))
            if piece != self._shown[0]:
                self._glider = Glider(pose)
            self._glider.go(pose, True, time.monotonic())
            self._shown = piece, rotation, side
            self.update()

    def show_tumble(self, turned: Vectors) -> None:
        self._glider.tumbled = turned
        if not self._following.isActive():
            self._following.start(_GLANCED_MS if self._from is None else _WATCHED_MS)

    def draw(self, painter: QPainter) -> None:
        rect = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        rim = rim_colour(look.land, look.dark).rgb()
        cloth = None if look.dark else look.chosen.cloth
        painter.drawPixmap(
            0, 0, _ground(self.width(), self.height(), self.devicePixelRatioF(), px(10), rim, cloth)
        )
        piece, _, side = self._shown
        if piece is None:
            return
        at, size = math.inf if look.calm else time.monotonic(), 2 * max(reach_of(piece.cubes), 1.6)
        with unit_box(painter, rect, size, size):
            angle = Angle(HOME.azimuth + 90 * side, HOME.elevation)
            draw_tumbled(painter, piece, np.array(self._glider.matrix(at)[:3, :3]), angle)
        if self._glider.gliding(at):
            self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._from, self._dragged = event.position(), False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._from is not None and (self._dragged or pixel(event.position() - self._from).beyond_click):
            self.intended.emit(tumble_by(event.position() - self._from))
            self._from, self._dragged = event.position(), True

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._from = None
        self.intended.emit(Do.SETTLE)


class TurnPad(QWidget):
    intended = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.stage = _Stage()
        self.stage.intended.connect(self.intended)
        self.buttons = {turn: _TurnButton(turn, key) for key, turn in TURN_KEYS.items()}
        for turn, button in self.buttons.items():
            button.clicked.connect(partial(self._clicked, turn))
        listed = list(self.buttons.values())
        self.setLayout(
            kit.column(kit.row(*listed[:3], gap=3), self.stage, kit.row(*listed[3:], gap=3), gap=3)
        )
        self.show_letters(likely_letters(QGuiApplication.inputMethod().locale()))

    def show_letters(self, letters: dict[str, str]) -> None:
        """Keys go by their place, but are named as the player's keyboard has them."""
        for cap, turn in TURN_KEYS.items():
            button = self.buttons[turn]
            if letters.get(cap, button.key) != button.key:
                button.key = letters[cap]
                button.update()
                self.retranslate()

    def retranslate(self) -> None:
        kit.tip(kit.named(self.stage, tr("Turn the piece")), tr("Drag the piece here to tumble it."))
        for turn, button in self.buttons.items():
            kit.tip(kit.named(button, words.turn_name(turn)), f"{words.turn_name(turn)} ({button.key})")

    @property
    def letters(self) -> str:
        return "".join(button.key for button in self.buttons.values())

    def show_keys(self, lettered: bool) -> None:
        """The keys' letters show only if the keys are this player's too."""
        for button in self.buttons.values():
            button.lettered = lettered
        self.update()

    def suggest(self, turn: QuarterTurn | None) -> None:
        """Lights the button for that turn."""
        for button in self.buttons.values():
            if button.lit != (button.turn is turn):
                button.lit = not button.lit
                button.update()

    def _clicked(self, turn: QuarterTurn, _checked: bool = False) -> None:
        self.intended.emit(turn)
