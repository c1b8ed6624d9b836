"""A player's face, on a disc of their colour."""

from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from ...model.play.faces import COLOURS, Avatar
from ...resources import asset
from ..theme import INK
from .pens import NO_BRUSH, NO_PEN, around, canvas, pen


def colour_of(look: Avatar) -> QColor:
    return QColor(COLOURS[look.colour])


@lru_cache(maxsize=96)
def face_picture(look: Avatar, mood: str, size: int) -> QPixmap:
    """`size` is in the screen's own pixels."""
    with canvas(size, size) as (image, painter):
        rim = max(size * 0.022, 1.0)
        disc = QRectF(image.rect()).adjusted(rim, rim, -rim, -rim)
        painter.setPen(NO_PEN)
        painter.setBrush(colour_of(look))
        painter.drawEllipse(disc)
        # A small one is seen from closer, or its eyes would be specks.
        closer = around(disc.center(), disc.width() * (1.16 if size < 56 else 1))
        with canvas(size, size) as (animal, onto):
            QSvgRenderer(str(asset("faces", f"{look.face}-{mood}.svg"))).render(onto, closer)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        painter.drawImage(0, 0, animal)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
        painter.setPen(pen(INK, rim * 1.2))
        painter.setBrush(NO_BRUSH)
        painter.drawEllipse(disc)
    return QPixmap.fromImage(image, Qt.ImageConversionFlag.NoOpaqueDetection)


def draw_face(painter: QPainter, rect: QRectF, look: Avatar, mood: str = "calm") -> None:
    """As large as fits in `rect`."""
    size = min(rect.width(), rect.height())
    picture = face_picture(look, mood, max(round(size * painter.device().devicePixelRatioF()), 1))
    painter.drawPixmap(around(rect.center(), size).toRect(), picture)
