"""The people who have played, and the endless tasks that each has met."""

import uuid
from dataclasses import dataclass, field, replace

from ...content.codec import Json
from ...model.play.faces import Avatar, avatar_of
from ...model.play.match import Seat
from ...model.puzzle.card import LEVELS, Task
from ...model.skill.start import Start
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
    start: Start | None = None
    hints: bool = False
    read_aloud: bool = False


_SELECT = "SELECT name, level, uid, face, colour, start, hints, read_aloud FROM players"


def _player(name: str, level: object, id: str | None, *choices: object) -> Player:
    """A damaged choice reads as the usual one, since all of a player's results hang on this row."""
    face, colour, start, hints, read_aloud = choices
    return Player(
        name,
        next((each for each in LEVELS if each == level), LEVELS[0]),
        id or "",
        face if isinstance(face, str) else "",
        colour if isinstance(colour, str) else "",
        next((each for each in Start if each.value == start), None),
        bool(hints),
        bool(read_aloud),
    )


class Players:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Player]:
        return self._database.read(f"{_SELECT} ORDER BY id", (), _player, "players")

    def by_id(self, id: str) -> Player | None:
        return (
            next(iter(self._database.read(f"{_SELECT} WHERE uid = ?", (id,), _player, "players")), None)
            if id
            else None
        )

    def named(self, name: str) -> Player:
        """For a name that is not known yet, a player with the usual settings and no id."""
        return next(
            iter(self._database.read(f"{_SELECT} WHERE name = ?", (name,), _player, "players")),
            Player(name, 1),
        )

    def begin(self, name: str, start: Start) -> None:
        """Notes how big a new player is. That is asked once, so a second answer changes nothing."""
        query = """UPDATE players SET start = ?, hints = hints OR ?, read_aloud = read_aloud OR ?
                   WHERE name = ? AND start = ''"""
        values = (start.value, start.needs_help, start.needs_help, name)
        self._database.write([*ensure_player(name), (query, values)])

    def allow_hints(self, name: str, allowed: bool) -> None:
        """In matches, on every device."""
        self._set(name, "hints", allowed)

    def read_aloud_to(self, name: str, wanted: bool) -> None:
        self._set(name, "read_aloud", wanted)

    def was_offered_tutorial(self, name: str) -> bool:
        return any(self._database.column("SELECT tutorial_offered FROM players WHERE name = ?", name))

    def note_tutorial_offered(self, name: str) -> None:
        self._set(name, "tutorial_offered", True)

    def _set(self, name: str, column: str, value: bool) -> None:
        change = (f"UPDATE players SET {column} = ? WHERE name = ?", (value, name))
        self._database.write([*ensure_player(name), change])

    def enrolled(self, seat: Seat) -> Seat:
        """A person's seat, with the player of that name in it. A new name makes a new player."""
        self.remember(seat.name, seat.level)
        if seat.start is not None:
            self.begin(seat.name, seat.start)
        if seat.hints:
            self.allow_hints(seat.name, True)
        query = "UPDATE players SET uid = ? WHERE name = ? AND coalesce(uid, '') = ''"  # lost to damage
        self._database.write([(query, (uuid.uuid4().hex, seat.name))])
        ids = self._database.column("SELECT uid FROM players WHERE name = ?", seat.name)
        return self.seating(replace(seat, player=ids[0], start=None)) if ids else seat

    def seating(self, seat: Seat) -> Seat:
        """With its player's name, face and hints as they are now. A removed player's seat stays nameless."""
        player = self.by_id(seat.player)
        if player is None:
            return seat
        hints = seat.hints or player.hints
        return replace(seat, name=player.name, face=player.face, colour=player.colour, hints=hints)

    def remember(self, name: str, level: int) -> None:
        self._database.write(
            [*ensure_player(name), ("UPDATE players SET level = ? WHERE name = ?", (level, name))]
        )

    def wants_another_way(self, name: str) -> bool:
        """Whether "Another way" is offered (H17). It is, to a player who is not known yet."""
        return all(self._database.column("SELECT another_way FROM players WHERE name = ?", name))

    def offer_another_way(self, name: str, offered: bool) -> None:
        self._set(name, "another_way", offered)

    def looks(self) -> dict[str, Avatar]:
        return {player.name: avatar_of(player.name, player.face, player.colour) for player in self.all()}

    def look_of(self, name: str) -> Avatar:
        player = self.named(name)
        return avatar_of(name, player.face, player.colour)

    def dress(self, name: str, look: Avatar) -> None:
        """A new name makes a new player."""
        change = ("UPDATE players SET face = ?, colour = ? WHERE name = ?", (*look, name))
        self._database.write([*ensure_player(name), change])

    def rename(self, old: str, new: str) -> bool:
        """Returns False, and changes nothing, if somebody else has that name."""
        if new != old and any(player.name == new for player in self.all()):
            return False
        self._database.write([("UPDATE OR IGNORE players SET name = ? WHERE name = ?", (new, old))])
        self._rename_in_settings(old, new)
        return True

    def remove(self, name: str) -> None:
        self._database.write([("DELETE FROM players WHERE name = ?", (name,))])
        self._rename_in_settings(name, "")

    def _rename_in_settings(self, old: str, new: str) -> None:
        """Otherwise the next start would bring the old name back."""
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
        return set(self._database.read(query, (player, game), read_task))

    def forget(self, player: str, game: str, level: int) -> None:
        query = f"DELETE FROM met WHERE player = {PLAYER} AND game = ? AND level = ?"
        self._database.write([(query, (player, game, level))])


def meeting(player: str, game: str, level: int, task: Task) -> Change:
    query = f"INSERT OR REPLACE INTO met (player, game, level, task) VALUES ({PLAYER}, ?, ?, {TASK})"
    return [*ensure_player(player), *ensure_task(task), (query, (player, game, level, *task_columns(task)))]
