"""Labels, buttons and layouts in the game's style. Sizes are for a 1024 x 640 window, and scale with it."""

import html
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QBoxLayout,
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QFrame,
    QGridLayout,
    QLabel,
    QLayout,
    QPushButton,
    QSizePolicy,
    QStyledItemDelegate,
    QWidget,
)

from .art.icons import button_icon
from .theme import INK, TEXT, px

W = TypeVar("W", bound=QWidget)
L = TypeVar("L", bound=QLayout)
STRETCH = None
# An item of a row or column; with a number, it takes that share of the spare room.
Item = QWidget | QLayout | tuple[QWidget | QLayout, int] | None
Paint = Callable[[QPainter, QRectF], None]
CENTRE = Qt.AlignmentFlag.AlignCenter
_SMALLEST_PICTURE = 32


def rescale(root: QWidget) -> None:
    for widget in (root, *root.findChildren(QWidget)):
        _fit_widget(widget)
    for layout in root.findChildren(QLayout):
        _fit_layout(layout)


def _fit_widget(widget: QWidget) -> None:
    if width := widget.property("base_width"):
        widget.setFixedWidth(px(width))
    if height := widget.property("base_height"):
        widget.setFixedHeight(px(height))
    if isinstance(widget, QAbstractButton) and (size := widget.property("base_icon")):
        widget.setIconSize(QSize(px(size), px(size)))


def _fit_layout(layout: QLayout) -> None:
    if (gap := layout.property("base_gap")) is not None:
        layout.setSpacing(px(gap))
        layout.setContentsMargins(*[px(layout.property("base_margin"))] * 4)


def sized(widget: W, width: int = 0, height: int = 0) -> W:
    widget.setProperty("base_width", width)
    widget.setProperty("base_height", height)
    _fit_widget(widget)
    return widget


def named(widget: W, name: str) -> W:
    """Names it for screen readers."""
    widget.setAccessibleName(name)
    return widget


def keep_room(widget: QWidget) -> None:
    """Its neighbours stay where they are when it hides."""
    policy = widget.sizePolicy()
    policy.setRetainSizeWhenHidden(True)
    widget.setSizePolicy(policy)


def with_icon(widget: QAbstractButton, name: str, size: int = 20) -> None:
    widget.setIcon(button_icon(name, INK if "main" in (widget.property("role") or "") else TEXT))
    widget.setProperty("base_icon", size)
    _fit_widget(widget)


def spaced(layout: L, gap: int, margin: int = 0) -> L:
    layout.setProperty("base_gap", gap)
    layout.setProperty("base_margin", margin)
    _fit_layout(layout)
    return layout


def _box(direction: QBoxLayout.Direction, items: tuple[Item, ...], gap: int, margin: int) -> QBoxLayout:
    box = spaced(QBoxLayout(direction), gap, margin)
    for item in items:
        thing, share = item if isinstance(item, tuple) else (item, 0)
        if thing is None:
            box.addStretch(1)
        elif isinstance(thing, QLayout):
            box.addLayout(thing, share)
        else:
            box.addWidget(thing, share)
    return box


def row(*items: Item, gap: int = 10, margin: int = 0) -> QBoxLayout:
    return _box(QBoxLayout.Direction.LeftToRight, items, gap, margin)


def column(*items: Item, gap: int = 10, margin: int = 0) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, items, gap, margin)


def centred(*items: Item) -> QBoxLayout:
    return row(STRETCH, *items, STRETCH)


def grid(*rows: Sequence[QWidget], gap: int = 10, margin: int = 0) -> QGridLayout:
    made = spaced(QGridLayout(), gap, margin)
    for y, widgets in enumerate(rows):
        for x, widget in enumerate(widgets):
            made.addWidget(widget, y, x)
    return made


def in_rows(widgets: Sequence[W], across: int) -> list[Sequence[W]]:
    return [widgets[start : start + across] for start in range(0, len(widgets), across)]


def form(*fields: tuple[str, QWidget]) -> QGridLayout:
    made = grid(*((label(caption, "strong"), named(widget, caption)) for caption, widget in fields))
    made.setColumnStretch(1, 1)
    return made


def holding(layout: QLayout) -> QWidget:
    """A bare widget, for where a layout must be shown, hidden or passed on as one."""
    holder = QWidget()
    holder.setLayout(layout)
    return holder


def panel(layout: QLayout, role: str = "paper") -> QFrame:
    frame = QFrame()
    frame.setProperty("role", role)
    frame.setLayout(layout)
    return frame


def empty(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()


def label(text: str = "", role: str = "", wrap: bool = False, centre: bool = False) -> QLabel:
    made = QLabel(text)
    _dress_label(made, role, centre)
    made.setWordWrap(wrap)
    return made


def _dress_label(made: QLabel, role: str, centre: bool) -> None:
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setProperty("role", role)
    if centre:
        made.setAlignment(CENTRE)


class NameLabel(QLabel):
    """One line that people wrote. It shrinks a little to fit, and then ends in an ellipsis."""

    def __init__(self, text: str = "", role: str = "", centre: bool = False) -> None:
        super().__init__(text)
        _dress_label(self, role, centre)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def fitted(self) -> tuple[QFont, str]:
        font = self.font()
        for size in range(font.pixelSize(), round(font.pixelSize() * 0.72) - 1, -1):
            font.setPixelSize(size)
            if QFontMetrics(font).horizontalAdvance(self.text()) < self.width():
                break
        return font, QFontMetrics(font).elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())

    def paintEvent(self, event: QPaintEvent) -> None:
        font, shown = self.fitted()
        with QPainter(self) as painter:
            painter.setFont(font)
            painter.drawText(self.rect(), self.alignment(), shown)


