"""The choices of pieces that fill an area, in pictures, with their solutions and step of the ladder."""

import math
from collections.abc import Mapping, Sequence

from PySide6.QtCore import QAbstractTableModel, QLocale, QModelIndex, QPersistentModelIndex, QRect, Qt, Signal
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from ....model.skill.ladder import STEPS
from ....model.solver import Choice
from ...art.cubes import piece_picture
from ...language import tr
from ...theme import px

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_Role = Qt.ItemDataRole


class _Choices(QAbstractTableModel):
    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self.choices: Sequence[Choice] = ()
        self.steps: dict[Choice, int] = {}

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.choices)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 3

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> object:
        if role == _Role.DisplayRole and orientation == Qt.Orientation.Horizontal:
            #: "Difficulty" stands above numbers from 1 to 12. The column is narrow.
            return (tr("Pieces"), tr("Solutions"), tr("Difficulty"))[section]
        return None

    def data(self, index: Index, role: int = _Role.DisplayRole) -> object:
        choice = self.choices[index.row()]
        if role == _Role.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignCenter
        if index.column() == 0:
            return (
                ", ".join(piece.name for piece in choice.pieces) if role == _Role.AccessibleTextRole else None
            )
        if role != _Role.DisplayRole:
            return None
        if index.column() == 1:
            return QLocale().toString(float(choice.solutions), "f", 0)
        return f"{self.steps[choice]}/{STEPS[-1]}" if choice in self.steps else "…"


class _Pictures(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        model = index.model()
        assert isinstance(model, _Choices)
        pieces, rect = model.choices[index.row()].pieces, option.rect
        size = max(1, min(rect.height(), rect.width() // len(pieces)))
        for place, piece in enumerate(pieces):
            picture = piece_picture(piece, round(size * painter.device().devicePixelRatioF()))
            painter.drawPixmap(
                QRect(rect.left() + place * size, rect.center().y() - size // 2, size, size), picture
            )


class ChoiceList(QTableView):
    picked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.rows = _Choices(self)
        self.held = False  # the player is busy with the picked choice, even if it is the first
        self.setModel(self.rows)
        self.setItemDelegateForColumn(0, _Pictures(self))
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.verticalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.horizontalHeader().setResizeContentsPrecision(0)  # by the rows in view
        self.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.selectionModel().currentRowChanged.connect(self.picked)

    @property
    def choice(self) -> Choice | None:
        index = self.currentIndex()
        return self.rows.choices[index.row()] if index.isValid() else None

    def show_choices(self, choices: Sequence[Choice]) -> None:
        self.rows.beginResetModel()
        self.rows.choices, self.rows.steps = sorted(choices, key=lambda choice: len(choice.pieces)), {}
        self.rows.endResetModel()
        self.held = False
        if choices:
            self.selectRow(0)
        else:
            self.picked.emit()

    def show_steps(self, steps: Mapping[Choice, int]) -> None:
        """The easiest go to the top. A choice that the player has moved to stays picked, and in place."""
        rows, chosen, row = self.rows, self.choice, self.currentIndex().row()
        below_top = row - self.verticalScrollBar().value()
        rows.beginResetModel()
        rows.steps |= steps
        rows.choices = sorted(rows.choices, key=lambda choice: rows.steps.get(choice, math.inf))
        rows.endResetModel()
        row = rows.choices.index(chosen) if chosen and (row or self.held) else 0
        self.selectRow(row)
        self.verticalScrollBar().setValue(row - below_top)

    def ungraded(self) -> list[Choice]:
        return [choice for choice in self.rows.choices if choice not in self.rows.steps]

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.verticalHeader().setDefaultSectionSize(px(44))
