"""Opening the file: making it, bringing it up to date, and putting a sound one in place of a damaged one."""

from __future__ import annotations

import sqlite3
import stat
import zlib
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from itertools import count
from pathlib import Path
from sqlite3 import Connection

from ...model.errors import BadInput, UbongoError
from .. import schema
from ..files.writing import write_whole
from .backups import Backups
from .connections import connect, image_of, kept_if_all_goes_well, wait_at_most
from .troubles import (
    FAILURES,
    Damaged,
    Trouble,
    Unavailable,
    code_of,
    has_room,
    is_refusal,
    is_writable,
)

_SIDE_FILES = ("-wal", "-shm", "-journal")
# A format past this is no later release's, but a damaged header.
LAST_FORMAT = 255
# What a reader may raise when a stored value is not what it was.
UNREADABLE = (
    UbongoError,
    ValueError,
    LookupError,
    TypeError,
    ArithmeticError,
    AttributeError,
    RecursionError,
)


def open_file(path: Path, patience: float, catch_up: Callable[[Connection], object]) -> Connection:
    """`catch_up` is given the file in its old format, before it is migrated."""
    path.parent.mkdir(parents=True, exist_ok=True)
    _refuse_if_later(_stored_version(path))
    if not is_writable(path):
        raise Unavailable(Trouble.CANNOT_SAVE)
    if not (path.exists() and path.stat().st_size) and Backups(path).exist():
        raise Damaged
    _free_side_files(path)
    try:
        with kept_if_all_goes_well(connect(path.as_uri(), patience)) as file:
            _prepare(file, path, catch_up)
    except sqlite3.Error as error:
        if is_refusal(error) or (code_of(error) == sqlite3.SQLITE_READONLY and _header_forbids_writing(path)):
            raise Damaged from error
        raise
    return file


def _prepare(file: Connection, path: Path, catch_up: Callable[[Connection], object]) -> None:
    version = schema.version(file)
    _refuse_if_later(version)
    if file.execute("PRAGMA application_id").fetchone() != (seal_of(file),) and not schema.is_ours(file):
        raise Damaged
    # A new file has nothing to lose, so the first start need not wait for the disk.
    file.execute(f"PRAGMA synchronous = {'NORMAL' if version else 'OFF'}")
    file.execute("PRAGMA journal_mode = WAL")
    file.execute("PRAGMA wal_autocheckpoint = 0")
    # Or salvage could find what was deleted.
    file.execute("PRAGMA secure_delete = ON")
    if 0 < version < len(schema.MIGRATIONS):
        catch_up(file)
        Backups(path).keep_before_migration(file)
    migrate(file)
    file.execute("PRAGMA synchronous = NORMAL")
    wait_at_most(file, 0)
    try:
        # Only a write shows whether it takes one.
        file.execute("BEGIN IMMEDIATE")
        file.execute(f"PRAGMA user_version = {len(schema.MIGRATIONS)}")
        file.execute("ROLLBACK")
    except sqlite3.OperationalError as error:
        if code_of(error) != sqlite3.SQLITE_BUSY:
            raise


def seal_of(file: Connection) -> int:
    """A sum of its SQL and of ours. Stored once the tables were compared, it saves each start that work."""
    theirs = file.execute("SELECT CAST(sql AS BLOB) FROM sqlite_master").fetchall()
    ours = [step for steps in schema.MIGRATIONS for step in steps if isinstance(step, str)]
    return zlib.crc32(repr((schema.version(file), theirs, ours)).encode()) >> 1


def migrate(connection: Connection) -> None:
    try:
        schema.migrate(connection)
    except UNREADABLE as error:
        raise Damaged from error


def _refuse_if_later(version: int) -> None:
    if len(schema.MIGRATIONS) < version <= LAST_FORMAT:
        raise Unavailable(Trouble.LATER_RELEASE)


def _stored_version(path: Path) -> int:
    """Changes nothing on disk. Zero if it cannot be told so: opening the file properly then finds out why."""
    way = "mode=ro" if Path(f"{path}-wal").exists() else "mode=ro&immutable=1"
    with suppress(*FAILURES), closing(connect(f"{path.as_uri()}?{way}")) as reader:
        return schema.version(reader)
    return 0


def _free_side_files(path: Path) -> None:
    """SQLite makes them as read-only as the file was at the time, and never looks again."""
    for side in (Path(f"{path}{ending}") for ending in _SIDE_FILES):
        with suppress(OSError):
            if not (mode := side.stat().st_mode) & stat.S_IWUSR:
                side.chmod(mode | stat.S_IWUSR)


def _header_forbids_writing(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(19)[18:] > b"\2"


def salvaged(image: bytes, backups: Backups) -> Connection:
    """In memory, and in today's format."""
    from .salvage import salvage  # late, for a quick start

    with ExitStack() as stack:
        backup = next((stack.enter_context(closing(each)) for each in backups.sound()), None)
        with kept_if_all_goes_well(salvage(image, backup)) as saved:
            migrate(saved)
    return saved


def replace_damaged(path: Path) -> Path:
    """Returns where the damaged file is kept. At no moment is there no file, or half of one."""
    from .pages import read_image

    image = read_image(path) if path.exists() else b""
    if not has_room(path, 2 * len(image)):
        raise Unavailable(Trouble.DISK_FULL)
    with closing(salvaged(image, Backups(path))) as saved:
        sound = image_of(saved)
    aside, draft = _place_for(image, path), path.with_name(f"{path.name}-mended")
    try:
        write_whole(aside, image, replace=True)
        write_whole(draft, sound, replace=True)
        for ending in _SIDE_FILES:
            Path(f"{path}{ending}").unlink(missing_ok=True)
        draft.replace(path)
    except BadInput as error:
        raise OSError(str(error)) from None
    finally:
        draft.unlink(missing_ok=True)
    return aside


def _place_for(image: bytes, path: Path) -> Path:
    """A mending that is tried again keeps no second copy."""
    names = (path.with_name(f"{path.stem}-damaged-{n}{path.suffix}") for n in count(1))
    return next(
        name
        for name in names
        if not name.exists() or (name.stat().st_size == len(image) and name.read_bytes() == image)
    )
