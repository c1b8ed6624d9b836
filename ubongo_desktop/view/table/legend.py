"""How a builder's device is worked: the legend along the station's edge, and the hand's next gesture."""

from collections.abc import Callable, Collection, Hashable, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ...model.play.devices import KEYS, MOUSE
from ...model.puzzle.geometry import QuarterTurn
from ...station.camera import Camera
from ...station.guiding import Drag
from ...station.intents import Do, LookRound
from ...station.pixels import Pixel
from ...table.picture import Controls, Tip
from ..art import legends
from ..art.pad_legend import draw_pad_legend, pad_controls
from ..theme import px
from ..widgets.building.turn_pad import TurnPad
from .gestures import ANOTHER_WAY_KEY, keys_for
from .pad_controls import button_for
from .pointing import Gesture, Keys, PadButton

# A function of (painter, rect, ...), and the rest of its arguments.
Legend = tuple[Callable[..., None], tuple[Hashable, ...]]


def legends_for(hands: Sequence[Controls], pieces: int, turn_pad: TurnPad) -> Legend | None:
    """Where several devices work one station, each kind has a share of the edge."""
    found = tuple(dict.fromkeys(filter(None, (legend_for(each, pieces, turn_pad) for each in hands))))
    return (_draw_side_by_side, found) if len(found) > 1 else next(iter(found), None)


def _draw_side_by_side(painter: QPainter, rect: QRectF, *legends: Legend) -> None:
    share = QRectF(0, 0, rect.width() / len(legends) - 4, rect.height())
    for index, (draw, arguments) in enumerate(legends):
        painter.save()
        painter.translate(index * rect.width() / len(legends), 0)
        draw(painter, share, *arguments)
        painter.restore()


def legend_for(controls: Controls, pieces: int, turn_pad: TurnPad) -> Legend | None:
    if controls.make is not None:
        return draw_pad_legend, (
            controls.make,
            pad_controls(controls.offers_ways, controls.hints, controls.points),
        )
    if controls.own == KEYS:
        ways = ANOTHER_WAY_KEY if controls.offers_ways else ""
        return legends.draw_keys, (
            pieces,
            turn_pad.letters,
            ways,
            keys_for(Do.HINT)[0] if controls.hints else "",
            keys_for(Do.POINT)[0] if controls.points else "",
        )
    return pointer_legend(controls, controls.tips)


def pointer_legend(controls: Controls, tips: Collection[Tip] = tuple(Tip)) -> Legend | None:
    every = (Tip.MOVE, Tip.TUMBLE, Tip.LOOK) if controls.by_finger else Tip
    explained = zip(every, legends.pointer_controls(controls.by_finger, controls.own is None), strict=False)
    shown = tuple(words for tip, words in explained if tip in tips)
    return (legends.draw_controls, (shown,)) if shown else None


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
