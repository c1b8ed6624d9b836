"""A player's progress: the journey, rank, times over the days, records, matches, and a trick to learn."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from PySide6.QtCore import QLocale, QSize, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QSizePolicy, QWidget

from ....model.journey.ideas import Idea
from ....model.journey.journey import JourneyProgress
from ....model.play.faces import Avatar
from ....model.play.match import Seat
from ....model.play.names import shortened
from ....model.play.solo import LENGTHS, Form, Result, RunType
from ....model.puzzle.card import LEVELS
from ....model.skill.rating import Rating
from ... import journey_words, kit, words
from ...art.faces import face_picture
from ...language import tr, tr_n
from ...theme import px
from ...widgets.journey_strip import JourneyStrip
from ...widgets.people.family_table import FamilyTable, Played
from ...widgets.people.rank import RankView
from ...widgets.plots import RankPlot, TimesPlot
from ..screen import Screen


@dataclass(frozen=True)
class Report:
    times: Mapping[int, Mapping[date, float]]
    records: Mapping[RunType, Result]
    team_record: int
    solves: int
    won: int
    played: int
    streak: int
    rating: Rating
    points: Mapping[date, int]
    travels: JourneyProgress
    against: Mapping[Seat, Sequence[int]]
    matches: Sequence[Played]


class ProgressScreen(Screen):
    changed = Signal()
    asked_lesson = Signal()
    asked_tasks = Signal()

    def __init__(self, players: Mapping[str, Avatar], player: str, game: str) -> None:
        super().__init__()
        names = {name: shortened(name, 24) for name in players}
        self.player = kit.named(kit.Picker(names, player), tr("Player"))
        for index, look in enumerate(players.values()):
            self.player.setItemIcon(
                index, QIcon(face_picture(look, "calm", round(px(26) * self.devicePixelRatioF())))
            )
        self.player.setIconSize(QSize(px(26), px(26)))
        self._faces, self.journey = players, JourneyStrip()
        #: Labels the choice of which cards to play with or print.
        self.game = kit.named(kit.Picker(words.game_names(), game), tr("Cards"))
        self.first = self.player
        for picker in (self.player, self.game):
            picker.currentIndexChanged.connect(self.changed)
        self.plot, self.rank_plot, self.rank = TimesPlot(), RankPlot(), RankView()
        self.family = FamilyTable()
        #: Buttons that choose what a plot shows.
        shown = {self.rank_plot: tr("Rank"), self.plot: tr("Times"), self.family: tr("Matches")}
        self.shown = kit.Chooser(shown)
        self.shown.changed.connect(self._show_chart)
        self._plotted: dict[QWidget, bool] = {}
        self._chart_name = kit.label("", "strong", wrap=True)
        self._no_chart = kit.label("", "faint", True, True)
        chart = kit.column(kit.row((self._chart_name, 1), self.shown), gap=4, margin=10)
        for page in (self._no_chart, *self.shown.values):
            # Each takes the room that is left, so that nothing moves when another is chosen.
            page.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            chart.addWidget(page, 1)
        self.figures = [kit.label("", "title", centre=True) for _ in range(4)]
        self.captions = [kit.label("", "faint", centre=True) for _ in self.figures]
        self._tiles = [
            kit.panel(kit.column(figure, caption, gap=0, margin=6))
            for figure, caption in zip(self.figures, self.captions, strict=True)
        ]
        kinds = [(form, length) for form in Form for length in LENGTHS]
        self.records = {
            (*kind, level): kit.label("", "small", centre=True) for kind in kinds for level in LEVELS
        }
        head: list[QWidget] = [
            kit.label(tr("Level"), "faint"),
            *(kit.label(str(n), "strong", centre=True) for n in LEVELS),
        ]
        rows = (
            [kit.label(words.length_name(*kind), "strong"), *(self.records[*kind, n] for n in LEVELS)]
            for kind in kinds
        )
        footnote = (kit.label(text, "small faint") for text in ("*", tr("with “Another way”")))
        self._helped = kit.holding(kit.row(*footnote, kit.STRETCH, gap=3))
        self._table = kit.holding(kit.grid(head, *rows, gap=2))
        self._no_records = kit.label(tr("Race the clock to set a record."), "faint", wrap=True, centre=True)
        self._team = kit.label("", "strong", wrap=True)
        records = kit.column(
            #: Best results.
            kit.row((kit.label(tr("Records"), "heading"), 1), self.game),
            (self._table, 1),
            (self._no_records, 1),
            self._helped,
            self._team,
            gap=3,
            margin=10,
        )
        self._advice = kit.label("", "strong", wrap=True)
        lesson = kit.button(tr("See the lesson"), self.asked_lesson.emit, "tight")
        practise = kit.button(tr("Practise it"), self.asked_tasks.emit, "tight")
        self._trick = kit.panel(kit.row((self._advice, 1), lesson, practise, margin=6), "lit")
        self.lay_out(
            tr("Progress"),
            "",
            self.journey,
            self._trick,
            kit.row(
                (kit.panel(kit.row(self.rank, margin=6), "lit"), 2), *((tile, 1) for tile in self._tiles)
            ),
            (kit.row((kit.panel(chart), 3), (kit.panel(records), 2)), 1),
        )
        self.heading.addWidget(kit.sized(self.player, width=300))

    def show_trick(self, idea: Idea | None) -> None:
        self._trick.setVisible(idea is not None)
        if idea is not None:
            #: {trick} is a sentence, such as "Flat pieces can stand up."
            said = tr("This trick would save you the most time: {trick}", trick=journey_words.motto(idea))
            self.reword(self._advice, said)

    def show_report(self, report: Report) -> None:
        travels, stops = report.travels, report.travels.journey.stops
        reached = sum(travels.stars(stop) > 0 for stop in stops)
        self.journey.show_travels(travels, self._faces[self.player.value])
        self.rank.show_rating(report.rating)
        self.rank_plot.show_points(report.points)
        self.plot.show_times(report.times)
        self.family.show_matches(self._faces[self.player.value], report.against, report.matches)
        plotted = map(bool, (report.points, report.times, report.matches))
        self._plotted = dict(zip(self.shown.values, plotted, strict=True))
        if not self._plotted[self.shown.value]:
            self.shown.choose(max(self._plotted, key=self._plotted.__getitem__))
        self._show_chart()
        tiles = (
            #: Stands below a large number.
            (QLocale().toString(report.solves), tr_n("task solved", "tasks solved", report.solves)),
            #: Stands below two large numbers, such as 3 / 5.
            (f"{report.won} / {report.played}", tr("matches won")),
            #: Stands below a large number.
            (str(report.streak), tr_n("day in a row", "days in a row", report.streak)),
            #: Stands below two large numbers, such as 11 / 66: the places on the journey's map.
            (f"{reached} / {len(stops)}", tr("stops reached")),
        )
        for figure, caption, (number, counted) in zip(self.figures, self.captions, tiles, strict=True):
            figure.setText(number)
            caption.setText(counted)
        counts = report.solves, report.played, report.streak, reached
        for tile, count in zip(self._tiles, counts, strict=True):
            tile.setVisible(count > 0)
        for (form, length, level), label in self.records.items():
            run_type = RunType(form, length, level, self.game.value)
            record = report.records.get(run_type)
            label.setText(words.result_text(run_type, record) + "*" * record.another_way if record else "–")
        recorded = any(label.text() != "–" for label in self.records.values())
        self._team.setText(tr("Your team’s record: {count}", count=report.team_record))
        self._team.setVisible(report.team_record > 0)
        self._table.setVisible(recorded)
        self._no_records.setVisible(not recorded)
        self._helped.setVisible(any(label.text().endswith("*") for label in self.records.values()))

    def _show_chart(self) -> None:
        plot = self.shown.value
        self._chart_name.setText(plot.accessibleName())
        for page in (self._no_chart, *self.shown.values):
            page.setVisible(page is (plot if self._plotted[plot] else self._no_chart))
        #: {cards} is a kind of cards, such as "The deck".
        no_times = tr("Times show here for “{cards}”, solved without a hint.", cards=self.game.currentText())
        why_not: dict[QWidget, str] = {
            self.rank_plot: tr("Solve tasks against the clock without hints, and your rank shows here."),
            self.plot: no_times,
            self.family: tr("Finish a match, and it shows here."),
        }
        self._no_chart.setText(why_not[plot])
