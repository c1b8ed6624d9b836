"""Everything that is stored, behind one handle."""

from pathlib import Path

from ..model.cards.deck import Pile
from ..model.cards.games import Game
from . import box, saves
from .attempts import Attempts
from .database import Database
from .keepsakes import Keepsakes
from .own_cards import OwnCards
from .players import Players
from .results import Results
from .settings import Settings


class Store:
    def __init__(self, path: Path) -> None:
        self.database = Database(path)
        self.settings = Settings(self.database)
        self.players = Players(self.database)
        self.results = Results(self.database)
        self.attempts = Attempts(self.database)
        self.keepsakes = Keepsakes(self.database)
        self.own_cards = OwnCards(self.database)

    def pile(self, game: Game) -> Pile:
        return box.pile(game, self.players)

    def latest_saves(self, most: int) -> list[saves.Saved]:
        return saves.latest(self.database, self.pile, self.players.seating, most)

    def latest_save(self) -> saves.Saved | None:
        return next(iter(self.latest_saves(1)), None)
