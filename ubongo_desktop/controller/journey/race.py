"""The match at the end of a land. It is a match like any other, until its stars are counted."""

from ...content.journey_file import journey
from ...model.cards.games import EVEN_RACE
from ...model.journey.stops import RivalStop, race_stars
from ...model.play.devices import MOUSE
from ...model.play.events import Event, Won
from ...model.play.match import Match, Seat
from ...runner import new_match
from ...storage.records import keepsakes
from ...storage.saving.saves import SavedMatch
from ...table.match.match_table import MatchExits, MatchTable
from ...table.offers import Choice
from ...table.services import Services
from ...view import journey_words
from ...view.language import tr
from ...view.screens.journey.guide import portrait
from ...view.screens.message import Action, MessageScreen
from ...view.theme import look
from .. import places
from ..navigator import Navigator
from ..rewards import Rewards
from ..who import last_player
from .stars import show_stars


def race_of(saved: SavedMatch) -> RivalStop | None:
    """The stop that a kept match is played for. None for any other match, or if that stop has gone."""
    races = (stop for stop in journey().stops if isinstance(stop, RivalStop))
    return next((race for race in races if race.key == saved.occasion), None)


def _stars(match: Match) -> int:
    ranks = [round.finishers.index(0) for round in match.rounds if 0 in round.finishers]
    return race_stars(match.winner == 0, ranks.count(0), len(ranks))


class JourneyRace:
    """With a `saved` match it goes on with that."""

    def __init__(
        self,
        nav: Navigator,
        services: Services,
        rewards: Rewards,
        race: RivalStop,
        saved: SavedMatch | None = None,
    ) -> None:
        self._nav, self._services, self._store, self._rewards = nav, services, services.store, rewards
        self._race, self.saved, self._who = race, saved, last_player(services.store)
        self._land = journey().land_of(race)

    def open(self) -> None:
        look.land, back = self._land.idea, self._nav.to(places.Map(self._race))
        if self.saved is not None:
            self._play()
            return
        screen = MessageScreen(
            #: A computer rival says this.
            tr("Race me!"),
            tr("Three rounds against the sand. Win or lose, the way goes on, and you keep your gems."),
            [
                Action(tr("Start the match"), self._play, "next"),
                Action(tr("Back to the map"), back, "journey"),
            ],
            portrait(self._land, 150),
            journey_words.stop_name(journey().number(self._race), self._race.kind),
        )
        self._nav.show(screen, back)

    def _play(self) -> None:
        self._nav.seat(self._lay_table)

    def _deal(self) -> SavedMatch:
        store, race = self._store, self._race
        player = Seat(self._who.name, self._who.level, device=self._services.pads.in_use or MOUSE)
        seats = race.seats(store.players.enrolled(player))
        saved = new_match(store, seats, race.rules, EVEN_RACE, self._services.new_luck(), store.today())
        saved.occasion = race.key
        return saved

    def _lay_table(self) -> MatchTable:
        saved = self.saved = self.saved or self._deal()

        def keep_stars(events: list[Event]) -> None:
            if any(isinstance(event, Won) for event in events):
                self._store.database.write(keepsakes.starred(self._who.name, self._race, _stars(saved.match)))

        count = Choice(tr("Count my stars"), lambda: self._celebrate(saved.match), "next")
        table = MatchTable(self._services, saved, MatchExits(self._nav.home, lambda: [count]))
        table.link.runner.listeners.append(keep_stars)
        return table

    def _celebrate(self, match: Match) -> None:
        if (onward := journey().after(self._race)) is None:
            text = tr("You have crossed all six lands, and know every trick!")
        else:
            #: {land} is a land on the map, such as Mirror Lake.
            text = tr(
                "The way to {land} is open.", land=journey_words.land_name(journey().land_of(onward).idea)
            )
        title = tr("You won!") if match.winner == 0 else tr("Well raced!")
        picture, bag = portrait(self._land, 200, "cheering"), self._rewards.bag_if_owed(self._who.name)
        show_stars(self._nav, self._race, _stars(match), title, text, picture, bag)
