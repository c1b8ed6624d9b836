"""The home screen, from which every activity starts."""

from collections.abc import Iterator
from functools import partial

from ..content.box import box_set
from ..model.cards.daily import streak
from ..model.play.devices import PADS
from ..model.play.faces import Avatar, fresh_look
from ..model.puzzle.build import Placements
from ..model.puzzle.card import Area, Task
from ..model.puzzle.pieces import Placement, drawn_cubes, lowest_first
from ..model.skill.ranks import rank
from ..pads.buttons import Make
from ..storage.store import Store
from ..view.screens.doors import DoorScreen, alone_door, more_door
from ..view.screens.help import HelpScreen
from ..view.screens.home import (
    Destination,
    HomeScreen,
    Profile,
    Waiting,
    awaited_reply,
    challenge_from,
    first_steps,
    gift,
    kept_games,
)
from ..view.screens.reward import reward_picture, reward_words
from ..view.theme import look
from .choosing import choose_player, welcome_player
from .gamepads import Gamepads
from .navigator import Navigator
from .rewards import Rewards, new_rewards
from .saved_games import count_games, saved_games
from .who import last_player

HOME_PLACES = (Destination.HOME, Destination.WELCOME, Destination.ALONE, Destination.MORE, Destination.HELP)
# Each piece's layers in the example, so that home needs no search.
_EXAMPLE = {
    "green5": ["/###/#", "//#"],
    "blue4": [".###", "...#"],
    "yellow5": ["//.#", ".#/##/.#"],
    "red2": ["", "..#/..#"],
}


def _example() -> tuple[Task, Placements]:
    """A solved task, for pictures."""
    task = Task(Area.parse(".###/###./##..").raised(2), box_set("family").pick(_EXAMPLE))
    cubes = {name: frozenset(drawn_cubes(layers)) for name, layers in _EXAMPLE.items()}
    return task, lowest_first(Placement(piece, cubes[piece.name]) for piece in task.pieces)


def help_screen(pads: Gamepads) -> HelpScreen:
    return HelpScreen(_example(), pads.plugged.get(pads.in_use or PADS[0], Make.XBOX))


class Home:
    """`place` is home itself, or one of the `HOME_PLACES` screens that stand in front of it."""

    def __init__(
        self, nav: Navigator, store: Store, pads: Gamepads, rewards: Rewards, place: Destination
    ) -> None:
        self._nav, self._store, self._pads, self._rewards, self._place = nav, store, pads, rewards, place

    def open(self) -> None:
        nav, store, place, name = self._nav, self._store, self._place, last_player(self._store).name
        store.ownership.release()
        look.chosen, look.land = store.keepsakes.looks(name), None
        if place is Destination.HELP:
            nav.show(help_screen(self._pads), Destination.BACK)
            return
        days, travels = streak(store.results.daily_days(name), store.today()), store.travels(name)
        screen: HomeScreen | DoorScreen
        if place in (Destination.ALONE, Destination.MORE):
            screen = more_door() if place is Destination.MORE else alone_door(store.today(), _example())
            screen.land, nav.door = travels.land.idea, place
            nav.show(screen, Destination.HOME)
        else:
            held, chest = rank(store.ratings.of(name)), store.keepsakes.chest(name)
            profile = Profile(name, store.players.look_of(name), days, held, chest, travels)
            pieces = box_set("family").pick(["blue4", "green3", "red2", "yellow5"])
            screen = HomeScreen(profile, list(self._waiting(profile)), self._party(profile), pieces)
            nav.door = Destination.HOME
            nav.show(screen)
        screen.chose.connect(self._go)
        if place is Destination.WELCOME and not store.players.all():
            welcome_player(nav.window, store, partial(self._change_player, then=Destination.TUTORIAL))

    def _party(self, profile: Profile) -> list[Avatar]:
        """The player and the rest of the family, made up to a full table."""
        faces = list(({profile.name: profile.face} | self._store.players.looks()).values())
        while len(faces) < 4:
            faces.append(fresh_look(faces))
        return faces

    def _waiting(self, profile: Profile) -> Iterator[Waiting]:
        store, name = self._store, profile.name
        if kept := saved_games(store):
            yield kept_games(kept[0].name, count_games(store, kept) - 1)
        for challenge in store.challenges.waiting(name, 1):
            yield challenge_from(challenge.name, challenge.look, len(challenge.builds))
        for left in store.family.left_for(name)[:1]:
            yield gift(left.giver, left.card.id)
        for reward in new_rewards(store, name)[:1]:
            lines = reward_words(name, reward)
            yield Waiting(Destination.REWARD, lines[0], reward_picture(reward), lines)
        has_played = profile.chest.gems or profile.travels.won or store.results.solves(name)
        if not (has_played or store.players.was_offered_tutorial(name)):
            yield first_steps()
        if store.challenges.awaits_reply(name, store.today()):
            yield awaited_reply()

    def _go(self, place: Destination) -> None:
        nav, name = self._nav, last_player(self._store).name
        if place is Destination.REWARD:
            self._rewards.celebrate(name, nav.home)
        elif place is Destination.PLAYER:
            choose_player(nav.window, self._store, name, self._change_player)
        elif place is Destination.QUIT:
            nav.window.close()
        else:
            nav.go(place)

    def _change_player(self, name: str, then: Destination = Destination.HOME) -> None:
        self._store.settings.set("player", name)
        self._nav.go(then)
