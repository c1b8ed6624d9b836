"""What a gamepad's buttons mean at a station (H23)."""

from ...model.puzzle.geometry import QuarterTurn
from ...pads.buttons import DIRECTIONS, Button
from ...station.intents import Do, Intent, LookRound, Steer

INTENTS: dict[Button, Intent] = {
    **{button: Steer(right, -down) for button, (right, down) in DIRECTIONS.items()},
    Button.A: Do.TAKE_OR_PUT,
    Button.B: Do.UNDO,
    Button.X: Do.ANOTHER_WAY,
    Button.Y: Do.TAKE_OFF,
    Button.LEFT_SHOULDER: QuarterTurn.SPIN_LEFT,
    Button.RIGHT_SHOULDER: QuarterTurn.SPIN_RIGHT,
    Button.TIP_UP: QuarterTurn.TIP_AWAY,
    Button.TIP_DOWN: QuarterTurn.TIP_TOWARDS,
    Button.TIP_LEFT: QuarterTurn.TIP_LEFT,
    Button.TIP_RIGHT: QuarterTurn.TIP_RIGHT,
    Button.LEFT_TRIGGER: LookRound(30, 0),
    Button.RIGHT_TRIGGER: LookRound(-30, 0),
    Button.SELECT: Do.HINT,
    Button.START: Do.PAUSE_OR_GO_ON,
}


def button_for(intent: Intent) -> Button:
    if isinstance(intent, LookRound):
        return Button.LEFT_TRIGGER if intent.across > 0 else Button.RIGHT_TRIGGER
    return next(button for button, meant in INTENTS.items() if meant == intent)
