"""A player who cannot read, and does only what the pointing hand shows."""

import numpy as np
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QWidget

from tests.driver import PLAIN, Key
from tests.hands import tumble_on_pad
from ubongo_desktop.view.art.pens import canvas
from ubongo_desktop.view.table.pointing import Keys, PadButton

_CAPS = {
    "←": Key.Key_Left, "→": Key.Key_Right, "↑": Key.Key_Up, "↓": Key.Key_Down,
    "↵": Key.Key_Return, "⌫": Key.Key_Backspace, "Esc": Key.Key_Escape,
}  # fmt: skip


def covered_by(widget):
    """The number of pixels that it paints."""
    with canvas(widget.width(), widget.height()) as (image, painter):
        widget.render(painter, QPoint(), renderFlags=QWidget.RenderFlag.DrawChildren)
    return int((np.array(image.constBits())[3::4] > 0).sum())


def do_as_shown(game, pad=None):
    beside, pointing = game.play.rail.hand, game.pane.pointing
    assert beside.isVisible() != (pointing is not None), "there is one hand"
    assert not beside.isVisible() or covered_by(beside) > 500, "the hand can be seen"
    if beside.isVisible() and beside.way.length:
        tumble_on_pad(game, [QPoint(round(beside.way.x), round(beside.way.y))])
    elif beside.isVisible():
        game.click(beside.target)
    elif isinstance(pointing[0], PadButton):
        pad.press(pointing[0].button)
    elif isinstance(pointing[0], Keys):
        *shift, cap = pointing[0].caps
        modifier = Qt.KeyboardModifier.ShiftModifier if shift == ["⇧"] else PLAIN
        game.key(_CAPS.get(cap) or Key(ord(cap)), modifier=modifier)
    else:
        game.drag(*((spot.x, spot.y) for spot in pointing[0]))
        game.settle()


def follow_the_hand(game, pad=None):
    """To the end of the card. Returns all that was written at the station meanwhile."""
    written = []
    while game.turn.at_work and len(written) < 60:
        written.append(game.pane.caption)
        do_as_shown(game, pad)
    assert game.build.solved and game.pane.pointing is None and not game.play.rail.hand.isVisible()
    return written
