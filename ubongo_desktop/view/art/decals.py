"""A figure's eyes, wheels and windows, as flat pictures."""

import math
from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath, QPolygonF, QTransform
from PySide6.QtSvg import QSvgRenderer

from ...model.cards.figures import Decal
from ...model.puzzle.space import Space
from .light import Blocks
from .pens import canvas


@lru_cache(maxsize=256)
def _drawing(decal: Decal) -> QSvgRenderer:
    path = '<path d="{}" fill="{}" stroke="{}" stroke-width="{}"/>'
    paths = "".join(path.format(*shape) for shape in decal.shapes)
    joins = 'stroke-linecap="round" stroke-linejoin="round"'
    return QSvgRenderer(
        f'<svg xmlns="http://www.w3.org/2000/svg"><g id="all" {joins}>{paths}</g></svg>'.encode()
    )


def decal_rect(decal: Decal) -> QRectF:
    return _drawing(decal).boundsOnElement("all")


def decal_transform(decal: Decal, space: Space, blocks: Blocks) -> QTransform:
    a, b, c = (blocks.project(*each) for each in ((1, 0, 0), decal.upwards, decal.origin(space)))
    return QTransform(a[0], a[1], b[0], b[1], c[0], c[1])


def draw_decals(painter: QPainter, space: Space, decals: Iterable[Decal], blocks: Blocks) -> None:
    """Over the space's cubes, which are drawn already. Those in front of a decal stay clear of it."""
    for decal in decals:
        origin, towards = decal.origin(space), math.copysign(1, blocks.project(*decal.facing)[2])
        clear = QPainterPath()
        clear.addRect(-99, -99, 198, 198)
        for cube in space.cubes:
            if towards * np.dot(np.subtract(cube, origin), decal.facing) > 0:
                clear -= _outline(blocks).translated(*blocks.project(*cube)[:2])
        painter.save()
        painter.setClipPath(clear, Qt.ClipOperation.IntersectClip)
        painter.setTransform(decal_transform(decal, space, blocks), True)
        _drawing(decal).render(painter, "all", decal_rect(decal))
        painter.restore()


@lru_cache(maxsize=1)
def _outline(blocks: Blocks) -> QPainterPath:
    """Of one cube."""
    path = QPainterPath()
    for face in blocks.faces(()):
        path.addPolygon(face.onto.map(QPolygonF(QRectF(-0.5, -0.5, 1, 1))))
    return path.simplified()


def decal_image(decal: Decal) -> QImage:
    """At 128 pixels to a cube."""
    rect = decal_rect(decal)
    with canvas(round(rect.width() * 128), round(rect.height() * 128)) as (image, painter):
        painter.scale(image.width() / rect.width(), -image.height() / rect.height())
        painter.translate(-rect.bottomLeft())
        _drawing(decal).render(painter, "all", rect)
    return image
