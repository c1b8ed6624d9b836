"""A list to pick from, shown a few lines at a time."""

from collections.abc import Callable
from functools import partial

from ..view.language import tr
from ..view.screens.message import Action, MessageScreen
from .shell import Shell

# So many lines, and Back, fit in the smallest window.
LINES = 6


def show_list(
    shell: Shell,
    title: str,
    text: str,
    choices_from: Callable[[int], list[Action]],
    back: Callable[[], None],
    start: int = 0,
) -> None:
    """`choices_from` gives the choices from a place in the list on. It may stop after `LINES` + 1."""
    choices = choices_from(start)
    if len(choices) > LINES:
        this_page = partial(show_list, shell, title, text, choices_from, back, start)
        next_page = partial(show_list, shell, title, text, choices_from, this_page, start + LINES - 1)
        #: A button at the end of a list of kept games or of backups.
        choices[LINES - 1 :] = [Action(tr("Show older ones"), next_page)]
    shell.show(MessageScreen(title, text, [*choices, Action(tr("Back"), back)], listed=True), back)
