"""What many pixels of the table show, worked out from its geometry."""

from typing import NamedTuple

import numpy as np


class Hits(NamedTuple):
    """For each pixel. `piece` counts through the poses, and is -1 where the ray meets none.

    `offset` leads from the middle of the cube to the point that is seen.
    `facing` is 1 for a face that is seen head-on, and 0 for one that is seen edge-on.
    """

    piece: np.ndarray
    offset: np.ndarray
    facing: np.ndarray


def grid(low, high, step):
    return np.mgrid[int(low[0]) : int(high[0]) : step, int(low[1]) : int(high[1]) : step].reshape(2, -1).T


def hits(camera, poses, spots, half=0.5):
    """`half` is half of a cube's edge."""
    x, y = camera.centre
    middle, right, down = (camera.ray(*each) for each in ((x, y), (x + 1, y), (x, y + 1)))
    steps = np.array([right.direction, down.direction]) - middle.direction
    rays = middle.direction + (spots - (x, y)) @ steps
    rays[np.abs(rays) < 1e-12] = 1e-12
    nearest, found, offset = np.full(len(spots), np.inf), np.full(len(spots), -1), np.zeros(rays.shape)
    for index, (piece, pose) in enumerate(poses.items()):
        spread = half * pose.scale / np.abs(rays)
        for centre in pose.centres(piece) - middle.origin:
            enters, leaves = (centre / rays - spread).max(axis=1), (centre / rays + spread).min(axis=1)
            hit = (enters <= leaves) & (enters < nearest)
            nearest[hit], found[hit] = enters[hit], index
            offset[hit] = (rays[hit] * enters[hit, None] - centre) / pose.scale
    across = rays[np.arange(len(rays)), np.abs(offset).argmax(axis=1)]
    return Hits(found, offset, np.abs(across) / np.linalg.norm(rays, axis=1))
