"""What a station tells of an intent, for the sounds, the rumble, the coaching line and the tutorial."""

from enum import Enum, auto


class Feedback(Enum):
    PICKED_UP = auto()
    SPUN = auto()
    TIPPED = auto()
    TUMBLED = auto()
    FOUND_WAY = auto()
    FOUND_NO_WAY = auto()
    PLACED = auto()
    REFUSED = auto()
    LAID_DOWN = auto()
    TOOK_OFF = auto()
    ORBITED = auto()
    AIMED = auto()  # the hand holds something else or is elsewhere, so what was said of it no longer holds
    TRIED_PLACED = auto()
    TRIED_GIVEN = auto()
