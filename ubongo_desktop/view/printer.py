"""The system's print dialog. It is loaded only when somebody prints."""

from PySide6.QtGui import QPageLayout, QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QWidget

from .language import tr
from .printing import PAPERS


def ask_printer(parent: QWidget, paper: str) -> QPrinter | None:
    """Set up to print true to scale, from the corner of the paper. None if the dialog is cancelled."""
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(tr("Ubongo cards"))
    printer.setPageSize(QPageSize(PAPERS[paper]))
    printer.setPageOrientation(QPageLayout.Orientation.Portrait)
    dialog = QPrintDialog(printer, parent)
    accepted = dialog.exec()
    dialog.deleteLater()
    printer.setFullPage(True)
    return printer if accepted else None
