"""What the game remembers from one start to the next."""

import json
from typing import TypeVar

from .database import Database

T = TypeVar("T")


class Settings:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, key: str, default: T) -> T:
        """The default also stands in for a value of another type."""
        stored = self._database.read("SELECT value FROM settings WHERE key = ?", (key,), json.loads)
        return next((value for value in stored if type(value) is type(default)), default)

    def set(self, key: str, value: object) -> None:
        self._database.write([("INSERT OR REPLACE INTO settings VALUES (?, ?)", (key, json.dumps(value)))])
