"""Choosing a solo run, and its cards afterwards."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from ....model.play.solo import LENGTHS, Form, Result, RunType
from ....model.puzzle.card import Card, Task
from ... import kit, words
from ...art.hourglass import draw_hourglass
from ...language import tr
from ...widgets.cards.card_grid import CardGrid
from ...widgets.people.player_bar import PlayerBar
from ..message import crown
from ..screen import Screen


class RunCards(CardGrid):
    """A card that was solved bears its time and a tick. A click or Enter opens it."""

    opened = Signal(int)

    def __init__(self, level: int, times: Sequence[tuple[Task, float, bool]]) -> None:
        super().__init__()
        self.solved = {task for task, _, solved in times if solved}
        self.show_cards(
            [
                Card.of(words.duration(seconds) if solved else tr("Not solved"), level, [task])
                for task, seconds, solved in times
            ]
        )
        self.clicked.connect(lambda index: self.opened.emit(index.row()))
        kit.sized(kit.named(self, tr("Cards")), height=80 if len(times) <= 9 else 110)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.opened.emit(self.currentRow())
        else:
            super().keyPressEvent(event)


class SoloScreen(Screen):
    started = Signal(RunType)
    continued = Signal()

    def __init__(self, bar: PlayerBar) -> None:
        super().__init__()
        self.bar = bar
        self.records = {(form, length): kit.label("", "strong faint") for form in Form for length in LENGTHS}
        glass = kit.Picture(150, 150, partial(draw_hourglass, left=0.6, fall=0.0))
        headings = {
            #: A heading: solve as many tasks as you can in the time.
            Form.MOST: (tr("As many as you can"), glass),
            #: A heading: solve so many tasks as fast as you can.
            Form.FASTEST: (tr("As fast as you can"), kit.sized(crown(), height=70)),
        }
        panels = []
        for form, (heading, picture) in headings.items():
            rows = [[self._start(form, length), self.records[form, length]] for length in LENGTHS]
            choices = kit.grid(*rows, gap=10)
            choices.setColumnStretch(1, 1)
            if form is Form.MOST:
                self.first = rows[0][0]
            title = kit.label(heading, "title", centre=True)
            inside = kit.column(kit.STRETCH, picture, kit.STRETCH, title, choices, gap=8, margin=18)
            panels.append((kit.panel(inside), 1))
        self.lay_out(
            tr("Race the clock"),
            tr("Pick a run to start it. A card that is too hard can be set aside."),
            bar,
            (kit.row(*panels), 1),
        )
        self.go_on = kit.button(tr("Continue"), self.continued.emit, "main", "next")
        self.heading.addWidget(self.go_on)

    def _run_type(self, form: Form, length: int) -> RunType:
        return RunType(form, length, self.bar.who.level, self.bar.who.game)

    def _start(self, form: Form, length: int) -> QWidget:
        start = kit.button(
            words.length_name(form, length), lambda: self.started.emit(self._run_type(form, length)), "main"
        )
        return kit.sized(start, width=220)

    def show_records(self, records: Mapping[RunType, Result]) -> None:
        for key, label in self.records.items():
            run_type = self._run_type(*key)
            if record := records.get(run_type):
                #: {result} is a time such as 3:05.2, or such as "7 tasks".
                said = tr("Record: {result}", result=words.result_text(run_type, record))
                label.setText("\n".join([said, tr("with “Another way”")]) if record.another_way else said)
            else:
                label.setText(tr("No record yet"))
