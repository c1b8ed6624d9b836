"""A list to pick from, shown a few lines at a time."""

from collections.abc import Callable
from functools import partial

from ..view.language import tr
from ..view.screens.message import Action, MessageScreen
from .navigator import Navigator

# So many lines, and Back, fit in the smallest window.
LINES = 6


def show_list(
    nav: Navigator,
    title: str,
    text: str,
    choices_from: Callable[[int], list[Action]],
    leave: Callable[[], object],
) -> None:
    """`choices_from` gives the choices from a place in the list on. It may stop after `LINES` + 1."""

    def show(start: int) -> None:
        choices, step = choices_from(start), LINES - 1
        if len(choices) > LINES:
            #: A button at the end of a list of kept games or of backups.
            choices[step:] = [Action(tr("Show older ones"), partial(show, start + step))]
        back = Action(tr("Back"), partial(show, start - step) if start else leave)
        nav.show(MessageScreen(title, text, [*choices, back], listed=True), leave)

    show(0)
