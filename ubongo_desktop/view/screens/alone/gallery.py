"""Free practice: pick any card and task, or paste a friend's code."""

from collections.abc import Collection
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit

from ....model.puzzle.card import Card, Task
from ... import kit
from ...language import tr
from ...widgets.cards.card_grid import CardGrid, TaskButton
from ...widgets.people.player_bar import PlayerBar
from ..screen import Screen


class GalleryScreen(Screen):
    played = Signal(Card, int)
    code_entered = Signal(str)
    asked_print = Signal()
    asked_import = Signal()
    asked_export = Signal(Card)
    asked_delete = Signal(Card)
    asked_give = Signal(Card)

    def __init__(self, bar: PlayerBar) -> None:
        super().__init__()
        self.bar, self._when_empty = bar, ""
        self.grid = kit.named(CardGrid(), tr("Cards"))
        self.first = self.grid
        self.grid.currentRowChanged.connect(self._show_tasks)
        self._heading = kit.label("", "strong", wrap=True, centre=True)
        self._tasks = kit.column(gap=4)
        #: In an empty field: a task's code from a friend, or the ID that is printed on a card.
        wanted = tr("Code or card ID")
        self.code = kit.named(QLineEdit(placeholderText=wanted), wanted)
        self.code.returnPressed.connect(self._enter_code)
        self._message = kit.label("", "strong", wrap=True)
        self._message.hide()
        self._of_card = [
            #: Leaves one of your own cards for another player, who finds it on their home screen.
            kit.button(tr("Give to…"), lambda: self.asked_give.emit(self.grid.card), "tight"),
            #: A button: save a card as a file.
            kit.button(tr("Export"), lambda: self.asked_export.emit(self.grid.card), "tight"),
            kit.button(tr("Delete"), lambda: self.asked_delete.emit(self.grid.card), "tight"),
        ]
        #: A button: bring in a card from a file.
        bring_in = kit.button(tr("Import"), self.asked_import.emit, "tight")
        self._own = kit.holding(kit.row(bring_in, *self._of_card, gap=6))
        tasks = kit.sized(
            kit.panel(kit.column(self._heading, self._tasks, kit.STRETCH, gap=6, margin=10)), width=280
        )
        self.lay_out(
            tr("Practice"),
            tr("Pick a card, then one of its tasks. There is no clock, and hints are free."),
            bar,
            (kit.row((self.grid, 1), tasks), 1),
            self._message,
            kit.row(
                kit.sized(self.code, width=220),
                kit.button(tr("Play the code"), self._enter_code, "tight"),
                kit.STRETCH,
                self._own,
                #: A button.
                kit.button(tr("Print"), self.asked_print.emit, "tight"),
                gap=6,
            ),
        )

    def start_over(self, own: bool, has_levels: bool, when_empty: str) -> None:
        self._when_empty = when_empty
        self.bar.offer_levels(has_levels)
        self._own.setVisible(own)
        self.title.setText(tr("My cards") if own else tr("Practice"))
        self.grid.show_cards([])
        self.tell("")
        self._show_tasks()

    def show_solved(self, solved: Collection[Task]) -> None:
        self.grid.solved = solved
        self.grid.viewport().update()
        self._show_tasks()

    def tell(self, text: str) -> None:
        self._message.setText(text)
        self._message.setVisible(bool(text))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        first_task = self._tasks.itemAt(0)
        entered = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.grid.hasFocus()
        if entered and first_task and (button := first_task.widget()):
            button.setFocus()
        else:
            super().keyPressEvent(event)

    def _enter_code(self) -> None:
        self.code_entered.emit(self.code.text())

    def _show_tasks(self) -> None:
        kit.empty(self._tasks)
        card = self.grid.card
        for button in self._of_card:
            button.setEnabled(card is not None)
        if card is None:
            self._heading.setText(self._when_empty)
            return
        self._heading.setText(tr("Click a task to play it"))
        for task in card.tasks:
            button = TaskButton(task, card.faces(task), task in self.grid.solved)
            button.clicked.connect(partial(self.played.emit, card, card.faces(task)[0]))
            self._tasks.addWidget(button)
