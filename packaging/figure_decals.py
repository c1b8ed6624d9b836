"""The pictures on figures. A line of `figures.txt` calls these by name, as in `eye 3.5 2.6; o r 1 1 .2`.

Lengths are in cubes, with y upwards. A letter is a colour. Each gives shapes: (path, fill, stroke, width).
"""

import math
from collections.abc import Iterable, Sequence

Shapes = list[tuple[str, str, str, float]]
COLOURS = {
    "k": "#2b1d1a", "w": "#ffffff", "s": "#b4bcc6", "n": "#8d5a2b", "r": "#e5352b", "o": "#ff9124",
    "y": "#ffdd3c", "g": "#4cbb47", "b": "#a9e2ff", "d": "#24468f", "p": "#ffa9c4",
}  # fmt: skip
_INK, _EDGE = COLOURS["k"], 0.055


def _numbers(values: Iterable[float]) -> str:
    return " ".join(f"{round(value, 2) + 0:g}" for value in values)


def _filled(colour: str, path: str) -> Shapes:
    return [(path + "Z", COLOURS[colour], _INK, _EDGE)]


def _curve(points: Sequence[float], closed: bool) -> str:
    """A smooth path through the points."""
    p = [complex(*pair) for pair in zip(points[::2], points[1::2], strict=True)]
    p = [p[-1], *p, *p[:2]] if closed else [p[0], *p, p[-1]]
    spans = zip(p, p[1:], p[2:], p[3:], strict=False)
    spots = [spot for a, b, c, d in spans for spot in (b + (c - a) / 6, c - (d - b) / 6, c)]
    return f"M{_numbers(points[:2])}C{_numbers(part for z in spots for part in (z.real, z.imag))}"


def _round(x: float, y: float, radii: Sequence[float], squash: float = 1) -> list[float]:
    """Points spread evenly round a middle, from the top."""
    turns = ((radius, math.tau * index / len(radii)) for index, radius in enumerate(radii))
    return [part for r, turn in turns for part in (x + r * math.sin(turn), y + r * squash * math.cos(turn))]


def poly(colour: str, *points: float) -> Shapes:
    return _filled(colour, f"M{_numbers(points)}")


def blob(colour: str, *points: float) -> Shapes:
    return _filled(colour, _curve(points, closed=True))


def line(colour: str, width: float, *points: float) -> Shapes:
    path = _curve(points, closed=False) if len(points) > 4 else f"M{_numbers(points)}"
    edge = [(path, "none", _INK, round(width + 1.5 * _EDGE, 2))] * (colour != "k")
    return [*edge, (path, "none", COLOURS[colour], width)]


def o(colour: str, x: float, y: float, across: float, up: float = 0) -> Shapes:
    arc = f"a{_numbers([across, up or across])} 0 1 0 "
    return _filled(colour, f"M{_numbers([x - across, y])}{arc}{2 * across:.2f} 0{arc}{-2 * across:.2f} 0")


def box(colour: str, x: float, y: float, width: float, height: float) -> Shapes:
    return poly(colour, x, y, x + width, y, x + width, y + height, x, y + height)


def arch(colour: str, x: float, y: float, width: float, height: float) -> Shapes:
    r = width / 2
    return _filled(
        colour, f"M{_numbers([x - r, y])}v{height - r:.2f}a{_numbers([r, r, 0, 0, 0, width, 0])}V{y:g}"
    )


def star(colour: str, x: float, y: float, radius: float, points: float = 5, inner: float = 0.45) -> Shapes:
    return poly(colour, *_round(x, y, [radius, radius * inner] * int(points)))


def cloud(colour: str, x: float, y: float, across: float, up: float) -> Shapes:
    return blob(colour, *_round(x, y, [across * 1.15, across * 1.15, across * 0.95] * 8, up / across))


def zigzag(colour: str, x: float, y: float, width: float, height: float, teeth: float) -> Shapes:
    steps = range(2 * int(teeth) + 1)
    return poly(colour, *(part for i in steps for part in (x + width * i / steps[-1], y + height * (i % 2))))


