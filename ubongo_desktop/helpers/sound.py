"""Plays the game's sounds."""

import time
from typing import Any

from PySide6.QtCore import QCoreApplication, QUrl
from PySide6.QtMultimedia import QMediaDevices, QSoundEffect

from ..resources import asset
from .qt_loop import obey_orders

# Seconds. What has piled up while the sound server was stuck is not played.
_TOO_LATE = 0.5


def report() -> str:
    QCoreApplication()
    return QMediaDevices.defaultAudioOutput().description() or "no sound server or loudspeaker was found"


def serve() -> None:
    QCoreApplication()
    devices, effects = QMediaDevices(), dict[str, QSoundEffect]()

    def load() -> None:
        effects.clear()
        for file in asset("sounds").iterdir() if devices.audioOutputs() else ():
            effects[file.stem] = QSoundEffect(source=QUrl.fromLocalFile(file))

    def obey(name: str, order: Any) -> None:
        if name in effects and time.time() - order["at"] < _TOO_LATE:
            effects[name].setVolume(order["volume"])
            effects[name].play()

    devices.audioOutputsChanged.connect(load)
    load()
    obey_orders(obey)
