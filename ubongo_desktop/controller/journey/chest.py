"""The chest, and drawing from the bag."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from ...model.journey.chest import draw
from ...model.journey.looks import Looks
from ...storage.records import keepsakes
from ...view.screens.journey.chest import BagPanel, ChestScreen
from ...view.sounds import Sound
from ...view.theme import look
from ..rewards import celebrate
from ..shell import Shell


class Drawing(QObject):
    """The bag, with the draws that a player has not made yet. A look that a gem opens is celebrated."""

    drew = Signal(object)
    celebrated = Signal()

    def __init__(self, shell: Shell, player: str, size: int = 150) -> None:
        super().__init__()
        self._shell, self._player = shell, player
        self.chest = shell.store.keepsakes.chest(player)
        self.panel = BagPanel(len(self.chest.draws), size)
        self.panel.bag.clicked.connect(self._draw)
        self.panel.bag.risen.connect(self.celebrate)

    def _draw(self) -> None:
        gem = draw(self._shell.new_luck())
        self._shell.store.database.write(keepsakes.drawn(self._player, self.chest.draws[0], gem))
        self.chest = self.chest.having_drawn(gem)
        self._shell.sounds.play(Sound.GEMS)
        self.drew.emit(self.chest)
        self.panel.show_draws(len(self.chest.draws), gem)

    def celebrate(self) -> None:
        if self._shell.window.page.isAncestorOf(
            self.panel
        ):  # or the player has gone on, and it waits at home
            celebrate(self._shell, [self._player], self.celebrated.emit)


class ChestController:
    def __init__(self, shell: Shell, player: str, back: Callable[[], object]) -> None:
        self._shell, self._player = shell, player
        self._drawing = drawing = Drawing(shell, player, 210)
        screen = ChestScreen(player, drawing.chest, drawing.panel, shell.store.keepsakes.looks(player))
        screen.looks.changed.connect(self._dress)
        drawing.drew.connect(screen.show_chest)
        drawing.celebrated.connect(lambda: screen.looks.show_looks(shell.store.keepsakes.looks(player)))
        shell.activity = self
        shell.show(screen, back)
        drawing.celebrate()

    def _dress(self, looks: Looks) -> None:
        self._shell.store.database.write(keepsakes.dressed(self._player, looks))
        look.chosen = looks
        self._shell.window.page.update()
