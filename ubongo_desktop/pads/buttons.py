"""A pad's buttons, and what each make of pad calls them. It loads no SDL."""

from enum import Enum, auto
from typing import NamedTuple


class Button(Enum):
    """Named as on an Xbox pad. A push of a stick and a pull of a trigger count as presses too."""

    A = auto()
    B = auto()
    X = auto()
    Y = auto()
    # The cross, or the left stick.
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    # The right stick.
    TIP_LEFT = auto()
    TIP_RIGHT = auto()
    TIP_UP = auto()
    TIP_DOWN = auto()
    LEFT_SHOULDER = auto()
    RIGHT_SHOULDER = auto()
    LEFT_TRIGGER = auto()
    RIGHT_TRIGGER = auto()
    SELECT = auto()
    START = auto()


# Each as a step to the right and a step down the screen.
DIRECTIONS = {Button.LEFT: (-1, 0), Button.RIGHT: (1, 0), Button.UP: (0, -1), Button.DOWN: (0, 1)}
PUSHES = DIRECTIONS | {
    Button.TIP_LEFT: (-1, 0), Button.TIP_RIGHT: (1, 0), Button.TIP_UP: (0, -1), Button.TIP_DOWN: (0, 1),
}  # fmt: skip


class Press(NamedTuple):
    """`device` is one of `PADS`. A direction that is held is pressed again and again, with `repeated`."""

    device: int
    button: Button
    repeated: bool = False


_MARKED = (
    Button.A, Button.B, Button.X, Button.Y, Button.LEFT_SHOULDER, Button.RIGHT_SHOULDER,
    Button.LEFT_TRIGGER, Button.RIGHT_TRIGGER, Button.SELECT, Button.START,
)  # fmt: skip


class Make(Enum):
    """Pads of other makes copy the Xbox's marks."""

    XBOX = "A B X Y LB RB LT RT ⧉ ≡"
    XBOX_360 = "A B X Y LB RB LT RT Back Start"
    PLAYSTATION_3 = "✕ ○ □ △ L1 R1 L2 R2 Select Start"
    PLAYSTATION_4 = "✕ ○ □ △ L1 R1 L2 R2 Share Options"
    PLAYSTATION_5 = "✕ ○ □ △ L1 R1 L2 R2 Create Options"
    # SDL goes by the letters, so A chooses here too, though it lies where an Xbox pad has B.
    NINTENDO = "A B X Y L R ZL ZR − +"
    # These have no right stick. They tip a piece by a direction while Y is held.
    PLAIN = "A B X Y L R L2 R2 Select Start"
    JOY_CON = "A B X Y SL SR ZL ZR − +"

    @property
    def has_right_stick(self) -> bool:
        return self not in (Make.PLAIN, Make.JOY_CON)

    def mark(self, button: Button) -> str:
        """What is printed on or beside the button. The cross and the sticks have no mark."""
        return dict(zip(_MARKED, self.value.split(), strict=True)).get(button, "")


class Rumble(Enum):
    """The strength of the heavy and of the light motor, from 0 to 1, and the milliseconds."""

    FIT = 0.0, 0.55, 60
    HELLO = 0.4, 0.4, 160
    CALL = 0.8, 0.6, 380
