"""All that the viewport shows: the panes, how they share the room, and in a match the middle of the table."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from PySide6.QtCore import QRect

from ..theme import px
from .middle import MiddlePane
from .pane import Pane
from .sprites import Sprite

_MIDDLE, _SMALL = 62, 160  # widths
_UPPER_ROW = 0.27  # of the height, for those who are only watched above two builders


@dataclass
class Tableau:
    """The panes are in the order of the seats. `in_a_row` puts the large in one row, under the small."""

    panes: Sequence[Pane] = ()
    middle: MiddlePane | None = None
    in_a_row: bool = False
    sand_runs: bool = False

    def arrange(self, width: int, height: int) -> None:
        if not self.panes:
            return
        gap = px(_MIDDLE) if self.middle else 0
        large, small = ([pane for pane in self.panes if pane.shown.large is size] for size in (True, False))
        left = (width - gap) // 2
        if self.in_a_row and small:
            upper = round(height * 0.36) if large else height
            _share_out(small, QRect(0, 0, width, upper), in_a_row=True)
            _share_out(large, QRect(0, upper, width, height - upper), in_a_row=True)
        elif self.in_a_row or len(self.panes) == 1:
            _share_out(self.panes, QRect(0, 0, width, height), in_a_row=True)
        elif len(large) == 1:
            left = min(px(_SMALL), width // 4)
            _share_out(small, QRect(0, 0, left, min(height, round(len(small) * left * 1.4))))
            large[0].rect = QRect(left + gap, 0, width - left - gap, height)
        elif len(large) == len(self.panes) == 3:
            half, upper = left, height // 2
            corners = (gap, 0), (gap + half, 0), (gap + half // 2, upper)
            for pane, (x, y) in zip(large, corners, strict=True):
                pane.rect = QRect(x, y, half, upper)
            left = 0
        else:
            upper = round(height * (_UPPER_ROW if len(large) == 2 else 0.5))
            rows = [small, large] if len(large) == 2 else [list(self.panes[:2]), list(self.panes[2:])]
            for row, (top, bottom) in zip(rows, pairwise((0, upper if rows[0] else 0, height)), strict=True):
                for pane, x in zip(row, (0, width - left), strict=False):
                    pane.rect = QRect(x, top, left, bottom - top)
            gap = width - 2 * left
        if self.middle is not None:
            self.middle.rect = QRect(left, 0, gap, height)
        for pane in self.panes:
            pane.lay_out()

    def moving(self, at: float) -> bool:
        return any(pane.moving(at) for pane in self.panes) or bool(self.middle and self.middle.moving(at))

    def moves_only_aside(self, at: float) -> bool:
        """Whether sand runs, and all that moves is the pieces of those who build elsewhere."""
        followed = [pane for pane in self.panes if pane.shown.controls or pane.cheered_for(at) is not None]
        return self.sand_runs and not replace(self, panes=followed).moving(at)

    def sprites(self, at: float) -> list[Sprite]:
        found = [sprite for pane in self.panes for sprite in pane.sprites(at)]
        return found + (self.middle.sprites(at) if self.middle else [])


def _share_out(panes: Sequence[Pane], room: QRect, in_a_row: bool = False) -> None:
    length = room.width() if in_a_row else room.height()
    edges = pairwise(round(length * index / max(len(panes), 1)) for index in range(len(panes) + 1))
    for pane, (start, end) in zip(panes, edges, strict=True):
        if in_a_row:
            pane.rect = QRect(start, room.y(), end - start, room.height())
        else:
            pane.rect = QRect(0, start, room.width(), end - start)
