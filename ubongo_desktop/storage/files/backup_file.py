"""Everything that is stored, as one file to keep or to take to another computer."""

from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from sqlite3 import Connection

from ...model.errors import BadInput, quoted
from .. import schema
from ..database import Database
from ..safety.backups import Occasion, OwnBackup
from ..safety.connections import connect, copy, in_memory, is_sound, uri_of
from ..safety.images import from_image, image_of, read_image
from ..safety.salvage import HEADER, has_our_tables, salvage
from ..safety.troubles import FAILURES, Trouble, trouble_of
from .writing import write_whole

_LARGEST = 1 << 30


@dataclass(frozen=True)
class Backup:
    """A backup that has been read, in today's format. If it `was_damaged`, this is what could be saved."""

    image: bytes
    players: list[str]
    solves: int
    was_damaged: bool


def write_backup(database: Database, path: Path) -> None:
    """The backup includes the changes that the database's own file has not taken yet."""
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


def earlier_states(database: Database) -> list[OwnBackup]:
    """The game's own backups that a player may go back to: of earlier days, then from before each restore."""
    backups = database.link.backups
    days = backups.newest_first(Occasion.DAY)
    if days and days[0].day == database.today():
        del days[0]
    return [each for each in days + backups.newest_first(Occasion.RESTORING) if each.day]


def count_solves(path: Path) -> int | None:
    """A quick look into one of the game's own backups. Returns None if that fails."""
    with suppress(*FAILURES), closing(connect(f"{uri_of(path)}?mode=ro&immutable=1")) as backup:
        return int(backup.execute("SELECT count(*) FROM solves").fetchone()[0])
    return None


def read_backup(database: Database, path: Path) -> Backup:
    _refuse_own_file(database, path)
    try:
        if not path.is_file() or path.stat().st_size > _LARGEST:
            raise _no_backup()
        with path.open("rb") as file:
            # Even with a damaged header, the list of tables follows it. So a film is never read whole.
            if file.read(HEADER + 1)[HEADER:] not in (b"\x05", b"\x0d"):
                raise _no_backup()
        return parse_backup(read_image(path))
    except OSError as error:
        cause = BadInput("it cannot be read ({why})", why=error.strerror)
    except BadInput as error:
        cause = error
    #: {cause} is another error, such as "it is empty", in which "it" is this file.
    raise BadInput("{file}: {cause}", file=quoted(path.name, 80), cause=cause)


def parse_backup(image: bytes) -> Backup:
    """Only the rows are copied, even of a sound file, so that it can bring in no trigger or view."""
    if schema.is_later(schema.claimed_version(image)):
        raise BadInput("this backup comes from a later version of the game")
    if not has_our_tables(image):
        raise _no_backup()
    with suppress(*FAILURES), closing(from_image(image)) as given, closing(salvage(image, None)) as memory:
        schema.migrate(memory)
        players = memory.execute("SELECT name FROM players WHERE removed_on IS NULL ORDER BY id")
        names = [name for (name,) in players if isinstance(name, str)]
        [solves] = memory.execute("SELECT count(*) FROM solves").fetchone()
        return Backup(image_of(memory), names, solves, was_damaged=not is_sound(given))
    raise _no_backup()


def restore(database: Database, backup: Backup) -> Path:
    """Replaces all that is stored. That is backed up first, and the path of its backup is returned."""

    def replace(file: Connection) -> Path:
        earlier = database.link.backups.keep_before_restoring(file, database.today())
        with closing(from_image(backup.image)) as memory:
            copy(memory, file)
        return earlier

    try:
        earlier = database.link.alter(replace)
    except FAILURES as error:
        raise _refusal(trouble_of(error, database.path)) from None
    # Without a new daily backup, later damage would be filled in from what was here before.
    database.upkeep.back_up()
    return earlier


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
