"""Where the focus can stop on a screen, and which stop lies next in a direction."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import (
    QAbstractItemView,
    QAbstractScrollArea,
    QAbstractSpinBox,
    QComboBox,
    QLineEdit,
    QWidget,
)

# Their parts are worked through them.
_COMPOUND = (QAbstractItemView, QAbstractSpinBox, QComboBox)
# A miss to the side counts so many times as much as the distance ahead.
_SIDEWAYS = 4


def is_stop(widget: QWidget) -> bool:
    """Whether a pad can work the widget. It cannot type, and skips plots and scrolling frames."""
    if widget.focusPolicy() == Qt.FocusPolicy.NoFocus or not (widget.isVisible() and widget.isEnabled()):
        return False
    parent = widget.parentWidget()
    while parent is not None and not widget.isWindow():
        if isinstance(parent, _COMPOUND):
            return False
        parent = parent.parentWidget()
    if isinstance(widget, QAbstractScrollArea):
        return isinstance(widget, QAbstractItemView) and widget.model().rowCount() > 0
    return not isinstance(widget, QLineEdit) and widget.focusProxy() is None


def stops_in(window: QWidget) -> list[QWidget]:
    return [each for each in window.findChildren(QWidget) if each.window() is window and is_stop(each)]


def place_of(widget: QWidget) -> QRect:
    """The widget's rectangle in its window."""
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def spot_of(widget: QWidget) -> QRect:
    """The same, but of a list only its current line."""
    if isinstance(widget, QAbstractItemView) and widget.currentIndex().isValid():
        line, inside = widget.visualRect(widget.currentIndex()), widget.viewport()
        if widget.selectionBehavior() == QAbstractItemView.SelectionBehavior.SelectRows:
            line = QRect(0, line.top(), inside.width(), line.height())
        if line.intersects(inside.rect()):
            return line.intersected(inside.rect()).translated(place_of(inside).topLeft())
    return place_of(widget)


def _spans(rect: QRect, step: tuple[int, int]) -> tuple[list[int], list[int]]:
    """Its ends along the step, and its ends across it."""
    across, down = [rect.left(), rect.right()], [rect.top(), rect.bottom()]
    along, aside = (across, down) if step[0] else (down, across)
    return sorted(end * sum(step) for end in along), aside


def _distance(start: QRect, goal: QRect, step: tuple[int, int]) -> tuple[bool, float] | None:
    """None unless the goal lies that way. Left and right keep to the row for as long as it goes on."""
    (back, front), (low, high) = _spans(start, step)
    (near, far), (first, last) = _spans(goal, step)
    if near + far <= 2 * front or near <= (back + front) / 2:
        return None
    miss = max(first - high, low - last, 0)
    off_centre = abs(first + last - low - high) / 2
    return bool(miss and step[0]), max(near - front, 0) + _SIDEWAYS * miss + off_centre / 20


def next_stop(start: QWidget, step: tuple[int, int], among: Sequence[QWidget] = ()) -> QWidget | None:
    """`step` is to the right and down."""
    spot = spot_of(start)
    others = (each for each in among or stops_in(start.window()) if each is not start)
    ahead = {each: far for each in others if (far := _distance(spot, place_of(each), step)) is not None}
    return min(ahead, key=ahead.__getitem__, default=None)
