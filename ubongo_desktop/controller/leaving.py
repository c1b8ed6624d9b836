"""Leaving a match or a run before its end."""

from collections.abc import Callable
from functools import partial

from ..view.language import tr
from ..view.screens.message import Action
from .shell import Shell

Do = Callable[[], None]


def ask_to_leave(shell: Shell, question: str, keep: Do, end: Do, close: Do = lambda: None) -> None:
    def leave(how: Do) -> None:
        how()
        close()
        shell.go_home()

    text = tr("If you keep it, Continue on the home screen brings it back.")
    #: "Keep it for later": A button: leave the match or run, to go on another time.
    #: "End it": A button: end the match or run for good.
    ways = (
        Action(tr("Keep it for later"), partial(leave, keep), "leave"),
        Action(tr("End it"), partial(leave, end), "close"),
    )
    #: A button: do not leave the game after all.
    shell.ask(question, text, tr("Stay"), *ways)
