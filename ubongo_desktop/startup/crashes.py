"""An unexpected error is logged and shown, and the game goes on."""

import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from types import TracebackType

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QMessageBox, QWidget

from .. import __version__
from ..storage.places import log_file
from ..view.language import tr

_LARGEST_LOG = 1 << 20


def catch_errors(window: QWidget, pause: Callable[[], None]) -> None:
    showing = False

    def closed() -> None:
        nonlocal showing
        showing = False

    def show(report: str, logged: bool) -> None:
        with suppress(Exception):  # whatever broke may break this too
            pause()
        text = tr("Something went wrong, and it is not your fault. You can go on playing.")
        if logged:
            text = "\n\n".join((text, tr("The details are in {file}.", file=log_file())))
        box = QMessageBox(QMessageBox.Icon.Warning, "Ubongo", text, QMessageBox.StandardButton.Ok, window)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setDetailedText(report)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.finished.connect(closed)
        box.open()

    def hook(_kind: type[BaseException], error: BaseException, _trace: TracebackType | None) -> None:
        nonlocal showing
        report = "".join(traceback.format_exception(error))
        logged = _log(report)
        if not showing:
            showing = True
            # Not from here: the error may have come in the middle of painting.
            QTimer.singleShot(0, window, lambda: show(report, logged))

    sys.excepthook = hook


def _log(report: str) -> bool:
    path = log_file()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > _LARGEST_LOG:
            path.replace(path.with_suffix(".old.log"))
        with path.open("a", encoding="utf-8", errors="replace") as log:
            log.write(f"--- {datetime.now():%Y-%m-%d %H:%M:%S}, version {__version__}\n{report}")
    except OSError:
        return False
    return True
