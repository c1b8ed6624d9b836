"""The copies that the game keeps by itself: of the last few days, and from before each big change."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import closing, suppress
from datetime import date
from pathlib import Path
from sqlite3 import Connection

from ...model.errors import BadInput
from .. import schema
from ..files.writing import write_whole
from .connections import check, from_image, image_of, in_memory, kept_if_all_goes_well
from .troubles import FAILURES

SUFFIX = ".ubongo-backup"
DAYS_KEPT = 5
RESTORES_KEPT = 3
_DAILY, _BEFORE_FORMAT, _BEFORE_RESTORING = "day-", "before-format-", "before-restoring-"


class Backups:
    def __init__(self, database: Path) -> None:
        self.folder = database.with_name(f"{database.stem}-backups")

    def of_day(self, day: date) -> Path:
        return self.folder / f"{_DAILY}{day.isoformat()}{SUFFIX}"

    def keep_daily(self, source: Connection, day: date) -> None:
        """Only a sound file is kept, so damage never pushes the good copies out."""
        with closing(in_memory(source)) as memory:
            check(memory)
            self._write(self.of_day(day), memory)
        self._keep_only(_DAILY, DAYS_KEPT)

    def keep_before_migration(self, source: Connection) -> None:
        with closing(in_memory(source)) as memory:
            check(memory)
            self._write(self.folder / f"{_BEFORE_FORMAT}{len(schema.MIGRATIONS)}{SUFFIX}", memory)

    def keep_before_restoring(self, source: Connection, day: date) -> Path:
        stem = f"{_BEFORE_RESTORING}{day.isoformat()}-"
        numbers = (path.stem.removeprefix(stem) for path in self._newest_first(stem))
        path = self.folder / f"{stem}{max((int(n) for n in numbers if n.isdecimal()), default=0) + 1}{SUFFIX}"
        with closing(in_memory(source)) as memory:
            self._write(path, memory)
        self._keep_only(_BEFORE_RESTORING, RESTORES_KEPT)
        return path

    def days(self) -> list[date]:
        """Those that have a backup, the latest first."""
        days = []
        for path in self._newest_first(_DAILY):
            with suppress(ValueError):
                days.append(date.fromisoformat(path.stem.removeprefix(_DAILY)))
        return sorted(days, reverse=True)

    def exist(self) -> bool:
        return bool(self._newest_first(_DAILY, _BEFORE_FORMAT))

    def sound(self) -> Iterator[Connection]:
        """Copies in memory, the newest first, for the caller to close."""
        for path in self._newest_first(_DAILY, _BEFORE_FORMAT):
            try:
                with kept_if_all_goes_well(from_image(path.read_bytes())) as memory:
                    check(memory)
            except FAILURES:
                continue
            if schema.version(memory):
                yield memory
            else:
                memory.close()

    def _write(self, path: Path, memory: Connection) -> None:
        self.folder.mkdir(exist_ok=True)
        try:
            write_whole(path, image_of(memory), replace=True)
        except BadInput as error:
            raise OSError(str(error)) from None

    def _newest_first(self, *kinds: str) -> list[Path]:
        try:
            paths = [path for kind in kinds for path in self.folder.glob(f"{kind}*{SUFFIX}")]
            return sorted(paths, key=lambda path: (path.stat().st_mtime_ns, path.name), reverse=True)
        except OSError:
            return []

    def _keep_only(self, kind: str, most: int) -> None:
        for path in self._newest_first(kind)[most:]:
            with suppress(OSError):
                path.unlink()
