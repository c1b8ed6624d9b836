"""How a finished figure comes alive for a moment."""

import math

import numpy as np

from ..model.cards.figures import Figure
from .camera import Vectors
from .scene import turned_about

_Y, _Z = np.eye(3)[1:]


def alive(figure: Figure, share: float) -> Vectors:
    """The matrix that moves the whole build. `share` runs from 0 to 1, and at both ends nothing is moved."""
    area, swell = figure.card.area, math.sin(math.pi * share)
    once, twice = (swell * math.sin(math.tau * times * share) for times in (1, 2))
    if figure.gait == "drives":
        turned, shift = turned_about(_Y, -0.05 * twice), (1.3 * once, 0.0, 0.0)
    elif figure.gait == "rocks":
        turned, shift = turned_about(_Y, 0.2 * twice), (0.0, 0.0, 0.0)
    else:
        hop = abs(math.sin(3 * math.pi * share))
        stretch = np.diag([1, 1, 1 + 0.25 * swell * (hop - 0.6)])
        turned, shift = turned_about(_Z, 0.45 * once) @ stretch, (0.0, 0.0, 0.6 * hop)
    foot = np.array([area.width - 1, 1 - area.depth, 0]) / 2
    matrix = np.eye(4)
    matrix[:3, :3], matrix[:3, 3] = turned, foot - turned @ foot + shift
    matrix[2, 3] += abs(turned[2, 0]) * area.width / 2  # or one end would dip into the card
    return matrix
