"""Cards on paper or in a vector PDF, true to scale. All lengths here are in millimetres."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import QBuffer, QIODevice, QLineF, QLocale, QMarginsF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPagedPaintDevice, QPageSize, QPainter, QPdfWriter

from ..model.cards.figures import resting_solution
from ..model.errors import BadInput, quoted
from ..model.puzzle.build import Placements
from ..model.puzzle.card import Card, Task
from ..model.puzzle.space import Area, Space
from ..model.solver import Progress
from ..model.solver.budget import unwatched
from . import words
from .art.cards import draw_area, draw_task
from .art.cubes import draw_build, draw_figure
from .art.layers import draw_layer
from .art.pens import NO_BRUSH, pen, write
from .art.plates import layer_name
from .language import tr, tr_n
from .phrasing import card_name
from .theme import FAINT, INK, LINE

PAPERS = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
# The countries that use Letter, as the Unicode CLDR lists them.
_LETTER = {"BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"}
_DPI, _MM_AN_INCH = 1200, 25.4
_MARGIN, _FOOT, _GAP, _PAD, _HEAD = 10, 16, 4, 4, 11
_TASK_WIDTH, _TASK_HEIGHT, _SOLUTION_HEIGHT = 92, 16.5, 26
_PLAN_HEIGHT = 38
_RULER = 100
_LEFT, _RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight


@dataclass(frozen=True)
class PrintOptions:
    paper: str = "a4"
    cube: float = 15.0
    solutions: bool = False


@dataclass
class Page:
    """A sheet of that size, and what stands on it."""

    size: QSizeF
    parts: list[Callable[[QPainter], None]] = field(default_factory=list)

    def draw(self, painter: QPainter) -> None:
        """One unit of the painter is a millimetre."""
        for part in self.parts:
            part(painter)


def local_paper() -> str:
    """For a computer with no printer to ask."""
    return "letter" if QLocale.territoryToCode(QLocale.system().territory()) in _LETTER else "a4"


def lay_out(cards: Sequence[Card], options: PrintOptions, size: QSizeF | None = None) -> list[Page]:
    """On the paper of the options, or of that `size`. Nothing is drawn yet, so this is quick."""
    if not cards:
        raise BadInput("there are no cards to print: make one in the workshop first")
    pages = _Pages(size or QPageSize(PAPERS[options.paper]).size(QPageSize.Unit.Millimeter))
    for card in cards:
        _add_card(pages, card, options.cube)
    if options.solutions:
        pages.end_page()
        for card in cards:
            pages.add(_HEAD + len(card.tasks) * _SOLUTION_HEIGHT, partial(_print_solutions, card=card))
    return pages.pages


def print_pages(device: QPagedPaintDevice, pages: Sequence[Page], progress: Progress = unwatched) -> None:
    """The device's origin must be the corner of the paper."""
    painter = QPainter()
    if not painter.begin(device):
        raise BadInput("the printer did not take the pages")
    with painter:
        painter.scale(device.logicalDpiX() / _MM_AN_INCH, device.logicalDpiY() / _MM_AN_INCH)
        for number, page in enumerate(pages):
            progress(number / len(pages))
            if number:
                device.newPage()
            page.draw(painter)


def cards_pdf(cards: Sequence[Card], options: PrintOptions, progress: Progress = unwatched) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setPageSize(QPageSize(PAPERS[options.paper]))
    writer.setPageMargins(QMarginsF())
    writer.setResolution(_DPI)
    writer.setTitle(tr("Ubongo cards"))
    writer.setCreator("Ubongo Desktop")
    print_pages(writer, lay_out(cards, options), progress)
    return bytes(buffer.data().data())


class _Pages:
    """Hands out room from the top of the page down, and starts a new page when there is none."""

    def __init__(self, size: QSizeF) -> None:
        self._size = size
        self.pages: list[Page] = []
        self.body = QRectF(_MARGIN, _MARGIN, size.width() - 2 * _MARGIN, size.height() - 2 * _MARGIN - _FOOT)
        self.end_page()

    def end_page(self) -> None:
        self._top = self.body.bottom()

    def add(self, height: float, draw: Callable[[QPainter, QRectF], None]) -> None:
        if self._top + height > self.body.bottom():
            self.pages.append(Page(self._size, [partial(_print_foot, body=self.body)]))
            self._top = self.body.top()
        frame = QRectF(self.body.left(), self._top, self.body.width(), height)
        self.pages[-1].parts.append(lambda painter: draw(painter, frame))
        self._top += height + _GAP


def _print_foot(painter: QPainter, body: QRectF) -> None:
    left, base = body.left(), body.bottom() + 8
    painter.setPen(pen(INK, 0.15))
    ticks = (
        QLineF(left + mm, base, left + mm, base - (4 if mm % 10 == 0 else 2.6 if mm % 5 == 0 else 1.5))
        for mm in range(_RULER + 1)
    )
    painter.drawLines([QLineF(left, base, left + _RULER, base), *ticks])
    caption = tr("This ruler must be 10 cm long. If it is not, print at 100 %.")
    write(painter, QRectF(left, base + 1, _RULER + 10, 5), caption, 2.8, INK, _LEFT, False)
    credit = QRectF(left + _RULER + 10, base + 1, body.width() - _RULER - 10, 5)
    write(painter, credit, tr("Ubongo Desktop, an unofficial fan project"), 2.8, FAINT, _RIGHT, False)


