"""What the game remembers from one start to the next."""

import json
from typing import Any, TypeVar

from .database import Database
from .saving import forms

T = TypeVar("T")


class Settings:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, key: str, default: T) -> T:
        """The default also stands in for a value of another type."""

        def read(_key: str, text: str) -> Any:
            return forms.parsed(text, object)

        found = self._database.read("SELECT key, value FROM settings WHERE key = ?", (key,), read, "settings")
        return next((value for value in found if type(value) is type(default)), default)

    def set(self, key: str, value: object) -> None:
        self._database.write([("INSERT OR REPLACE INTO settings VALUES (?, ?)", (key, json.dumps(value)))])
