"""The printer, as the window sees it. The dialog and the printing are in a helper."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QWidget

from ..content.codec import whole_card_json
from ..model.play.names import shortened
from ..model.puzzle.card import Card
from . import kit
from .helper import Helper
from .language import tr
from .printing import PAPERS, PrintOptions, local_paper


class PaperChooser(kit.Chooser):
    """It starts with the country's paper, and goes to the default printer's unless somebody has chosen."""

    _printers_paper: str | None = None  # asked only once

    def __init__(self) -> None:
        super().__init__({"a4": "A4", "letter": "Letter"}, self._printers_paper or local_paper())
        if self._printers_paper is None:
            PaperChooser._printers_paper = ""
            helper = Helper("printer.paper")
            helper.told.connect(self._hear)

    def _hear(self, _word: str, paper: Any) -> None:
        if paper in PAPERS:
            PaperChooser._printers_paper = paper
            if self.value == local_paper():
                self.choose(paper)


class PrintJob(Helper):
    """Once the dialog has been accepted, the printing goes on even if the game ends."""

    def __init__(self, report: Callable[[str], object]) -> None:
        super().__init__("printer.serve")
        self._report, self._printing = report, False
        self.told.connect(self._hear)
        report(tr("Looking for printers…"))

    def cancel(self) -> None:
        if self.is_running and not self._printing:
            self.close()
            self._report("")

    def close(self) -> None:
        if not self._printing:
            super().close()

    def _hear(self, word: str, value: Any) -> None:
        self._printing = word == "printing"
        if word == "asking":
            self._report("")
        elif word == "printing":
            self._report(tr("Drawing the pages…"))
        elif word == "printed":
            file = shortened(Path(value).name, 40)
            self._report(tr("Saved as {file}.", file=file) if file else tr("Sent to the printer."))
        elif word == "refused":
            self._report(value)
        elif word != "done":
            self.close()
            self._report(tr("The printer does not answer. You can save a PDF instead."))


def ask_printer(
    window: QWidget, cards: Sequence[Card], options: PrintOptions, report: Callable[[str], object]
) -> PrintJob:
    """Opens the system's dialog, and prints. `report` gets a line at each step."""
    job = PrintJob(report)
    what = {"cards": list(map(whole_card_json, cards)), "options": asdict(options)}
    job.order("print", what | {"language": QLocale().name(), "window": window.winId()})
    return job