def tip(widget: QWidget, text: str) -> None:
    # A tool tip guesses whether it holds markup, unless it plainly does.
    widget.setToolTip(f"<qt>{html.escape(text)}</qt>".replace("\n", "<br>"))
    widget.setAccessibleDescription(text)  # or a screen reader is given the tip, tags and all


def button(text: str, clicked: Callable[[], object], role: str = "", icon: str = "") -> QPushButton:
    made = QPushButton()
    set_caption(made, text, gap=bool(icon))
    made.setProperty("role", role)
    made.setCursor(Qt.CursorShape.PointingHandCursor)
    if icon:
        with_icon(made, icon, 18)
    made.clicked.connect(lambda: clicked())
    return made


def icon_button(icon: str, name: str, clicked: Callable[[], object], role: str = "tiny") -> QPushButton:
    """A button with no caption. Its name is its tool tip."""
    made = named(button("", clicked, role, icon), name)
    tip(made, name)
    return made


def tick_box(text: str, ticked: bool = False, toggled: Callable[[bool], object] | None = None) -> QCheckBox:
    box = QCheckBox()
    set_caption(box, text)
    box.setChecked(ticked)
    if toggled:
        box.toggled.connect(toggled)
    return box


def one_of(owner: QWidget, buttons: Iterable[QAbstractButton]) -> QButtonGroup:
    """Makes the buttons exclusive. Tab stops only at the chosen one, and the arrows choose another."""
    group = QButtonGroup(owner)
    for index, each in enumerate(buttons):
        each.setCheckable(True)
        group.addButton(each, index)
    group.buttonToggled.connect(_tab_to_chosen)
    return group


def _tab_to_chosen(toggled: QAbstractButton) -> None:
    for each in toggled.group().buttons():
        each.setFocusPolicy(Qt.FocusPolicy.StrongFocus if each.isChecked() else Qt.FocusPolicy.ClickFocus)


def set_caption(widget: QAbstractButton, text: str, gap: bool = False) -> None:
    """A `gap` keeps the caption away from the button's icon."""
    widget.setText((" " if gap and text else "") + text.replace("&", "&&"))
    widget.setAccessibleName(text)


class Chooser(QWidget):
    """A row of buttons, of which one is down."""

    changed = Signal()

    def __init__(self, options: Mapping[Any, str], value: object = None) -> None:
        super().__init__()
        self.values = list(options)
        buttons = [button(caption, lambda: None, "tight") for caption in options.values()]
        self._group = one_of(self, buttons)
        self.setLayout(row(*buttons, gap=4))
        self._group.idToggled.connect(self._toggled)  # the arrow keys choose without a click
        self.choose(value)

    def _toggled(self, _index: int, down: bool) -> None:
        if down:
            self.changed.emit()

    @property
    def value(self) -> Any:
        return self.values[self._group.checkedId()]

    def choose(self, value: object) -> None:
        self.option(value if value in self.values else self.values[0]).setChecked(True)

    def option(self, value: object) -> QAbstractButton:
        return self._group.button(self.values.index(value))


class Picker(QComboBox):
    """A list to pick from."""

    def __init__(self, options: Mapping[Any, str], value: object = None) -> None:
        super().__init__()
        self.values = list(options)
        self.setItemDelegate(QStyledItemDelegate(self))  # or the style sheet does not reach the list
        self.addItems(list(options.values()))
        self.setMaxVisibleItems(12)  # every language, with no scrolling
        self.choose(value)

    @property
    def value(self) -> Any:
        return self.values[self.currentIndex()]

    def choose(self, value: object) -> None:
        self.setCurrentIndex(self.values.index(value) if value in self.values else 0)


class Drawn(QWidget):
    """A widget that paints itself. In a low window it gives way, so that words and buttons need not."""

    def __init__(self, width: int, height: int, grows: bool = False) -> None:
        super().__init__()
        self._hint = (width, height)
        policy = QSizePolicy.Policy.Expanding if grows else QSizePolicy.Policy.Maximum
        self.setSizePolicy(QSizePolicy.Policy.Expanding if grows else QSizePolicy.Policy.Preferred, policy)

    def sizeHint(self) -> QSize:
        return QSize(*map(px, self._hint))

    def minimumSizeHint(self) -> QSize:
        height = self._hint[1]
        return QSize(0, px(max(height / 2, min(height, _SMALLEST_PICTURE))))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            self.draw(painter)

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError


class Picture(Drawn):
    """A fixed picture, drawn by a function into the room it gets."""

    def __init__(self, width: int, height: int, paint: Paint, grows: bool = False) -> None:
        super().__init__(width, height, grows)
        self._paint = paint

    def draw(self, painter: QPainter) -> None:
        self._paint(painter, QRectF(self.rect()))
