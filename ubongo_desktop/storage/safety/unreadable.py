"""Tells the player of rows that cannot be read, and remembers that outside the database."""

import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from .troubles import Incident, Trouble


class UnreadableRows:
    """The log has one line for each such row: its checksum, what it is part of, and why it was refused."""

    def __init__(self, database: Path, tell: Callable[[Incident], None]) -> None:
        self._database, self._tell = database, tell
        self._log = database.with_name(f"{database.stem}-unreadable.txt")
        self._told: set[str] = set()

    def report(self, source: str, row: dict[str, object], why: Exception) -> None:
        checksum = f"{zlib.crc32(ascii(row).encode()):08x}"
        if checksum in self._logged:
            return
        self._logged.add(checksum)
        with suppress(OSError), self._log.open("a", encoding="ascii") as log:
            log.write(f"{checksum} {source} {str(why)!a}\n")
        # One damaged task spoils many results, and one message is enough for them all.
        if source not in self._told:
            self._told.add(source)
            name = row.get("key" if source == "settings" else "name")
            self._tell(
                Incident(Trouble.UNREADABLE, self._database, source, name if isinstance(name, str) else "")
            )

    @cached_property
    def _logged(self) -> set[str]:
        with suppress(OSError):
            return {line[:8] for line in self._log.read_text("ascii", "replace").splitlines()}
        return set()
