"""Opening the file: making it, bringing it up to date, and putting a sound one in place of a damaged one."""

import sqlite3
import stat
import zlib
from collections.abc import Callable
from contextlib import closing, nullcontext, suppress
from itertools import count
from pathlib import Path
from sqlite3 import Connection

from .. import schema
from .backups import Backups, write_or_fail
from .connections import closed_on_error, connect, uri_of, wait_at_most
from .images import image_of, read_image
from .troubles import FAILURES, Damaged, Trouble, Unavailable, code_of, has_room, is_refusal, is_writable

_SIDE_FILES = ("-wal", "-shm", "-journal")
CHECKED_AT_ONCE = 2_000_000  # bytes, which take a few milliseconds


def open_file(path: Path, patience: float, catch_up: Callable[[Connection], object]) -> Connection:
    """`catch_up` is given the file in its old format, before it is migrated."""
    path.parent.mkdir(parents=True, exist_ok=True)
    _refuse_if_later(_stored_version(path))
    if not is_writable(path):
        raise Unavailable(Trouble.CANNOT_SAVE)
    if not (path.exists() and path.stat().st_size) and Backups(path).exist():
        raise Damaged
    _free_side_files(path)
    file = connect(uri_of(path), patience)
    try:
        with closed_on_error(file):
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
    # SQLite writes into some damaged pages without a word. A larger file waits for the daily check.
    if path.stat().st_size < CHECKED_AT_ONCE and file.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise Damaged
    # A new file has nothing to lose, so the first start need not wait for the disk.
    file.execute(f"PRAGMA synchronous = {'NORMAL' if version else 'OFF'}")
    file.execute("PRAGMA journal_mode = WAL")
    # What a player removes must not linger in the file.
    file.execute("PRAGMA secure_delete = ON")
    if 0 < version < len(schema.MIGRATIONS):
        catch_up(file)
        Backups(path).keep_before_migration(file)
    schema.migrate(file)
    file.execute("PRAGMA synchronous = NORMAL")
    wait_at_most(file, 0)
    try:
        # Only trying shows whether the file can be written.
        file.execute("BEGIN IMMEDIATE")
        file.execute(f"PRAGMA user_version = {len(schema.MIGRATIONS)}")
        file.execute("ROLLBACK")
    except sqlite3.OperationalError as error:
        if code_of(error) != sqlite3.SQLITE_BUSY:
            raise


def seal_of(file: Connection) -> int:
    """A checksum of the file's schema and of our migrations. If the file has it, its tables are ours."""
    theirs = file.execute("SELECT CAST(sql AS BLOB) FROM sqlite_master").fetchall()
    ours = [step for steps in schema.MIGRATIONS for step in steps if isinstance(step, str)]
    return zlib.crc32(repr((schema.version(file), theirs, ours)).encode()) >> 1


def _refuse_if_later(version: int) -> None:
    if schema.is_later(version):
        raise Unavailable(Trouble.LATER_RELEASE)


def _stored_version(path: Path) -> int:
    """Reads the format's number and changes nothing on disk. Returns zero if that fails."""
    mode = "mode=ro" if Path(f"{path}-wal").exists() else "mode=ro&immutable=1"
    with suppress(*FAILURES), closing(connect(f"{uri_of(path)}?{mode}")) as reader:
        return schema.version(reader)
    return 0


def _free_side_files(path: Path) -> None:
    """SQLite's log stays read-only if it was made while the file was, so this makes it writable."""
    for side in (Path(f"{path}{ending}") for ending in _SIDE_FILES):
        with suppress(OSError):
            if not (mode := side.stat().st_mode) & stat.S_IWUSR:
                side.chmod(mode | stat.S_IWUSR)


def _header_forbids_writing(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(19)[18:] > b"\2"


def salvaged(image: bytes, backups: Backups) -> Connection:
    """What can be read of the image, with gaps filled from a backup. It is in memory, in the same format."""
    from .salvage import salvage  # late, for a quick start

    backup = backups.newest_sound()
    with closing(backup) if backup else nullcontext():
        return salvage(image, backup)


def replace_damaged(path: Path) -> Path:
    """Returns where the damaged file is kept. At no moment is there no file, or half of one."""
    image = read_image(path) if path.exists() else b""
    if not has_room(path, 2 * len(image)):
        raise Unavailable(Trouble.DISK_FULL)
    with closing(salvaged(image, Backups(path))) as saved:
        sound = image_of(saved)
    aside, draft = _place_for(image, path), path.with_name(f"{path.name}-mended")
    try:
        write_or_fail(aside, image)
        write_or_fail(draft, sound)
        for ending in _SIDE_FILES:
            Path(f"{path}{ending}").unlink(missing_ok=True)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    return aside


def _place_for(image: bytes, path: Path) -> Path:
    """The first free name, or the one under which an earlier try has kept the same bytes."""
    names = (path.with_name(f"{path.stem}-damaged-{n}{path.suffix}") for n in count(1))
    return next(
        name
        for name in names
        if not name.exists() or (name.stat().st_size == len(image) and name.read_bytes() == image)
    )
