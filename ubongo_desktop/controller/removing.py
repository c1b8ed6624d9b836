"""Removing a player, and bringing one back."""

from ..model.play.names import shortened
from ..storage.safety.erasing import UNDO_TIME
from ..storage.store import Store
from ..view.language import tr, tr_n
from ..view.screens.home import Destination
from ..view.screens.message import Action
from ..view.screens.players import FacesScreen
from .navigator import Navigator


def show_removal(nav: Navigator, store: Store) -> None:
    removed = store.players.removed()

    def bring_back(index: int) -> None:
        store.players.bring_back(removed[index])
        nav.go(Destination.REMOVE)

    #: Under a removed player: for so long they can still be brought back.
    notes = [tr_n("{n} day left", "{n} days left", each.days_left) for each in removed]
    tiles = [(each.name, each.look, note) for each, note in zip(removed, notes, strict=True)]
    screen = FacesScreen(tr("Remove a player"), store.players.looks(), tiles)
    screen.chose.connect(lambda name: _ask(nav, store, name))
    screen.chose_removed.connect(bring_back)
    nav.show(screen, Destination.BACK)


def _ask(nav: Navigator, store: Store, name: str) -> None:
    def remove() -> None:
        store.players.remove(name)
        nav.go(Destination.REMOVE)

    #: {name} is a player's.
    question = tr("Remove {name}?", name=shortened(name))
    #: {days} is 30.
    text = tr(
        "Their results and records go too. For {days} days you can bring them back under "
        "“Remove a player”. Then they are erased, also from the backups that the game makes itself.",
        days=UNDO_TIME.days,
    )
    #: "Keep": A button: do not delete it after all.
    nav.ask(question, text, tr("Keep"), Action(tr("Remove"), remove))
