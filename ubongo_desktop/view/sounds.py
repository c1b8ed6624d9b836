"""The game's sounds. Without an audio library or device there are none, and nothing else changes."""

from __future__ import annotations

import os
from enum import Enum
from typing import Any

from PySide6.QtCore import QObject, QUrl, qInstallMessageHandler

from ..resources import asset


class Sound(Enum):
    PICK_UP = "pick-up"
    TURN = "turn"
    DROP = "drop"
    REFUSAL = "refusal"
    DIE = "die"
    LAST_SECONDS = "last-seconds"
    UBONGO = "ubongo"
    GEMS = "gems"


class Sounds(QObject):
    def __init__(self) -> None:
        super().__init__()
        self.volume = 0.0
        self._effects: dict[str, Any] | None = None

    def prepare(self) -> None:
        """Loads the audio library. That takes a moment, so it is done just after start-up."""
        if self._effects is not None or not self.volume:
            return
        self._effects = {}
        # A missing sound server is no fault, and needs no complaint.
        os.environ.setdefault("PIPEWIRE_DEBUG", "0")
        handler = qInstallMessageHandler(lambda *_: None)
        try:
            from PySide6.QtMultimedia import QMediaDevices, QSoundEffect

            for file in asset("sounds").iterdir() if QMediaDevices.audioOutputs() else ():
                self._effects[file.stem] = QSoundEffect(self)
                self._effects[file.stem].setSource(QUrl.fromLocalFile(file))
        except ImportError:
            pass
        finally:
            qInstallMessageHandler(handler)

    def play(self, sound: Sound, colour: str = "") -> None:
        """The call has a tune for each player's `colour`."""
        self.prepare()
        if self.volume and self._effects:
            effect = self._effects[f"{sound.value}-{colour}" if colour else sound.value]
            effect.setVolume(self.volume**2)  # the ear hears on a curve
            effect.play()
