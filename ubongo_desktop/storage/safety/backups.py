"""The copies that the game keeps by itself: of the last few days, and from before each big change.

They are ordered by a serial number in their names, since clocks and file times cannot be trusted.
"""

import re
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import date
from enum import Enum
from pathlib import Path
from sqlite3 import Connection

from ...model.errors import BadInput
from .. import schema
from ..files.writing import write_whole
from .connections import check, closed_on_error, in_memory, is_sound
from .images import from_image, image_of
from .troubles import FAILURES, Damaged

SUFFIX = ".ubongo-backup"
DAYS_KEPT = 5
# Earlier releases wrote no serial number, and counted each day's restores after the date.
_NAME = re.compile(r"(day|before-restoring|before-format)-(\d{4}-\d\d-\d\d)?[-\d]*(?:\.(\d+))?")


class Occasion(Enum):
    DAY = "day"
    RESTORING = "before-restoring"
    MIGRATING = "before-format"


@dataclass(frozen=True)
class OwnBackup:
    """One from before a migration has no `day`."""

    path: Path
    occasion: Occasion
    day: date | None
    serial: int


def _own_backup(path: Path) -> OwnBackup | None:
    if name := _NAME.fullmatch(path.stem):
        occasion, day, serial = name.groups()
        with suppress(ValueError):
            return OwnBackup(
                path, Occasion(occasion), date.fromisoformat(day) if day else None, int(serial or 0)
            )
    return None


class Backups:
    """Only daily backups are ever deleted. A restore first makes one that is kept for good."""

    def __init__(self, database: Path) -> None:
        self.folder = database.with_name(f"{database.stem}-backups")

    def newest_first(self, *occasions: Occasion) -> list[OwnBackup]:
        found = []
        with suppress(OSError):
            found = [each for each in map(_own_backup, self.folder.glob(f"*{SUFFIX}")) if each]
        found.sort(key=lambda each: (each.serial, each.day or date.min, each.path.name), reverse=True)
        return [each for each in found if each.occasion in occasions]

    def keep_daily(self, source: Connection, day: date) -> None:
        """Only a sound file is kept, so damage never pushes the good copies out."""
        older = self.newest_first(Occasion.DAY)
        with closing(in_memory(source)) as memory:
            check(memory)
            self._write(Occasion.DAY, day, image_of(memory))
        renewed = [older.pop(0)] if older and older[0].day == day else []
        for each in renewed + older[DAYS_KEPT - 1 :]:
            with suppress(OSError):
                each.path.unlink()

    def keep_before_migration(self, source: Connection) -> None:
        with closing(in_memory(source)) as memory:
            check(memory)
            image = image_of(memory)
        # A migration that must wait is tried again and again.
        if not any(each.path.read_bytes() == image for each in self.newest_first(Occasion.MIGRATING)[:1]):
            self._write(Occasion.MIGRATING, len(schema.MIGRATIONS), image)

    def keep_before_restoring(self, source: Connection, day: date) -> Path:
        with closing(in_memory(source)) as memory:
            return self._write(Occasion.RESTORING, day, image_of(memory))

    def exist(self) -> bool:
        return bool(self.newest_first(Occasion.DAY, Occasion.MIGRATING))

    def newest_sound(self) -> Connection | None:
        """Opens, in memory, the one from which gaps in the database are filled."""
        for each in self.newest_first(Occasion.DAY, Occasion.MIGRATING):
            with suppress(*FAILURES), closed_on_error(from_image(each.path.read_bytes())) as memory:
                if not (is_sound(memory) and schema.version(memory)):
                    raise Damaged
                return memory
        return None

    def _write(self, occasion: Occasion, detail: date | int, image: bytes) -> Path:
        serial = 1 + max((each.serial for each in self.newest_first(*Occasion)), default=0)
        path = self.folder / f"{occasion.value}-{detail}.{serial}{SUFFIX}"
        self.folder.mkdir(exist_ok=True)
        write_or_fail(path, image)
        return path


def write_or_fail(path: Path, image: bytes) -> None:
    """Raises `OSError`, as all other trouble with the data folder does."""
    try:
        write_whole(path, image, replace=True)
    except BadInput as error:
        raise OSError(str(error)) from None
