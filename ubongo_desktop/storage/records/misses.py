"""The tasks that beat a player. They follow from the attempts."""

from ...model.puzzle.card import Card
from ..columns import LevelOrZero
from ..database import Database
from ..rows import PLAYER, read_task

# A card that came up with less sand left than this did not beat anybody.
_FAIR_SECONDS = 10


def cards_that_beat(database: Database, player: str) -> list[Card]:
    """A card for each task that was missed and not solved without a hint since. The latest comes first."""

    def read(area: str, layers: int, pieces: str, level: LevelOrZero) -> Card:
        return Card.of("", level, [read_task(area, layers, pieces)])

    missed = f"outcome IN ('gave up', 'shown') OR outcome = 'ran out' AND seconds >= {_FAIR_SECONDS}"
    query = f"""SELECT area, layers, pieces, level FROM tasks JOIN (
                    SELECT task, max(level) AS level, max(iif({missed}, id, 0)) AS missed,
                           max(iif(outcome = 'solved' AND NOT hinted, id, 0)) AS solved
                    FROM attempts WHERE player = {PLAYER} GROUP BY task
                ) ON tasks.id = task WHERE missed > solved ORDER BY missed DESC"""
    return database.read(query, (player,), read)
