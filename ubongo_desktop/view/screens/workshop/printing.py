"""Choosing how to print cards."""

from collections.abc import Mapping

from PySide6.QtCore import QLocale, Signal
from PySide6.QtWidgets import QCheckBox, QDoubleSpinBox

from ... import kit
from ...language import tr
from ...printing import PrintOptions
from ..screen import Screen


class PrintScreen(Screen):
    confirmed = Signal()

    def __init__(self, sources: Mapping[object, str], cube: float) -> None:
        super().__init__()
        self.source = kit.Picker(sources)
        american = QLocale.system().territory() in (QLocale.Country.UnitedStates, QLocale.Country.Canada)
        self._paper = kit.Chooser({"a4": "A4", "letter": "Letter"}, "letter" if american else "a4")
        self._cube = QDoubleSpinBox(
            minimum=5, maximum=40, decimals=1, singleStep=0.5, value=cube, suffix=" mm"
        )
        #: A tick box after "Solutions": print them, on separate pages.
        self.solutions = QCheckBox(tr("On pages of their own"))
        self.status = kit.label("", "strong", wrap=True, centre=True)
        self.first = kit.button(tr("Save as PDF"), self.confirmed.emit, "main")
        fields = kit.form(
            (tr("Cards"), self.source),
            (tr("Paper"), self._paper),
            #: Its length in millimetres.
            (tr("Edge of one cube"), self._cube),
            (tr("Solutions"), self.solutions),
        )
        sheet = kit.column(fields, self.status, kit.centred(self.first), gap=16, margin=24)
        self.lay_out(
            tr("Print cards"),
            tr("Measure a cube of your pieces. Print at 100 %, and check the ruler on the page."),
            kit.STRETCH,
            kit.centred(kit.sized(kit.panel(sheet), width=620)),
            kit.STRETCH,
        )

    @property
    def options(self) -> PrintOptions:
        return PrintOptions(self._paper.value, self._cube.value(), self.solutions.isChecked())
