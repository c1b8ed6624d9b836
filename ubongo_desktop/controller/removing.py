"""Removing a player."""

from ..model.play.names import shortened
from ..storage.store import Store
from ..view.language import tr
from ..view.screens.home import Destination
from ..view.screens.message import Action
from ..view.screens.players import FacesScreen
from .navigator import Navigator


class RemovalMenu:
    def __init__(self, nav: Navigator, store: Store) -> None:
        self._nav, self._store = nav, store

    def open(self) -> None:
        screen = FacesScreen(tr("Remove a player"), self._store.players.looks())
        screen.chose.connect(self._ask)
        self._nav.show(screen, Destination.BACK)

    def _ask(self, name: str) -> None:
        def remove() -> None:
            self._store.players.remove(name)
            self.open()

        self._nav.ask(
            #: "Remove {name}?": {name} is a player's.
            #: "Keep": A button: do not delete it after all.
            tr("Remove {name}?", name=shortened(name)),
            tr("Their results and records go too. This cannot be undone."),
            tr("Keep"),
            Action(tr("Remove"), remove),
        )
