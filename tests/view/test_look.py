"""H13: colour-blind eyes."""

from itertools import combinations

import numpy as np
import pytest

from tests.things import CLASSIC, FAMILY
from tests.view.eyes import EYES, lab
from ubongo_desktop.model.play.gems import Gem
from ubongo_desktop.view import theme
from ubongo_desktop.view.art import gems
from ubongo_desktop.view.art.marks import mark_path, piece_colour
from ubongo_desktop.view.art.pens import canvas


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
