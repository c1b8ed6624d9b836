"""Ways to damage a database, for the tests and for the figures in the docs."""

from contextlib import closing
from functools import partial
from random import Random

from tests.storage.family import RESULTS, SOLVE, copied, opened, read_everything, sql, stored
from ubongo_desktop.storage import schema
from ubongo_desktop.storage.safety.connections import connect, is_sound
from ubongo_desktop.storage.safety.images import PAGE


def pages_of(path):
    return range(path.stat().st_size // PAGE)


def zero_page(path, number):
    with path.open("r+b") as file:
        file.seek(number * PAGE)
        file.write(bytes(PAGE))


def flipped(data, place):
    data = bytearray(data)
    data[place] ^= 1 << Random(place).randrange(8)
    return bytes(data)


def flip_in_file(path, place):
    path.write_bytes(flipped(path.read_bytes(), place))


def texts_of(path):
    """Each byte of a short text, and every fifth of a long one; in a large table, of its first two rows."""
    places = {}
    for table, column in sorted(schema.columns_of(len(schema.MIGRATIONS))):
        most = 2 if sql(path, f"SELECT count(*) FROM {table}")[0][0] > 9 else 9
        query = f"""SELECT rowid, length(CAST({column} AS BLOB)) FROM {table}
                    WHERE typeof({column}) = 'text' AND {column} != '' LIMIT ?"""
        sizes = sql(path, query, most)
        if found := [(row, at) for row, size in sizes for at in range(0, size, 5 if size > 100 else 1)]:
            places[table, column] = found
    return places


def flip_in_text(path, table, column, row, place):
    [(text,)] = sql(path, f"SELECT CAST({column} AS BLOB) FROM {table} WHERE rowid = ?", row)
    update = f"UPDATE OR IGNORE {table} SET {column} = CAST(? AS TEXT) WHERE rowid = ?"
    sql(path, update, flipped(text, place), row)


def after_damage(original, folder, damage, backups):
    """Starts, looks at everything, plays and ends. Returns what is then stored, less that play."""
    path = copied(original, folder, backups)
    damage(path)
    with opened(path) as store:
        read_everything(store)
        store.database.write(SOLVE)
        store.settings.set("new", 5)
        assert store.settings.get("new", 0) == 5
        store.database.upkeep.back_up()  # as the game does ten seconds after its start
    with closing(connect(path.as_uri())) as file:
        assert is_sound(file)
        assert file.execute("DELETE FROM settings WHERE key = 'new'").rowcount == 1
        file.execute("DELETE FROM solves WHERE id = (SELECT max(id) FROM solves) AND seconds = 9")
    return stored(path)


def share_kept(before, after):
    return sum(len(before[name] & after[name]) for name in RESULTS) / sum(len(before[n]) for n in RESULTS)


def shares_kept_by_page(original, folder, backups):
    before = stored(original)
    damages = (partial(zero_page, number=page) for page in pages_of(original))
    return [share_kept(before, after_damage(original, folder, damage, backups)) for damage in damages]


def zero_root(path, *names):
    roots = [sql(path, "SELECT rootpage FROM sqlite_master WHERE name = ?", name)[0][0] for name in names]
    for root in roots:
        zero_page(path, root - 1)
