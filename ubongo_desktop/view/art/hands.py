"""Pictures of what a seat builds with, and of the hand that points."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

from ...model.skill.hands import Hands
from ...resources import asset

# As shares of the square that the pointing hand is drawn in.
FINGERTIP = QPointF(30 / 84, 4 / 84)


@cache
def _picture(name: str) -> QSvgRenderer:
    picture = QSvgRenderer(str(asset("hands", f"{name}.svg")))
    picture.setAspectRatioMode(Qt.AspectRatioMode.KeepAspectRatio)
    return picture


def draw_pointing_hand(painter: QPainter, rect: QRectF) -> None:
    _picture("pointing").render(painter, rect)


def draw_hands(painter: QPainter, rect: QRectF, hands: Hands | None) -> None:
    """As large as fits in `rect`. None stands for a computer rival."""
    name = "rival" if hands is None else "phone" if hands is Hands.FINGER else hands.value
    _picture(name).render(painter, rect)
