from contextlib import closing
from datetime import date

from tests.things import BLOCK
from ubongo_desktop.storage.files.export import export_csv
from ubongo_desktop.storage.records import results
from ubongo_desktop.storage.store import Store


def test_for_a_spreadsheet_with_semicolons_and_decimal_commas(tmp_path):
    store = Store(tmp_path / "ubongo.sqlite3")
    with closing(store.database):
        solve = results.Solve("Eva; 1.5", BLOCK, "deck", 1, results.Mode.SOLO, date(2026, 3, 14), 12.5)
        store.database.write(results.solved(solve))
        export_csv(store.database, tmp_path / "out.csv", decimal_comma=True)
    heading, row = (tmp_path / "out.csv").read_text(encoding="utf-8-sig").splitlines()
    assert heading.startswith('"kind";"player";"day";')
    assert row.startswith('"solve";"Eva; 1.5";"2026-03-14";"deck";1;"solo";12,5;0;"###/###";')
