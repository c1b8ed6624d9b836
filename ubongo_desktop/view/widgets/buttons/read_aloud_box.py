"""One player's setting for reading aloud. It says so if there is no voice to read with."""

from collections.abc import Callable

from PySide6.QtWidgets import QCheckBox

from ....model.play.names import shortened
from ... import kit
from ...language import tr
from ...speech import Speech


class ReadAloudBox(QCheckBox):
    """With no voice it is off and greyed out. The player's wish is kept for when there is one."""

    def __init__(self, player: str, wanted: bool, changed: Callable[[bool], object], speech: Speech) -> None:
        super().__init__()
        self._wanted, self._changed, self._speech = wanted, changed, speech
        #: A tick box: the computer's voice reads the game's words to this player.
        self._name = tr("Read aloud to {name}", name=shortened(player, 14))
        kit.with_icon(self, "aloud")
        self.clicked.connect(self._try_out)
        speech.looked.connect(self._show)
        if wanted:
            speech.look_for_voice()
        self._show()

    def _try_out(self) -> None:
        self._wanted = self.isChecked()
        self._changed(self._wanted)
        self._speech.say(self._name if self._wanted else "")
        self._show()

    def _show(self) -> None:
        trouble = ""
        if not self._speech.works:
            #: Under "Read aloud to…": the computer's speech service is not installed, or is stuck.
            trouble = tr("This computer cannot speak")
        elif self._speech.has_voice is False:
            trouble = tr("No voice for this language")
        kit.set_caption(self, f"{self._name}\n{trouble}".strip())
        self.setChecked(self._wanted and not trouble)
        self.setEnabled(not trouble)
