"""Beside the table in a match: the players and their gems, the rivals at work, the display and the bag."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from ...model.play.match import Match
from ...model.puzzle.build import Build
from .. import kit
from ..language import tr
from .build_view import BuildView
from .gems import Purse, TreasuryView


def bag_count(match: Match) -> int | None:
    return match.treasury.bag.total() if match.rules.luck else None


class SeatsColumn(QWidget):
    """`rivals` are the builds to show live."""

    def __init__(self, match: Match, playing: int, rivals: Mapping[int, Build]) -> None:
        super().__init__()
        self._rivals = rivals
        self.views = {seat: kit.named(BuildView(100, 60), match.seats[seat].name) for seat in rivals}
        self.calls = {seat: kit.label(tr("Ubongo!"), "call", centre=True) for seat in rivals}
        cards: list[kit.Item] = []
        for index, seat in enumerate(match.seats):
            heading = kit.row(
                (kit.NameLabel(seat.name, "strong"), 1), kit.label(str(match.scores[index]), "strong")
            )
            inside = kit.column(heading, Purse(match.gems(index), 130, 18), gap=3, margin=8)
            if index in rivals:
                stacked = kit.grid([self.views[index]])
                stacked.addWidget(
                    self.calls[index], 0, 0, Qt.AlignmentFlag.AlignBottom | Qt.AlignmentFlag.AlignHCenter
                )
                inside.addLayout(stacked, 1)
            cards.append((kit.panel(inside, "lit" if index == playing else "paper"), 20 * (index in rivals)))
        treasury = TreasuryView(match.rules.rounds, match.treasury.display, bag_count(match), 140, 88)
        self.setLayout(
            kit.column(
                *cards,
                (kit.column(kit.STRETCH), 20 * (3 - len(rivals))),
                kit.panel(kit.column(treasury, margin=8), "dark"),
                gap=6,
            )
        )

    def show_time(self, seconds: float) -> bool:
        """True at the moment of a rival's call."""
        new = False
        for seat, build in self._rivals.items():
            self.views[seat].show_build(build.task, build.placements_at(seconds))
            called = build.solved and build.seconds <= seconds
            new |= called and self.calls[seat].isHidden()
            self.calls[seat].setVisible(called)
        return new
