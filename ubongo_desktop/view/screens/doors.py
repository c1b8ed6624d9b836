"""What lies behind the home screen's two doors: the ways to play alone, and everything that is not play."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date
from functools import partial

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QColor

from ...model.play.faces import Avatar
from ...model.puzzle.build import Placements
from ...model.puzzle.card import Task
from .. import kit
from ..art.cubes import draw_build
from ..art.emblems import draw_badge, draw_calendar
from ..art.hourglass import draw_hourglass
from ..art.letters import draw_letter
from ..language import tr
from ..widgets.buttons.tile import Tile
from .home import Destination
from .screen import Screen

# A place, its name, what it is, its picture and its colour.
_Entry = tuple[Destination, str, str, kit.Paint, str]
_RED, _PURPLE, _BLUE, _GREEN = "#c23a2b", "#6a3fc0", "#1d62c4", "#177a4a"
_TEAL = "#0f7584"


class DoorScreen(Screen):
    chose = Signal(Destination)
    takes_arrivals = True

    def __init__(self, title: str, size: QSize, *rows: Sequence[_Entry]) -> None:
        super().__init__()
        tiles = [[self._tile(entry, size) for entry in row] for row in rows]
        self.first = tiles[0][0]
        self.lay_out(title, "", kit.STRETCH, *(kit.centred(*row) for row in tiles), kit.STRETCH)

    def _tile(self, entry: _Entry, size: QSize) -> Tile:
        place, name, about, picture, colour = entry
        tile = Tile(name, about, picture, QColor(colour), size)
        tile.clicked.connect(partial(self.chose.emit, place))
        return tile


def _sign(icon: str) -> kit.Paint:
    return partial(draw_badge, icon=icon)


def alone_door(today: date, example: tuple[Task, Placements]) -> DoorScreen:
    calendar, glass = partial(draw_calendar, day=today.day), partial(draw_hourglass, left=0.6, fall=0.0)
    build = partial(draw_build, task=example[0], placements=example[1])
    letter = partial(draw_letter, sender=Avatar("fox", "yellow"))
    ways: list[_Entry] = [
        (Destination.DAILY, tr("Task of the day"), tr("A new one every day"), calendar, _GREEN),
        (Destination.SOLO, tr("Race the clock"), tr("Beat your record"), glass, _PURPLE),
        (Destination.PRACTICE, tr("Practice"), tr("Any card, no hurry"), build, _BLUE),
        (Destination.CHALLENGES, tr("Challenges"), tr("From far away"), letter, _TEAL),
        (Destination.TUTORIAL, tr("Learn to play"), tr("The first steps"), _sign("hint"), _RED),
    ]
    return DoorScreen(tr("On your own"), QSize(236, 290), ways)


def more_door() -> DoorScreen:
    game = [
        (Destination.SETTINGS, tr("Settings"), tr("Language, sound, colours"), _sign("settings"), _BLUE),
        (Destination.HELP, tr("Rules"), tr("How to play"), _sign("help"), _BLUE),
        (Destination.WORKSHOP, tr("Workshop"), tr("Draw your own"), _sign("workshop"), _GREEN),
        #: For people who own the board game, with its real pieces.
        (Destination.PRINT, tr("Print new cards"), tr("For the real pieces"), _sign("print"), _GREEN),
    ]
    data = [
        (Destination.BACKUP, tr("Backup"), tr("Everything in one file"), _sign("chest"), _PURPLE),
        (Destination.EXPORT, tr("Export as CSV"), tr("For a spreadsheet"), _sign("progress"), _PURPLE),
        #: Under "Remove a player": the player's results are deleted too.
        (Destination.REMOVE, tr("Remove a player"), tr("With their results"), _sign("close"), _TEAL),
        #: "Quit": A button: close the game.
        (Destination.QUIT, tr("Quit"), tr("See you soon!"), _sign("leave"), _RED),
    ]
    return DoorScreen(tr("More"), QSize(236, 200), game, data)
