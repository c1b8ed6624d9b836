"""The system's print dialog, and the printing."""

import os
from pathlib import Path
from typing import Any

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QPageLayout, QPageSize, QWindow
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QApplication

from . import tell
from .qt_loop import obey_orders


def report() -> str:
    QCoreApplication()
    return ", ".join(QPrinterInfo.availablePrinterNames()) or "none; the print dialog offers a PDF file"


def paper() -> str:
    """The default printer's, such as `a4` or `letter`."""
    QCoreApplication()
    return QPrinterInfo.defaultPrinter().defaultPageSize().key().lower()


def serve() -> None:
    from ..startup import application  # late, so that `paper` and `report` are quick

    os.chdir(Path.home())  # the dialog offers to print to a file in the working folder
    application.set_name_and_look(QApplication(["ubongo"]))
    QApplication.setQuitOnLastWindowClosed(False)
    obey_orders(lambda word, order: _ask(order) if word == "print" else None)


def _ask(order: Any) -> None:
    from ..view.language import speak, tr
    from ..view.printing import PAPERS

    speak(order["language"])
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(tr("Ubongo cards"))
    printer.setPageSize(QPageSize(PAPERS[order["options"]["paper"]]))
    printer.setPageOrientation(QPageLayout.Orientation.Portrait)
    dialog = QPrintDialog(printer)
    if QApplication.platformName() in ("xcb", "windows"):  # elsewhere a window cannot belong to another's
        dialog.winId()
        dialog.windowHandle().setTransientParent(QWindow.fromWinId(order["window"]))
    tell("asking")
    if dialog.exec():
        tell("printing")
        _print(printer, order)
    QApplication.exit()


def _print(printer: QPrinter, order: Any) -> None:
    """True to scale, from the corner of the paper. The dialog may have chosen other paper, or a file."""
    from ..content.codec import read_whole_card
    from ..model.errors import BadInput
    from ..view.language import sentence
    from ..view.printing import PrintOptions, lay_out, print_pages

    printer.setFullPage(True)
    size = printer.pageLayout().fullRect(QPageLayout.Unit.Millimeter).size()
    try:
        pages = lay_out(list(map(read_whole_card, order["cards"])), PrintOptions(**order["options"]), size)
        if printer.printRange() == printer.PrintRange.PageRange:
            pages = [page for n, page in enumerate(pages, 1) if printer.pageRanges().contains(n)]
        print_pages(printer, pages)
        tell("printed", printer.outputFileName())
    except BadInput as error:
        tell("refused", sentence(error))
