"""What stands round a station: its mat, the name plate, the maps of the layers, and words."""

import math
from collections import Counter
from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath, QRadialGradient

from ...model.play.faces import Avatar
from ...model.puzzle.build import Placements
from ...model.puzzle.card import Task
from ...model.puzzle.geometry import Shape
from ...model.puzzle.pieces import Piece
from ...model.puzzle.space import MOST_LAYERS, Space
from ...station.scene import Ghost
from ...table.picture import Plate
from ..language import tr
from ..theme import ALARM, GOLD, INK, PAPER, WHITE, faded, font, shaded
from .cards import LEVEL_COLOURS
from .cubes import draw_piece
from .faces import colour_of, draw_face
from .gems import draw_gem
from .layers import draw_layer
from .lettering import draw_ubongo
from .pens import NO_BRUSH, around, pen, polygon, rounded, write

SHADE = QColor(22, 12, 6, 190)
_LEFT, _RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight
_WRAPPED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap


def draw_mat(painter: QPainter, rect: QRectF, avatar: Avatar, called: bool, scale: float) -> None:
    colour, mat = colour_of(avatar), rect.adjusted(3 * scale, 3 * scale, -3 * scale, -3 * scale)
    if not called:
        rounded(painter, mat, 16 * scale, faded(colour, 0.07), pen(faded(colour, 0.9), 3 * scale))
        return
    reach = math.hypot(rect.width(), rect.height())
    light = QRadialGradient(rect.center(), reach / 2)
    light.setColorAt(0, shaded(colour, 1.5))
    light.setColorAt(1, shaded(colour, 0.72))
    rounded(painter, mat, 16 * scale, light, pen(WHITE, 3 * scale))
    shape, rays = QPainterPath(), QPainterPath()
    shape.addRoundedRect(mat, 16 * scale, 16 * scale)
    for ray in range(14):
        edges = [(ray + side) * math.tau / 14 for side in (0, 0.5)]
        rays.addPolygon(polygon([(0, 0), *((reach * math.cos(a), reach * math.sin(a)) for a in edges)]))
    painter.fillPath(shape & rays.translated(rect.center()), faded(WHITE, 0.17))


def draw_plate(painter: QPainter, rect: QRectF, plate: Plate) -> None:
    """Its words are translated already. Under the name stands the note, or else the gems."""
    name, note, points, gems, lit = str(plate.name), str(plate.note), plate.points, plate.gems, plate.lit
    tall, ink = rect.height(), INK if lit else WHITE
    rounded(
        painter, rect.adjusted(tall * 0.1, tall * 0.06, 0, -tall * 0.06), tall * 0.44, GOLD if lit else SHADE
    )
    draw_face(painter, QRectF(0, 0, tall, tall), plate.avatar, plate.mood)
    text = rect.adjusted(tall * 1.1, tall * 0.1, -tall * 0.25, -tall * 0.1)
    if points:
        write(painter, text, str(points), tall * 0.52, INK if lit else GOLD, _RIGHT)
        text.setRight(text.right() - tall * 0.37 * len(str(points)) - tall * 0.1)
    if not (note or gems):
        write(painter, text, name, tall * 0.4, ink, _LEFT, least=0.75)
        return
    upper, lower = (
        QRectF(text.x(), y, text.width(), text.height() / 2) for y in (text.y(), text.center().y())
    )
    write(painter, upper, name, tall * 0.35, ink, _LEFT, least=0.85)
    if note:
        write(painter, lower, note, tall * 0.3, ink, _LEFT, bold=False)
        return
    counts = sorted(Counter(gems).items(), key=lambda each: -each[0].value)
    step = min(lower.width() / len(counts), lower.height() * 1.9)
    for index, (gem, count) in enumerate(counts):
        cell = QRectF(lower.x() + index * step, lower.y(), step / 2, lower.height())
        if lit:  # or an amber would be gold on gold
            rounded(painter, around(cell.center(), min(cell.width(), cell.height()) * 1.1), tall, SHADE)
        draw_gem(painter, cell, gem)
        write(painter, cell.translated(step / 2, 0), str(count), step * 0.4, ink, _LEFT)


def layer_name(layer: int, layers: int) -> str:
    if layers in (2, 3):
        #: "bottom": The bottom layer. There is little room.
        #: "top": The top layer. There is little room.
        #: "middle": The middle layer. There is little room.
        return tr("bottom") if layer == 0 else tr("top") if layer == layers - 1 else tr("middle")
    return tr("layer {number}", number=layer + 1)


def layer_names(task: Task) -> tuple[str, ...]:
    return tuple(layer_name(layer, task.layers) for layer in range(task.layers))


