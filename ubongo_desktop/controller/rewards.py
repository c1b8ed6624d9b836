"""New ranks and new looks, and the moment that each of them gets.

A rank and a chest's points only ever rise. So the settings keep how far each player's have been celebrated,
and whatever lies beyond that is new, wherever it was won.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ..model.journey.chest import draw
from ..model.journey.looks import Cloth, Looks, Trim, opened
from ..model.luck import Luck
from ..model.skill.ranks import rank
from ..storage.records import keepsakes
from ..storage.store import Store
from ..view.screens.journey.chest import BagPanel
from ..view.screens.reward import Reward, RewardScreen
from ..view.sounds import Sound, Sounds
from ..view.theme import look
from ..view.window import Window
from .who import last_player


def _key(store: Store, name: str, what: str) -> str:
    """By the player's id, which outlasts a change of name."""
    return f"celebrated {what} {store.players.named(name).id}"


def _note(store: Store, name: str, reward: Reward) -> None:
    what, reached = ("rank", reward) if isinstance(reward, int) else ("points", reward.value)
    store.settings.set(_key(store, name, what), reached)


def new_rewards(store: Store, name: str) -> list[Reward]:
    held, points = rank(store.ratings.of(name)) or 0, store.keepsakes.chest(name).points
    risen = held > max(store.settings.get(_key(store, name, "rank"), 0), 0)
    ranks = [held] if risen else []
    looks = opened(max(store.settings.get(_key(store, name, "points"), 0), 0), points)
    return [*ranks, *looks]


class Rewards:
    def __init__(self, window: Window, store: Store, sounds: Sounds, new_luck: Callable[[], Luck]) -> None:
        self._window, self._store, self._sounds, self._new_luck = window, store, sounds, new_luck

    def celebrate(self, name: str, then: Callable[[], object] = lambda: None) -> None:
        """Shows each new reward of that player over the present screen, and calls `then` after the last."""
        if not (new := new_rewards(self._store, name)):
            then()
            return
        _note(self._store, name, new[0])
        screen = RewardScreen(name, self._store.players.look_of(name), new[0])
        screen.tried.connect(partial(self._put_on, name))
        self._window.show_over(screen)
        screen.back.connect(partial(self.celebrate, name, then))
        self._sounds.play(Sound.UBONGO)

    def _put_on(self, name: str, new: Cloth | Trim) -> None:
        looks = self._store.keepsakes.looks(name)
        self.dress(name, replace(looks, cloth=new) if isinstance(new, Cloth) else replace(looks, trim=new))

    def dress(self, name: str, looks: Looks) -> None:
        self._store.database.write(keepsakes.dressed(name, looks))
        if name == last_player(self._store).name:
            look.chosen = looks
            self._window.page.update()

    def bag(self, name: str, size: int = 150, changed: Callable[[], object] = lambda: None) -> BagPanel:
        """With the draws that the player has not made yet. A look that a gem opens is celebrated."""
        chest = self._store.keepsakes.chest(name)
        panel, draws = BagPanel(len(chest.draws), size), list(chest.draws)

        def draw_one() -> None:
            gem = draw(self._new_luck())
            self._store.database.write(keepsakes.drawn(name, draws.pop(0), gem))
            self._sounds.play(Sound.GEMS)
            changed()
            panel.show_draws(len(draws), gem)

        def celebrate() -> None:
            if self._window.page.isAncestorOf(panel):  # or the player has gone on, and it waits at home
                self.celebrate(name, changed)

        panel.bag.clicked.connect(draw_one)
        panel.bag.risen.connect(celebrate)
        return panel

    def bag_if_owed(self, name: str) -> BagPanel | None:
        return self.bag(name) if self._store.keepsakes.chest(name).draws else None
