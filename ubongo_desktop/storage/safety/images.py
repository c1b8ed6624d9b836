"""A database's image: the bytes of its file, with nothing left in a log beside it."""

import errno
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import BinaryIO

from .connections import closed_on_error, connect, uri_of

PAGE = 4096
# The two bytes of the header that say how the file is logged, and their value for "not by WAL".
_LOGGING, _NO_LOG = slice(18, 20), b"\1\1"


def read_image(path: Path) -> bytes:
    """Works under a lock and changes no file. It ends our own POSIX locks, so close the file first."""
    with path.open("rb", buffering=0) as file:
        image = b"".join(readable_pages(file, path.stat().st_size))
    try:
        log = Path(f"{path}-wal").read_bytes()
    except FileNotFoundError:
        return image
    return _with_log(image, log) if log else image


def readable_pages(file: BinaryIO, size: int) -> Iterator[bytes]:
    """A bad spot on the disk reads as zeros."""
    for start in range(0, size, PAGE):
        try:
            file.seek(start)
            yield file.read(PAGE)
        except OSError as error:
            if error.errno != errno.EIO:
                raise
            yield bytes(PAGE)


def _with_log(image: bytes, log: bytes) -> bytes:
    """SQLite moves a log into its file when it closes that, even if the file is damaged."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "copy")
        copy.write_bytes(image)
        Path(folder, "copy-wal").write_bytes(log)
        with (
            suppress(sqlite3.DatabaseError, UnicodeDecodeError),
            closing(connect(uri_of(copy))) as connection,
        ):
            connection.execute("PRAGMA user_version")
        return copy.read_bytes()


def from_image(image: bytes) -> Connection:
    """Opens the image as a database in memory."""
    with closed_on_error(connect()) as memory:
        if image:
            memory.deserialize(_unlogged(image))
    return memory


def image_of(memory: Connection) -> bytes:
    return _unlogged(memory.serialize())


def _unlogged(image: bytes) -> bytes:
    return b"".join((image[: _LOGGING.start], _NO_LOG, memoryview(image)[_LOGGING.stop :]))