def spiral(x: float, y: float, radius: float) -> Shapes:
    turns = ((radius * i / 20, i * math.tau / 8) for i in range(21))
    return line("k", 0.07, *(part for r, a in turns for part in (x + r * math.cos(a), y + r * math.sin(a))))


def waves(x: float, y: float, width: float) -> Shapes:
    steps = range(int(width * 2.5) + 1)
    return line("b", 0.15, *(part for i in steps for part in (x + i * 0.4, y + 0.2 * (i % 2))))


def eye(x: float, y: float, radius: float = 0.27) -> Shapes:
    return o("w", x, y, radius) + o("k", x + radius * 0.12, y - radius * 0.05, radius * 0.42)


def smile(x: float, y: float, half: float) -> Shapes:
    return line(
        "k", 0.08, x - half, y, x - half / 2, y - half * 0.4, x + half / 2, y - half * 0.4, x + half, y
    )


def wheel(x: float, y: float, radius: float = 0.46) -> Shapes:
    y = max(y, radius)
    return o("k", x, y, radius) + o("s", x, y, radius * 0.55) + o("k", x, y, radius * 0.12)


def window(x: float, y: float, width: float = 0.65, height: float = 0.65) -> Shapes:
    return box("b", x - width / 2, y - height / 2, width, height)


def panes(x: float, y: float) -> Shapes:
    return window(x, y) + line("k", 0.05, x - 0.3, y, x + 0.3, y) + line("k", 0.05, x, y - 0.3, x, y + 0.3)


def porthole(x: float, y: float) -> Shapes:
    return o("w", x, y, 0.38) + o("d", x, y, 0.25)


def door(x: float, y: float, width: float = 0.75, height: float = 1.25) -> Shapes:
    return arch("n", x, y, width, height) + o("y", x + width * 0.25, y + height * 0.4, 0.06)


def clock(x: float, y: float, r: float) -> Shapes:
    return o("w", x, y, r) + line("k", 0.07, x, y, x, y + r * 0.7) + line("k", 0.07, x, y, x + r / 2, y)


def smoke(x: float, y: float, size: float = 1) -> Shapes:
    puffs = ((0, 0, 0.24), (-0.45, 0.4, 0.33), (-1.15, 0.7, 0.42))
    return [shape for a, b, r in puffs for shape in o("w", x + a * size, y + b * size, r * size)]


def flag(x: float, y: float) -> Shapes:
    return line("k", 0.07, x, y, x, y + 1.1) + poly("r", x, y + 1.1, x + 0.8, y + 0.85, x, y + 0.6)


def flame(x: float, y: float, size: float) -> Shapes:
    def tongue(colour: str, s: float) -> Shapes:
        return blob(colour, x, y, x + 0.28 * s, y + 0.3 * s, x, y + s, x, y + s, x - 0.28 * s, y + 0.3 * s)

    return tongue("o", size) + tongue("y", size * 0.6)


def candle(x: float, y: float) -> Shapes:
    return box("w", x - 0.09, y, 0.18, 0.65) + flame(x, y + 0.7, 0.5)


def flower(x: float, y: float, radius: float) -> Shapes:
    return blob("p", *_round(x, y, [radius, radius, radius / 2] * 5)) + o("y", x, y, radius * 0.3)


def note(x: float, y: float) -> Shapes:
    return o("k", x, y, 0.12, 0.08) + poly(
        "k", x + 0.12, y, x + 0.12, y + 0.5, x + 0.3, y + 0.35, x + 0.13, y + 0.4
    )


def keys(x: float, y: float, width: float, height: float) -> Shapes:
    key = width / 10
    white = [box("w", x + i * key, y, key, height) for i in range(10)]
    black = [
        box("k", x + (i - 0.22) * key, y + height * 0.45, key * 0.44, height * 0.55)
        for i in (1, 2, 4, 5, 6, 8, 9)
    ]
    return [shape for each in white + black for shape in each]
