"""Removing a player, and bringing one back."""

from ..model.play.names import shortened
from ..storage.safety.erasing import UNDO_TIME
from ..storage.store import Store
from ..view.language import tr, tr_n
from ..view.screens.home import Destination
from ..view.screens.message import Action
from ..view.screens.players import FacesScreen
from .navigator import Navigator


class RemovalMenu:
    def __init__(self, nav: Navigator, store: Store) -> None:
        self._nav, self._store = nav, store

    def open(self) -> None:
        players = self._store.players
        removed = players.removed()

        def bring_back(index: int) -> None:
            players.bring_back(removed[index])
            self.open()

        #: Under a removed player: for so long they can still be brought back.
        notes = [tr_n("{n} day left", "{n} days left", each.days_left) for each in removed]
        tiles = [(each.name, each.look, note) for each, note in zip(removed, notes, strict=True)]
        screen = FacesScreen(tr("Remove a player"), players.looks(), tiles)
        screen.chose.connect(self._ask)
        screen.chose_removed.connect(bring_back)
        self._nav.show(screen, Destination.BACK)

    def _ask(self, name: str) -> None:
        def remove() -> None:
            self._store.players.remove(name)
            self.open()

        self._nav.ask(
            #: "Remove {name}?": {name} is a player's.
            #: "Keep": A button: do not delete it after all.
            tr("Remove {name}?", name=shortened(name)),
            #: {days} is 30.
            tr(
                "Their results and records go too. For {days} days you can bring them back under "
                "“Remove a player”. Then they are erased, also from the backups that the game makes itself.",
                days=UNDO_TIME.days,
            ),
            tr("Keep"),
            Action(tr("Remove"), remove),
        )
