"""H13: colour-blind eyes."""

from itertools import combinations

import numpy as np
import pytest

from tests.contrast import linear
from tests.things import CLASSIC, FAMILY
from ubongo_desktop.model.play.gems import Gem
from ubongo_desktop.view import theme
from ubongo_desktop.view.art import gems
from ubongo_desktop.view.art.marks import mark_path, piece_colour
from ubongo_desktop.view.art.pens import canvas

# Machado, Oliveira and Fernandes (2009), at full severity, in linear RGB.
EYES = {
    "usual": np.eye(3),
    "protan": [
        [0.152286, 1.052583, -0.204868],
        [0.114503, 0.786281, 0.099216],
        [-0.003882, -0.048116, 1.051998],
    ],
    "deutan": [
        [0.367322, 0.860646, -0.227968],
        [0.280085, 0.672501, 0.047413],
        [-0.011820, 0.042940, 0.968881],
    ],
    "tritan": [
        [1.255528, -0.076749, -0.178779],
        [-0.078411, 0.930809, 0.147602],
        [0.004733, 0.691367, 0.303900],
    ],
}


def lab(colour, eye):
    to_xyz = np.array([[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]])
    x, y, z = np.cbrt(np.maximum(to_xyz @ np.clip(eye @ linear(colour.getRgb()), 0, 1), 0.009))
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


@pytest.mark.parametrize("eye", EYES)
def test_h13_colours_stay_apart_for_colour_blind_eyes(eye):
    pairs = [
        (piece_colour(a), piece_colour(b)) for a, b in combinations(FAMILY.pieces, 2) if a.colour != b.colour
    ]
    for one, other in [*pairs, *combinations(gems.COLOURS.values(), 2)]:
        assert np.linalg.norm(lab(one, EYES[eye]) - lab(other, EYES[eye])) > 20, (one.name(), other.name())


def test_h13_no_piece_or_gem_is_told_by_colour_alone(qapp):
    def outline(draw):
        with canvas(40, 40) as (image, painter):
            draw(painter)
        return np.array(image.constBits()).reshape(40, 40, 4)[..., 3] > 128

    def mark(piece):
        return outline(
            lambda p: (p.translate(20, 20), p.scale(70, 70), p.fillPath(mark_path(piece.mark), theme.INK))
        )

    cuts = [
        outline(lambda painter, gem=gem: gems.draw_gem(painter, painter.window().toRectF(), gem))
        for gem in Gem
    ]
    for shapes in (cuts, map(mark, CLASSIC.pieces)):
        for one, other in combinations(shapes, 2):
            assert (one ^ other).sum() > 0.13 * (one | other).sum()
