"""Pieces and builds in 3D, without OpenGL: for pictures on cards, small views, replays and print."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap, QTransform

from ...content.figures import figure_in
from ...model.puzzle.card import Task
from ...model.puzzle.geometry import SIDES, Cube, Rotation, Shape
from ...model.puzzle.pieces import Piece, Placement
from ...model.puzzle.space import Space
from ...station.camera import Angle
from ...station.poses import presentable
from ..theme import ACCENT, BLACK, LINE, WHITE, faded, shaded
from .decals import decal_rect, decal_transform, draw_decals
from .light import Blocks, across, lit
from .marks import edge_ink, mark_ink, mark_path, piece_colour
from .pens import NO_PEN, canvas, pen, polygon, rounded, unit_box

# Stands for the empty cubes that are marked, so that they are drawn in their turn among the others.
_SPACE, _GLASS = Piece("", "yellow", ()), Piece("", "blue", ())
_GLOW, _ICE = QColor("#ffb347"), QColor("#8fd0e8")
_SQUARE = QRectF(-0.5, -0.5, 1, 1)
_GROOVE, _CORNER = faded(BLACK, 0.26), faded(QColor("#1a0805"), 0.11)

USUAL = Angle()
# Nearly from the front, as on the table, where `presentable` hides no cube.
_PORTRAIT, _SHOWN = Angle(20, 37), Angle(16, 20)


def draw_piece(painter: QPainter, rect: QRectF, piece: Piece) -> None:
    """Small pieces stay small, so that the cubes of a row of pictures match."""
    cubes = piece.turned(presentable(piece))
    right, up, _ = _PORTRAIT.axes
    spots = np.array(list(cubes)) @ np.array([right, up]).T
    (width, height), middle = np.ptp(spots, axis=0) + 1.55, (spots.max(axis=0) + spots.min(axis=0)) / 2
    with unit_box(painter, rect, max(width, 3.6), max(height, 3.0)):
        painter.translate(-middle[0], middle[1])
        _draw_cubes(painter, [(Placement(piece, cubes), (0.0, 0.0, 0.0))], _PORTRAIT)


def draw_tumbled(painter: QPainter, piece: Piece, turned: NDArray[np.float64], angle: Angle) -> None:
    """About the origin, in squares. `turned` is any rotation, as a matrix."""
    x, y, z = (-np.max(piece.cubes, axis=0) / 2).tolist()
    _draw_cubes(painter, [(Placement(piece, frozenset(piece.cubes)), (x, y, z))], angle, turned)


@lru_cache(maxsize=256)
def piece_picture(piece: Piece, size: int) -> QPixmap:
    with canvas(size, size) as (image, painter):
        draw_piece(painter, QRectF(image.rect()), piece)
    return QPixmap.fromImage(image)


def _middle(task: Task) -> NDArray[np.float64]:
    return np.array([(task.area.width - 1) / 2, (1 - task.area.depth) / 2, 0.0])


@contextmanager
def _on_build(painter: QPainter, rect: QRectF, task: Task, angle: Angle, apart: float) -> Iterator[None]:
    """Coordinates in which the task's room, seen from that angle, fills `rect`."""
    right, up, _ = angle.axes
    reach = math.hypot(task.area.width, task.area.depth) * (1 + 0.62 * apart) + 0.5
    tall = task.layers * (1 + 1.1 * apart)
    lean = math.radians(angle.elevation)
    with unit_box(painter, rect, reach, reach * math.sin(lean) + tall * math.cos(lean) + 0.2):
        centre = _middle(task) + np.array([0, 0, tall / 2 - 0.5])
        painter.translate(-centre @ right, centre @ up)
        yield


def draw_build(
    painter: QPainter,
    rect: QRectF,
    task: Task,
    placements: Sequence[Placement],
    angle: Angle = USUAL,
    apart: float = 0.0,
    falling: float = 0.0,
    aside: tuple[float, float] = (0.0, 0.0),
    marked: Shape = frozenset(),
) -> None:
    """`apart` pulls the pieces apart. The last is held `falling` high, and `aside`."""
    area, middle = task.area, _middle(task)
    right, up, _ = angle.axes
    with _on_build(painter, rect, task, angle, apart):
        painter.save()
        painter.setTransform(QTransform(right[0], -up[0], right[1], -up[1], 0, 0.5 * up[2]), True)
        for x, y in area.squares:
            rounded(painter, QRectF(x - 0.7, y - 0.7, 1.4, 1.4), 0.2, ACCENT)
        painter.setPen(pen(shaded(LINE, 0.8), 0.04))
        painter.setBrush(WHITE)
        painter.drawRects([QRectF(x - 0.5, y - 0.5, 1, 1) for x, y in task.space.layer(0)])
        painter.restore()
        shifted = []
        for placed in placements:
            shift = (np.mean(list(placed.cubes), axis=0) - middle) * np.array([1.1, 1.1, 2.0]) * apart
            if placed is placements[-1]:
                shift += (*aside, falling)
            shifted.append((placed, tuple(shift.tolist())))
        _draw_cubes(painter, [*shifted, (Placement(_SPACE, marked), (0.0, 0.0, 0.0))], angle)
        is_whole = len(placements) == len(task.pieces) and not (apart or falling)
        if is_whole and (figure := figure_in(task.space)):
            draw_decals(painter, task.space, figure.decals, Blocks(angle))


