"""Learning to play: the tutorial or a first try of a pad, and then a race that cannot be lost."""

from ...model.play.gems import FULL_DISPLAY, Treasury
from ...model.play.match import Seat
from ...model.puzzle.build import Build
from ...storage.records import keepsakes
from ...table.alone.first_race import FirstRace, race_task
from ...table.alone.lone_table import Exits
from ...table.alone.pad_try import PadTry
from ...table.alone.tutorial import Lesson, Tutorial, step_name
from ...table.services import Services
from ...view import words
from ...view.language import sentences, tr
from ...view.phrasing import say
from ...view.screens.alone.first_race import stakes, winnings
from ...view.screens.home import Destination
from ...view.screens.message import Action, MessageScreen
from ...view.sounds import Sound, Sounds
from .. import places
from ..choosing import seated
from ..navigator import Navigator
from ..who import last_player


def start_tutorial(nav: Navigator, services: Services) -> None:
    store = services.store
    store.players.note_tutorial_offered(name := last_player(store).name)
    if (pad := services.pads.in_use) is None:
        nav.seat(lambda: Tutorial(services, name, Exits(nav.to(Destination.FIRST_RACE), nav.home)))
    else:
        nav.go(places.TryPads({pad: seated(store, Seat(name, 1))}, Destination.FIRST_RACE))


def try_pads(nav: Navigator, services: Services, place: places.TryPads) -> None:
    nav.seat(lambda: PadTry(services, place.seats, nav.to(place.then)))


class FirstRaceLesson:
    """It is no match: only its first gems are kept."""

    def __init__(self, nav: Navigator, services: Services, sounds: Sounds) -> None:
        self._nav, self._services, self._store, self._sounds = nav, services, services.store, sounds
        self._player, self._build, self._glasses = last_player(services.store).name, Build(race_task()), 0

    def open(self) -> None:
        text = tr(
            "Fill the area before the sand runs out. Be faster than the Tortoise, and you win a sapphire."
        )
        self._offer(tr("Now a race!"), text)

    def _offer(self, title: str, text: str) -> None:
        nav, picture = self._nav, stakes(self._store.players.look_of(self._player))
        actions = [
            Action(tr("Turn the hourglass"), self._race, "next"),
            Action(tr("Leave"), nav.home, "leave"),
        ]
        nav.show(MessageScreen(title, text, actions, picture, say(step_name(Lesson.RACE))), nav.home)

    def _race(self) -> None:
        exits = Exits(self._show_result, self._nav.home)
        self._nav.seat(lambda: FirstRace(self._services, self._player, self._build, self._glasses, exits))

    def _show_result(self) -> None:
        nav = self._nav
        if not self._build.solved:
            self._glasses += 1
            self._offer(
                tr("Second chance"), tr("When nobody solves their task, the hourglass is turned again.")
            )
            return
        [gems] = Treasury.set_up(FULL_DISPLAY, with_bag=True).reward(1, self._services.new_luck())
        self._store.database.write(keepsakes.awarded(self._player, "first race", gems))
        actions = [
            Action(tr("The journey"), nav.to(Destination.JOURNEY), "journey"),
            Action(tr("Play a match"), nav.to(Destination.MATCH), "match"),
            Action(tr("Home"), nav.home, "leave"),
        ]
        text = sentences(
            tr("You took {time}.", time=words.duration(self._build.seconds)),
            tr("In a match, the most points after nine rounds win."),
        )
        self._sounds.play(Sound.GEMS)
        nav.show(
            MessageScreen(tr("You beat the Tortoise!"), text, actions, winnings(*gems), cheer=True), nav.home
        )
