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
BUTTONS = {intent: button for button, intent in INTENTS.items()}
