"""The idea that each land teaches."""

from enum import Enum

from ..puzzle.pieces import Piece, PieceSet
from ..solver.reasons import mirrored


class Idea(Enum):
    STANDING = "standing"
    CORNER = "corner"
    TWINS = "twins"
    GAPS = "gaps"
    OVERHANG = "overhang"
    COUNTING = "counting"


def twin_of(piece: Piece, piece_set: PieceSet) -> Piece | None:
    """The piece of the set that is its mirror image, unless it is its own."""
    image = mirrored(piece.cubes)
    if image in piece.orientations:
        return None
    return next((other for other in piece_set.pieces if image in other.orientations), None)
