"""What the things that people build with are called on screen."""

from ..model.play.devices import BUZZERS
from ..model.skill.hands import Hands
from .language import tr

# Far apart, in the same place on most Latin keyboards, and not used for building.
BUZZER_KEYS = dict(zip(BUZZERS, "XTNP", strict=True))


def hands_name(hands: Hands) -> str:
    return {
        #: The computer's mouse.
        Hands.MOUSE: tr("Mouse"),
        Hands.KEYS: tr("Keyboard"),
        Hands.PAD: tr("Gamepad"),
        Hands.FINGER: tr("Phone"),
        #: The wooden pieces from the board game's box.
        Hands.REAL: tr("Real pieces"),
    }[hands]
