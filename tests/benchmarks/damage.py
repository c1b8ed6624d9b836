"""What a zeroed page costs a family with 60 days of play; and what safety costs in time, as medians."""

import sqlite3
import tempfile
from contextlib import closing
from datetime import date
from pathlib import Path
from statistics import mean

from tests.benchmarks.measures import medians, timed
from tests.storage import family, sweeps
from tests.tour import add_history
from ubongo_desktop.storage.safety.connections import execute, transaction
from ubongo_desktop.storage.safety.salvage import salvage

HISTORY = 10_000


def zeroed_pages(folder):
    original = family.make(folder / "ubongo.sqlite3", days=60, each_day=8)
    before, pages = family.stored(original), sweeps.pages_of(original)
    results = sum(len(before[name]) for name in family.RESULTS)
    yield f"{len(pages)} pages, {results} results", "kept on average", "at worst", "pages that cost none"
    for name, backups in (("with no backup", False), ("with yesterday's backup", True)):
        shares = sweeps.shares_kept_by_page(original, folder / "copy", backups)
        yield name, f"{mean(shares):.2%}", f"{min(shares):.1%}", shares.count(1)


def costs(folder):
    path = folder / "large" / "ubongo.sqlite3"
    with family.opened(path) as store:
        add_history(store, "Ema", date(2026, 3, 14), HISTORY)
    image = path.read_bytes()
    with family.opened(path) as store, closing(sqlite3.connect(path, isolation_level=None)) as bare:
        for setting in ("synchronous = NORMAL", "wal_autocheckpoint = 0", "foreign_keys = ON"):
            bare.execute(f"PRAGMA {setting}")

        def bare_write():
            with transaction(bare):
                execute(bare, family.SOLVE)

        def write():
            store.database.write(family.SOLVE)

        plain, ours = medians([bare_write, write], 301)
        backup, mending = medians([store.database.upkeep.back_up, lambda: salvage(image, None).close()], 3)
        bare.execute("BEGIN IMMEDIATE")
        first, later = timed(write), medians([write], 31)[0]
    yield f"with {HISTORY:,} solves", "time", "ratio"
    for name, seconds in {
        "storing a solve with bare SQLite": plain,
        "storing a solve": ours,
        "the same under a lock, the first time": first,
        "the same under a lock, after that": later,
        "the daily backup": backup,
        "salvaging the whole file": mending,
    }.items():
        yield name, f"{seconds * 1000:.2f} ms", f"{seconds / plain:,.1f}x"


def rows():
    with tempfile.TemporaryDirectory() as folder:
        yield from costs(Path(folder))
        yield from zeroed_pages(Path(folder))
