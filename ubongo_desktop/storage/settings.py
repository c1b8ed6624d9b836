"""What the game remembers from one start to the next."""

import json
from typing import Any, TypeVar

from .columns import from_json
from .database import Records

T = TypeVar("T")


class Settings(Records):
    def get(self, key: str, default: T) -> T:
        """The default also stands in for a value of another type."""

        def read(_key: str, text: str) -> Any:
            return from_json(text, object)

        found = self._database.read("SELECT key, value FROM settings WHERE key = ?", (key,), read, "settings")
        return next((value for value in found if type(value) is type(default)), default)

    def set(self, key: str, value: object) -> None:
        self._database.write([("INSERT OR REPLACE INTO settings VALUES (?, ?)", (key, json.dumps(value)))])

    def keys_from(self, start: str) -> list[str]:
        return [
            str(key)
            for key in self._database.column("SELECT key FROM settings WHERE instr(key, ?) = 1", start)
        ]
