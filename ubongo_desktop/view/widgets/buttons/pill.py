"""A button that also tells something: a picture beside a line or two of words."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QPushButton, QSizePolicy

from ... import kit
from ...theme import px


class Pill(QPushButton):
    """`name` is for screen readers. A `lit` one is gold. The first of the `lines` is the largest."""

    def __init__(self, name: str, picture: kit.Paint, *lines: str, width: int, lit: bool = False) -> None:
        super().__init__()
        self._width = width
        self.setProperty("role", "pill main" if lit else "pill")
        self.setAccessibleName(name)
        self.setAccessibleDescription(", ".join(lines))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Minimum)
        labels = (kit.NameLabel(line, "small" if index else "heading") for index, line in enumerate(lines))
        words = kit.column(kit.STRETCH, *labels, kit.STRETCH, gap=0)
        self.setLayout(kit.row(kit.sized(kit.Picture(46, 46, picture), 46, 46), (words, 1), gap=8, margin=8))

    def sizeHint(self) -> QSize:
        layout = self.layout()
        assert layout is not None
        return QSize(px(self._width), layout.sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return QSize(px(self._width / 2), self.sizeHint().height())
