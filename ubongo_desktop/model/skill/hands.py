"""What a player builds with: a kind of input, or real pieces. Their pace differs from one to the next."""

from enum import Enum


class Hands(Enum):
    MOUSE = "mouse"
    KEYS = "keys"
    PAD = "pad"
    FINGER = "finger"
    REAL = "real"
