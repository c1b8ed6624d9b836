"""What the tutorial's race shows: the rival beside the table, and the gems that were won."""

from functools import partial

from PySide6.QtWidgets import QWidget

from ....model.play.faces import RIVAL_LOOKS
from ....model.play.gems import Gem
from ....model.puzzle.card import Task
from ....model.puzzle.pieces import Placement
from ... import kit, words
from ...art.gems import draw_gem
from ...language import tr
from ...widgets.building.build_view import BuildView
from ...widgets.people.face import Face


def _gem(gem: Gem, size: int, caption: str) -> kit.Item:
    return kit.column(
        kit.Picture(size, size, partial(draw_gem, gem=gem)),
        kit.label(words.points(gem.value), "strong", centre=True),
        kit.label(caption, wrap=True, centre=True),
        gap=3,
    )


class NappingTortoise(QWidget):
    """It gets as far as one piece."""

    def __init__(self, task: Task, first: Placement) -> None:
        super().__init__()
        self._task, self._first = task, first
        name = words.rival_name(1)
        self._view = kit.named(BuildView(100, 90), name)
        heading = kit.row(
            kit.sized(Face(RIVAL_LOOKS[0], 44, "thinking"), 44, 44), (kit.NameLabel(name, "strong"), 1)
        )
        rival = kit.panel(kit.column(heading, kit.sized(self._view, height=110), margin=8))
        prize = kit.panel(kit.column(_gem(Gem.SAPPHIRE, 56, tr("For the fastest")), margin=10), "lit")
        self.setLayout(kit.column(rival, prize, kit.STRETCH, gap=6))

    def show_progress(self, moved: bool) -> None:
        self._view.show_build(self._task, (self._first,) if moved else ())


def winnings(for_speed: Gem, drawn: Gem) -> QWidget:
    shown = QWidget()
    shown.setLayout(
        #: "For the fastest": Stands by the gem that the fastest player wins.
        #: "From the bag, for solving": Stands by a gem.
        kit.row(_gem(for_speed, 84, tr("For the fastest")), _gem(drawn, 84, tr("From the bag, for solving")))
    )
    return shown
