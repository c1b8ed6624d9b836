"""Turns the positions of one pad's buttons, sticks and triggers into presses."""

from itertools import chain

from .buttons import DIRECTIONS, Button

# A stick or trigger presses beyond the first of these, and lets go within the second, so it cannot flutter.
# The second is so far out because a worn stick does not come back to its middle.
_PUSHED, _RELEASED = 0.6, 0.5
# A stick springs back past its middle when it is let go. For so many seconds that is no push the other way.
_SPRINGING_BACK = 0.06
FIRST_REPEAT, REPEAT = 0.34, 0.13

# Each pair is a direction and its opposite: across, then down.
LEFT_STICK = (Button.LEFT, Button.RIGHT), (Button.UP, Button.DOWN)
RIGHT_STICK = (Button.TIP_LEFT, Button.TIP_RIGHT), (Button.TIP_UP, Button.TIP_DOWN)
_TIPS = dict(zip(chain(*LEFT_STICK), chain(*RIGHT_STICK), strict=True))


class Stick:
    """Points one of four ways, or none. A slanting push counts as the nearer way."""

    def __init__(self, buttons: tuple[tuple[Button, Button], ...]) -> None:
        self._buttons = buttons
        self._way: tuple[int, int] | None = None  # the axis, and its sign
        self._spring: tuple[int, int] | None = None
        self._released_at = 0.0

    def pointing(self, position: tuple[float, float], now: float) -> Button | None:
        axis = int(abs(position[1]) > abs(position[0]))
        if self._way is not None and position[self._way[0]] * self._way[1] < _RELEASED:
            self._spring, self._released_at = (self._way[0], -self._way[1]), now
            self._way = None
        if self._way is None and abs(position[axis]) > _PUSHED:
            way = axis, 1 if position[axis] > 0 else -1
            if way != self._spring or now - self._released_at > _SPRINGING_BACK:
                self._way = way
        return None if self._way is None else self._buttons[self._way[0]][self._way[1] > 0]


def is_pulled(position: float, was_pulled: bool) -> bool:
    """Of a trigger."""
    return position > (_RELEASED if was_pulled else _PUSHED)


class TipChord:
    """For a pad with no right stick: a direction tips while Y is held. Y alone counts when let go."""

    def __init__(self) -> None:
        self._held = self._tipped = False

    def pressed(self, button: Button) -> Button | None:
        if button is Button.Y:
            self._held, self._tipped = True, False
            return None
        if self._held and button in _TIPS:
            self._tipped = True
            return _TIPS[button]
        return button

    def released(self, button: Button) -> Button | None:
        if button is not Button.Y or not self._held:
            return None
        self._held = False
        return None if self._tipped else button


class Repeater:
    """Repeats the direction that was pressed last, while it is held."""

    def __init__(self) -> None:
        self.button: Button | None = None
        self._due = 0.0

    def pressed(self, button: Button, now: float) -> None:
        if button in DIRECTIONS:
            self.button, self._due = button, now + FIRST_REPEAT

    def released(self, button: Button) -> None:
        if button is self.button:
            self.button = None

    def due(self, now: float) -> Button | None:
        if self.button is None or now < self._due:
            return None
        self._due = now + REPEAT
        return self.button
