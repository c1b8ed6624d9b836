"""What the game remembers from one start to the next."""

import json
from collections.abc import Callable
from typing import Any, TypeVar

import msgspec

from .database import Database

T = TypeVar("T")


class Settings:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, key: str, default: T) -> T:
        """The default also stands in for a value of another type."""
        return self.read(key, lambda value: value if type(value) is type(default) else default, default)

    def read(self, key: str, convert: Callable[[Any], T], default: T) -> T:
        """A value on which `convert` raises is set aside."""

        def read(_key: str, text: str) -> T:
            return convert(msgspec.json.decode(text))  # which refuses NaN and half a letter

        query = "SELECT key, value FROM settings WHERE key = ?"
        return next(iter(self._database.read(query, (key,), read, "settings")), default)

    def set(self, key: str, value: object) -> None:
        self._database.write([("INSERT OR REPLACE INTO settings VALUES (?, ?)", (key, json.dumps(value)))])
