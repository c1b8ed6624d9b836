"""Cards to pick from, in pictures, and a card's tasks as buttons. What is solved has a tick."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QListWidget,
    QPushButton,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from ....model.play.names import shortened
from ....model.puzzle.card import Card, Task
from ...art.cards import LEVEL_COLOURS, draw_space_in, draw_task
from ...art.pens import around, pen, polygon, rounded, unit_box, write
from ...language import tr
from ...phrasing import card_name
from ...theme import GOLD, INK, PAPER, faded, px


def draw_tick(painter: QPainter, rect: QRectF) -> None:
    with unit_box(painter, rect):
        rounded(painter, QRectF(-0.9, -0.9, 1.8, 1.8), 0.9, GOLD, pen(INK, 0.1))
        painter.setPen(pen(INK, 0.28))
        painter.drawPolyline(polygon([(-0.42, 0.04), (-0.1, 0.36), (0.44, -0.32)]))


class _Thumbnails(QStyledItemDelegate):
    def __init__(self, grid: CardGrid) -> None:
        super().__init__(grid)
        self._grid = grid

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return self._grid.gridSize()

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        card, gap = self._grid.cards[index.row()], px(4)
        rect = QRectF(option.rect).adjusted(gap, gap, -gap, -gap)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_Selected:
            rounded(painter, QRectF(option.rect).adjusted(1, 1, -1, -1), px(11), GOLD, pen(INK, 1))
        rounded(painter, rect, px(8), LEVEL_COLOURS[card.level])
        heading = QRectF(rect.left() + gap, rect.top() + 2, rect.width() - 2 * gap, px(15))
        # A name that a player typed is cut, or it could shrink until nobody can read it.
        name = card_name(card) if card.level else shortened(card_name(card), 14)
        write(painter, heading, name, px(11), PAPER)
        draw_space_in(painter, rect.adjusted(gap, px(18), -gap, -px(16)), card.space)
        size = min(px(13), (rect.width() - gap) / 6)
        for place, task in enumerate(card.tasks):
            spot = QRectF(
                rect.center().x() + (place - len(card.tasks) / 2) * size, rect.bottom() - px(15), size, size
            )
            if task in self._grid.solved:
                draw_tick(painter, spot)
            else:
                rounded(painter, around(spot.center(), size * 0.4), size * 0.2, faded(PAPER, 0.5))
        painter.restore()


class CardGrid(QListWidget):
    def __init__(self) -> None:
        super().__init__()
        self.cards: list[Card] = []
        self.solved: Collection[Task] = ()
        self.setViewMode(QListWidget.ViewMode.IconMode)
        self.setMovement(QListWidget.Movement.Static)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setItemDelegate(_Thumbnails(self))

    @property
    def card(self) -> Card | None:
        return self.cards[self.currentRow()] if 0 <= self.currentRow() < len(self.cards) else None

    def show_cards(self, cards: Sequence[Card]) -> None:
        self.cards = []
        self.clear()
        for card in cards:
            self.add_card(card)

    def add_card(self, card: Card) -> None:
        self.cards.append(card)
        self.addItem(card_name(card))
        if self.currentRow() < 0:
            self.setCurrentRow(0)

    def remove_card(self) -> None:
        """The one that is picked. Its neighbour takes its place."""
        row = self.currentRow()
        self.setCurrentRow(-1)  # so that the change is signalled even if no card is left
        with QSignalBlocker(self):
            self.takeItem(row)
            del self.cards[row]
            self.setCurrentRow(-1)
        self.setCurrentRow(min(row, len(self.cards) - 1))

    def resizeEvent(self, event: QResizeEvent) -> None:
        # Nine across, whether or not a scroll bar is needed.
        self.setGridSize(QSize((self.width() - px(22)) // 9, max((self.height() - px(8)) // 4, px(70))))
        super().resizeEvent(event)


class TaskButton(QPushButton):
    def __init__(self, task: Task, faces: list[int], solved: bool, height: int = 52) -> None:
        super().__init__()
        self.task, self._faces, self.solved = task, faces, solved
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        #: For screen readers. {pieces} is a list of names.
        self.setAccessibleName(tr("Task with {pieces}", pieces=", ".join(task.names)))
        self.setAccessibleDescription(tr("Solved!") if solved else "")
        self._height = height
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)

    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().width(), px(self._height))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, px(self._height * 0.6))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            inside = QRectF(self.rect()).adjusted(px(4), px(3), -px(24 if self._faces else 4), -px(5))
            draw_task(painter, inside, self._faces, self.task.pieces)
            if self.solved:
                draw_tick(painter, QRectF(self.width() - px(26), 0, px(21), self.height() - px(3)))
