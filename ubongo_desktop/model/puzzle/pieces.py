"""Pieces, sets of them, and a piece in its place."""

from __future__ import annotations

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from ..errors import BadInput, quoted
from .drawing import draw_squares, read_squares
from .geometry import ROTATIONS, Cube, Rotation, Shape, normalised, parts

COLOURS = ("red", "green", "blue", "yellow")
MOST_PIECES = 16
MOST_CUBES = 32


def drawn_cubes(layers: Iterable[str]) -> Iterable[Cube]:
    """The cubes in drawings of layers, bottom first, each seen from above."""
    return (Cube(x, y, z) for z, layer in enumerate(layers) for x, y in read_squares(layer))


@dataclass(frozen=True, order=True)
class Piece:
    """`mark` is the piece's place in its set. It picks the sign printed on the piece."""

    name: str
    colour: str
    cubes: tuple[Cube, ...]
    mark: int = 0

    @classmethod
    def drawn(cls, name: str, colour: str, layers: Sequence[str], mark: int = 0) -> Piece:
        return cls.of(name, colour, list(islice(drawn_cubes(layers), MOST_CUBES + 1)), mark)

    @classmethod
    def of(cls, name: str, colour: str, cubes: Sequence[Cube], mark: int = 0) -> Piece:
        if colour not in COLOURS:
            #: The four colours are typed in a file, so they stay in English.
            raise BadInput(
                "piece {name} has the unknown colour {colour}: use red, green, blue or yellow",
                name=quoted(name),
                colour=quoted(colour),
            )
        if not cubes:
            raise BadInput("piece {name} has no cubes", name=quoted(name))
        if len(cubes) > MOST_CUBES:
            raise BadInput(
                "piece {name} is past the limit of {most} cubes", name=quoted(name), most=MOST_CUBES
            )
        if len(next(parts(cubes))) < len(cubes):
            raise BadInput("piece {name} is in several parts: join its cubes face to face", name=quoted(name))
        return cls(name, colour, tuple(sorted(normalised(cubes))), mark)

    def __hash__(self) -> int:
        return hash(self.name)

    @property
    def size(self) -> int:
        return len(self.cubes)

    @cached_property
    def layers(self) -> list[str]:
        """The drawings that `drawn` reads."""
        right, back, top = map(max, zip(*self.cubes, strict=True))
        return [
            draw_squares(((x, y - back) for x, y, z in self.cubes if z == layer), right + 1, back + 1)
            for layer in range(top + 1)
        ]

    def turned(self, rotation: Rotation) -> Shape:
        return normalised(map(rotation, self.cubes))

    @cached_property
    def orientations(self) -> tuple[Shape, ...]:
        """Every different way the piece can lie. Never a mirror image (R1)."""
        return tuple(dict.fromkeys(map(self.turned, ROTATIONS)))

    @cached_property
    def is_flat(self) -> bool:
        """Whether it can lie in one layer."""
        return any(not any(cube.z for cube in shape) for shape in self.orientations)


@dataclass(frozen=True)
class PieceSet:
    name: str
    pieces: tuple[Piece, ...]

    def __post_init__(self) -> None:
        if not self.pieces:
            raise BadInput("the set has no pieces")
        check_pieces(self.pieces)

    def pick(self, names: Iterable[str]) -> tuple[Piece, ...]:
        by_name = {piece.name: piece for piece in self.pieces}
        picked = []
        for name in names:
            if name not in by_name:
                raise BadInput(
                    "unknown piece {name}: the set has {known}",
                    name=quoted(name),
                    known=", ".join(map(quoted, by_name)),
                )
            picked.append(by_name[name])
        check_pieces(picked)
        return tuple(picked)


def check_count(count: int) -> None:
    if count > MOST_PIECES:
        #: Any number may come: word it to suit all, as in "too many pieces (17)".
        raise BadInput("{count} pieces are past the limit of {most}", count=count, most=MOST_PIECES)


def check_pieces(pieces: Sequence[Piece]) -> None:
    check_count(len(pieces))
    names = [piece.name for piece in pieces]
    for name in names:
        if names.count(name) > 1:
            raise BadInput("the piece name {name} is repeated", name=quoted(name))


@dataclass(frozen=True)
class Placement:
    """A piece, and the cubes it takes up on the card."""

    piece: Piece
    cubes: Shape

    @property
    def bottom(self) -> int:
        return min(z for _, _, z in self.cubes)

    @property
    def shape(self) -> Shape:
        return normalised(self.cubes)

    def rests_on(self, taken: Container[Cube]) -> bool:
        """Whether it lies on the card, or on one of these cubes."""
        return any(not cube.z or cube.moved(0, 0, -1) in taken for cube in self.cubes)


def taken_by(placements: Iterable[Placement]) -> set[Cube]:
    return {cube for placed in placements for cube in placed.cubes}


def lowest_first(placements: Iterable[Placement]) -> tuple[Placement, ...]:
    """An order in which a solution can always be built (D11), and flat pieces come early."""
    return tuple(sorted(placements, key=lambda p: (p.bottom, sum(c.z for c in p.cubes) / len(p.cubes))))
