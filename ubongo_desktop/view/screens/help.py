"""The rules and the controls in pictures, and the About box."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStackedWidget, QWidget

from ... import __version__
from ...model.play.gems import Gem
from ...model.puzzle.build import Placements
from ...model.puzzle.card import Task
from ...model.puzzle.geometry import QuarterTurn, quarter_turn
from ...model.puzzle.pieces import Piece
from ...pads.buttons import Make
from .. import kit, words
from ..art.cubes import draw_build, draw_piece, draw_turn
from ..art.devices import draw_finger, draw_key, draw_mouse
from ..art.dice import draw_die
from ..art.gems import draw_gem
from ..art.hourglass import draw_hourglass
from ..art.lettering import draw_ubongo
from ..art.pad_legend import PadControl, draw_buttons, pad_controls
from ..art.pens import write
from ..language import tr
from ..shortcuts import Shortcut
from ..table.gestures import ANOTHER_WAY_KEY
from ..theme import GOLD, TEXT, px
from .screen import Screen


def _draw_values(painter: QPainter, rect: QRectF) -> None:
    size = min(rect.width(), rect.height()) / 2
    for index, gem in enumerate(Gem):
        row, column = divmod(index, 2)
        left, top = rect.width() / 2 * column, rect.center().y() + size * (row - 1)
        cell = QRectF(left, top, size * 0.66, size * 0.9)
        draw_gem(painter, cell, gem)
        write(painter, QRectF(cell.right(), cell.top(), px(15), cell.height()), str(gem.value), px(17), TEXT)


def _page(*entries: tuple[kit.Paint, str, str]) -> QWidget:
    cells: list[QWidget] = []
    for paint, heading, text in entries:
        words_part = kit.column(
            kit.STRETCH, kit.label(heading, "heading"), kit.label(text, wrap=True), kit.STRETCH, gap=3
        )
        cells.append(
            kit.panel(kit.row(kit.sized(kit.Picture(104, 96, paint), width=108), (words_part, 1), margin=10))
        )
    layout = kit.grid(*kit.in_rows(cells, 2), gap=8)
    for column in (0, 1):
        layout.setColumnStretch(column, 1)
    return kit.holding(layout)


def _rules(task: Task, solution: Placements) -> QWidget:
    return _page(
        (
            partial(draw_die, face=4),
            #: A heading in the rules: roll the die.
            tr("Roll"),
            tr(
                "Everyone turns up a card of their own level. "
                "One roll of the die picks the task on every card."
            ),
        ),
        (
            lambda painter, rect: draw_build(painter, rect, task, solution),
            #: A heading in the rules, and a verb.
            tr("Build"),
            tr(
                "Fill the light area as high as its frame, usually two layers: no gaps, "
                "and nothing sticking out."
            ),
        ),
        (
            partial(draw_hourglass, left=0.6, fall=0.0),
            #: A heading in the rules, and a verb.
            tr("Race"),
            tr(
                "All build at once, or in turn if they share a mouse. If nobody solves their task, "
                "everyone gets a second chance."
            ),
        ),
        (
            partial(draw_gem, gem=Gem.SAPPHIRE),
            tr("Win gems"),
            tr(
                "The fastest gets a sapphire, the second an amber. "
                "Everyone who solved also draws a gem from the bag."
            ),
        ),
        (
            _draw_values,
            #: A heading in the rules: count the points.
            tr("Count"),
            tr(
                "After nine rounds the most points win. A tie is played off: "
                "the first to solve one more card wins."
            ),
        ),
        (
            lambda painter, rect: draw_piece(painter, rect, task.pieces[0]),
            tr("Low pieces first"),
            tr(
                "A piece sinks as low as it fits, even under an overhang. "
                "One for the top layer needs something under it."
            ),
        ),
    )


def _controls(piece: Piece) -> QWidget:
    def turn(which: QuarterTurn) -> kit.Paint:
        return partial(draw_turn, rotation=quarter_turn(which), colour=GOLD, piece=piece)

    def key(cap: str) -> kit.Paint:
        return lambda painter, rect: draw_key(painter, rect.adjusted(px(18), px(18), -px(18), -px(18)), cap)

    mouse = partial(draw_mouse, wheel=False)
    return _page(
        (
            mouse,
            tr("Move"),
            tr(
                "Drag a piece, or click it and click again to drop it. "
                "Cubes that don’t fit are crossed. Esc puts it back."
            ),
        ),
        (
            turn(QuarterTurn.TIP_RIGHT),
            #: A heading, and a verb: turn a piece.
            tr("Turn"),
            tr(
                "Tumble it: drag its picture, or drag with the right button. "
                "The wheel spins it. Or press Q, W, E, A, S or D."
            ),
        ),
        (
            key(ANOTHER_WAY_KEY),
            tr("Another way"),
            tr("Hold the piece over a square. Each press turns it to the next way that fits there."),
        ),
        (
            draw_finger,
            tr("With a finger"),
            tr("Drag a piece, or tap it and then a square. Drag the bare table to look round."),
        ),
        (
            key("1"),
            tr("Without a mouse"),
            tr(
                "A digit or Space picks a piece, the arrows move it, Enter drops it, "
                "and Shift with the arrows looks round."
            ),
        ),
        (
            key("Z"),
            tr("More keys"),
            tr(
                "{undo} undoes, {redo} redoes, C clears the card, R resets the view, "
                "H gives a hint, and Esc pauses.",
                undo=Shortcut.UNDO.label,
                redo=Shortcut.REDO.label,
            ),
        ),
    )


def _pad(make: Make) -> QWidget:
    def cell(control: PadControl) -> QWidget:
        buttons = kit.Picture(130, 46, partial(draw_buttons, make=make, buttons=control.buttons))
        words_part = kit.label(control.words, "heading")
        return kit.panel(kit.row(kit.sized(buttons, 130, 46), (words_part, 1), gap=14, margin=10))

    cells = [cell(control) for control in pad_controls()]
    return kit.holding(kit.grid(*zip(cells[:5], cells[5:], strict=True), gap=8))


def _about() -> QWidget:
    licence = tr("Free software under the MIT licence. It uses Qt and PySide6 under the LGPL, version 3.")
    texts = (
        kit.label(tr("Ubongo Desktop, version {version}", version=__version__), "heading", centre=True),
        kit.label(words.notice(), wrap=True, centre=True),
        kit.label(licence, "faint", wrap=True, centre=True),
    )
    logo = kit.Picture(400, 100, partial(draw_ubongo, call=False))
    return kit.panel(kit.column(kit.STRETCH, logo, *texts, kit.STRETCH, gap=16, margin=60))


class HelpScreen(Screen):
    def __init__(self, example: tuple[Task, Placements], make: Make) -> None:
        super().__init__()
        #: "Controls": How to use the mouse, the keys and the fingers.
        #: "About": A tab: about this program.
        self.tabs = kit.Chooser({0: tr("Rules"), 1: tr("Controls"), 2: tr("Gamepad"), 3: tr("About")})
        self.first = self.tabs.option(0)
        pages = QStackedWidget()
        for page in (_rules(*example), _controls(example[0].pieces[0]), _pad(make), _about()):
            pages.addWidget(page)
        self.tabs.changed.connect(lambda: pages.setCurrentIndex(self.tabs.value))
        self.lay_out(
            tr("How to play"),
            tr("F1 brings you here from anywhere, and Esc takes you back."),
            self.tabs,
            (pages, 1),
        )
