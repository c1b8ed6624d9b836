"""Counting only one of each family of turned copies."""

import numpy as np

from ..puzzle.geometry import ROTATIONS, Cube, corner
from ..puzzle.pieces import Piece
from .fits import Fits, Masks


def _symmetries(fits: Fits) -> list[list[int]]:
    """For each rotation that maps the room onto itself, the bit that each bit goes to."""
    spots = np.array(fits.cubes)
    size = np.ptp(spots, axis=0)
    matrices = np.array([(r.x, r.y, r.z) for r in ROTATIONS])
    found = []
    for matrix in matrices[(np.abs(size @ matrices) == size).all(axis=1)]:
        turned = spots @ matrix
        turned += corner(fits.cubes) - turned.min(axis=0)
        bits = [fits.bit.get(Cube(*cube), -1) for cube in turned.tolist()]
        if -1 not in bits:
            found.append(bits)
    return found


def pin_a_piece(fits: Fits) -> tuple[dict[Piece, Masks], int]:
    """Masks with one piece held to one of its turned copies, and how many solutions each then stands for.

    The piece must be in every solution, and no rotation may leave a placement of it as it is.
    """
    spare = sum(piece.size for piece in fits.pieces) - len(fits.cubes)
    needed = [piece for piece in fits.pieces if piece.size > spare and len(fits.masks[piece])]
    symmetries = _symmetries(fits) if len(needed) > 4 else []
    if len(symmetries) > 1:
        values = 1 << np.array(symmetries).T
        for piece in sorted(needed, key=lambda piece: (-piece.size, -len(fits.masks[piece]))):
            masks = fits.masks[piece]
            copies = (masks[:, None] >> np.arange(len(fits.cubes)) & 1) @ values
            if ((copies == masks[:, None]).sum(axis=1) == 1).all():
                # The copy that is reached first: a state that has passed it by dies early.
                return fits.masks | {piece: masks[masks == copies.max(axis=1)]}, len(symmetries)
    return fits.masks, 1
