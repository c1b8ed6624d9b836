"""The chest, and drawing from the bag."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from ...model.journey.chest import draw
from ...model.journey.looks import Looks, opened
from ...storage.records import keepsakes
from ...view.screens.journey.chest import BagPanel, ChestScreen
from ...view.sounds import Sound
from ...view.theme import look
from ..shell import Shell


class Drawing(QObject):
    """The bag, with the draws that a player has not made yet."""

    drew = Signal(object)

    def __init__(self, shell: Shell, player: str) -> None:
        super().__init__()
        self._shell, self._player = shell, player
        self.chest = shell.store.keepsakes.chest(player)
        self.panel = BagPanel(len(self.chest.draws))
        self.panel.bag.clicked.connect(self._draw)

    def _draw(self) -> None:
        gem = draw(self._shell.new_luck())
        self._shell.store.database.write(keepsakes.drawn(self._player, self.chest.draws[0], gem))
        before, self.chest = self.chest, self.chest.having_drawn(gem)
        self._shell.sounds.play(Sound.GEMS)
        self.panel.show_draws(len(self.chest.draws), gem, bool(opened(before.points, self.chest.points)))
        self.drew.emit(self.chest)


class ChestController:
    def __init__(self, shell: Shell, player: str, back: Callable[[], object]) -> None:
        self._shell, self._player = shell, player
        self._drawing = drawing = Drawing(shell, player)
        screen = ChestScreen(player, drawing.chest, drawing.panel, shell.store.keepsakes.looks(player))
        screen.looks.changed.connect(self._dress)
        drawing.drew.connect(screen.show_chest)
        shell.activity = self
        shell.show(screen, back)

    def _dress(self, looks: Looks) -> None:
        self._shell.store.database.write(keepsakes.dressed(self._player, looks))
        look.chosen = looks
        self._shell.window.page.update()
