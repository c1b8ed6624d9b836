"""For the helpers that need Qt's event loop."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal

from . import listen


class _Orders(QObject):
    came = Signal(object)


def obey_orders(obey: Callable[[str, Any], object]) -> None:
    """Until the game ends."""

    def hear(order: tuple[str, Any]) -> None:
        obey(*order)
        if order[0] == "end":
            QCoreApplication.exit()

    orders = _Orders()
    orders.came.connect(hear, Qt.ConnectionType.QueuedConnection)
    listen(orders.came.emit)
    QCoreApplication.exec()
