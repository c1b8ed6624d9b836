"""What a player keeps: the stars of the journey, the gems in their chest, and the looks they chose."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from ...model.journey.chest import Chest, earned
from ...model.journey.looks import Cloth, Looks, Trim
from ...model.journey.stops import MOST_STARS, Stop
from ...model.play.gems import Gem
from ..columns import from_json
from ..database import Records
from ..rows import PLAYER, inserted, player_updated
from ..safety.connections import Change
from .results import Results

_Stars = Annotated[int, Meta(ge=1, le=MOST_STARS)]


def starred(player: str, stop: Stop, stars: int) -> Change:
    """A stop keeps the most stars that it ever had."""
    most = "(player, stop) DO UPDATE SET stars = max(stars, excluded.stars)"
    return inserted("stars", player, clash=most, stop=stop.key, stars=stars)


def drawn(player: str, earned_for: str, gem: Gem) -> Change:
    return inserted("draws", player, clash="DO NOTHING", earned_for=earned_for, gem=gem)


def awarded(player: str, occasion: str, gems: Iterable[Gem]) -> Change:
    """Stores gems that are from no finished match. Each occasion gives them once."""
    return [each for number, gem in enumerate(gems) for each in drawn(player, f"{occasion} {number}", gem)]


def dressed(player: str, looks: Looks) -> Change:
    return player_updated(player, cloth=looks.cloth.name.lower(), trim=looks.trim.name.lower())


def _read_looks(cloth: object, trim: object) -> Looks:
    """A cloth or trim that this release does not know reads as the plainest."""
    return Looks(
        Cloth.__members__.get(str(cloth).upper(), Cloth.WOOD),
        Trim.__members__.get(str(trim).upper(), Trim.PLAIN),
    )


def _read_gems(gems: str) -> list[Gem]:
    return from_json(f"[{gems}]", list[Gem])


class Keepsakes(Records):
    def stars(self, player: str) -> dict[str, int]:
        query = f"SELECT stop, stars FROM stars WHERE player = {PLAYER} ORDER BY rowid"
        return dict(self._database.rows(query, (player,), tuple[str, _Stars]))

    def looks(self, player: str) -> Looks:
        query = "SELECT cloth, trim FROM players WHERE name = ?"
        return self._database.first(query, (player,), _read_looks) or Looks()

    def chest(self, player: str) -> Chest:
        query = f"SELECT gems FROM matches WHERE player = {PLAYER} ORDER BY id"
        won = self._database.read(query, (player,), _read_gems)
        query = f"SELECT earned_for, gem FROM draws WHERE player = {PLAYER} ORDER BY rowid"
        draws = dict(self._database.rows(query, (player,), tuple[str, Gem]))
        owed = earned(self.stars(player), Results(self._database).daily_days(player))
        gems = (*(gem for match in won for gem in match), *draws.values())
        return Chest(gems, tuple(each for each in owed if each not in draws))
