"""H13 holds in every look that gems open."""

import numpy as np
import pytest

from tests.driver import pixels
from tests.things import FAMILY, STAIRS
from ubongo_desktop.model.journey.looks import Cloth, Looks, Trim
from ubongo_desktop.view.art.looks import cloth_image
from ubongo_desktop.view.art.marks import CROSS, piece_colour
from ubongo_desktop.view.table.pictures import MARK_COLUMNS, marks_image
from ubongo_desktop.view.theme import look


@pytest.mark.parametrize("trim", list(Trim)[1:])
def test_a_trim_leaves_every_sign_as_it_is_and_has_no_right_way_up(qapp, trim):
    plain, trimmed = (pixels(marks_image(each, 64)) for each in (Trim.PLAIN, trim))
    for mark in range(CROSS):
        row, column = divmod(mark, MARK_COLUMNS)
        before, after = (sheet[64 * row :, 64 * column :][:64, :64] for sheet in (plain, trimmed))
        assert before[14:50, 14:50].any()
        assert np.array_equal(before[14:50, 14:50], after[14:50, 14:50])
        added = after - before
        assert added.any()
        assert np.abs(added - np.rot90(added)).mean() < 0.1 * added.mean()


def test_every_piece_stands_out_from_every_table(qapp):
    colours = np.array([piece_colour(piece).getRgb()[:3] for piece in FAMILY.pieces])

    def nearest(cloth):
        return np.linalg.norm(colours - pixels(cloth_image(cloth)).mean(axis=(0, 1)), axis=1).min()

    assert all(nearest(cloth) > 0.8 * nearest(Cloth.WOOD) for cloth in Cloth)


def test_the_table_is_drawn_in_the_chosen_look(game, monkeypatch):
    frames = []
    for looks in (Looks(), Looks(trim=Trim.FRAMED), Looks(Cloth.NIGHT, Trim.FRAMED)):
        monkeypatch.setattr(look, "chosen", looks)
        game.begin(STAIRS)
        frames.append(game.frame())
    trimmed, laid = ((frames[n] != frames[n + 1]).any(axis=2).mean() for n in (0, 1))
    assert 0.002 < trimmed < 0.1
    assert laid > 0.5
