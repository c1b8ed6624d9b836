"""The chest, with its bag and its looks."""

from functools import partial

from ...storage.store import Store
from ...view.screens.journey.chest import ChestScreen
from ..navigator import Navigator
from ..places import Place
from ..rewards import Rewards
from ..who import last_player


def show_chest(nav: Navigator, store: Store, rewards: Rewards, back: Place) -> None:
    kept, name = store.keepsakes, last_player(store).name

    def follow() -> None:
        screen.show_chest(kept.chest(name))
        screen.looks.show_looks(kept.looks(name))

    screen = ChestScreen(name, kept.chest(name), rewards.bag(name, 210, follow), kept.looks(name))
    screen.looks.changed.connect(partial(rewards.dress, name))
    nav.show(screen, back)
    rewards.celebrate(name, follow)
