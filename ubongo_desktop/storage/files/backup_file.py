"""Everything that is stored, as one file to keep or to take to another computer."""

from __future__ import annotations

from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from sqlite3 import Connection

from ...model.errors import BadInput, quoted
from .. import schema
from ..database import Database, Trouble
from ..safety.backups import SUFFIX
from ..safety.connections import (
    any_text,
    copy,
    from_image,
    image_of,
    in_memory,
    is_sound,
    kept_if_all_goes_well,
)
from ..safety.finds import entries
from ..safety.opening import LAST_FORMAT, migrate
from ..safety.pages import PAGE, Pages, read_image
from ..safety.salvage import salvage
from ..safety.tables import format_of
from ..safety.troubles import FAILURES, Damaged, trouble_of
from .writing import write_whole

__all__ = ["SUFFIX", "Backup", "read_backup", "restore", "write_backup"]

_LARGEST = 1 << 30


@dataclass(frozen=True)
class Backup:
    """Read and checked, in today's format. If it `was_damaged`, this is what could be saved of it."""

    image: bytes
    players: list[str]
    solves: int
    was_damaged: bool


def write_backup(database: Database, path: Path) -> None:
    """With the changes that the database's own file has not taken yet."""
    _refuse_own_file(database, path)
    if database.link.trouble is Trouble.LATER_RELEASE:
        raise _refusal(Trouble.LATER_RELEASE)
    with closing(database.link.run(in_memory)) as memory:
        image = image_of(memory)
        if not is_sound(memory):
            database.link.found_damaged()
            with closing(database.link.run(in_memory)) as mended:
                image = image_of(mended)
    write_whole(path, image, replace=True)


def read_backup(database: Database, path: Path) -> Backup:
    _refuse_own_file(database, path)
    try:
        if not path.is_file() or path.stat().st_size > _LARGEST:
            raise _no_backup()
        return parse_backup(read_image(path))
    except OSError as error:
        cause = BadInput("it cannot be read ({why})", why=error.strerror)
    except BadInput as error:
        cause = error
    #: {cause} is another error, such as "it is empty", in which "it" is this file.
    raise BadInput("{file}: {cause}", file=quoted(path.name, 80), cause=cause)


def parse_backup(image: bytes) -> Backup:
    pages = Pages(image)
    if len(schema.MIGRATIONS) < (pages.version or 0) <= LAST_FORMAT:
        raise BadInput("this backup comes from a later version of the game")
    with suppress(*FAILURES), closing(_as_it_is(image)) as memory:
        return _described(memory, was_damaged=False)
    ours = {text for version in range(len(schema.MIGRATIONS)) for text in format_of(version + 1).texts}
    if not any(entry.text in ours for entry in entries(pages)):
        raise _no_backup()
    try:
        with closing(salvage(image, None)) as memory:
            return _described(memory, was_damaged=True)
    except FAILURES:
        raise _no_backup() from None


def restore(database: Database, backup: Backup) -> Path:
    """In place of all that is stored. Returns the backup that is first made of that."""

    def replace(file: Connection) -> Path:
        earlier = database.link.backups.keep_before_restoring(file, database.today())
        with closing(from_image(backup.image)) as memory:
            copy(memory, file)
        return earlier

    try:
        earlier = database.link.alter(replace)
    except FAILURES as error:
        raise _refusal(trouble_of(error, database.path)) from None
    # Or damage would be filled in from what was here before.
    database.upkeep.back_up()
    return earlier


def _as_it_is(image: bytes) -> Connection:
    """Only if it holds our tables and nothing else: a file from elsewhere brings no trigger in."""
    with kept_if_all_goes_well(from_image(image)) as memory:
        version = schema.version(memory)
        texts = {text for (text,) in memory.execute("SELECT sql FROM sqlite_master") if text}
        if not 0 < version <= len(schema.MIGRATIONS) or texts != format_of(version).texts:
            raise Damaged
        if memory.execute("PRAGMA page_size").fetchone() != (PAGE,) or not is_sound(memory):
            raise Damaged
    return memory


def _described(memory: Connection, was_damaged: bool) -> Backup:
    migrate(memory)
    with any_text(memory):
        names = [name for (name,) in memory.execute("SELECT name FROM players ORDER BY id")]
    [solves] = memory.execute("SELECT count(*) FROM solves").fetchone()
    return Backup(image_of(memory), [name for name in names if isinstance(name, str)], solves, was_damaged)


def _refuse_own_file(database: Database, path: Path) -> None:
    with suppress(OSError):
        if path.samefile(database.path):
            raise BadInput("the game is using this file: pick another")


def _no_backup() -> BadInput:
    return BadInput("this is not a backup of the game")


def _refusal(trouble: Trouble) -> BadInput:
    if trouble is Trouble.LATER_RELEASE:
        return BadInput("your results are from a later version of the game: use that one")
    if trouble is Trouble.BUSY:
        return BadInput("another program is using your results: close it, and try again")
    return BadInput("nothing can be saved just now, so nothing was changed")
