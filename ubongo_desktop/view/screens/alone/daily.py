"""The task of the day, and the streak."""

from collections.abc import Collection, Sequence
from datetime import date, timedelta
from functools import partial

from PySide6.QtCore import QLocale, QRectF, Signal
from PySide6.QtGui import QPainter

from ....model.cards.daily import streak
from ....model.puzzle.card import Task
from ... import kit
from ...art.cards import LEVEL_COLOURS, draw_space_in, draw_task
from ...art.pens import around, pen, rounded, write
from ...language import tr, tr_n
from ...theme import LINE, SOFT, look, px
from ...widgets.building.solver_button import Solver, SolverButton
from ...widgets.cards.card_grid import draw_tick
from ...widgets.people.player_bar import PlayerBar
from ...widgets.people.seat_card import draw_card_back
from ..screen import Screen

MOST_SOLVERS = 6


class DailyScreen(Screen):
    started = Signal()
    raced = Signal(int)

    def __init__(self, bar: PlayerBar, today: date) -> None:
        super().__init__()
        self.bar, self._today = bar, today
        self._days: Collection[date] = ()
        self.task: Task | None = None
        self._level = 1
        self.streak = kit.label("", "title", centre=True)
        self.state = kit.label("", wrap=True, centre=True)
        self.first = self._play = kit.button(tr("Play today’s task"), self.started.emit, "main")
        week = kit.Picture(360, 64, self._draw_week)
        self._solvers = kit.row(gap=4)
        caption = kit.label(tr("Pick somebody to race their replay!"), "strong", wrap=True, centre=True)
        self._done = kit.holding(kit.column(caption, kit.centred(self._solvers), gap=4))
        news = self.streak, week, self.state, self._done
        right = kit.column(kit.STRETCH, *news, kit.STRETCH, kit.centred(self.first), gap=6, margin=12)
        left = kit.column(kit.Picture(300, 240, self._draw_task, grows=True), margin=20)
        self.lay_out(
            tr("Task of the day"),
            tr("Everyone gets the same one today. Solving it earns a draw from the bag."),
            bar,
            (kit.row((kit.panel(left), 2), (kit.panel(right), 3)), 1),
        )

    def show_day(self, today: date, level: int, days: Collection[date], done: bool) -> None:
        """The card lies face down, so that nobody can solve it before their clock starts."""
        self._today, self.task, self._level, self._days = today, None, level, days
        length = streak(days, self._today)
        self.streak.setText(
            tr_n("{n} day in a row", "{n} days in a row", length) if length else tr("Start a streak!")
        )
        self.state.setText(
            tr("Solved! A new one comes tomorrow, and the other levels have theirs.") if done else ""
        )
        kit.set_caption(self._play, tr("Build it again") if done else tr("Play today’s task"))
        self.update()

    def turn_up(self, task: Task) -> None:
        self.task = task
        self.update()

    def show_solvers(self, solvers: Sequence[Solver]) -> None:
        kit.empty(self._solvers)
        for index, solver in enumerate(solvers):
            button = SolverButton(solver)
            button.clicked.connect(partial(self.raced.emit, index))
            self._solvers.addWidget(button)
        self._done.setVisible(bool(solvers))

    def _draw_task(self, painter: QPainter, rect: QRectF) -> None:
        if self.task is None:
            draw_card_back(painter, rect, "?", self._level)
        else:
            card = rect.adjusted(0, 0, 0, -rect.height() * 0.27)
            rounded(painter, card, px(12), LEVEL_COLOURS[self._level])
            draw_space_in(painter, card.adjusted(px(14), px(14), -px(14), -px(14)), self.task.space)
            draw_task(painter, rect.adjusted(0, card.height() + px(8), 0, 0), [], self.task.pieces)

    def _draw_week(self, painter: QPainter, rect: QRectF) -> None:
        width = rect.width() / 7
        for index in range(7):
            day = self._today - timedelta(6 - index)
            cell = QRectF(index * width, 0, width, rect.height() - px(24))
            disc = around(cell.center(), min(width, cell.height()) * 0.86)
            if day in self._days:
                draw_tick(painter, disc)
            else:
                rounded(painter, disc, disc.width() / 2, look.colours.well, pen(LINE, px(2)))
            name = QLocale().dayName(day.isoweekday(), QLocale.FormatType.ShortFormat)
            below = QRectF(cell.left(), cell.bottom(), width, px(22))
            write(painter, below, name, px(14), SOFT, bold=index == 6)
