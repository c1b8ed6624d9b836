"""Damage anywhere: the game starts, invents nothing, and loses only what was hit."""

from functools import partial

import pytest

from tests.storage import sweeps
from tests.storage.family import RESULTS, stored
from ubongo_desktop.storage.safety.pages import PAGE

# The most that one page holds of the family's results.
ONE_PAGE = 0.7


def test_the_family_has_something_in_every_table(small):
    assert [name for name, rows in stored(small).items() if not rows] == []


@pytest.mark.parametrize("backups", [False, True])
def test_each_page_zeroed(original, tmp_path, sample, backups):
    before, shares = stored(original), []
    for page in {0, 1, 2, *sample(sweeps.pages_of(original), 10)}:
        after = sweeps.after_damage(
            original, tmp_path / "copy", partial(sweeps.zero_page, number=page), backups
        )
        assert {row[1] for row in after["players"]} == {row[1] for row in before["players"]}, page
        assert all(after[name] <= before[name] for name in (*RESULTS, "attempts", "own_cards", "saves")), page
        shares.append(sweeps.share_kept(before, after))
    assert min(shares) > (0.9 if backups else 1 - ONE_PAGE)
    assert sum(shares) / len(shares) > (0.99 if backups else 0.93)


def test_a_bit_flipped_in_every_stored_text(small, tmp_path, sample):
    before = stored(small)
    for (table, column), places in sweeps.texts_of(small).items():
        for row, place in sample(places, 1):
            flip = partial(sweeps.flip_in_text, table=table, column=column, row=row, place=place)
            after = sweeps.after_damage(small, tmp_path / "copy", flip, backups=False)
            lost = {name: len(before[name] - after[name]) for name in before if before[name] - after[name]}
            # A kept game is two rows.
            allowed = {"saves", "turns"} if table in ("saves", "turns") else {table}
            assert set(lost) <= allowed and set(lost.values()) <= {1}, (table, column, row, place)


def test_a_bit_flipped_in_each_byte_of_the_header(small, tmp_path, sample):
    before = stored(small)
    # The format's own number, in byte 63, may turn into a later release's, whose file is left alone.
    for place in {18, 47, *sample(set(range(108)) - {63}, 6)}:
        after = sweeps.after_damage(
            small, tmp_path / "copy", partial(sweeps.flip_in_file, place=place), False
        )
        assert after == before, place


def test_a_bit_flipped_anywhere_in_the_file(original, tmp_path, sample):
    before = stored(original)
    # Every page's own header and first pointers, and a spread of the rest.
    heads = [page * PAGE + place for page in sweeps.pages_of(original)[1:] for place in range(0, 16, 2)]
    for place in sample(heads, 8) + sample(range(108, original.stat().st_size, 499), 8):
        after = sweeps.after_damage(
            original, tmp_path / "copy", partial(sweeps.flip_in_file, place=place), True
        )
        assert sweeps.share_kept(before, after) > 0.9, place
