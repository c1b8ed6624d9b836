"""What the things that people build with are called on screen."""

from ..model.play.devices import BUZZERS
from ..model.skill.hands import Hands
from .language import tr

# Far apart, and in the same place on most Latin keyboards. X is beside the keys that turn a piece, so it
# comes last: with four buzzers, nobody builds with the keys.
BUZZER_KEYS = dict(zip(BUZZERS, "PNTX", strict=True))
# Each buzzer's second key, which takes a call back. None lies beside a buzzer.
SECOND_KEYS = dict(zip(BUZZERS, "IKUV", strict=True))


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
