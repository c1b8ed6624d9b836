"""Each layer from above, with the ghost in it, so that hidden gaps can be seen (H12)."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ....model.puzzle.build import Placements
from ....model.puzzle.card import Task
from ....model.puzzle.geometry import Shape
from ....model.puzzle.pieces import Placement
from ...art.layers import draw_layer
from ...art.pens import write
from ...kit import Drawn
from ...language import tr
from ...theme import FAINT, px


@dataclass(frozen=True)
class Layers:
    task: Task
    placements: Placements
    ghost: Placement | None
    faults: Shape
    side: int
    marked: Shape


def layer_name(layer: int, layers: int) -> str:
    if layers in (2, 3):
        #: "bottom": The bottom layer. There is little room.
        #: "top": The top layer. There is little room.
        #: "middle": The middle layer. There is little room.
        return tr("bottom") if layer == 0 else tr("top") if layer == layers - 1 else tr("middle")
    return tr("layer {number}", number=layer + 1)


class LayerMap(Drawn):
    def __init__(self) -> None:
        super().__init__(180, 96)
        self.shown: Layers | None = None

    def show_layers(self, layers: Layers) -> None:
        if layers != self.shown:
            self.shown = layers
            self.update()

    def draw(self, painter: QPainter) -> None:
        if (shown := self.shown) is None:
            return
        count = shown.task.layers
        width, height = self.width() / count, self.height() - px(16)
        for layer in range(count):
            cell = QRectF(layer * width, 0, width, height)
            seen = (shown.placements, shown.ghost, shown.faults, shown.side, shown.marked)
            draw_layer(painter, cell, shown.task.area, layer, *seen)
            write(
                painter, QRectF(cell.left(), height, width, px(16)), layer_name(layer, count), px(12), FAINT
            )
