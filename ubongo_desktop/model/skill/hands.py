"""What a player builds with. The same player is quicker with some hands than with others."""

from enum import Enum


class Hands(Enum):
    MOUSE = "mouse"
    KEYS = "keys"
    PAD = "pad"
    FINGER = "finger"
    REAL = "real"
