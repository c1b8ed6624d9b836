"""The people who have played, and the endless tasks that each has met."""

import uuid
from dataclasses import dataclass, field, replace
from datetime import date

from ...content.codec import Json
from ...model.play.faces import Avatar, avatar_of
from ...model.play.match import Seat
from ...model.play.names import told_apart
from ...model.puzzle.card import LEVELS, Task
from ...model.skill.start import Start
from ..database import Records
from ..rows import PLAYER, PLAYERS, deleted, inserted, player_updated, read_task
from ..safety.connections import Change
from ..safety.erasing import UNDO_TIME
from ..settings import Settings


@dataclass(frozen=True)
class Player:
    """`id` outlasts a change of name, and is never given to anybody else. `start` is their age group."""

    name: str
    level: int
    id: str = field(default="", compare=False)
    face: str = ""
    colour: str = ""
    start: Start | None = None
    hints: bool = False
    read_aloud: bool = False


@dataclass(frozen=True)
class RemovedPlayer:
    id: str
    name: str
    look: Avatar
    days_left: int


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


class Players(Records):
    def all(self) -> list[Player]:
        return self._where("1")

    def by_id(self, id: str) -> Player | None:
        return next(iter(self._where("uid = ? AND uid != ''", id)), None)

    def named(self, name: str) -> Player:
        """For a name that is not known yet, a player with the usual settings and no id."""
        return next(iter(self._where("name = ?", name)), Player(name, 1))

    def _where(self, condition: str, *values: str) -> list[Player]:
        query = f"""SELECT name, level, uid, face, colour, start, hints, read_aloud
                    FROM {PLAYERS} WHERE {condition} ORDER BY id"""
        return self._database.read(query, values, _player, "players")

    def _set(self, name: str, **columns: object) -> None:
        self._database.write(player_updated(name, **columns))

    def set_age(self, name: str, age: Start) -> None:
        """Hints and reading aloud go on for a small child, and off when the player no longer is one."""
        before = self.named(name).start
        change = player_updated(name, start=age)
        if age.needs_help != bool(before and before.needs_help):
            change += player_updated(name, hints=age.needs_help, read_aloud=age.needs_help)
        # The age is the first guess at the pace. A rating that is not known yet is worked out again.
        unknown = f"NOT EXISTS (SELECT 1 FROM ratings WHERE player = {PLAYER} AND points IS NOT NULL)"
        self._database.write(
            [*change, (f"DELETE FROM ratings WHERE player = {PLAYER} AND {unknown}", (name, name))]
        )

    def begin(self, name: str, age: Start) -> None:
        """Sets the age only if it is not known, so that a guest's answer changes no player."""
        if self.named(name).start is None:
            self.set_age(name, age)

    def allow_hints(self, name: str, allowed: bool) -> None:
        """Sets whether the player gets hints in matches, on any device."""
        self._set(name, hints=allowed)

    def read_aloud_to(self, name: str, wanted: bool) -> None:
        self._set(name, read_aloud=wanted)

    def was_offered_tutorial(self, name: str) -> bool:
        return any(self._database.column("SELECT tutorial_offered FROM players WHERE name = ?", name))

    def note_tutorial_offered(self, name: str) -> None:
        self._set(name, tutorial_offered=True)

    def wants_another_way(self, name: str) -> bool:
        """Whether "Another way" is offered (H17). It is, to a player who is not known yet."""
        return all(self._database.column("SELECT another_way FROM players WHERE name = ?", name))

    def offer_another_way(self, name: str, offered: bool) -> None:
        self._set(name, another_way=offered)

    def remember(self, name: str, level: int) -> None:
        """Stores the level that the player last chose. A new name makes a new player."""
        self._set(name, level=level)

    def dress(self, name: str, look: Avatar) -> None:
        self._set(name, face=look.face, colour=look.colour)

    def looks(self) -> dict[str, Avatar]:
        return {player.name: avatar_of(player.name, player.face, player.colour) for player in self.all()}

    def look_of(self, name: str) -> Avatar:
        player = self.named(name)
        return avatar_of(name, player.face, player.colour)

    def enrolled(self, seat: Seat) -> Seat:
        """A person's seat, with the player of that name in it. A new name makes a new player."""
        self.remember(seat.name, seat.level)
        if seat.start is not None:
            self.begin(seat.name, seat.start)
        if seat.hints:
            self.allow_hints(seat.name, True)
        return self.seating(replace(seat, player=self._id_of(seat.name), start=None))

    def _id_of(self, name: str) -> str:
        if not self.named(name).id:  # lost to damage
            self._set(name, uid=uuid.uuid4().hex)
        return self.named(name).id

    def seating(self, seat: Seat) -> Seat:
        """The seat with its player's present name, face and hints. A removed player's stays nameless."""
        player = self.by_id(seat.player)
        if player is None:
            return seat
        hints = seat.hints or player.hints
        return replace(seat, name=player.name, face=player.face, colour=player.colour, hints=hints)

    def rename(self, old: str, new: str) -> bool:
        """Returns False, and changes nothing, if somebody else has that name."""
        if new != old and any(player.name == new for player in self.all()):
            return False
        self._database.write([("UPDATE OR IGNORE players SET name = ? WHERE name = ?", (new, old))])
        self._rename_in_settings(old, new)
        return True

    def remove(self, name: str) -> None:
        """Hides the player and frees their name. `safety.erasing` deletes them once their time is up."""
        query = "UPDATE players SET name = ?, removed_name = name, removed_on = ? WHERE uid = ?"
        self._database.write(
            [(query, (uuid.uuid4().hex, self._database.today().isoformat(), self._id_of(name)))]
        )
        self._rename_in_settings(name, "")

    def removed(self) -> list[RemovedPlayer]:
        """The removed players who can still be brought back, the latest first."""

        def read(id: str, name: str, face: str, colour: str, day: date) -> RemovedPlayer:
            left = UNDO_TIME - (self._database.today() - day)
            return RemovedPlayer(id, name, avatar_of(name, face, colour), left.days)

        query = """SELECT uid, removed_name, face, colour, removed_on FROM players
                   WHERE removed_on IS NOT NULL ORDER BY removed_on DESC"""
        return [each for each in self._database.read(query, (), read, "players") if each.days_left > 0]

    def bring_back(self, player: RemovedPlayer) -> str:
        """Returns their name, which gets a number if somebody has taken it meanwhile."""
        name = told_apart([*self.looks(), player.name])[-1]
        query = "UPDATE players SET name = ?, removed_name = NULL, removed_on = NULL WHERE uid = ?"
        self._database.write([(query, (name, player.id))])
        return name

    def _rename_in_settings(self, old: str, new: str) -> None:
        """Renames the last player and the last table's seat, or the next start would bring the name back."""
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
        self._database.write(deleted("met", player, game=game, level=level))


def meeting(player: str, game: str, level: int, task: Task) -> Change:
    """Notes that an endless task was dealt to the player."""
    return inserted("met", player, task, game=game, level=level)
