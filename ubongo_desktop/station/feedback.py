"""What came of an intent. It drives the sounds, the rumble, the coaching line and the tutorial."""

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
    AIMED = auto()  # the piece in hand has changed or moved, so a message about it is out of date
    TRIED_PLACED = auto()
    TRIED_GIVEN = auto()
    TRIED_OTHERS = auto()
