"""One player's setting for reading aloud. It says so if there is no voice to read with."""

from collections.abc import Callable

from PySide6.QtWidgets import QCheckBox

from ....model.play.names import shortened
from ... import kit
from ...language import tr
from ...speech import Speech


class ReadAloudBox(QCheckBox):
    def __init__(self, player: str, wanted: bool, changed: Callable[[bool], object], speech: Speech) -> None:
        super().__init__()
        self._player, self._speech = player, speech
        kit.with_icon(self, "aloud")
        self.setChecked(wanted)
        self.toggled.connect(changed)
        self.toggled.connect(self._try_out)
        speech.looked.connect(self._show)
        if wanted:
            speech.look_for_voice()
        self._show()

    def _try_out(self, wanted: bool) -> None:
        self._show()
        self._speech.say(self.accessibleName() * wanted)

    def _show(self) -> None:
        if self.isChecked() and not self._speech.works:
            #: In place of "Read aloud to…": the computer's speech service is not installed, or is stuck.
            kit.set_caption(self, tr("This computer cannot speak"))
        elif self.isChecked() and self._speech.has_voice is False:
            kit.set_caption(self, tr("No voice for this language"))
        else:
            #: A tick box: the computer's voice reads the game's words to this player.
            kit.set_caption(self, tr("Read aloud to {name}", name=shortened(self._player, 14)))
