"""One player's setting for "Another way" (H17)."""

from collections.abc import Callable

from PySide6.QtWidgets import QCheckBox

from ....model.play.names import shortened
from ... import kit
from ...language import tr


class AnotherWayBox(QCheckBox):
    def __init__(self, player: str, offered: bool, changed: Callable[[bool], object]) -> None:
        super().__init__()
        #: A tick box: whether this player has the button "Another way" beside the table.
        kit.set_caption(self, tr("“Another way” for {name}", name=shortened(player, 14)))
        self.setChecked(offered)
        self.toggled.connect(changed)