def draw_maps(
    painter: QPainter,
    rect: QRectF,
    space: Space,
    names: tuple[str, ...],
    built: Placements = (),
    ghost: Ghost | None = None,
    side: int = 0,
    marked: Shape = frozenset(),
) -> None:
    """Each layer from above, with the ghost in it, so that hidden gaps can be seen (H12)."""
    rounded(painter, rect, min(rect.width(), rect.height()) * 0.14, SHADE)
    for layer, (cell, label) in enumerate(map_spots(rect, space)):
        draw_layer(painter, cell, space, layer, built, ghost, side, marked)
        write(painter, label, names[layer], label.height() * 0.78, WHITE)


def map_spots(rect: QRectF, space: Space) -> Iterator[tuple[QRectF, QRectF]]:
    """Each layer's map and label, from left to right, and in rows from the bottom up."""
    layers, shape = space.layers, (space.area.width + 0.4) / (space.area.depth + 0.4)
    # In a low strip, a second row would leave no room for the labels.
    most_rows = layers if rect.height() > rect.width() * 0.6 else 1 + (layers > MOST_LAYERS)
    across = max(
        (n for n in range(layers, 0, -1) if math.ceil(layers / n) <= (most_rows if space.is_figure else 1)),
        key=lambda n: min(rect.width() / n / shape, 0.7 * rect.height() / math.ceil(layers / n)),
    )
    width, height = rect.width() / across, rect.height() / math.ceil(layers / across)
    line = min(height * (0.28 if space.is_figure else 0.2), width * 0.3)
    for layer in range(layers):
        left, top = rect.x() + layer % across * width, rect.bottom() - (layer // across + 1) * height
        cell = QRectF(left + width * 0.04, top + line * 0.15, width * 0.92, height - line * 1.2)
        yield cell, QRectF(left, cell.bottom(), width, line)


def draw_pieces_left(painter: QPainter, rect: QRectF, pieces: tuple[Piece, ...]) -> None:
    """The last one stands on gold."""
    step = min(rect.height() * 1.25, rect.width() / (len(pieces) + 0.3))
    row = QRectF(rect.center().x() - step * len(pieces) / 2, 0, step * len(pieces), rect.height())
    ground = GOLD if len(pieces) == 1 else faded(PAPER, 0.55)
    rounded(painter, row.adjusted(-step * 0.15, 0, step * 0.15, 0), rect.height() * 0.3, ground)
    for index, piece in enumerate(pieces):
        draw_piece(painter, QRectF(row.x() + index * step, 1, step, rect.height() - 2), piece)


def caption_size(rect: QRectF, text: str, size: int) -> tuple[int, QRectF]:
    """The size at which the text fits, and the room that it then takes."""
    for tried in range(size, round(size * 0.7) - 1, -1):
        room = QFontMetricsF(font(tried, False)).boundingRect(
            rect.adjusted(size, 0, -size, 0), _WRAPPED, text
        )
        if room.height() <= rect.height() - 4:
            break
    return tried, room


def draw_caption(painter: QPainter, rect: QRectF, text: str, size: int, on_top: bool) -> None:
    fitting, room = caption_size(rect, text, size)
    bubble = room.adjusted(-size * 0.8, -size * 0.45, size * 0.8, size * 0.45) & rect
    bubble.moveTop(0) if on_top else bubble.moveBottom(rect.bottom())
    rounded(painter, bubble, size * 0.7, SHADE)
    painter.setFont(font(fitting, False))
    painter.setPen(WHITE)
    painter.drawText(QRectF(size, bubble.y(), rect.width() - 2 * size, bubble.height()), _WRAPPED, text)


def draw_card_back(painter: QPainter, rect: QRectF, level: int, with_name: bool) -> None:
    unit = rect.height() / 20
    card = rect.adjusted(unit * 0.4, unit * 0.4, -unit, -unit)
    rounded(painter, card.translated(unit * 0.45, unit * 0.6), unit * 1.6, faded(SHADE, 0.4))
    rounded(painter, card, unit * 1.6, LEVEL_COLOURS[level], pen(PAPER, unit * 0.35))
    painter.setPen(pen(faded(GOLD, 0.55), unit * 0.18))
    painter.setBrush(NO_BRUSH)
    painter.drawRoundedRect(card.adjusted(unit, unit, -unit, -unit), unit, unit)
    if with_name:
        draw_ubongo(painter, card.adjusted(unit * 3, 0, -unit * 3, 0), call=False)
    for pip in range(level):
        spot = QPointF(card.center().x() + (pip - (level - 1) / 2) * unit * 2, card.bottom() - unit * 3.4)
        rounded(painter, around(spot, unit * 1.2), unit * 0.25, GOLD)


def draw_count(painter: QPainter, rect: QRectF, number: int, urgent: bool = False) -> None:
    disc = around(rect.center(), rect.height() * 0.92)
    rounded(painter, disc, disc.height() / 2, ALARM if urgent else GOLD, pen(WHITE, disc.height() * 0.05))
    write(painter, disc, str(number), disc.height() * 0.56, WHITE if urgent else INK)


def draw_warning(painter: QPainter, rect: QRectF) -> None:
    painter.fillRect(rect, shaded(ALARM, 1.08))
