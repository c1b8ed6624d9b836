"""Erases removed players from the database and from the game's own copies of it, once their time is up."""

import json
from collections.abc import Collection
from contextlib import closing, suppress
from datetime import date, timedelta
from pathlib import Path
from sqlite3 import Connection

from .. import schema
from ..format_2 import uid_of
from .backups import Occasion, write_or_fail
from .connections import connect, is_sound, uri_of
from .images import from_image, image_of
from .link import PATIENCE, Link
from .troubles import FAILURES

# For this long a removed player can be brought back.
UNDO_TIME = timedelta(days=30)
_SETTINGS = "DELETE FROM settings WHERE instr(key, ?)"


def erase_removed_players(link: Link, today: date) -> None:
    """The database comes last, so that whatever fails is tried again.

    A restore can take a removed player out of the database, so the newest file that has a player decides.
    """
    copies = [each.path for each in link.backups.newest_first(*Occasion)]
    removals: dict[str, str | None] = {}
    for path in reversed(copies):
        with suppress(*FAILURES), closing(connect(f"{uri_of(path)}?mode=ro&immutable=1")) as copy:
            removals |= _removals(copy)
    removals |= link.run(_removals)
    due = [uid for uid, day in removals.items() if day and day <= (today - UNDO_TIME).isoformat()]
    if due:
        for path in [*copies, *link.path.parent.glob(f"{link.path.stem}-damaged-*")]:
            _erase_from(path, due)
        statements = ("DELETE FROM players WHERE uid = ? AND removed_on IS NOT NULL", _SETTINGS)
        link.write([(statement, (uid,)) for uid in due for statement in statements], PATIENCE)


def _removals(connection: Connection) -> dict[str, str | None]:
    query = """SELECT uid, date(removed_on) FROM players WHERE typeof(uid) = 'text' AND length(uid) = 32"""
    return dict(connection.execute(query))


def _erase_from(path: Path, uids: Collection[str]) -> None:
    """The copy keeps its format. A damaged one is replaced by what can be read of it."""
    from .salvage import salvage  # late, for a quick start

    image = path.read_bytes()
    with (
        closing(from_image(image)) as given,
        closing(given if is_sound(given) else salvage(image, None)) as copy,
    ):
        first_format = schema.version(copy) == 1
        query = f"SELECT id, CAST(name AS BLOB), {'NULL' if first_format else 'uid'} FROM players"
        found = [(row, name) for row, name, uid in copy.execute(query) if (uid or uid_of(name)) in uids]
        if not found and not any(uid.encode() in image for uid in uids if copy is not given):
            return
        copy.executemany(_SETTINGS, [(uid,) for uid in uids])
        for row, name in found:
            spelled = json.dumps(name.decode(errors="replace"))
            copy.execute("DELETE FROM players WHERE id = ?", (row,))
            copy.execute(
                "DELETE FROM settings WHERE key IN ('player', 'table') AND instr(value, ?)", (spelled,)
            )
            if first_format:  # its kept games hold names
                copy.execute("DELETE FROM saves WHERE instr(state, ?)", (spelled,))
        copy.execute("VACUUM")
        write_or_fail(path, image_of(copy))
