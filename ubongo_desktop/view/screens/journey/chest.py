"""A player's chest, and the bag that fills it."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from ....model.journey.chest import Chest
from ....model.journey.looks import Looks, next_look
from ....model.play.gems import Gem
from ... import kit, words
from ...art.treasure import draw_chest
from ...language import tr
from ...widgets.box.bag import Bag
from ...widgets.box.gems import Purse
from ...widgets.look_chooser import LookChooser, look_name
from ..screen import Screen


def _prize(gem: Gem) -> str:
    return {
        Gem.RUBY: tr("A ruby!"),
        Gem.SAPPHIRE: tr("A sapphire!"),
        Gem.EMERALD: tr("An emerald!"),
        Gem.AMBER: tr("An amber!"),
    }[gem]


def _next_look(points: int) -> str:
    if (coming := next_look(points)) is None:
        return ""
    #: {look} is a decoration for the table or the pieces, such as Beach. {points} is such as "7 points".
    return tr(
        "{points} to go until: {look}", points=words.points(coming.value - points), look=look_name(coming)
    )


class BagPanel(QWidget):
    def __init__(self, draws: int, size: int = 150) -> None:
        super().__init__()
        self.bag = Bag(draws, QSize(size, round(size * 1.27)))
        self.said = kit.label("", "strong", wrap=True, centre=True)
        self.setLayout(
            kit.column(kit.STRETCH, self.bag, kit.sized(self.said, height=62), kit.STRETCH, gap=0, margin=8)
        )
        kit.sized(self, width=size + 50)
        self.show_draws(draws)

    def show_draws(self, draws: int, gem: Gem | None = None) -> None:
        self.bag.show_draws(draws, gem)
        lines = [_prize(gem)] if gem else []
        if draws:
            lines.append(tr("Reach in again.") if gem else tr("Reach into the bag, and draw a gem!"))
        elif gem:
            lines.append(tr("It goes in your chest."))
        self.said.setText("\n".join(lines) or tr("Solve a stop or the task of the day to draw a gem."))


class ChestScreen(Screen):
    def __init__(self, player: str, chest: Chest, bag: BagPanel, looks: Looks) -> None:
        super().__init__()
        self.chest, self.looks = chest, LookChooser(looks, chest.points)
        self._picture = kit.Picture(220, 280, self._draw)
        self.purse = Purse(chest.gems, 260, 32)
        self.worth = kit.label("", "title", centre=True)
        self._next = kit.label("", "faint", wrap=True, centre=True)
        hoard = kit.column(
            kit.STRETCH, self._picture, self.purse, self.worth, self._next, kit.STRETCH, margin=8
        )
        self.lay_out(
            #: {name} is a player's name.
            tr("{name}’s chest", name=player),
            tr("Every gem from your matches, the journey and the daily task. They are yours for good."),
            (kit.row(bag, (hoard, 1), kit.column(kit.STRETCH, self.looks, kit.STRETCH)), 1),
        )
        self.first = bag.bag if chest.draws else self
        self.show_chest(chest)

    def show_chest(self, chest: Chest) -> None:
        self.chest = chest
        self.purse.show_gems(chest.gems)
        self.purse.setVisible(bool(chest.gems))
        self.worth.setText(words.points(chest.points) if chest.gems else "")
        self._next.setText(_next_look(chest.points))
        self.looks.show_points(chest.points)
        self._picture.update()

    def _draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_chest(painter, rect, self.chest.gems)
