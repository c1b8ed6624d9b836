"""What a player keeps: the stars of the journey, the gems in their chest, and the looks they chose."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from ...model.journey.chest import Chest, earned
from ...model.journey.looks import Cloth, Looks, Trim
from ...model.journey.stops import MOST_STARS, Stop
from ...model.play.gems import Gem
from ..database import Change, Database
from ..rows import PLAYER, ensure_player
from ..saving import forms
from .results import Results


def starred(player: str, stop: Stop, stars: int) -> Change:
    """A stop keeps the most stars that it ever had."""
    query = f"""INSERT INTO stars (player, stop, stars) VALUES ({PLAYER}, ?, ?)
                ON CONFLICT (player, stop) DO UPDATE SET stars = max(stars, excluded.stars)"""
    return [*ensure_player(player), (query, (player, stop.key, stars))]


def drawn(player: str, earned_for: str, gem: Gem) -> Change:
    query = f"INSERT OR IGNORE INTO draws (player, earned_for, gem) VALUES ({PLAYER}, ?, ?)"
    return [*ensure_player(player), (query, (player, earned_for, gem.value))]


def awarded(player: str, occasion: str, gems: Iterable[Gem]) -> Change:
    """Stores gems that are from no finished match. Each occasion gives them once."""
    return [each for number, gem in enumerate(gems) for each in drawn(player, f"{occasion} {number}", gem)]


def dressed(player: str, looks: Looks) -> Change:
    query = "UPDATE players SET cloth = ?, trim = ? WHERE name = ?"
    return [*ensure_player(player), (query, (looks.cloth.name.lower(), looks.trim.name.lower(), player))]


def _read_looks(cloth: object, trim: object) -> Looks:
    """A cloth or trim that this release does not know reads as the plainest."""
    return Looks(
        Cloth.__members__.get(str(cloth).upper(), Cloth.WOOD),
        Trim.__members__.get(str(trim).upper(), Trim.PLAIN),
    )


def _read_stars(stop: str, stars: Annotated[int, Meta(ge=1, le=MOST_STARS)]) -> tuple[str, int]:
    return stop, stars


def _read_draw(earned_for: str, gem: Gem) -> tuple[str, Gem]:
    return earned_for, gem


def _read_gems(gems: str) -> list[Gem]:
    return forms.parsed(f"[{gems}]", list[Gem])


class Keepsakes:
    def __init__(self, database: Database) -> None:
        self._database = database

    def stars(self, player: str) -> dict[str, int]:
        query = f"SELECT stop, stars FROM stars WHERE player = {PLAYER} ORDER BY rowid"
        return dict(self._database.read(query, (player,), _read_stars))

    def looks(self, player: str) -> Looks:
        found = self._database.read("SELECT cloth, trim FROM players WHERE name = ?", (player,), _read_looks)
        return next(iter(found), Looks())

    def chest(self, player: str) -> Chest:
        read, who = self._database.read, (player,)
        query = f"SELECT gems FROM matches WHERE player = {PLAYER} ORDER BY id"
        won = read(query, who, _read_gems)
        query = f"SELECT earned_for, gem FROM draws WHERE player = {PLAYER} ORDER BY rowid"
        draws = dict(read(query, who, _read_draw))
        owed = earned(self.stars(player), Results(self._database).daily_days(player))
        gems = (*(gem for match in won for gem in match), *draws.values())
        return Chest(gems, tuple(each for each in owed if each not in draws))
