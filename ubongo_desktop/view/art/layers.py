"""One layer of a build, seen from above."""

from collections.abc import Iterable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from ...model.puzzle.geometry import Cube
from ...model.puzzle.pieces import Placement
from ...model.puzzle.space import Space
from ...station.scene import Ghost
from ..theme import GOLD, INK, faded, shaded
from .cards import draw_floor, outline
from .marks import draw_cross, mark_ink, mark_path, piece_colour
from .pens import pen, rounded, unit_box


def draw_layer(
    painter: QPainter,
    rect: QRectF,
    space: Space,
    layer: int,
    placements: Iterable[Placement],
    ghost: Ghost | None = None,
    side: int = 0,
    marked: Iterable[Cube] = (),
) -> None:
    """`side` turns the map as the table is turned."""
    area = space.area
    size = (area.width + 0.4, area.depth + 0.4)[:: -1 if side % 2 else 1]

    def in_frame(cube: Cube) -> bool:
        return 0 <= cube.x < area.width and 0 <= -cube.y < area.depth

    with unit_box(painter, rect, *size):
        painter.rotate(90 * side)
        painter.translate((1 - area.width) / 2, (1 - area.depth) / 2)
        draw_floor(painter, space, layer)
        for placed in placements:
            _draw_piece(painter, placed, layer, piece_colour(placed.piece), INK)
        if ghost is not None:
            piece, colour = ghost.placement.piece, piece_colour(ghost.placement.piece)
            within = Placement(piece, frozenset(filter(in_frame, ghost.placement.cubes)))
            _draw_piece(painter, within, layer, faded(colour, 0.7), shaded(colour, 0.55))
        for x, y, z in marked:
            if z == layer:
                rounded(painter, QRectF(x - 0.4, -y - 0.4, 0.8, 0.8), 0.15, GOLD, pen(INK, 0.06))
        for x, y, z in filter(in_frame, ghost.faults if ghost else ()):
            if z == layer:
                with unit_box(painter, QRectF(x - 0.8, -y - 0.8, 1.6, 1.6), 1, 1):
                    draw_cross(painter)


def _draw_piece(painter: QPainter, placed: Placement, layer: int, fill: QColor, edge: QColor) -> None:
    squares = {(x, y) for x, y, z in placed.cubes if z == layer}
    painter.setPen(pen(faded(INK, 0.25), 0.03))
    painter.setBrush(fill)
    for x, y in squares:
        painter.drawRect(QRectF(x - 0.5, -y - 0.5, 1, 1))
        painter.fillPath(mark_path(placed.piece.mark).translated(x, -y), mark_ink(placed.piece))
    painter.setPen(pen(edge, 0.09))
    painter.drawLines(outline(squares))
