"""The match at the end of a land. It is a match like any other, until its stars are counted."""

from __future__ import annotations

from functools import partial

from ...content.journey_file import journey
from ...model.cards.games import EVEN_RACE
from ...model.journey.stops import Race, race_stars
from ...model.play.devices import MOUSE
from ...model.play.events import Event, Won
from ...model.play.match import Seat
from ...model.play.views import View
from ...runner import new_match
from ...storage.saving.saves import SavedMatch
from ...view import journey_words
from ...view.language import tr
from ...view.screens.journey.guide import portrait
from ...view.screens.message import Action, MessageScreen
from ...view.theme import look
from ..match.match import MatchController
from ..shell import Shell
from .traveller import Traveller


def race_of(saved: SavedMatch) -> Race | None:
    """None for any other match, and for a race that this journey no longer has."""
    races = (stop for stop in journey().stops if isinstance(stop, Race))
    return next((race for race in races if race.key == saved.occasion), None)


def offer_race(shell: Shell, traveller: Traveller, race: Race) -> None:
    def start() -> None:
        player = Seat(
            traveller.name, shell.known_players().get(traveller.name, 1), device=shell.pads.in_use or MOUSE
        )
        seats = race.seats(shell.store.players.enrolled(player))
        saved = new_match(shell.store, seats, race.rules, EVEN_RACE, shell.new_luck(), shell.clock.today())
        saved.occasion = race.key
        RaceController(shell, saved, traveller, race).begin()

    back = partial(traveller.to_map, race)
    screen = MessageScreen(
        #: A computer rival says this.
        tr("Race me!"),
        tr("Three rounds against the sand. Win or lose, the way goes on, and you keep your gems."),
        [Action(tr("Start the match"), start, "next"), Action(tr("Back to the map"), back, "journey")],
        portrait(journey().land_of(race), 150),
        journey_words.stop_name(journey().number(race), race.kind),
    )
    shell.show(screen, back)


class RaceController(MatchController):
    def __init__(self, shell: Shell, saved: SavedMatch, traveller: Traveller, race: Race) -> None:
        super().__init__(shell, saved)
        self._traveller, self._race = traveller, race
        look.land = journey().land_of(race).idea  # also when it is continued from home

    @property
    def _stars(self) -> int:
        match = self.saved.match
        places = [round.finishers.index(0) for round in match.rounds if 0 in round.finishers]
        return race_stars(match.winner == 0, places.count(0), len(places))

    def _follow(self, events: list[Event]) -> None:
        if any(isinstance(event, Won) for event in events):
            self._traveller.reach(self._race, self._stars)
        super()._follow(events)

    def _ways_on(self, view: View) -> list[Action]:
        return [Action(tr("Count my stars"), self._celebrate, "next")]

    def _celebrate(self) -> None:
        self._close()
        race, won = self._race, self.saved.match.winner == 0
        if (onward := journey().after(race)) is None:
            text = tr("You have crossed all six lands, and know every trick!")
        else:
            #: {land} is a land on the map, such as Mirror Lake.
            text = tr(
                "The way to {land} is open.", land=journey_words.land_name(journey().land_of(onward).idea)
            )
        picture = portrait(journey().land_of(race), 200, "cheering")
        self._traveller.celebrate(
            race, self._stars, tr("You won!") if won else tr("Well raced!"), text, picture
        )
