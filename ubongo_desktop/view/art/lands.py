"""The six lands of the journey, painted to fit any shape of window, and the trail through each."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter, QPainterPath, QPen

from ...model.journey.ideas import Idea
from ..theme import INK, WHITE, faded, shaded
from . import scenery as s
from .pens import NO_BRUSH, pen, polygon, rounded
from .scenery import Point, Prop

# A land is at least this large, in the units that its things are measured in.
WIDTH, HEIGHT = 1000, 400
_HORIZON, _GORGE = 0.42, 0.516
_TRAIL_LEVEL, _TRAIL_SWING = 0.69, 0.16


class Canvas:
    """Places are given as shares of the width and the height, and sizes in units."""

    def __init__(self, painter: QPainter, width: float, height: float, seed: str) -> None:
        self.painter, self.width, self.height, self.random = painter, width, height, Random(seed)

    def at(self, *points: Point) -> list[Point]:
        return [(x * self.width, y * self.height) for x, y in points]

    def shape(self, paint: s.Paint, *points: Point) -> None:
        s.shape(self.painter, paint, *self.at(*points))

    def blob(self, paint: s.Paint, *points: Point) -> None:
        s.blob(self.painter, paint, *self.at(*points))

    def stroke(self, colour: str | QColor, width: float, *points: Point) -> None:
        s.stroke(self.painter, colour, width, *self.at(*points))

    def fading(self, top: float, bottom: float, *colours: str) -> QBrush:
        gradient = QLinearGradient(0, top * self.height, 0, bottom * self.height)
        for index, colour in enumerate(colours):
            gradient.setColorAt(index / (len(colours) - 1), QColor(colour))
        return QBrush(gradient)

    def hills(self, paint: s.Paint, level: float, swing: float, count: int = 6) -> None:
        tops = (
            (n / count, level + swing * (-1) ** n * self.random.uniform(0.4, 1)) for n in range(count + 1)
        )
        path = s.curve(self.at(*tops))
        path.lineTo(self.width, self.height)
        path.lineTo(0, self.height)
        self.painter.fillPath(path, QColor(paint) if isinstance(paint, str) else paint)

    def sun(self, colour: str, x: float, y: float, radius: float) -> None:
        s.glow(self.painter, colour, x * self.width, y * self.height, radius * 3)
        s.oval(self.painter, colour, x * self.width, y * self.height, radius)

    def peak(self, colour: str, x: float, top: float, wide: float, foot: float = 0.46) -> None:
        self.shape(colour, (x - wide, foot), (x, top), (x + wide, foot))
        self.shape(faded(INK, 0.13), (x, top), (x + wide, foot), (x + wide / 4, foot))
        line, edge = top + (foot - top) * 0.32, wide * 0.32
        dip = (foot - top) * 0.08
        teeth = (x + edge / 2, line - dip), (x, line + dip), (x - edge / 2, line - dip)
        self.shape("#f6f9ff", (x - edge, line), (x, top), (x + edge, line), *teeth)

    def put(self, prop: Prop, x: float, y: float, size: float, facing: int = 1) -> None:
        self.painter.save()
        self.painter.translate(x * self.width, y * self.height)
        self.painter.scale(size * facing, size)
        prop(self.painter, self.random)
        self.painter.restore()

    def clouds(self, *places: tuple[float, float, float], colour: QColor = WHITE) -> None:
        for place in places:
            self.put(partial(s.cloud, colour=faded(colour, 0.9)), *place)

    def birds(self, x: float, y: float) -> None:
        for across, down, size in ((0, 0, 11), (0.03, -0.04, 8), (0.045, 0.025, 7)):
            self.put(s.bird, x + across, y + down, size)


def _meadow(c: Canvas) -> None:
    c.sun("#fff3a6", 0.09, 0.13, 30)
    for index, colour in enumerate(("#ff6b6b", "#ffb347", "#ffe95c", "#6fdc7a", "#5cb3ff", "#a98bff")):
        radius = 0.4 * c.height - 7 * index
        c.painter.setPen(pen(faded(QColor(colour), 0.7), 7.2))
        c.painter.setBrush(NO_BRUSH)
        c.painter.drawEllipse(QPointF(0.6 * c.width, 0.47 * c.height), radius * 1.15, radius)
    c.clouds((0.25, 0.17, 36), (0.47, 0.27, 28), (0.88, 0.14, 32))
    c.birds(0.34, 0.12)
    c.hills("#a5dba0", 0.33, 0.05)
    c.hills("#86cf7c", 0.39, 0.03, 5)
    for x in (0.14, 0.18, 0.22, 0.73, 0.77):
        c.put(s.standing_stone, x, 0.43, 46)


def _canyon(c: Canvas) -> None:
    c.sun("#fffbe0", 0.56, 0.14, 28)
    c.clouds((0.36, 0.13, 22), (0.93, 0.1, 24))
    c.birds(0.44, 0.17)
    mesas = ((0.3, 0.07, 0.26, 1.3), (0.63, 0.1, 0.28, 1.3), (0.97, 0.06, 0.22, 1.3))
    for x, wide, top, light in (*mesas, (0.1, 0.08, 0.1, 1), (0.22, 0.016, 0.17, 1), (0.78, 0.06, 0.13, 1)):
        rock = shaded(QColor("#c65a32"), light)
        steps = [
            (wide, top),
            (wide, top + 0.1),
            (wide + 0.014, top + 0.1),
            (wide + 0.018, 0.36),
            (wide + 0.06, 0.47),
        ]
        c.shape(rock, *((x + a, b) for a, b in steps), *((x - a, b) for a, b in reversed(steps)))
        c.shape(
            faded(INK, 0.14), *((x + a, b) for a, b in steps), (x + wide * 0.7, 0.47), (x + wide * 0.5, top)
        )
        for down in (0.03, 0.075, 0.15):
            c.stroke(shaded(rock, 1.25), 3, (x - wide + 0.003, top + down), (x + wide * 0.45, top + down))


def _lake(c: Canvas) -> None:
    shore = 0.26
    for mirror in (False, True):
        c.painter.save()
        if mirror:
            c.shape(c.fading(shore, 0.5, "#a9e4f5", "#4fb6dc"), (0, shore), (1, shore), (1, 0.6), (0, 0.6))
            c.painter.translate(0, shore * c.height * 1.75)
            c.painter.scale(1, -0.75)
            c.painter.setOpacity(0.4)
        c.sun("#fff6c9", 0.5, 0.12, 20)
        for side in (-1, 1):
            c.peak("#a9a4dc", 0.5 + side * 0.38, 0.11, 0.13, shore)
            c.peak("#7f7cc4", 0.5 + side * 0.19, 0.03, 0.15, shore)
            c.clouds((0.5 + side * 0.33, 0.1, 20))
        c.painter.restore()
    for _ in range(16):
        x, y = c.random.random(), c.random.uniform(0.28, 0.42)
        c.stroke(faded(WHITE, 0.6), 2, (x, y), (x + 0.025, y))
    for side in (-1, 1):
        x = 0.5 + side * 0.06
        c.shape("#8a4a25", (x - 0.022, 0.35), (x + 0.022, 0.35), (x + 0.014, 0.375), (x - 0.014, 0.375))
        sail = "#e8452f" if side < 0 else "#ffd02e"
        c.shape(sail, (x - side * 0.01, 0.343), (x - side * 0.01, 0.24), (x + side * 0.022, 0.343))


def _plains(c: Canvas) -> None:
    c.sun("#fff0b0", 0.3, 0.3, 58)
    c.clouds((0.1, 0.14, 26), (0.55, 0.12, 30), (0.9, 0.2, 22), colour=QColor("#ffd9c2"))
    c.birds(0.38, 0.14)
    c.peak("#b0709a", 0.73, 0.12, 0.22)
    c.hills("#d98c5a", 0.39, 0.015)
    for x, size in ((0.07, 50), (0.2, 34), (0.56, 44), (0.92, 54)):
        c.put(s.acacia, x, 0.43, size)
    c.put(s.giraffe, 0.33, 0.43, 62)


def _gorge(c: Canvas) -> None:
    """The gap that the plains are leapt for. The trail crosses it on planks."""
    widths = (0.004, 0.425), (0.02, 0.52), (0.013, 0.62), (0.035, 0.76), (0.03, 0.88), (0.06, 1.01)
    for paint, share in (("#a8622e", 1.0), ("#5d3018", 0.75), ("#4fb6dc", 0.28)):
        bank = [(wide * share, y) for wide, y in widths]
        c.shape(paint, *((_GORGE - a, y) for a, y in bank), *((_GORGE + a, y) for a, y in reversed(bank)))


def _falls(c: Canvas) -> None:
    c.sun("#f4ffd6", 0.12, 0.14, 24)
    c.hills("#6cc2a8", 0.26, 0.07, 7)
    c.hills("#3fa284", 0.35, 0.04, 9)
    c.shape("#3d4a52", (0.42, 0.12), (0.8, 0.1), (0.82, 0.5), (0.44, 0.5))
    c.blob("#222b33", (0.46, 0.48), (0.48, 0.24), (0.6, 0.2), (0.72, 0.26), (0.73, 0.48))
    for x in (0.5, 0.56, 0.7):
        c.put(s.crystals, x, 0.42, 22)
    ledge = (0.33, 0.07), (0.55, 0.02), (0.84, 0.04), (0.9, 0.5), (0.76, 0.5), (0.73, 0.22), (0.37, 0.17)
    c.shape("#71808a", *ledge)
    c.shape("#5a6872", (0.84, 0.04), (0.9, 0.5), (0.82, 0.5), (0.79, 0.16))
    c.blob("#3cb767", (0.32, 0.075), (0.45, 0.01), (0.7, -0.01), (0.86, 0.05), (0.72, 0.08), (0.5, 0.085))
    for x, low in ((0.36, 0.3), (0.4, 0.25), (0.46, 0.29), (0.78, 0.24)):
        c.stroke("#2aa060", 3, (x, 0.07), (x + 0.004, (0.07 + low) / 2), (x - 0.002, low))
        c.put(s.fern, x - 0.002, low + 0.02, 12)
    water = c.fading(0.04, 0.46, "#8fe0f5", "#e9fbff")
    c.shape(water, (0.6, 0.04), (0.655, 0.04), (0.665, 0.46), (0.59, 0.46))
    for x in (0.612, 0.628, 0.645):
        c.stroke(WHITE, 2, (x, c.random.uniform(0.06, 0.16)), (x, c.random.uniform(0.26, 0.4)))
    for x, size in ((0.04, 100), (0.2, 84), (0.27, 66), (0.95, 104)):
        c.put(s.palm, x, 0.45, size)


def _pool(c: Canvas) -> None:
    c.blob("#63cfe6", (0.54, 0.445), (0.63, 0.41), (0.72, 0.445), (0.63, 0.49))
    c.clouds((0.61, 0.455, 15), (0.645, 0.45, 13))


def _peaks(c: Canvas) -> None:
    for _ in range(90):
        x, y = c.random.random() * c.width, c.random.random() * 0.36 * c.height
        s.oval(c.painter, faded(WHITE, c.random.uniform(0.4, 1)), x, y, c.random.uniform(0.6, 1.8))
    for colour, y in (("#58f0b0", 0.12), ("#b57cff", 0.18)):
        for width in range(8, 50, 7):
            wave = ((n / 5 - 0.05, y + 0.05 * (-1) ** n) for n in range(7))
            c.stroke(faded(QColor(colour), 0.05), width, *wave)
    c.sun("#fff9dc", 0.08, 0.13, 22)
    for x, top, wide in ((0.05, 0.29, 0.12), (0.4, 0.24, 0.14), (0.68, 0.2, 0.14), (1.0, 0.22, 0.12)):
        c.peak("#5560a8", x, top, wide)
    for x, top, wide in ((0.22, 0.22, 0.13), (0.54, 0.15, 0.15), (0.84, 0.06, 0.18)):
        c.peak("#7c88cc", x, top, wide)
    c.put(s.balloon, 0.33, 0.24, 66)


@dataclass(frozen=True)
class Scenery:
    """`props` are each a thing, its height, and how many; `waves` and `phase` shape the trail."""

    sky: tuple[str, ...]
    ground: tuple[str, str]
    trail: str
    colour: str
    waves: float
    phase: float
    far: Callable[[Canvas], None]
    props: tuple[tuple[Prop, int, int], ...]
    near: Callable[[Canvas], None] | None = None
    clear: tuple[Point, Point] = ((0, 0), (0, 0))  # corners of what `near` takes up


SCENERIES = {
    Idea.STANDING: Scenery(
        ("#6fc3f5", "#dff5ff"), ("#8fd665", "#5cb548"), "#f6e2ae", "#3f9d45", 2.0, 0.1, _meadow,
        ((s.tree, 84, 3), (s.standing_stone, 62, 3), (s.mushroom, 24, 4), (s.flower, 22, 26),
         (s.butterfly, 16, 4), (s.tuft, 10, 30)),
    ),
    Idea.CORNER: Scenery(
        ("#58b7e8", "#ffe9bd"), ("#f2b872", "#e0904a"), "#fff0cc", "#cf5a2c", 2.5, 0.5, _canyon,
        ((s.cactus, 70, 4), (s.meerkat, 50, 3), (s.boulder, 24, 6), (s.cactus, 30, 5), (s.tuft, 10, 24)),
    ),
    Idea.TWINS: Scenery(
        ("#9db9ff", "#ffe3ee"), ("#9fe0a8", "#5fbf8a"), "#fdf0d2", "#2f7fd0", 2.0, 0.25, _lake,
        ((s.flamingos, 72, 3), (s.tree, 70, 2), (s.reeds, 36, 9), (s.flower, 19, 14), (s.butterfly, 15, 3),
         (s.tuft, 10, 24)),
    ),
    Idea.GAPS: Scenery(
        ("#f0788a", "#ffb066", "#ffe29a"), ("#eec253", "#d19a35"), "#fff0cc", "#b9721a", 1.5, 0.25, _plains,
        ((s.acacia, 84, 2), (s.giraffe, 92, 2), (s.elephant, 56, 2), (s.elephant, 32, 1), (s.boulder, 18, 3),
         (s.tuft, 14, 50)),
        _gorge, ((0.46, 0), (0.57, 1)),
    ),
    Idea.OVERHANG: Scenery(
        ("#5fcfd0", "#e2fbd9"), ("#4dba6c", "#23864f"), "#ecd39a", "#128277", 2.0, 0.55, _falls,
        ((s.palm, 96, 4), (s.parrot, 52, 2), (s.fern, 32, 12), (s.mushroom, 19, 4), (s.butterfly, 17, 5),
         (s.tuft, 11, 20)),
        _pool, ((0.53, 0), (0.73, 0.5)),
    ),
    Idea.COUNTING: Scenery(
        ("#171c52", "#4a4a9e"), ("#e3ebff", "#a9b9ea"), "#fff6dc", "#6a4fc4", 2.5, 0.0, _peaks,
        ((s.camp, 48, 1), (s.snowman, 56, 2), (s.pine, 76, 6), (s.crystals, 28, 6), (s.pine, 40, 7)),
    ),
}  # fmt: skip


def unit(size: QSizeF) -> float:
    """In pixels."""
    return max(min(size.width() / WIDTH, size.height() / HEIGHT), 0.01)


def trail_at(idea: Idea, along: float) -> Point:
    """As shares of the land. `along` is 0 at its first stop and 1 at its last."""
    scenery = SCENERIES[idea]
    wave = math.sin((along * scenery.waves + scenery.phase) * math.tau)
    # Past the ends it levels out, to meet the trail of the next land.
    fade = min(max(1 - max(-along, along - 1) / 0.12, 0), 1)
    return 0.06 + 0.83 * along, _TRAIL_LEVEL + _TRAIL_SWING * wave * fade * fade * (3 - 2 * fade)


def _trail(c: Canvas, idea: Idea) -> list[Point]:
    return c.at(*(trail_at(idea, step / 80) for step in range(-8, 94)))


def _scatter(c: Canvas, scenery: Scenery, trail: list[Point]) -> None:
    """Each thing where it hides neither the trail nor another, and nearer ones larger."""
    taken = [QRectF(x - 30, y - 32, 60, 72) for x, y in trail[::2]]
    taken.append(polygon(c.at(*scenery.clear)).boundingRect())
    things = []
    roomier = c.width * c.height / (WIDTH * HEIGHT)
    for prop, tall, count in scenery.props:
        for _ in range(round(count * roomier)):
            for _ in range(60):
                x, y = c.random.uniform(0.02, 0.98), c.random.uniform(_HORIZON + 0.05, 0.99)
                size = tall * (0.55 + 0.55 * y)
                room = QRectF(x * c.width - size * 0.4, y * c.height - size * 0.85, size * 0.8, size * 0.85)
                if not any(map(room.intersects, taken)):
                    taken.append(room)
                    things.append((y, x, size, prop))
                    break
    for y, x, size, prop in sorted(things, key=lambda thing: thing[0]):
        c.put(prop, x, y, size, c.random.choice((1, -1)) if prop is not s.standing_stone else 1)


def draw_land(painter: QPainter, rect: QRectF, idea: Idea, trail: bool = True) -> None:
    scenery, scale = SCENERIES[idea], unit(rect.size()) if trail else rect.height() / HEIGHT
    painter.save()
    painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
    painter.translate(rect.topLeft())
    painter.scale(scale, scale)
    c = Canvas(painter, rect.width() / scale, rect.height() / scale, idea.value)
    painter.fillRect(QRectF(0, 0, c.width, c.height), c.fading(0, _HORIZON, *scenery.sky))
    scenery.far(c)
    c.hills(c.fading(_HORIZON, 1, *scenery.ground), _HORIZON + 0.015, 0.015, 5)
    for _ in range(14):
        x, y = c.random.random() * c.width, c.random.uniform(0.52, 1) * c.height
        s.oval(painter, faded(WHITE, 0.09), x, y, c.random.uniform(40, 90), c.random.uniform(7, 13))
    if scenery.near is not None:
        scenery.near(c)
    way = _trail(c, idea) if trail else []
    if way:
        _draw_trail(painter, s.curve(way), QColor(scenery.trail))
    if way and scenery.near is _gorge:
        _draw_bridge(painter, [(x, y) for x, y in way if abs(x / c.width - _GORGE) < 0.04])
    _scatter(c, scenery, way)
    painter.restore()


def _draw_trail(painter: QPainter, path: QPainterPath, colour: QColor) -> None:
    painter.strokePath(path.translated(0, 3), pen(faded(INK, 0.2), 27))
    painter.strokePath(path, pen(shaded(colour, 0.8), 26))
    painter.strokePath(path, pen(colour, 21))
    dots = QPen(pen(shaded(colour, 0.72), 3.5))
    dots.setDashPattern([0.1, 3])
    painter.strokePath(path, dots)


def _draw_bridge(painter: QPainter, planks: list[Point]) -> None:
    for x, y in planks:
        rounded(painter, QRectF(x - 4.5, y - 17, 9, 34), 2, QColor("#b9773f"), pen(QColor("#5d3018"), 1.2))
    for side in (-16, 16):
        s.stroke(painter, "#5d3018", 2.5, *((x, y + side) for x, y in planks))
