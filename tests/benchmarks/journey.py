"""How the journey's hardness climbs, beside the Zebra's simulated times. Redraws the manual's plot."""

import math
from itertools import pairwise
from pathlib import Path
from statistics import correlation, geometric_mean, mean

import pyqtgraph as pg
from make_journey import climb
from pyqtgraph.exporters import ImageExporter

from ubongo_desktop.content.journey_file import journey
from ubongo_desktop.model.journey.stops import StopKind
from ubongo_desktop.model.luck import Luck
from ubongo_desktop.model.play.rivals import PACES, _Rival
from ubongo_desktop.model.skill.ladder import height
from ubongo_desktop.startup import application
from ubongo_desktop.view.art.lands import COLOURS
from ubongo_desktop.view.journey_words import land_name

PLOT = Path(__file__).parents[2] / "docs" / "pictures" / "journey-hardness.png"


def zebra_seconds(puzzle):
    """From the pieces that are rightly in place, over 40 tries."""

    def once(seed):
        rival = _Rival(puzzle.task, PACES[3], Luck(seed), 0.0)
        *_, last = rival._fill(rival._search.holding(puzzle.sound))
        return PACES[3].handling + last.seconds

    return geometric_mean(map(once, range(40)))


def draw(heights, measured):
    application.instance()
    pg.setConfigOptions(background="w", foreground="#3a2414", antialias=True)
    plot, number = pg.PlotWidget(), journey().number
    plot.setLabels(bottom="stop", left="step of the ladder (each takes 25 % longer)")
    plot.addLegend(offset=(12, 36))
    for land in journey().lands:
        first, last, colour = number(land.stops[0]), number(land.stops[-1]), COLOURS[land.idea].name()
        plot.addItem(
            pg.LinearRegionItem((first - 0.5, last + 0.5), brush=colour + "22", pen=None, movable=False)
        )
        name = pg.TextItem(land_name(land.idea), colour, anchor=(0.5, 0))
        name.setPos((first + last) / 2, 11.6)
        plot.addItem(name)
    plot.plot([*map(number, heights)], [*heights.values()], pen=pg.mkPen("#17716b", width=2), name="hardness")
    dots = {"pen": None, "symbol": "o", "symbolSize": 6, "symbolBrush": "#d8382b", "symbolPen": None}
    plot.plot([*map(number, measured)], [*measured.values()], name="the Zebra, simulated", **dots)
    plot.setRange(xRange=(0.5, len(journey().stops) + 0.5), yRange=(0, 11.7), padding=0)
    plot.resize(900, 380)
    plot.grab()
    ImageExporter(plot.plotItem).export(str(PLOT))


def rows():
    heights = dict(climb(journey()))
    # A rival neither chooses pieces nor avoids a solution.
    seconds = {
        stop: zebra_seconds(stop) for stop in heights if stop.kind not in (StopKind.CHOOSE, StopKind.SECOND)
    }
    measured = {stop: height(math.log(time)) for stop, time in seconds.items()}
    yield "land", "steps of the ladder", "mean step", "the Zebra, simulated"
    for land in journey().lands:
        steps = [heights[stop] for stop in land.stops if stop in heights]
        time = geometric_mean(seconds[stop] for stop in land.stops if stop in seconds)
        yield (
            land_name(land.idea),
            f"{min(steps):.1f} to {max(steps):.1f}",
            f"{mean(steps):.1f}",
            f"{time:.0f} s",
        )
    for name, values in (("hardness", heights), ("the Zebra", measured)):
        rise = max(after - before for before, after in pairwise(values.values()))
        yield f"steepest rise, by {name}", f"{rise:.2f} steps", f"{1.25**rise - 1:.0%} longer", ""
    agreement = correlation([heights[stop] for stop in measured], list(measured.values()))
    yield "correlation of the two", f"{agreement:.2f}", "", ""
    draw(heights, measured)
