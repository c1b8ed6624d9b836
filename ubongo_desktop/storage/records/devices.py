"""Which player each guest's device was, so that it is the same player at the next table (D15)."""

from hashlib import sha256

from ...model.play.names import name_key
from ..database import Records
from ..rows import PLAYER


def fingerprint(secret: str) -> str:
    """What is kept of a device's key or token. It recognises the secret, but cannot stand in for it."""
    return sha256(secret.encode(errors="replace")).hexdigest() if secret else ""


class Devices(Records):
    """A `key` is a fingerprint. One device may be several players, each under the name that it typed."""

    def remember(self, key: str, typed: str, player: str) -> None:
        """The typed name is kept too, since a namesake gets a number and any player may be renamed."""
        query = f"INSERT OR IGNORE INTO devices (fingerprint, player) VALUES (?, {PLAYER})"
        self._database.write([(query, (each, player)) for each in (key, _with_name(key, typed))])

    def players(self, key: str, typed: str = "") -> list[str]:
        """The names of those who have played on the device, earliest first; or only under that name."""
        query = """SELECT name FROM devices JOIN players ON players.id = player
                   WHERE fingerprint = ? AND removed_on IS NULL ORDER BY devices.rowid"""
        return self._database.column(query, _with_name(key, typed) if typed else key)


def _with_name(key: str, typed: str) -> str:
    return fingerprint(f"{key} {name_key(typed)}")
