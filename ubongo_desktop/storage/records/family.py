"""What the players of one computer leave for each other: cards, and their builds of the day's task."""

from dataclasses import dataclass
from datetime import date

from ...content.text import parse_json
from ...model.cards.games import GAMES, Game
from ...model.errors import BadInput, quoted
from ...model.puzzle.build import Build
from ...model.puzzle.card import Card
from ..columns import Level, Seconds
from ..database import Records
from ..moves import read_build
from ..rows import PLAYER, PLAYERS, card_text, deleted, ensured, read_card, read_task
from ..safety.connections import Change


@dataclass(frozen=True)
class LeftCard:
    """`giver` is None once that player has been removed. `text` is the card as it is stored."""

    giver: str | None
    card: Card
    text: str


@dataclass(frozen=True)
class DailySolve:
    """A player's first solve of one of the day's tasks. One from format 1 has no moves."""

    player: str
    game: Game
    level: int
    build: Build
    seconds: float
    helped: bool


def card_left(giver: str, player: str, card: Card) -> Change:
    query = f"INSERT OR REPLACE INTO left_cards (player, giver, card) VALUES ({PLAYER}, {PLAYER}, ?)"
    return [*ensured(giver), *ensured(player), (query, (player, giver, card_text(card)))]


def card_taken(player: str, left: LeftCard) -> Change:
    return deleted("left_cards", player, card=left.text)


def _read_left_card(giver: str | None, text: str) -> LeftCard:
    return LeftCard(giver, read_card(text), text)


def _read_replay(
    player: str, game: str, level: Level, seconds: Seconds, helped: bool,
    moves: str, area: str, layers: int, pieces: str,
) -> DailySolve:  # fmt: skip
    if game not in GAMES:
        raise BadInput("there is no daily task for {game}", game=quoted(f"{game} {level}"))
    build = read_build(read_task(area, layers, pieces), parse_json(moves))
    return DailySolve(player, GAMES[game], level, build, build.seconds if build.solved else seconds, helped)


class Family(Records):
    def left_for(self, player: str) -> list[LeftCard]:
        query = f"""SELECT name, card FROM left_cards LEFT JOIN {PLAYERS} ON players.id = giver
                    WHERE player = {PLAYER} ORDER BY left_cards.id"""
        return self._database.read(query, (player,), _read_left_card, "cards")

    def replays(self, day: date) -> list[DailySolve]:
        """Returns the day's first solves, in the order in which they were made."""
        query = f"""SELECT name, game, attempts.level, seconds, hinted OR solution_seen,
                   moves, area, layers, pieces
                   FROM attempts JOIN tasks ON tasks.id = task JOIN {PLAYERS} ON players.id = player
                   WHERE attempts.id IN (SELECT min(id) FROM attempts
                       WHERE mode = 'daily' AND day = ? AND outcome = 'solved' GROUP BY player, task)
                   ORDER BY attempts.id"""
        return self._database.read(query, (day.isoformat(),), _read_replay)
