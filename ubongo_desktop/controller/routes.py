"""Makes the activity for each place, and hands it what it uses. Start-up does without this module."""

from collections.abc import Callable

from ..model.journey.stops import Puzzle, RivalStop
from ..table.alone.solo_run import new_run
from ..table.services import Services
from ..view.screens.home import Destination
from ..view.sounds import Sounds
from . import places
from .alone.daily import DailyMenu
from .alone.gallery import GalleryMenu, open_gift
from .alone.learning import FirstRaceLesson, start_tutorial, try_pads
from .alone.practice import PracticeVisit
from .alone.progress import ProgressReport
from .alone.shelf import show_shelf
from .alone.solo import RunVisit, SoloMenu
from .backup import BackupMenu
from .challenge.duel import DuelShow
from .challenge.menu import ChallengeMenu
from .challenge.racing import ChallengeVisit
from .challenge.setting import ChallengeSetter
from .export import show_export
from .gamepads import Gamepads
from .journey.chest import show_chest
from .journey.map import show_map
from .journey.race import JourneyRace
from .journey.stop import StopVisit
from .match.match import MatchVisit, dealt
from .match.setup import MatchSetup
from .navigator import Activity, Navigator, SimpleActivity
from .places import Place
from .preferences import SettingsMenu
from .removing import show_removal
from .resuming import resumed
from .rewards import Rewards
from .saved_games import continue_game
from .who import last_player
from .workshop.printing import PrintMenu
from .workshop.workshop import Workshop


class Routes:
    def __init__(
        self,
        nav: Navigator,
        services: Services,
        pads: Gamepads,
        sounds: Sounds,
        rewards: Rewards,
        settings: SettingsMenu,
    ) -> None:
        self._nav, self._services, self._pads = nav, services, pads
        self._sounds, self._rewards, self._settings = sounds, rewards, settings
        self.workshop: Workshop | None = None  # it outlasts a try at the table

    def forget_screens(self) -> None:
        """The language or the store has changed."""
        if self.workshop is not None:
            self.workshop.viewer.close()
            self.workshop.screen.deleteLater()
            self.workshop = None

    def activity_at(self, place: Place) -> Activity:
        nav, services, store = self._nav, self._services, self._services.store
        sounds, rewards = self._sounds, self._rewards
        match place:
            case Destination():
                return self._by_name(place)
            case places.Return():
                return place
            case places.Practise():
                return PracticeVisit(nav, services, rewards, place)
            case places.Gallery():
                return GalleryMenu(nav, store, place)
            case places.Shelf(last):
                return SimpleActivity(lambda: show_shelf(nav, store, last))
            case places.Print():
                return PrintMenu(nav, store, self._pads, services.new_luck, place)
            case places.NewRun(player, run_type):
                return RunVisit(nav, services, sounds, new_run(store, player, run_type, services.new_luck()))
            case places.Resume(game):
                return resumed(nav, services, sounds, rewards, game)
            case places.SetUp(host):
                return MatchSetup(nav, store, self._pads, sounds, host)
            case places.NewMatch(plan, host):
                return MatchVisit(nav, services, dealt(services, plan, host), host)
            case places.TryPads():
                return SimpleActivity(lambda: try_pads(nav, services, place))
            case places.Map(came_from):
                return SimpleActivity(lambda: show_map(nav, store, came_from))
            case places.JourneyStop(Puzzle() as puzzle):
                return StopVisit(nav, services, sounds, rewards, puzzle)
            case places.JourneyStop(RivalStop() as race):
                return JourneyRace(nav, services, rewards, race)
            case places.Chest(back):
                return SimpleActivity(lambda: show_chest(nav, store, rewards, back))
            case places.ReceivedChallenge(challenge):
                return ChallengeVisit(nav, services, challenge)
            case places.Duels():
                return DuelShow(nav, services, place)
        raise LookupError(place)

    def _by_name(self, place: Destination) -> Activity:
        nav, services, store = self._nav, self._services, self._services.store
        simple: dict[Destination, Callable[[], None]] = {
            Destination.JOURNEY: lambda: show_map(nav, store),
            Destination.CHEST: lambda: show_chest(nav, store, self._rewards, Destination.HOME),
            Destination.CONTINUE: lambda: continue_game(nav, store),
            Destination.GIFT: lambda: open_gift(nav, store),
            Destination.SHELF: lambda: show_shelf(nav, store),
            Destination.TUTORIAL: lambda: start_tutorial(nav, services),
            Destination.PRINT: lambda: nav.go(places.Print(last_player(store), Destination.BACK, fresh=True)),
            Destination.EXPORT: lambda: show_export(nav, store),
            Destination.REMOVE: lambda: show_removal(nav, store),
        }
        makers: dict[Destination, Callable[[], Activity]] = {
            Destination.MATCH: lambda: MatchSetup(nav, store, self._pads, self._sounds),
            Destination.PROGRESS: lambda: ProgressReport(nav, store),
            Destination.CHALLENGE: lambda: ChallengeVisit(nav, services),
            Destination.DAILY: lambda: DailyMenu(nav, store),
            Destination.SOLO: lambda: SoloMenu(nav, store),
            Destination.PRACTICE: lambda: GalleryMenu(nav, store, places.Gallery()),
            Destination.CHALLENGES: lambda: ChallengeMenu(nav, store),
            Destination.NEW_CHALLENGE: lambda: ChallengeSetter(nav, services),
            Destination.FIRST_RACE: lambda: FirstRaceLesson(nav, services, self._sounds),
            Destination.SETTINGS: lambda: self._settings,
            Destination.WORKSHOP: self._kept_workshop,
            Destination.BACKUP: lambda: BackupMenu(nav, store, self._settings.reload),
        }
        return SimpleActivity(simple[place]) if place in simple else makers[place]()

    def _kept_workshop(self) -> Workshop:
        self.workshop = self.workshop or Workshop(self._nav, self._services.store)
        return self.workshop
