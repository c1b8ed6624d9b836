"""Leaving a match or a run before its end."""

from ..storage import saves
from ..view.language import tr
from ..view.screens.message import Action
from .shell import Shell


def ask_to_leave(shell: Shell, saved: saves.Saved, question: str) -> None:
    def keep() -> None:
        shell.store.database.write(saves.saved_whole(saved))
        shell.go_home()

    def end() -> None:
        shell.store.database.write(saves.discarded(saved))
        shell.go_home()

    text = tr("If you keep it, Continue on the home screen brings it back.")
    shell.ask(question, text, tr("Stay"), Action(tr("Keep it for later"), keep), Action(tr("End it"), end))
