"""The people who have played, and the endless tasks that each has met."""

import uuid
from dataclasses import dataclass, field, replace

from ...content.codec import Json
from ...model.play.faces import Avatar, avatar_of
from ...model.play.match import Seat
from ...model.puzzle.card import Task
from ..database import Change, Database
from ..rows import PLAYER, TASK, ensure_player, ensure_task, read_task, task_columns
from ..settings import Settings


@dataclass(frozen=True)
class Player:
    """`id` outlasts a change of name, and is never given to anybody else."""

    name: str
    level: int
    id: str = field(default="", compare=False)
    face: str = ""
    colour: str = ""


_SELECT = "SELECT name, level, uid, face, colour FROM players"


class Players:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Player]:
        return self._database.read(f"{_SELECT} ORDER BY id", (), Player)

    def by_id(self, id: str) -> Player | None:
        return (
            next(iter(self._database.read(f"{_SELECT} WHERE uid = ?", (id,), Player)), None) if id else None
        )

    def enrolled(self, seat: Seat) -> Seat:
        """A person's seat, with the player of that name in it. A new name makes a new player."""
        self.remember(seat.name, seat.level)
        query = "UPDATE players SET uid = ? WHERE name = ? AND coalesce(uid, '') = ''"  # lost to damage
        self._database.write([(query, (uuid.uuid4().hex, seat.name))])
        ids = self._database.column("SELECT uid FROM players WHERE name = ?", seat.name)
        return self.seating(replace(seat, player=ids[0])) if ids else seat

    def seating(self, seat: Seat) -> Seat:
        """With its player's name and face as they are now. A removed player's seat stays nameless."""
        player = self.by_id(seat.player)
        return replace(seat, name=player.name, face=player.face, colour=player.colour) if player else seat

    def remember(self, name: str, level: int) -> None:
        self._database.write(
            [*ensure_player(name), ("UPDATE players SET level = ? WHERE name = ?", (level, name))]
        )

    def wants_another_way(self, name: str) -> bool:
        """H17. A player who is not known yet does."""
        return all(self._database.column("SELECT another_way FROM players WHERE name = ?", name))

    def offer_another_way(self, name: str, offered: bool) -> None:
        change = ("UPDATE players SET another_way = ? WHERE name = ?", (offered, name))
        self._database.write([*ensure_player(name), change])

    def looks(self) -> dict[str, Avatar]:
        return {player.name: avatar_of(player.name, player.face, player.colour) for player in self.all()}

    def dress(self, name: str, look: Avatar) -> None:
        """A new name makes a new player."""
        change = ("UPDATE players SET face = ?, colour = ? WHERE name = ?", (*look, name))
        self._database.write([*ensure_player(name), change])

    def rename(self, old: str, new: str) -> bool:
        """False, with nothing changed, if somebody else has that name."""
        if new != old and any(player.name == new for player in self.all()):
            return False
        self._database.write([("UPDATE OR IGNORE players SET name = ? WHERE name = ?", (new, old))])
        self._rename_in_settings(old, new)
        return True

    def remove(self, name: str) -> None:
        self._database.write([("DELETE FROM players WHERE name = ?", (name,))])
        self._rename_in_settings(name, "")

    def _rename_in_settings(self, old: str, new: str) -> None:
        """Or the next start would bring the old name back."""
        settings = Settings(self._database)
        if settings.get("player", "") == old:
            settings.set("player", new or next((player.name for player in self.all()), ""))
        table = settings.get("table", Json())
        seats = table.get("seats")
        for seat in seats if isinstance(seats, list) else ():
            if isinstance(seat, dict) and seat.get("name") == old:
                seat["name"] = new
                settings.set("table", table)

    def met(self, player: str, game: str) -> set[Task]:
        query = f"""SELECT area, layers, pieces FROM met JOIN tasks ON tasks.id = task
                    WHERE player = {PLAYER} AND game = ?"""
        return set(self._database.read(query, (player, game), read_task, "tasks"))

    def forget(self, player: str, game: str, level: int) -> None:
        query = f"DELETE FROM met WHERE player = {PLAYER} AND game = ? AND level = ?"
        self._database.write([(query, (player, game, level))])


def meeting(player: str, game: str, level: int, task: Task) -> Change:
    query = f"INSERT OR REPLACE INTO met (player, game, level, task) VALUES ({PLAYER}, ?, ?, {TASK})"
    return [*ensure_player(player), *ensure_task(task), (query, (player, game, level, *task_columns(task)))]
