"""Damage anywhere: the game starts, invents nothing, and loses only what was hit."""

from functools import partial
from statistics import mean

import pytest

from tests.storage import sweeps
from tests.storage.family import RESULTS, backups_of, make, stored
from ubongo_desktop.storage.safety.images import PAGE


def test_the_family_has_something_in_every_table(small):
    assert [name for name, rows in stored(small).items() if not rows] == []


@pytest.mark.parametrize("backups", [False, True])
def test_each_page_zeroed(original, tmp_path, sample, backups):
    """With no backup a page may cost any result. With one, it may cost only those of the last day."""
    before, [backup] = stored(original), backups_of(original).iterdir()
    least = sweeps.share_kept(before, stored(backup))
    for page in {0, 1, 2, *sample(sweeps.pages_of(original), 5)}:
        after = sweeps.after_damage(
            original, tmp_path / "copy", partial(sweeps.zero_page, number=page), backups
        )
        assert all(after[name] <= before[name] for name in (*RESULTS, "attempts")), page
        if backups:
            assert {row[1] for row in after["players"]} == {row[1] for row in before["players"]}, page
            assert sweeps.share_kept(before, after) >= least > 0.9, page


@pytest.mark.whole
def test_after_sixty_days_a_zeroed_page_costs_little(tmp_path):
    original = make(tmp_path / "ubongo.sqlite3", days=60, each_day=8)
    assert mean(sweeps.shares_kept_by_page(original, tmp_path / "copy", backups=True)) >= 0.998


def test_a_bit_flipped_in_a_stored_text_changes_nothing_else(small, tmp_path, sample):
    before, texts = stored(small), sweeps.texts_of(small)
    for table, column in sample(texts, 12):
        for row, place in sample(texts[table, column], 1):
            flip = partial(sweeps.flip_in_text, table=table, column=column, row=row, place=place)
            after = sweeps.after_damage(small, tmp_path / "copy", flip, backups=False)
            changed = {
                name: len(before[name] - after[name]) for name in before if before[name] != after[name]
            }
            assert changed in ({}, {table: 1}), (table, column, row, place)


def test_a_bit_flipped_in_each_byte_of_the_header(small, tmp_path, sample):
    before = stored(small)
    # The format's own number, in byte 63, may turn into a later release's, whose file is left alone.
    for place in {18, 47, *sample(set(range(100)) - {63}, 6)}:
        after = sweeps.after_damage(
            small, tmp_path / "copy", partial(sweeps.flip_in_file, place=place), False
        )
        assert after == before, place


def test_a_bit_flipped_anywhere_in_the_file(original, tmp_path, sample):
    before = stored(original)
    # Every page's own header and first pointers, and a spread of the rest.
    heads = [page * PAGE + place for page in sweeps.pages_of(original)[1:] for place in range(0, 16, 2)]
    overwritten = PAGE + 6  # where the settings' page has its free room, which SQLite takes on trust
    for place in [overwritten, *sample(heads, 5), *sample(range(100, original.stat().st_size, 499), 5)]:
        after = sweeps.after_damage(
            original, tmp_path / "copy", partial(sweeps.flip_in_file, place=place), True
        )
        assert sweeps.share_kept(before, after) > 0.9, place
