"""The choices of pieces that fill an area, in pictures, with their solutions and effort."""

from __future__ import annotations

import math
from collections.abc import Sequence

from PySide6.QtCore import QAbstractTableModel, QLocale, QModelIndex, QPersistentModelIndex, QRect, Qt, Signal
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from ...model.solver import Choice
from .. import words
from ..art.cubes import piece_picture
from ..language import tr
from ..theme import px

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_Role = Qt.ItemDataRole


class _Choices(QAbstractTableModel):
    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self.choices: Sequence[Choice] = ()
        self.efforts: dict[int, float] = {}

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.choices)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 3

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> object:
        if role == _Role.DisplayRole and orientation == Qt.Orientation.Horizontal:
            return (tr("Pieces"), tr("Solutions"), tr("Effort"))[section]
        return None

    def data(self, index: Index, role: int = _Role.DisplayRole) -> object:
        choice, effort = self.choices[index.row()], self.efforts.get(index.row())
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
        return (
            "…" if effort is None else "?" if math.isnan(effort) else words.decimal(effort, int(effort < 100))
        )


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
    scrolled = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.rows = _Choices(self)
        self.setModel(self.rows)
        self.setItemDelegateForColumn(0, _Pictures(self))
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.verticalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.selectionModel().currentRowChanged.connect(self.picked)
        self.verticalScrollBar().valueChanged.connect(self.scrolled)

    @property
    def choice(self) -> Choice | None:
        index = self.currentIndex()
        return self.rows.choices[index.row()] if index.isValid() else None

    def show_choices(self, choices: Sequence[Choice]) -> None:
        self.rows.beginResetModel()
        self.rows.choices, self.rows.efforts = choices, {}
        self.rows.endResetModel()
        if choices:
            self.selectRow(0)
        else:
            self.picked.emit()

    def show_effort(self, row: int, effort: float) -> None:
        """Not a number, if it is past what can be worked out."""
        self.rows.efforts[row] = effort
        self.rows.dataChanged.emit(self.rows.index(row, 2), self.rows.index(row, 2))

    def ungraded(self) -> list[int]:
        """The rows that have no effort yet, from the top of the view down and then round."""
        count, top = len(self.rows.choices), max(self.rowAt(0), 0)
        return [row for row in (*range(top, count), *range(top)) if row not in self.rows.efforts]

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.verticalHeader().setDefaultSectionSize(px(44))
        self.setColumnWidth(1, px(80))
        self.setColumnWidth(2, px(68))
