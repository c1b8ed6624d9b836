"""The screen of challenges: its three buttons, the challenges that wait, and the opponents."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QWidget

from ...model.play.faces import Avatar
from .. import kit
from ..art.challenges import draw_letter
from ..art.emblems import draw_badge
from ..language import tr
from ..theme import BLOCK_COLOURS
from ..widgets.buttons.pill import Pill
from ..widgets.buttons.tile import Tile
from ..widgets.people.player_bar import PlayerBar
from .screen import Screen

MOST_ENTRIES, _IN_A_ROW = 6, 3
_TILE = QSize(300, 230)


@dataclass(frozen=True)
class Entry:
    """A challenge that waits, which is `lit`, or an opponent."""

    picture: kit.Paint
    lines: Sequence[str]
    do: Callable[[], object]
    lit: bool = False


def letter(sender: Avatar) -> QWidget:
    return kit.Picture(240, 190, partial(draw_letter, sender=sender))


class ChallengesScreen(Screen):
    asked_new = Signal()
    asked_paste = Signal()
    asked_open = Signal()
    stopped_waiting = Signal()
    takes_arrivals = True

    def __init__(self, bar: PlayerBar, look: Avatar, entries: Sequence[Entry], awaits_reply: bool) -> None:
        super().__init__()
        self.bar = bar
        picture, about = partial(draw_letter, sender=look), tr("Solve three tasks, and send them")
        new = Tile(tr("New challenge"), about, picture, BLOCK_COLOURS["green"], _TILE)
        picture, about = partial(draw_badge, icon="reply"), tr("Copy it from the chat first")
        paste = Tile(tr("Paste a reply"), about, picture, BLOCK_COLOURS["purple"], _TILE)
        #: Under "Open a challenge": drag its file onto the window.
        picture, about = partial(draw_badge, icon="folder"), tr("Or drop its file here")
        opening = Tile(tr("Open a challenge"), about, picture, BLOCK_COLOURS["blue"], _TILE)
        for tile, signal in ((new, self.asked_new), (paste, self.asked_paste), (opening, self.asked_open)):
            tile.clicked.connect(signal)
        self.first = paste if awaits_reply else new
        pills = [_pill(entry) for entry in entries]
        rows = (kit.centred(*row) for row in kit.in_rows(pills, _IN_A_ROW))
        self.lay_out(
            #: Races against somebody far away, who gets a file and sends a reply.
            tr("Challenges"),
            tr("Race somebody far away. They need only a browser."),
            bar,
            kit.STRETCH,
            kit.centred(new, paste, opening),
            *rows,
            kit.STRETCH,
        )
        if awaits_reply:
            #: A button: the home screen shall no longer ask "Has the reply come?".
            stop = kit.button(tr("Stop waiting for a reply"), self.stopped_waiting.emit, "tight", "close")
            self.heading.addWidget(stop)


def _pill(entry: Entry) -> Pill:
    pill = Pill(entry.lines[0], entry.picture, *entry.lines, width=300, lit=entry.lit)
    pill.clicked.connect(lambda: entry.do())
    return pill
