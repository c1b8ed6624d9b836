"""New ranks and new looks, and the moment that each of them gets.

A rank and a chest's points only ever rise. So the settings keep how far each player's have been celebrated,
and whatever lies beyond that is new, wherever it was won.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from ..model.journey.looks import Cloth, Trim, opened
from ..model.skill.ranks import rank
from ..storage.records import keepsakes
from ..storage.store import Store
from ..view.screens.reward import Reward, RewardScreen
from ..view.sounds import Sound
from ..view.theme import look
from .shell import Shell


def _key(store: Store, name: str, what: str) -> str:
    """By the player's id, which outlasts a change of name."""
    return f"celebrated {what} {store.players.named(name).id}"


def _note(store: Store, name: str, reward: Reward) -> None:
    what, reached = ("rank", reward) if isinstance(reward, int) else ("points", reward.value)
    store.settings.set(_key(store, name, what), reached)


def new_rewards(store: Store, name: str) -> list[Reward]:
    held, points = rank(store.ratings.of(name)) or 0, store.keepsakes.chest(name).points
    ranks = [held] if held > max(store.settings.get(_key(store, name, "rank"), 0), 0) else []
    looks = opened(max(store.settings.get(_key(store, name, "points"), 0), 0), points)
    return [*ranks, *looks]


def pass_over_old_rewards(store: Store) -> None:
    """Once: what was won with an earlier release is not new."""
    if not store.settings.get("celebrating", False):
        for player in store.players.all():
            for reward in new_rewards(store, player.name):
                _note(store, player.name, reward)
        store.settings.set("celebrating", True)


def celebrate(shell: Shell, names: Iterable[str], then: Callable[[], object] = lambda: None) -> None:
    """Shows each new reward of these players over the present screen, and calls `then` after the last."""
    names, store = list(names), shell.store
    for name in names:
        for reward in new_rewards(store, name):
            _note(store, name, reward)
            screen = RewardScreen(name, shell.avatar_of(name), reward)
            screen.tried.connect(partial(_put_on, shell, name))
            shell.window.show_over(screen)
            screen.back.connect(partial(celebrate, shell, names, then))
            shell.sounds.play(Sound.UBONGO)
            return
    then()


def _put_on(shell: Shell, name: str, new: Cloth | Trim) -> None:
    looks = shell.store.keepsakes.looks(name)
    looks = replace(looks, cloth=new) if isinstance(new, Cloth) else replace(looks, trim=new)
    shell.store.database.write(keepsakes.dressed(name, looks))
    if name == shell.who.name:
        look.chosen = looks
