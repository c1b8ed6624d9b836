"""Pieces and builds in 3D, without OpenGL: for pictures on cards, small views, replays and print."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap, QTransform

from ...model.puzzle.card import Task
from ...model.puzzle.geometry import SIDES, Cube, Rotation, Shape
from ...model.puzzle.pieces import Piece, Placement
from ...station.camera import Angle
from ...station.poses import presentable
from ..theme import ACCENT, INK, LINE, WHITE, faded, in_light, shaded
from .marks import mark_ink, mark_path, piece_colour
from .pens import NO_PEN, canvas, pen, polygon, rounded, unit_box

# For each side of a cube, the two axes across it.
_ACROSS = {side: [axis for axis in SIDES[::2] if not np.dot(axis, side)] for side in SIDES}
# Stands for the empty cubes that are marked, so that they are drawn in their turn among the others.
_SPACE = Piece("", "yellow", ())
_GLOW = QColor("#ff9a2e")
_EDGE = QPen(INK, 0.065)  # round ends would take twice as long
_HALO = pen(WHITE, 0.15)  # under the faces, so that a dark piece shows on a dark panel


USUAL = Angle()
# Nearly from the front, as on the table, where `presentable` hides no cube.
_PORTRAIT = Angle(20, 37)


def draw_piece(painter: QPainter, rect: QRectF, piece: Piece, rotation: Rotation | None = None) -> None:
    """Small pieces stay small, so that the cubes of a row of pictures match."""
    cubes = piece.turned(rotation or presentable(piece))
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
def _on_build(
    painter: QPainter, rect: QRectF, task: Task, angle: Angle, apart: float = 0.0
) -> Iterator[None]:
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
        painter.drawRects([QRectF(x - 0.5, y - 0.5, 1, 1) for x, y in area.squares])
        painter.restore()
        shifted = []
        for placed in placements:
            shift = (np.mean(list(placed.cubes), axis=0) - middle) * np.array([1.1, 1.1, 2.0]) * apart
            shift += np.array([*aside, falling]) * (placed is placements[-1])
            shifted.append((placed, tuple(shift.tolist())))
        _draw_cubes(painter, [*shifted, (Placement(_SPACE, marked), (0.0, 0.0, 0.0))], angle)


def _draw_cubes(
    painter: QPainter,
    pieces: Sequence[tuple[Placement, tuple[float, ...]]],
    angle: Angle,
    turned: NDArray[np.float64] | None = None,
) -> None:
    axes = np.array([*angle.axes, (0, 0, 1)])
    right, up, eye, sky = (axes if turned is None else axes @ turned).tolist()

    def along(axis: Sequence[float], x: float, y: float, z: float) -> float:
        return axis[0] * x + axis[1] * y + axis[2] * z

    def flat(x: float, y: float, z: float) -> tuple[float, float]:
        return along(right, x, y, z), -along(up, x, y, z)

    sides = [side for side in SIDES if along(eye, *side) > 1e-6]
    light = {side: 0.86 + 0.26 * along(sky, *side) - 0.15 * along(right, *side) for side in sides}
    cubes = [
        ((cube.x + shift[0], cube.y + shift[1], cube.z + shift[2]), cube, placed)
        for placed, shift in pieces
        for cube in placed.cubes
    ]
    base, faces = painter.transform(), []
    for spot, cube, placed in sorted(cubes, key=lambda each: along(eye, *each[0])):
        for side in sides:
            if cube.moved(*side) not in placed.cubes:
                a, b = _ACROSS[side]
                centre = flat(*(at + way / 2 for at, way in zip(spot, side, strict=True)))
                onto = QTransform(*flat(*a), *flat(*b), *centre)
                faces.append((onto, placed.piece, light[side], _outer_edges(placed, cube, side)))
    painter.setPen(_HALO)
    painter.drawLines([onto.map(e) for onto, piece, _, edges in faces if piece is not _SPACE for e in edges])
    for onto, piece, lit, edges in faces:
        painter.setTransform(onto * base)
        if piece is _SPACE:
            _draw_glow(painter, lit)
        else:
            _draw_face(painter, piece, lit, edges)
    painter.setTransform(base)


def _draw_glow(painter: QPainter, light: float) -> None:
    painter.setPen(pen(shaded(_GLOW, 0.7), 0.04))
    painter.setBrush(faded(shaded(_GLOW, 1.7 * light - 0.2), 0.86))
    painter.drawRect(QRectF(-0.5, -0.5, 1, 1))


@lru_cache(maxsize=2048)
def _outer_edges(placed: Placement, cube: Cube, side: Cube) -> list[QLineF]:
    """Where the face does not run on flat into the same piece."""
    a, b = _ACROSS[side]
    edges = []
    for sign in (1, -1):
        at = sign / 2
        for axis, line in ((a, QLineF(at, -0.5, at, 0.5)), (b, QLineF(-0.5, at, 0.5, at))):
            beside = cube.moved(*(sign * part for part in axis))
            if beside not in placed.cubes or beside.moved(*side) in placed.cubes:
                edges.append(line)
    return edges


@lru_cache(maxsize=512)
def _lit(rgb: int, light: float) -> tuple[QColor, QPen]:
    colour = in_light(QColor(rgb), light)
    return colour, QPen(shaded(colour, 0.7), 0.035)


def _draw_face(painter: QPainter, piece: Piece, light: float, edges: list[QLineF]) -> None:
    colour, groove = _lit(piece_colour(piece).rgb(), round(light, 2))
    painter.setPen(groove)
    painter.setBrush(colour)
    painter.drawRect(QRectF(-0.5, -0.5, 1, 1))
    painter.fillPath(mark_path(piece.mark), mark_ink(piece))
    painter.setPen(_EDGE)
    painter.drawLines(edges)


def draw_turn(
    painter: QPainter, rect: QRectF, rotation: Rotation, colour: QColor, piece: Piece | None = None
) -> None:
    """An arrow that goes the way of the quarter turn, round the piece if there is one."""
    spin = rotation.z == SIDES[4]
    start = Cube(0, -1, 0) if spin else SIDES[4]
    angle = Angle(0, 32) if spin else Angle(22, 62) if rotation.z.y else Angle(0, 15)
    right, up, _ = angle.axes
    half = 135 if spin else 58 if rotation.z.y else 72
    sweep = np.radians(np.linspace(-half, half, 24) - 22 * rotation.z.y)
    arc = 1.1 * (np.outer(np.cos(sweep), start) + np.outer(np.sin(sweep), rotation(start)))
    points = arc @ np.array([right, up]).T * (1, -1)
    points -= (points.min(axis=0) + points.max(axis=0)) / 2
    way = points[-1] - points[-3]
    way /= np.hypot(*way)
    across = way[::-1] * (1, -1)
    head = [points[-1] + way * 0.48, points[-2] + across * 0.44, points[-2] - across * 0.44]
    if piece is not None:
        draw_piece(painter, rect.adjusted(0, rect.height() * 0.36, 0, 0), piece)
        rect = rect.adjusted(0, 0, 0, -rect.height() * 0.5)
    with unit_box(painter, rect, 3.0, 3.1):
        painter.setPen(pen(colour, 0.28))
        painter.drawPolyline(polygon(map(tuple, points[:-1].tolist())))
        painter.setPen(NO_PEN)
        painter.setBrush(colour)
        painter.drawPolygon(polygon((float(x), float(y)) for x, y in head))
