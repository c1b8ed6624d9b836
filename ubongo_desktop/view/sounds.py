"""The game's sounds. Without an audio library or device there are none, and nothing else changes."""

import time
from enum import Enum

from .helper import Helper


class Sound(Enum):
    PICK_UP = "pick-up"
    TURN = "turn"
    DROP = "drop"
    REFUSAL = "refusal"
    DIE = "die"
    LAST_SECONDS = "last-seconds"
    UBONGO = "ubongo"
    GEMS = "gems"


class Sounds:
    def __init__(self) -> None:
        self.volume = 0.0
        self._helper: Helper | None = None

    def prepare(self) -> None:
        """Starts the helper that plays them, so that the first sound is not late."""
        if self._helper is None and self.volume:
            self._helper = Helper("sound.serve")

    def play(self, sound: Sound, colour: str = "") -> None:
        """The call has a tune for each player's `colour`."""
        self.prepare()
        if self._helper and self.volume:
            name = f"{sound.value}-{colour}" if colour else sound.value
            # Squared, since the ear hears on a curve.
            self._helper.order(name, {"volume": self.volume**2, "at": time.time()})
