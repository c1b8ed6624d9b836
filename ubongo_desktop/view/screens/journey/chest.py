"""A player's chest, and the bag that fills it."""

from __future__ import annotations

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFrame

from ....model.journey.chest import Chest
from ....model.journey.looks import Looks
from ....model.play.gems import Gem
from ... import kit, words
from ...art.treasure import draw_chest
from ...language import tr
from ...widgets.box.bag import Bag
from ...widgets.box.gems import Purse
from ...widgets.look_shelf import LookShelf
from ..screen import Screen


def _prize(gem: Gem) -> str:
    return {
        Gem.RUBY: tr("A ruby!"),
        Gem.SAPPHIRE: tr("A sapphire!"),
        Gem.EMERALD: tr("An emerald!"),
        Gem.AMBER: tr("An amber!"),
    }[gem]


class BagPanel(QFrame):
    def __init__(self, draws: int) -> None:
        super().__init__()
        self.setProperty("role", "plain")
        self.bag = Bag(draws, QSize(150, 190))
        self.said = kit.label("", "strong", wrap=True, centre=True)
        self.setLayout(
            kit.column(kit.STRETCH, self.bag, kit.sized(self.said, height=62), kit.STRETCH, gap=0, margin=8)
        )
        kit.sized(self, width=200)
        self.show_draws(draws)

    def show_draws(self, draws: int, gem: Gem | None = None, opens: bool = False) -> None:
        self.bag.show_draws(draws, gem)
        lines = [_prize(gem)] if gem else []
        if opens:
            #: "It" is the gem just drawn. A look is a decoration for the table or the pieces.
            lines.append(tr("It opens a new look in your chest!"))
        elif draws:
            lines.append(tr("Reach in again.") if gem else tr("Reach into the bag, and draw a gem!"))
        elif gem:
            lines.append(tr("It goes in your chest."))
        self.said.setText("\n".join(lines) or tr("Solve a stop or the task of the day to draw a gem."))


class ChestScreen(Screen):
    def __init__(self, player: str, chest: Chest, bag: BagPanel, looks: Looks) -> None:
        super().__init__()
        self.chest, self.looks = chest, LookShelf(looks, chest.points)
        self._picture = kit.Picture(220, 190, self._draw, grows=True)
        self.purse = Purse(chest.gems, 260, 32)
        self.worth = kit.label("", "heading", centre=True)
        hoard = kit.panel(kit.column((self._picture, 1), self.purse, self.worth, margin=14))
        self.lay_out(
            #: {name} is a player's name.
            tr("{name}’s chest", name=player),
            tr("Every gem from your matches, the journey and the daily task. They are yours for good."),
            (kit.row(bag, (hoard, 1), self.looks), 1),
        )
        self.first = bag.bag if chest.draws else self
        self.show_chest(chest)

    def show_chest(self, chest: Chest) -> None:
        self.chest = chest
        self.purse.show_gems(chest.gems)
        self.worth.setText(words.points(chest.points))
        self.looks.show_points(chest.points)
        self._picture.update()

    def _draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_chest(painter, rect, self.chest.gems)
