"""Solving time over the days, a line for each level."""

from collections.abc import Mapping, Sequence
from datetime import date

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QDate, QLocale
from PySide6.QtGui import QResizeEvent

from .. import words
from ..language import tr
from ..theme import INK, PIECE_COLOURS, WHITE, font, px, shaded

_STYLES = {1: ("green", "o"), 2: ("blue", "s"), 3: ("yellow", "t1"), 4: ("red", "d")}
# With more days than this, neighbours are averaged, or the lines would be a blur.
_MOST_POINTS = 40


class _DayAxis(pg.AxisItem):  # type: ignore[misc]
    def tickValues(self, low: float, high: float, size: float) -> list[tuple[int, list[int]]]:
        step = max(1, int((high - low) / max(size / px(110), 1)) + 1)
        return [(step, list(range(max(int(low) + 1 + step // 2, 1), int(high) + 1, step)))]

    def tickStrings(self, values: Sequence[int], scale: float, spacing: float) -> list[str]:
        days = (date.fromordinal(int(value)) for value in values)
        return [
            QLocale().toString(QDate(d.year, d.month, d.day), QLocale.FormatType.ShortFormat) for d in days
        ]


class TimesPlot(pg.PlotWidget):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__(background=WHITE, axisItems={"bottom": _DayAxis("bottom")}, enableMenu=False)
        self._plot = self.getPlotItem()
        self._plot.setMouseEnabled(False, False)
        self._plot.hideButtons()
        self._plot.showGrid(y=True, alpha=0.15)
        self._plot.getAxis("left").setStyle(maxTickLevel=0)
        self._legend = self._plot.addLegend(offset=(-8, 4), colCount=4, labelTextColor=INK)
        self.setAccessibleName(tr("Mean solving time over the days, in seconds"))

    def show_times(self, times: Mapping[int, Mapping[date, float]]) -> None:
        self._plot.clear()
        self._legend.setLabelTextSize(f"{px(12)}px")
        for level, by_day in sorted(times.items()):
            name, symbol = _STYLES[level]
            colour = shaded(PIECE_COLOURS[name], 0.85)
            days = np.array(sorted((day.toordinal(), seconds) for day, seconds in by_day.items()))
            x, y = np.array(
                [part.mean(axis=0) for part in np.array_split(days, min(len(days), _MOST_POINTS))]
            ).T
            marks = {"symbol": symbol, "symbolBrush": colour, "symbolPen": INK, "symbolSize": px(10)}
            line = pg.mkPen(colour, width=px(2))
            self._plot.plot(x, y, pen=line, name=words.level_name(level), antialias=True, **marks)
        ordinals = [day.toordinal() for by_day in times.values() for day in by_day]
        if ordinals:
            self._plot.setXRange(min(ordinals) - 1.5, max(ordinals) + 1.5, padding=0.02)
            self._plot.setYRange(
                0, 1.25 * max(max(by_day.values()) for by_day in times.values()) + 1, padding=0
            )

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        if "_legend" in vars(self):
            for _, label in self._legend.items:
                label.setText(label.text, size=f"{px(12)}px")
            for side in ("left", "bottom"):
                axis = self._plot.getAxis(side)
                axis.setTextPen(INK)
                axis.setTickFont(font(px(12), bold=False))
