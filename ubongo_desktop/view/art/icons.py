"""The signs in `assets/icons/`, in any colour."""

import math
from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from ...resources import asset
from ..theme import INK
from .pens import canvas

_ON_BUTTONS = 96  # pixels, which is sharp in the largest window


@lru_cache(maxsize=128)
def _picture(name: str, rgb: int, side: int) -> QPixmap:
    drawing = asset("icons", f"{name}.svg").read_text(encoding="utf-8")
    with canvas(side, side) as (image, painter):
        QSvgRenderer(drawing.replace(INK.name(), QColor(rgb).name()).encode()).render(painter)
    return QPixmap.fromImage(image)


def button_icon(name: str, colour: QColor) -> QIcon:
    """A button that is down is light, so there the sign is dark."""
    icon = QIcon(_picture(name, colour.rgb(), _ON_BUTTONS))
    icon.addPixmap(_picture(name, INK.rgb(), _ON_BUTTONS), state=QIcon.State.On)
    return icon


def draw_icon(painter: QPainter, rect: QRectF, name: str, colour: QColor = INK) -> None:
    picture = _picture(
        name, colour.rgb(), max(math.ceil(painter.deviceTransform().mapRect(rect).width()), 1) * 2
    )
    painter.drawPixmap(rect, picture, QRectF(picture.rect()))
