"""The faces on a team's build: whose each piece is, and who points where."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from ...model.play.faces import Avatar
from ...model.puzzle.pieces import Piece
from ...station.camera import Camera, Vectors
from ...station.poses import column_tops
from ...station.scene import Scene, centres_in
from ...table.picture import StationPicture
from ..art.cubes import draw_piece
from ..art.faces import colour_of, draw_face
from ..art.pens import pen, polygon
from ..theme import WHITE, px
from .sprites import Sprite


def team_marks(
    shown: StationPicture, scene: Scene, camera: Camera, corner: QPointF, at: float
) -> list[Sprite]:
    def spot(point: Vectors) -> tuple[float, float]:
        x, y = camera.project(point).tolist()
        return x + corner.x(), y + corner.y()

    held, found = {each.held for each in scene.hands}, []
    resting = {each.piece for each in scene.built} - held
    tops = column_tops({cube for each in scene.built if each.piece in resting for cube in each.cubes})
    under_a_hand = {cube[:2] for each in scene.hands if each.ghost for cube in each.ghost.placement.cubes}

    def is_uncovered(x: float, y: float, z: float) -> bool:
        square = round(x), round(y)
        return z + 1 > tops.get(square, 0) and square not in under_a_hand

    for piece, look in shown.owners:
        if piece not in scene.gliders:
            continue
        cubes = sorted(centres_in(scene.gliders[piece].matrix(at), piece).tolist(), key=lambda cube: -cube[2])
        # A piece that is covered has no face, which would seem to be on the piece above.
        free = [cube for cube in cubes if piece not in resting or is_uncovered(*cube)]
        if free:
            size = px(44 if piece in held else 26 if piece in resting else 36)
            x, y = spot(np.add(free[0], (0, 0, 0.5)))
            found.append(Sprite(draw_face, (look,), size, size, x, y - (piece not in resting) * size / 3))
    for (across, away, *height), look in shown.points:
        x, y = spot(np.array([across, away, height[0] + 0.5 if height else tops.get((across, away), 0)]))
        found.append(Sprite(_draw_pin, (look,), px(56), px(88), x, y - px(44)))
    return found


def draw_pieces(painter: QPainter, rect: QRectF, pieces: tuple[Piece, ...]) -> None:
    step = rect.width() / len(pieces)
    for index, piece in enumerate(pieces):
        draw_piece(painter, QRectF(index * step, 0, step, rect.height()), piece)


def _draw_pin(painter: QPainter, rect: QRectF, look: Avatar) -> None:
    wide = rect.width()
    painter.setPen(pen(WHITE, wide * 0.06))
    painter.setBrush(colour_of(look))
    painter.drawPolygon(
        polygon([(wide * 0.12, wide * 0.7), (wide / 2, rect.height() - 3), (wide * 0.88, wide * 0.7)])
    )
    draw_face(painter, QRectF(0, 0, wide, wide), look)
