"""Beside the table in a match: the players and their gems, the others at work, the display and the bag."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from ....model.play.faces import seat_avatar
from ....model.play.views import SeatView, Stage, View
from ... import kit, words
from ...language import tr
from ..box.gems import Purse, TreasuryView
from ..building.build_view import BuildView
from .face import Face


def mood_of(seat: SeatView) -> str:
    """A builder looks up from thinking when just one piece is left."""
    if seat.stage is Stage.BUILDING and seat.task is not None:
        return "calm" if len(seat.placements) == len(seat.task.pieces) - 1 else "thinking"
    return {Stage.SOLVED: "cheering", Stage.STOPPED: "glum"}.get(seat.stage, "calm")


class SeatHeading(QWidget):
    """A seat's name, points and gems, and its face beside them and whatever is `more`."""

    def __init__(self, seat: SeatView, name: str, *more: kit.Item, size: int = 42) -> None:
        super().__init__()
        self.face = Face(seat_avatar(seat.seat), size)
        line = kit.row(
            (kit.NameLabel(name, "strong"), 1), kit.label(str(seat.score), "strong"), gap=4, margin=2
        )
        beside = kit.column(Purse(seat.gems, 80, 18), *more, gap=2)
        below = kit.row(kit.sized(self.face, size, size), (beside, 1), gap=3)
        below.setAlignment(self.face, Qt.AlignmentFlag.AlignTop)
        self.setLayout(kit.column(line, (below, 1), gap=1))


class Racer(QWidget):
    """Somebody else's build as it grows, and their call."""

    def __init__(self, name: str, width: int = 100, height: int = 44) -> None:
        super().__init__()
        self.view = kit.named(BuildView(width, height), name)
        self.call = kit.label(tr("Ubongo!"), "call small-call" if width < 120 else "call", centre=True)
        self.note = kit.label("", "small faint", wrap=True, centre=True)
        stacked = kit.grid([self.view])
        stacked.addWidget(self.note, 0, 0)
        stacked.addWidget(self.call, 0, 0, Qt.AlignmentFlag.AlignBottom | Qt.AlignmentFlag.AlignHCenter)
        self.setLayout(stacked)
        self.call.hide()

    def show_seat(self, seat: SeatView, drop: bool = False) -> bool:
        """True at the moment of the call."""
        idle = seat.stage is Stage.STOPPED or (seat.away and seat.stage is not Stage.SOLVED)
        self.view.show_build(None if idle else seat.task, seat.placements, drop)
        notes = {
            #: This player's turn has not come yet.
            Stage.WAITING: tr("Still to build"),
            Stage.STOPPED: tr("Not solved"),
            #: This player is not building in this round.
            Stage.OUT: tr("Watching"),
        }
        note = notes.get(seat.stage, "") if self.view.task is None else ""
        self.note.setText(tr("Away") if seat.away and seat.stage is not Stage.SOLVED else note)
        new = seat.stage is Stage.SOLVED and self.call.isHidden()
        self.call.setVisible(seat.stage is Stage.SOLVED)
        return new


class SeatsColumn(QWidget):
    def __init__(self, view: View) -> None:
        super().__init__()
        names = words.seat_names(view)
        self.racers = {index: Racer(name) for index, name in enumerate(names) if index != view.me}
        cards: list[kit.Item] = []
        self.headings = []
        for index, seat in enumerate(view.seats):
            more = [(self.racers[index], 1)] if index in self.racers else []
            self.headings.append(SeatHeading(seat, names[index], *more))
            inside = kit.column(self.headings[-1], margin=5)
            cards.append((kit.panel(inside, "lit" if index == view.me else "paper"), 20 * (index != view.me)))
        treasury = TreasuryView(view.rules.rounds, view.display, view.bag, 140, 88)
        self.setLayout(
            kit.column(
                *cards,
                (kit.column(kit.STRETCH), 20 * (3 - len(self.racers))),
                kit.panel(kit.column(treasury, margin=8), "dark"),
                gap=6,
            )
        )
        self.show_view(view)

    def show_view(self, view: View) -> bool:
        """True at the moment of somebody's call."""
        for heading, seat in zip(self.headings, view.seats, strict=True):
            heading.face.feel(mood_of(seat))
        calls = [racer.show_seat(view.seats[index]) for index, racer in self.racers.items()]
        return any(calls)
