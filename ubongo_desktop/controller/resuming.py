"""Takes up a game that was kept."""

from ..model.errors import BadInput
from ..storage.saving.exercises import SavedBuild
from ..storage.saving.saves import SavedMatch, SavedRun
from ..table.services import Services
from ..view.language import sentence, tr
from ..view.screens.home import Destination
from ..view.screens.message import Action, MessageScreen
from ..view.sounds import Sounds
from . import places
from .alone.practice import PracticeVisit
from .alone.solo import RunVisit
from .journey.race import JourneyRace, race_of
from .match.match import MatchVisit
from .navigator import Activity, Navigator, SimpleActivity
from .rewards import Rewards


def resumed(
    nav: Navigator,
    services: Services,
    sounds: Sounds,
    rewards: Rewards,
    game: SavedMatch | SavedRun | SavedBuild,
) -> Activity:
    store = services.store
    if isinstance(game, SavedBuild):
        store.settings.set("player", game.player)
        back = Destination.HOME if game.exercise.day is None else Destination.DAILY
        return PracticeVisit(nav, services, rewards, places.Practise(game.exercise, back))
    try:
        saved = store.take_up(game)
        if isinstance(saved, SavedMatch) and saved.hosting:
            # Only a table with guests loads the server.
            from ..network.room import Room
            from .host import Host

            return MatchVisit(nav, services, saved, Host(nav.window, Room.of(store, saved)))
    except BadInput as error:
        #: "Continue": A button: go on with a game that was kept for later.
        screen = MessageScreen(tr("Continue"), sentence(error), [Action(tr("Back"), nav.home)])
        return SimpleActivity(lambda: nav.show(screen, nav.home))
    if isinstance(saved, SavedRun):
        return RunVisit(nav, services, sounds, saved, taken_up=True)
    if (race := race_of(saved)) and (player := saved.match.seats[0].name):
        store.settings.set("player", player)
        return JourneyRace(nav, services, rewards, race, saved)
    return MatchVisit(nav, services, saved)
