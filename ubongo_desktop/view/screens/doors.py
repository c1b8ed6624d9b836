"""Home's two menus, or doors: the ways to play alone, and everything that is not play."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from PySide6.QtCore import QSize, Signal

from ...content.box import box_set
from ...content.figures import figures
from ...model.play.faces import Avatar
from ...model.play.gems import Gem
from ...model.puzzle.build import Placements
from ...model.puzzle.card import Task
from .. import kit
from ..art.challenges import draw_letter
from ..art.cubes import draw_build, draw_figure, draw_piece
from ..art.dice import draw_die
from ..art.emblems import draw_badge, draw_calendar
from ..art.faces import draw_face
from ..art.hourglass import draw_hourglass
from ..art.treasure import draw_chest
from ..language import tr
from ..theme import BLOCK_COLOURS
from ..widgets.buttons.tile import Tile
from .home import Destination
from .screen import Screen

# A place, its name, what it is, its picture and its colour.
_Entry = tuple[Destination, str, str, kit.Paint, str]


class DoorScreen(Screen):
    chose = Signal(Destination)
    takes_arrivals = True

    def __init__(
        self, title: str, size: QSize, *rows: Sequence[_Entry], rare: Sequence[tuple[Destination, str]] = ()
    ) -> None:
        super().__init__()
        tiles = [[self._tile(entry, size) for entry in row] for row in rows]
        self.first = tiles[0][0]
        small = [kit.button(name, partial(self.chose.emit, place), "quiet") for place, name in rare]
        self.lay_out(
            title, "", kit.STRETCH, *(kit.centred(*row) for row in tiles), kit.STRETCH, kit.centred(*small)
        )

    def _tile(self, entry: _Entry, size: QSize) -> Tile:
        place, name, about, picture, colour = entry
        tile = Tile(name, about, picture, BLOCK_COLOURS[colour], size)
        tile.clicked.connect(partial(self.chose.emit, place))
        return tile


def _sign(icon: str) -> kit.Paint:
    return partial(draw_badge, icon=icon)


def alone_door(today: date, example: tuple[Task, Placements]) -> DoorScreen:
    calendar, glass = partial(draw_calendar, day=today.day), partial(draw_hourglass, left=0.6, fall=0.0)
    build = partial(draw_build, task=example[0], placements=example[1])
    giraffe = partial(draw_figure, space=next(each for each in figures() if each.id == "giraffe").card.space)
    letter = partial(draw_letter, sender=Avatar("fox", "yellow"))
    ways: list[_Entry] = [
        (Destination.DAILY, tr("Task of the day"), tr("A new one every day"), calendar, "green"),
        (Destination.SHELF, tr("Figures"), tr("Fill your shelf"), giraffe, "red"),
        (Destination.SOLO, tr("Race the clock"), tr("Beat your record"), glass, "purple"),
        (Destination.PRACTICE, tr("Practice"), tr("Any card, no hurry"), build, "blue"),
        (Destination.CHALLENGES, tr("Challenges"), tr("From far away"), letter, "teal"),
        (Destination.TUTORIAL, tr("Learn to play"), tr("The first steps"), _sign("hint"), "green"),
    ]
    return DoorScreen(tr("On your own"), QSize(270, 235), ways[:3], ways[3:])


def more_door() -> DoorScreen:
    piece = partial(draw_piece, piece=box_set("family").pick(["yellow5"])[0])
    bye = partial(draw_face, look=Avatar("panda", "yellow"), mood="cheering")
    chest = partial(draw_chest, gems=list(Gem) * 9)
    game: list[_Entry] = [
        (Destination.SETTINGS, tr("Settings"), tr("Language, sound, colours"), _sign("settings"), "blue"),
        (Destination.HELP, tr("Rules"), tr("How to play"), partial(draw_die, face=5), "purple"),
        (Destination.WORKSHOP, tr("Workshop"), tr("Draw your own"), piece, "green"),
    ]
    rest: list[_Entry] = [
        #: For people who own the board game, with its real pieces.
        (Destination.PRINT, tr("Print new cards"), tr("For the real pieces"), _sign("print"), "teal"),
        (Destination.BACKUP, tr("Backup"), tr("Everything in one file"), chest, "blue"),
        #: "Quit": A button: close the game.
        (Destination.QUIT, tr("Quit"), tr("See you soon!"), bye, "red"),
    ]
    rare = [(Destination.EXPORT, tr("Export as CSV")), (Destination.REMOVE, tr("Remove a player"))]
    return DoorScreen(tr("More"), QSize(270, 220), game, rest, rare=rare)
