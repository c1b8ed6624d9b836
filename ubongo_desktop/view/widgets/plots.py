"""Plots over the days: solving times, with a line for each level, and the climb through the ranks."""

import math
from collections.abc import Collection, Mapping, Sequence
from datetime import date

import numpy as np
import pyqtgraph as pg
from PySide6.QtGui import QColor, QResizeEvent

from ...model.skill.ranks import RANK_POINTS, RANKS
from .. import pace_words, words
from ..language import tr
from ..theme import GOLD, INK, PIECE_COLOURS, TEXT, font, look, px, shaded

_STYLES = {1: ("green", "o"), 2: ("blue", "s"), 3: ("yellow", "t1"), 4: ("red", "d")}
# With more days than this, neighbours are averaged, or the lines would be a blur.
_MOST_POINTS = 40


class _DayAxis(pg.AxisItem):  # type: ignore[misc]
    def tickValues(self, low: float, high: float, size: float) -> list[tuple[int, list[int]]]:
        step = max(1, int((high - low) / max(size / px(110), 1)) + 1)
        return [(step, list(range(max(int(low) + 1 + step // 2, 1), int(high) + 1, step)))]

    def tickStrings(self, values: Sequence[int], scale: float, spacing: float) -> list[str]:
        return [words.short_date(date.fromordinal(int(value))) for value in values]


class _DaysPlot(pg.PlotWidget):  # type: ignore[misc]
    def __init__(self, name: str) -> None:
        super().__init__(
            background=look.colours.well, axisItems={"bottom": _DayAxis("bottom")}, enableMenu=False
        )
        self._plot = self.getPlotItem()
        self._plot.setMouseEnabled(False, False)
        self._plot.hideButtons()
        self._plot.showGrid(y=True, alpha=0.15)
        self._legend = self._plot.addLegend(offset=(-8, 4), colCount=4, labelTextColor=TEXT)
        self.setAccessibleName(name)

    def _line(
        self, by_day: Mapping[date, float], colour: QColor, symbol: str, name: str | None = None
    ) -> None:
        days = np.array(sorted((day.toordinal(), value) for day, value in by_day.items()))
        x, y = np.array([part.mean(axis=0) for part in np.array_split(days, min(len(days), _MOST_POINTS))]).T
        marks = {"symbol": symbol, "symbolBrush": colour, "symbolPen": INK, "symbolSize": px(10)}
        self._plot.plot(x, y, pen=pg.mkPen(colour, width=px(2)), name=name, antialias=True, **marks)

    def _frame(self, days: Collection[date], low: float, high: float) -> None:
        self._plot.setXRange(min(days).toordinal() - 1.5, max(days).toordinal() + 1.5, padding=0.02)
        self._plot.setYRange(low, high, padding=0)

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        if "_legend" in vars(self):
            for _, label in self._legend.items:
                label.setText(label.text, size=f"{px(12)}px")
            for side in ("left", "bottom"):
                axis = self._plot.getAxis(side)
                axis.setTextPen(TEXT)
                axis.setTickFont(font(px(12), bold=False))


class TimesPlot(_DaysPlot):
    def __init__(self) -> None:
        super().__init__(tr("Mean solving time over the days, in seconds"))
        self._plot.getAxis("left").setStyle(maxTickLevel=0)

    def show_times(self, times: Mapping[int, Mapping[date, float]]) -> None:
        self._plot.clear()
        self._legend.setLabelTextSize(f"{px(12)}px")
        for level, by_day in sorted(times.items()):
            name, symbol = _STYLES[level]
            self._line(by_day, shaded(PIECE_COLOURS[name], 1.2), symbol, words.level_name(level))
        if days := [day for by_day in times.values() for day in by_day]:
            self._frame(days, 0, 1.25 * max(max(by_day.values()) for by_day in times.values()) + 1)


class RankPlot(_DaysPlot):
    """The ranks are the lines of its grid, a like distance apart."""

    def __init__(self) -> None:
        #: Above a plot that rises as a player gets quicker.
        super().__init__(tr("Your pace. Keep it up, and your rank follows."))
        self._plot.getAxis("left").setTicks([[(rank, pace_words.rank_name(rank)) for rank in RANKS]])

    def show_points(self, points: Mapping[date, int]) -> None:
        self._plot.clear()
        # The last rank has no end, so the line rises above it as it did below.
        marks, ranks = [*RANK_POINTS, 2 * RANK_POINTS[-1]], [*RANKS, RANKS[-1] + 2]
        if heights := {day: float(np.interp(each, marks, ranks)) for day, each in points.items()}:
            self._line(heights, GOLD, "o")
            self._frame(heights, math.floor(min(heights.values())) - 0.4, int(max(heights.values())) + 1.4)
