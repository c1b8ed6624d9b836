"""Removing a player."""

from functools import partial

from ..view import words
from ..view.language import tr
from ..view.screens.message import Action
from ..view.screens.players import FacesScreen
from .shell import Shell


def offer_removal(shell: Shell) -> None:
    screen = FacesScreen(tr("Remove a player"), shell.store.players.looks())
    screen.chose.connect(partial(_ask, shell))
    shell.show(screen, shell.go_home)


def _ask(shell: Shell, name: str) -> None:
    def remove() -> None:
        shell.store.players.remove(name)
        offer_removal(shell)

    shell.ask(
        #: "Remove {name}?": {name} is a player's.
        #: "Keep": A button: do not delete it after all.
        tr("Remove {name}?", name=words.short(name)),
        tr("Their results and records go too. This cannot be undone."),
        tr("Keep"),
        Action(tr("Remove"), remove),
    )
