"""The chest, with its bag and its looks."""

from functools import partial

from ...storage.store import Store
from ...view.screens.journey.chest import ChestScreen
from ..navigator import Navigator
from ..places import Place
from ..rewards import Rewards
from ..who import last_player


class ChestVisit:
    def __init__(self, nav: Navigator, store: Store, rewards: Rewards, back: Place) -> None:
        self._nav, self._store, self._rewards, self._back = nav, store, rewards, back

    def open(self) -> None:
        kept, name = self._store.keepsakes, last_player(self._store).name

        def follow() -> None:
            screen.show_chest(kept.chest(name))
            screen.looks.show_looks(kept.looks(name))

        screen = ChestScreen(name, kept.chest(name), self._rewards.bag(name, 210, follow), kept.looks(name))
        screen.looks.changed.connect(partial(self._rewards.dress, name))
        self._nav.show(screen, self._back)
        self._rewards.celebrate(name, follow)
