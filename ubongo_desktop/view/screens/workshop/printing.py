"""Choosing how to print cards, beside a picture of the pages."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QDoubleSpinBox

from ... import kit
from ...art.pens import unit_box
from ...language import tr
from ...printer import PaperChooser
from ...printing import Page, PrintOptions
from ..screen import Screen


class _Preview(kit.Drawn):
    def __init__(self) -> None:
        super().__init__(300, 400, grows=True)
        self.page: Page | None = None

    def draw(self, painter: QPainter) -> None:
        if self.page is not None:
            sheet = QRectF(QPointF(), self.page.size)
            with unit_box(painter, QRectF(self.rect()), sheet.width() + 4, sheet.height() + 4):
                painter.translate(-sheet.center())
                painter.fillRect(sheet.translated(2, 2), QColor(0, 0, 0, 90))
                painter.fillRect(sheet, QColor("white"))
                self.page.draw(painter)


class PrintScreen(Screen):
    """`changed` is sent for every option but the `source` of the cards."""

    changed = Signal()
    asked_print = Signal()
    asked_pdf = Signal()

    def __init__(self, sources: Mapping[object, str], cube: float) -> None:
        super().__init__()
        self._pages: Sequence[Page] = ()
        self._shown = 0
        self.source = kit.Picker(sources)
        self._paper = PaperChooser()
        self.cube = QDoubleSpinBox(
            minimum=5, maximum=40, decimals=1, singleStep=0.5, value=cube, suffix=" mm"
        )
        #: A tick box after "Solutions": print them, on separate pages.
        self.solutions = kit.tick_box(tr("On pages of their own"))
        for signal in (self._paper.changed, self.cube.valueChanged, self.solutions.toggled):
            signal.connect(self.changed)
        self.status = kit.label("", "strong", wrap=True, centre=True)
        self.first = kit.button(tr("Print"), self.asked_print.emit, "main", "print")
        self._pdf = kit.button(tr("Save as PDF"), self.asked_pdf.emit)
        fields = kit.form(
            (tr("Cards"), self.source),
            (tr("Paper"), self._paper),
            #: Its length in millimetres.
            (tr("Edge of one cube"), self.cube),
            (tr("Solutions"), self.solutions),
        )
        choices = kit.column(fields, self.status, kit.centred(self._pdf, self.first), gap=16, margin=24)
        self.preview = kit.named(_Preview(), tr("Preview"))
        self._number = kit.label("", "strong", centre=True)
        self._turners = [
            kit.icon_button("back", tr("Previous page"), lambda: self._turn(-1)),
            kit.icon_button("next", tr("Next page"), lambda: self._turn(1)),
        ]
        turning = kit.centred(self._turners[0], self._number, self._turners[1])
        pages = kit.column((self.preview, 1), turning, gap=4)
        options = kit.column(kit.STRETCH, kit.sized(kit.panel(choices), width=600), kit.STRETCH)
        self.lay_out(
            tr("Print cards"),
            tr("Measure a cube of your pieces. Print at 100 %, and check the ruler on the page."),
            (kit.row((pages, 1), options), 1),
        )

    @property
    def options(self) -> PrintOptions:
        return PrintOptions(self._paper.value, self.cube.value(), self.solutions.isChecked())

    def show_pages(self, pages: Sequence[Page], status: str = "") -> None:
        """With none, `status` says why."""
        self._pages, self._shown = pages, max(min(self._shown, len(pages) - 1), 0)
        self.status.setText(status)
        for button in self._turners:
            button.setVisible(len(pages) > 1)
        self._turn(0)

    def _turn(self, by: int) -> None:
        pages = self._pages
        self._shown = (self._shown + by) % max(len(pages), 1)
        self._number.setText(f"{self._shown + 1} / {len(pages)}" if pages else "")
        self.preview.page = pages[self._shown] if pages else None
        self.preview.update()
