"""How a builder's device is worked: the legend along the station's edge, and the hand's next gesture."""

from collections.abc import Sequence

from ...model.play.devices import KEYS, MOUSE
from ...model.puzzle.geometry import QuarterTurn
from ...station.camera import Camera
from ...station.guiding import Drag
from ...station.intents import Do, LookRound
from ...station.pixels import Pixel
from ...table.picture import Controls, Tip
from ..art.legends import KeysEntry, Legend, PadEntry, PointerEntry
from ..art.pad_legend import pad_controls
from ..language import tr
from ..theme import px
from ..widgets.building.turn_pad import TurnPad
from .gestures import keys_for
from .pad_controls import button_for
from .pointing import Gesture, Keys, PadButton


def legends_for(hands: Sequence[Controls], pieces: int, turning_keys: str) -> tuple[Legend, ...]:
    """One for each kind of device that works the station. The pointer's has only what is yet to be used."""
    legends = (_legend_for(each, pieces, turning_keys) for each in hands)
    return tuple(dict.fromkeys(filter(None, legends)))


def _legend_for(controls: Controls, pieces: int, turning_keys: str) -> Legend:
    if controls.make is not None:
        buttons = pad_controls(controls.offers_ways, controls.hints, controls.can_point)
        return tuple(PadEntry(controls.make, each) for each in buttons)
    if controls.own == KEYS or (controls.device == KEYS and controls.tips):
        return _keys_legend(controls, pieces, turning_keys)
    return tuple(entry for tip, entry in _pointer_tips(controls).items() if tip in controls.tips)


def _keys_legend(controls: Controls, pieces: int, turning_keys: str) -> Legend:
    def key(intent: Do, offered: bool = True) -> str:
        return keys_for(intent)[0] if offered else ""

    entries = (
        KeysEntry("←↑↓→", tr("Move")),
        KeysEntry(key(Do.TAKE_OR_PUT), tr("Take, put")),
        KeysEntry(turning_keys, tr("Turn")),
        KeysEntry(key(Do.ANOTHER_WAY, controls.offers_ways), tr("Another way")),
        KeysEntry(key(Do.HINT, controls.hints), tr("Hint")),
        KeysEntry(key(Do.POINT, controls.can_point), tr("Point")),
        # In a team most digits are other people's.
        #: Under the digit keys, a verb: choose a piece. There is little room.
        KeysEntry("" if controls.can_point else "123456789"[:pieces], tr("Pick")),
    )
    return tuple(entry for entry in entries if entry.keys)


def _pointer_tips(controls: Controls) -> dict[Tip, PointerEntry]:
    by_finger = controls.by_finger
    picture = "finger" if by_finger else "button"
    tips = {
        #: "Move": A verb: move a piece. There is little room.
        Tip.MOVE: PointerEntry(
            picture, tr("Move"), tr("drag the piece") if by_finger else tr("drag or click")
        ),
        #: "Tumble": Turn the piece, by dragging its picture in the box beside the table.
        Tip.TUMBLE: PointerEntry(picture, tr("Tumble"), tr("drag its picture")),
        #: "Spin": A verb: turn a piece flat on the table. There is little room.
        #: "roll the wheel": The mouse's. There is little room.
        Tip.SPIN: PointerEntry("wheel", tr("Spin"), tr("roll the wheel")),
        #: "Look round": Look at the table from another side. There is little room.
        Tip.LOOK: PointerEntry(picture, tr("Look round"), tr("drag the table")),
        Tip.KEYS: PointerEntry("key", tr("Keys"), tr("arrows, Enter")),
    }
    if by_finger:
        del tips[Tip.SPIN]
    if by_finger or controls.own is not None:
        del tips[Tip.KEYS]
    return tips


def gesture_for(controls: Controls, camera: Camera, turn_pad: TurnPad) -> Gesture | None:
    """None also where the hand points at a tool beside the table."""
    step = controls.pointing.step if controls.pointing else None
    if controls.device == MOUSE and isinstance(step, LookRound):
        # Along the near edge, between the waiting pieces.
        y = camera.height - camera.margins[1] - px(64)
        return Drag(Pixel(camera.width * 0.38, y), Pixel(camera.width * 0.62, y))
    if step is None or isinstance(step, Drag):
        return step
    if controls.device == KEYS:
        return Keys((turn_pad.buttons[step].key,) if isinstance(step, QuarterTurn) else keys_for(step))
    return None if controls.make is None else PadButton(controls.make, button_for(step))
