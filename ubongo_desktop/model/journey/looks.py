"""The table cloths and trims that gems unlock. Each value is the points needed, which are not spent."""

from dataclasses import dataclass
from enum import Enum


class Cloth(Enum):
    """What the table is made of."""

    WOOD = 0
    BEACH = 10
    STONE = 60
    CARPET = 160
    NIGHT = 320


class Trim(Enum):
    """What is printed round the sign on each cube. Colours and signs stay as they are (H13)."""

    PLAIN = 0
    STITCHED = 30
    STUDDED = 100
    FRAMED = 230
    JEWELLED = 420


@dataclass(frozen=True)
class Looks:
    cloth: Cloth = Cloth.WOOD
    trim: Trim = Trim.PLAIN


_IN_ORDER: list[Cloth | Trim] = sorted([*Cloth, *Trim], key=lambda each: each.value)


def opened(before: int, after: int) -> list[Cloth | Trim]:
    """The looks that are unlocked as a chest grows from `before` points to `after`."""
    return [each for each in _IN_ORDER if before < each.value <= after]


def next_look(points: int) -> Cloth | Trim | None:
    return next((each for each in _IN_ORDER if each.value > points), None)
