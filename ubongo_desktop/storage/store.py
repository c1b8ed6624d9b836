"""The one object through which the game reads and writes what it stores."""

from collections.abc import Callable
from datetime import date
from pathlib import Path

from ..content import box
from ..content.figures import team_pile
from ..content.journey_file import journey
from ..model.cards.deck import OwnPile, Pile
from ..model.cards.games import OWN_CARDS, TEAM, Game
from ..model.errors import BadInput
from ..model.journey.journey import JourneyProgress
from ..model.skill.ladder import hardness_of
from .database import Database
from .records.attempts import Attempts
from .records.challenges import Challenges
from .records.family import Family
from .records.history import History
from .records.keepsakes import Keepsakes
from .records.own_cards import OwnCards
from .records.players import Players
from .records.ratings import Ratings
from .records.results import Results
from .saving import saves
from .saving.exercises import Builds
from .saving.ownership import Ownership
from .settings import Settings


class Store:
    def __init__(self, path: Path, today: Callable[[], date] = date.today) -> None:
        self.today = today
        self.database = Database(path, today)
        self.ownership = Ownership(self.database)
        self.settings = Settings(self.database)
        self.players = Players(self.database)
        self.results = Results(self.database)
        self.attempts = Attempts(self.database)
        self.keepsakes = Keepsakes(self.database)
        self.family = Family(self.database)
        self.history = History(self.database)
        self.challenges = Challenges(self.database)
        self.builds = Builds(self.database)
        self.ratings = Ratings(self.database)
        self.own_cards = OwnCards(self.database)

    def pile(self, game: Game) -> Pile:
        if game is TEAM:
            return team_pile()
        return OwnPile(self.own_cards.all, box.deck()) if game is OWN_CARDS else box.pile(game, self.players)

    def travels(self, player: str) -> JourneyProgress:
        """How far the player has come on the journey."""
        rating = self.ratings.of(player)
        return JourneyProgress(
            journey(), self.keepsakes.stars(player), hardness_of(rating.step) if rating.known else None
        )

    def latest_saves(self, most: int | None = None) -> list[saves.Saved]:
        return saves.latest(self.database, self.pile, self.players.seating, most)

    def count_kept_games(self) -> int:
        """Counts the matches, runs and offered builds, which is far quicker than reading them."""
        query = """SELECT count(*)
                   FROM (SELECT player FROM saves UNION ALL SELECT player FROM builds WHERE offered)
                   LEFT JOIN players ON id = player WHERE removed_on IS NULL"""
        return int(self.database.column(query)[0])

    def take_up(self, offered: saves.Saved) -> saves.Saved:
        """Claims a kept game for this process, and reads it again as its last owner left it."""
        if not self.ownership.claim(offered.id):
            raise BadInput("this game is being played in another window: leave it there first")
        for saved in saves.latest(self.database, self.pile, self.players.seating, 1, offered.id):
            self.database.write(saves.saved_whole(saved))
            return saved
        self.ownership.release()
        raise BadInput("this game is over: it was ended in another window")

    def take_up_table(self) -> saves.SavedMatch | None:
        """Takes up the latest match with guests that no other copy of the game is playing."""
        kept = self.latest_saves()
        tables = [each for each in kept if isinstance(each, saves.SavedMatch) and each.hosting]
        if not tables:
            return None
        taken = self.take_up(next((each for each in tables if self.ownership.claim(each.id)), tables[0]))
        assert isinstance(taken, saves.SavedMatch)
        return taken
