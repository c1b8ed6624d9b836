"""Setting up a match: who sits where, and by which rules."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QRadioButton, QWidget

from ....model.cards.games import GAMES, Game
from ....model.play.match import HOURGLASSES, MATCH_LENGTHS, MOST_SEATS, STRENGTHS, Rules, Seat
from ... import kit, words
from ...language import tr
from ...widgets.player_bar import NameBox, level_chooser
from ..screen import Screen

_PERSON, _NOBODY = "person", "nobody"


@dataclass(frozen=True)
class TablePlan:
    seats: tuple[Seat, ...]
    rules: Rules
    game: Game


class _SeatRow:
    def __init__(self, index: int, seat: Seat | None, known: Mapping[str, int]) -> None:
        kinds: dict[object, str] = {_PERSON: tr("Person")}
        paces = (tr("slowest"), tr("slow"), tr("middling"), tr("fast"), tr("fastest"))
        for strength, pace in zip(STRENGTHS, paces, strict=True):
            kinds[strength] = tr("Computer: {name} ({pace})", name=words.rival_name(strength), pace=pace)
        kinds[_NOBODY] = tr("Nobody")
        place = tr("Seat {number}", number=index + 1)
        self.kind = kit.named(kit.Picker(kinds, (seat.strength or _PERSON) if seat else _NOBODY), place)
        typed = seat.name if seat and seat.is_person else ""
        self.name = kit.named(NameBox(known, typed, words.default_name(index)), f"{place}: {tr('Name')}")
        self.level = level_chooser(seat.level if seat else 1)
        self.youngest = kit.named(QRadioButton(), f"{place}: {tr('Youngest')}")
        self.name.recognised.connect(self.level.choose)
        for part in self.parts:
            policy = part.sizePolicy()
            policy.setRetainSizeWhenHidden(True)
            part.setSizePolicy(policy)

    @property
    def parts(self) -> list[QWidget]:
        return [self.kind, self.name, self.level, self.youngest]

    @property
    def seat(self) -> Seat | None:
        kind = self.kind.value
        if kind == _PERSON:
            return Seat(self.name.name, self.level.value)
        return None if kind == _NOBODY else Seat("", self.level.value, kind)


class SetupScreen(Screen):
    started = Signal(TablePlan)

    def __init__(self, last: TablePlan, known: Mapping[str, int]) -> None:
        super().__init__()
        seats = [*last.seats, *[None] * MOST_SEATS][:MOST_SEATS]
        self.rows = [_SeatRow(index, seat, known) for index, seat in enumerate(seats)]
        captions = (tr("Who plays"), tr("Name"), tr("Level (1 is easiest)"), tr("Youngest"))
        table = kit.grid(
            [kit.label(text, "strong") for text in captions], *(row.parts for row in self.rows), margin=16
        )
        table.setColumnStretch(1, 1)
        youngest = QButtonGroup(self)
        for row in self.rows:
            youngest.addButton(row.youngest)
            table.setAlignment(row.youngest, kit.CENTRE)
            row.kind.currentIndexChanged.connect(self._seats_changed)
            row.level.changed.connect(self._suit_hourglass)
        self.rows[last.rules.youngest].youngest.setChecked(True)

        self.game = kit.Picker(words.game_names(), last.game.key)
        self.hourglass = kit.Chooser(
            {s: tr("{seconds} s", seconds=s) for s in HOURGLASSES}, last.rules.hourglass
        )
        self.rounds = kit.Chooser({count: str(count) for count in MATCH_LENGTHS}, last.rules.rounds)
        self.no_luck = QCheckBox(tr("No lucky draws from the bag"))
        self.no_luck.setChecked(not last.rules.luck)
        self.game.currentIndexChanged.connect(self._suit_hourglass)
        usual = kit.form((tr("Cards"), self.game), (tr("Hourglass"), self.hourglass))
        house = kit.form((tr("Rounds"), self.rounds), (tr("Gems"), self.no_luck))
        options = (
            (kit.panel(kit.column(kit.label(heading, "heading"), fields, kit.STRETCH, margin=14)), 1)
            for heading, fields in ((tr("The game"), usual), (tr("House rules"), house))
        )
        self.problem = kit.label("", "strong light")
        self.first = kit.button(tr("Start the match"), lambda: self.started.emit(self.plan), "main")
        self.lay_out(
            tr("Who is playing?"),
            tr("Type your names and pick a level each. Under “Who plays”, the computer can join in."),
            kit.STRETCH,
            kit.panel(table),
            kit.row(*options),
            kit.STRETCH,
            kit.row(kit.STRETCH, self.problem, self.first),
        )
        self._suited = self._suitable_hourglass()
        self._seats_changed()

    @property
    def plan(self) -> TablePlan:
        taken = [(row, seat) for row in self.rows if (seat := row.seat)]
        youngest = next((index for index, (row, _) in enumerate(taken) if row.youngest.isChecked()), 0)
        rules = Rules(self.hourglass.value, self.rounds.value, not self.no_luck.isChecked(), youngest)
        return TablePlan(tuple(seat for _, seat in taken), rules, GAMES[self.game.value])

    def _seats_changed(self) -> None:
        for row in self.rows:
            seat = row.seat
            row.name.setHidden(seat is None or not seat.is_person)
            row.level.setHidden(seat is None)
            row.youngest.setHidden(seat is None)
        taken = [row for row in self.rows if row.seat]
        if taken and not any(row.youngest.isChecked() for row in taken):
            taken[0].youngest.setChecked(True)
        seats = self.plan.seats
        if len(seats) < 2:
            self.problem.setText(tr("A match needs two players. The computer can be one."))
        else:
            self.problem.setText(
                "" if any(s.is_person for s in seats) else tr("At least one player must be a person.")
            )
        self.first.setEnabled(not self.problem.text())
        self._suit_hourglass()

    def _suitable_hourglass(self) -> int:
        plan = self.plan
        return plan.game.hourglass(max((seat.level for seat in plan.seats), default=1))

    def _suit_hourglass(self) -> None:
        """Only when the cards call for another, so that the players' own choice otherwise stays."""
        if (suitable := self._suitable_hourglass()) != self._suited:
            self._suited = suitable
            self.hourglass.choose(suitable)