def draw_figure(painter: QPainter, rect: QRectF, space: Space, placements: Sequence[Placement] = ()) -> None:
    """With its decals, as large as fits, on the foot of `rect`. With no placements it is of glass."""
    blocks, figure = Blocks(_SHOWN), figure_in(space)
    decals = figure.decals if figure else ()
    bounds = QRectF()
    for cube in space.cubes:
        bounds |= QRectF(-0.7, -0.7, 1.4, 1.4).translated(*blocks.project(*cube)[:2])
    for decal in decals:
        bounds |= decal_transform(decal, space, blocks).mapRect(decal_rect(decal))
    scale = min(rect.width() / max(bounds.width(), 4.5), rect.height() / max(bounds.height(), 4))
    painter.save()
    painter.translate(rect.center().x(), rect.bottom())
    painter.scale(scale, scale)
    painter.translate(-bounds.center().x(), -bounds.bottom())
    parts = placements or [Placement(_GLASS, space.cubes)]
    _draw_cubes(painter, [(placed, (0.0, 0.0, 0.0)) for placed in parts], _SHOWN)
    draw_decals(painter, space, decals, blocks)
    painter.restore()


def _draw_cubes(
    painter: QPainter,
    pieces: Sequence[tuple[Placement, tuple[float, ...]]],
    angle: Angle,
    turned: NDArray[np.float64] | None = None,
) -> None:
    blocks, base = Blocks(angle, turned), painter.transform()
    cubes = [
        (blocks.project(cube.x + shift[0], cube.y + shift[1], cube.z + shift[2]), cube, placed)
        for placed, shift in pieces
        for cube in placed.cubes
    ]
    for (x, y, _), cube, placed in sorted(cubes, key=lambda each: each[0][2]):
        painter.setTransform(QTransform.fromTranslate(x, y) * base)
        (_draw_cube if placed.piece.cubes else _draw_space)(painter, blocks, placed, cube)
    painter.setTransform(base)


def _draw_space(painter: QPainter, blocks: Blocks, placed: Placement, cube: Cube) -> None:
    base, tint = painter.transform(), _GLOW if placed.piece is _SPACE else _ICE
    for face in blocks.faces([side for side in SIDES if cube.moved(*side) in placed.cubes]):
        painter.setTransform(face.onto * base)
        rounded(painter, _SQUARE, 0, faded(lit(tint, face.normal), 0.8), pen(shaded(tint, 1.7), 0.05))


def _draw_cube(painter: QPainter, blocks: Blocks, placed: Placement, cube: Cube) -> None:
    piece, base = placed.piece, painter.transform()
    colour, joined = piece_colour(piece), [side for side in SIDES if cube.moved(*side) in placed.cubes]
    edges = blocks.edges(joined)
    # The outline keeps a light piece clear of paper, and a dark one of a panel.
    painter.setPen(pen(faded(edge_ink(piece), 1), 2.5 * blocks.bevel))
    painter.drawLines([edge.line for edge in edges if not edge.inner])
    for side, onto, flat, normal in blocks.faces(joined):
        painter.setTransform(onto * base)
        painter.fillRect(flat.adjusted(-0.01, -0.01, 0.01, 0.01), lit(colour, normal))
        painter.fillPath(mark_path(piece.mark), mark_ink(piece))
        for number, direction in enumerate(across(side)):
            if direction in joined:  # a groove between two cubes, or the shade of an inner corner
                corner = cube.moved(*direction).moved(*side) in placed.cubes
                for width in (0.06, 0.13, 0.22) if corner else (0.03,):
                    painter.fillRect(_strip(flat, number, width), _CORNER if corner else _GROOVE)
    painter.setTransform(base)
    for line, normal, _ in (edge for edge in edges if edge.inner):
        painter.setPen(QPen(lit(colour.lighter(116), normal, 0.3), 1.9 * blocks.bevel))
        painter.drawLine(line)


def _strip(flat: QRectF, edge: int, width: float) -> QRectF:
    start = -0.52 if edge % 2 else 0.52 - width
    if edge < 2:
        return QRectF(start, flat.y(), width, flat.height())
    return QRectF(flat.x(), start, flat.width(), width)


def draw_turn(
    painter: QPainter, rect: QRectF, rotation: Rotation, colour: QColor, piece: Piece | None = None
) -> None:
    """An arrow that follows the quarter turn, round the piece if there is one."""
    spin = rotation.z == SIDES[4]
    start = Cube(0, -1, 0) if spin else SIDES[4]
    angle = Angle(0, 32) if spin else Angle(22, 62) if rotation.z.y else Angle(0, 15)
    right, up, _ = angle.axes
    half = 135 if spin else 58 if rotation.z.y else 72
    sweep = np.radians(np.linspace(-half, half, 24) - 22 * rotation.z.y)
    arc = 1.1 * (np.outer(np.cos(sweep), start) + np.outer(np.sin(sweep), rotation(start)))
    points = arc @ np.array([right, up]).T * (1, -1)
    points -= (points.min(axis=0) + points.max(axis=0)) / 2
    direction = points[-1] - points[-3]
    direction /= np.hypot(*direction)
    across = direction[::-1] * (1, -1)
    head = [points[-1] + direction * 0.48, points[-2] + across * 0.44, points[-2] - across * 0.44]
    if piece is not None:
        draw_piece(painter, rect.adjusted(0, rect.height() * 0.36, 0, 0), piece)
        rect = rect.adjusted(0, 0, 0, -rect.height() * 0.5)
    with unit_box(painter, rect, 3.0, 3.1):
        painter.setPen(pen(colour, 0.28))
        painter.drawPolyline(polygon(map(tuple, points[:-1].tolist())))
        painter.setPen(NO_PEN)
        painter.setBrush(colour)
        painter.drawPolygon(polygon((float(x), float(y)) for x, y in head))