def _print_frame(painter: QPainter, frame: QRectF, title: str, note: str) -> None:
    painter.setPen(pen(FAINT, 0.3))
    painter.setBrush(NO_BRUSH)
    painter.drawRoundedRect(frame, 3, 3)
    heading = QRectF(frame.left() + _PAD, frame.top() + 2, frame.width() * 0.62, 7)
    write(painter, heading, title, 5, INK, _LEFT)
    rest = QRectF(heading.right(), heading.top(), frame.right() - _PAD - heading.right(), 7)
    write(painter, rest, note, 3.4, FAINT, _RIGHT, False)


def _task_rows(painter: QPainter, card: Card, column: QRectF, height: float) -> Iterator[tuple[Task, QRectF]]:
    for index, task in enumerate(card.tasks):
        strip = QRectF(column.left(), column.top() + index * height, column.width(), height)
        painter.setPen(pen(LINE, 0.2))
        painter.drawLine(strip.topLeft(), strip.topRight())
        yield task, strip.adjusted(0, 0.6, 0, -0.6)


def _add_card(pages: _Pages, card: Card, cube: float) -> None:
    area, room = card.area, pages.body.width() - 2 * _PAD
    width, depth, tasks = area.width * cube, area.depth * cube, len(card.tasks) * _TASK_HEIGHT
    beside = width + _PAD + _TASK_WIDTH <= room
    height = _HEAD + (max(depth, tasks) if beside else depth + _PAD + tasks) + _PAD
    height += _PLAN_HEIGHT if card.space.is_figure else 0
    if width > room or height > pages.body.height():
        raise BadInput(
            "card {card} does not fit on the page with cubes of {cube} mm",
            card=quoted(card_name(card)),
            cube=f"{cube:g}",
        )
    pages.add(height, partial(_print_card, card=card, cube=cube, beside=beside))


def _print_card(painter: QPainter, frame: QRectF, card: Card, cube: float, beside: bool) -> None:
    """The area stands `beside` the tasks, or else above them."""
    area = card.area
    depth, tasks = area.depth * cube, len(card.tasks) * _TASK_HEIGHT
    layers = tr_n("{n} layer", "{n} layers", card.layers)
    note = f"{words.level_name(card.level)} · {layers}" if card.level else layers
    _print_frame(painter, frame, card_name(card), note)

    inside = frame.adjusted(_PAD, _HEAD, -_PAD, -_PAD)
    if card.space.is_figure:
        plan = inside.adjusted(0, inside.height() - _PLAN_HEIGHT + _PAD, 0, 0)
        inside.adjust(0, 0, 0, -_PLAN_HEIGHT)
        draw_figure(painter, QRectF(plan.topLeft(), QSizeF(44, plan.height())), card.space)
        _print_layers(painter, plan.adjusted(48, 6, 0, -6), card.space, ())
    column = QRectF(inside.left(), inside.top() + (0 if beside else depth + _PAD), _TASK_WIDTH, tasks)
    for task, strip in _task_rows(painter, card, column, _TASK_HEIGHT):
        draw_task(painter, strip, card.faces(task), task.pieces)
    spot = inside.adjusted(_TASK_WIDTH + _PAD, 0, 0, 0) if beside else inside.adjusted(0, 0, 0, -tasks - _PAD)
    painter.save()
    painter.translate(spot.center())
    painter.scale(cube, cube)
    painter.translate((1 - area.width) / 2, (1 - area.depth) / 2)
    draw_area(painter, Area(card.space.layer(0)), QColor("#fff3c4"))
    painter.restore()


def _print_solutions(painter: QPainter, frame: QRectF, card: Card) -> None:
    _print_frame(
        painter, frame, tr("Solutions for {card}", card=card_name(card)), tr("The layers, seen from above")
    )
    for task, strip in _task_rows(painter, card, frame.adjusted(_PAD, _HEAD, -_PAD, 0), _SOLUTION_HEIGHT):
        solution = resting_solution(task)
        pieces = QRectF(strip.left(), strip.top() + 5, 66, strip.height() - 10)
        draw_task(painter, pieces, card.faces(task), task.pieces)
        width = (strip.width() - 70) / (task.layers + 1)
        _print_layers(painter, strip.adjusted(70, 0, -width, 0), task.space, solution)
        last = strip.adjusted(strip.width() - width, 0, 0, 0)
        draw_build(painter, last, task, solution, apart=0.0 if task.space.is_figure else 1.0)


def _print_layers(painter: QPainter, strip: QRectF, space: Space, built: Placements) -> None:
    cell = QRectF(strip.topLeft(), QSizeF(strip.width() / space.layers, strip.height()))
    for layer in range(space.layers):
        draw_layer(painter, cell.adjusted(1.2, 0, -1.2, -4), space, layer, built)
        name = layer_name(layer, space.layers)
        write(painter, cell.adjusted(0, cell.height() - 4, 0, 0), name, 2.8, FAINT, bold=False)
        cell.translate(cell.width(), 0)
