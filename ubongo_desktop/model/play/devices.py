"""The devices that seats sit at. Devices build at once, and the seats of one device take turns (D14).

A device is a number, which saves hold. Those at this computer count down from 0, and guests' up from 1.
"""

from ..skill.hands import Hands

# The mouse or the touch screen. It has the keys too, unless a seat has taken them.
MOUSE = 0
KEYS = -1
PADS = (-2, -3, -4, -5)
# A buzzer is all the device that a player with real pieces needs (D20).
BUZZERS = (-6, -7, -8, -9)


def is_here(device: int) -> bool:
    """Whether it is at this computer, and so not a guest's."""
    return device <= MOUSE


def hands_at(device: int) -> Hands:
    if not is_here(device):
        return Hands.FINGER
    if device in PADS:
        return Hands.PAD
    return {MOUSE: Hands.MOUSE, KEYS: Hands.KEYS}.get(device, Hands.REAL)
