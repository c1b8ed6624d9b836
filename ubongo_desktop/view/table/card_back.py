"""A card that lies face down at a station: how it is dealt, picked from by the die, and turned up."""

import math

from PySide6.QtCore import QRectF

from ...station.scene import eased
from ...table.picture import DEALING, Cover, StationPicture
from ..art import plates
from ..art.faces import draw_face
from ..art.pens import around
from ..art.task_card import draw_pick, draw_task_card, task_cells
from ..theme import px
from .sprites import Sprite

ROLLING, _TURNING_UP = 0.85, 0.22  # seconds
_SHAPE = 1.4  # a card's width to its height


def card_and_token(stage: QRectF, cover: Cover | None) -> tuple[QRectF, QRectF]:
    """The token is the die, a face or a count. It lies on a card's back, and beside a card's tasks."""
    width, height, middle = stage.width(), stage.height(), stage.center()
    if cover is None or not cover.tasks:
        card = QRectF(0, 0, wide := min(width * 0.7, height * 1.15, px(420)), wide / _SHAPE)
        card.moveCenter(middle)
        return card, around(middle, card.height() * 0.72)
    # A token takes 0.3 of the card's width, on the left or above, whichever leaves the card larger.
    beside, below = min(width / 1.36, height * _SHAPE * 0.96), min(width * 0.96, height / (1 / _SHAPE + 0.34))
    wide = min(max(beside, below), px(560))
    card, token = QRectF(0, 0, wide, wide / _SHAPE), QRectF(0, 0, wide * 0.3, wide * 0.3)
    across, down = (wide, 0.0) if beside > below else (0.0, wide)
    card.moveCenter(middle)
    token.moveCenter(middle)
    return card.translated(across * 0.16, down * 0.16), token.translated(-across * 0.51, -down * 0.37)


class CardBack:
    def __init__(self, dealt_at: float) -> None:
        self._dealt_at, self._rolled_at = dealt_at, -math.inf
        self._turned_up: tuple[float, Cover] | None = None

    def follow(self, before: Cover | None, cover: Cover | None, now: float) -> None:
        if before is not None and cover is None:
            self._turned_up = now, before
        elif before is not None and cover is not None and cover.roll and before.tasks and not before.roll:
            self._rolled_at = now

    @property
    def moves_until(self) -> float:
        turned_up_at = self._turned_up[0] if self._turned_up else -math.inf
        return max(self._dealt_at + DEALING, self._rolled_at + ROLLING, turned_up_at + _TURNING_UP)

    def sprites(self, shown: StationPicture, stage: QRectF, at: float) -> list[Sprite]:
        if shown.way_back is not None:
            return []
        if (cover := shown.cover) is None:
            if self._turned_up is None or (share := (at - self._turned_up[0]) / _TURNING_UP) >= 1:
                return []
            lifted = _card(self._turned_up[1], card_and_token(stage, self._turned_up[1])[0])
            return [
                lifted._replace(down=1 - share, y=lifted.y - lifted.height * share * 0.7, opacity=1 - share)
            ]
        card, token = card_and_token(stage, cover)
        lying, left = _card(cover, card), 1 - eased((at - self._dealt_at) / DEALING)
        found = [
            lying._replace(
                y=lying.y - left * (lying.y + card.height()), turn=(0 if cover.tasks else -3) - 40 * left
            )
        ]
        if cover.tasks and cover.roll:
            found += _pick(cover, card, min((at - self._rolled_at) / ROLLING, 1))
        if cover.count:
            found.append(Sprite.within(token, plates.draw_count, cover.count))
        elif cover.with_face and shown.plate is not None and at >= self._rolled_at + ROLLING:
            found.append(Sprite.within(token, draw_face, shown.plate.avatar, "calm"))
        return found


def _card(cover: Cover, rect: QRectF) -> Sprite:
    if cover.tasks:
        return Sprite.within(rect, draw_task_card, cover.level, cover.tasks)
    return Sprite.within(rect, plates.draw_card_back, cover.level, not (cover.with_face or cover.count))


def _pick(cover: Cover, card: QRectF, share: float) -> list[Sprite]:
    """While the die rolls, a frame runs over the tasks. It stops on the one that was rolled."""
    cells = task_cells(card, len(cover.tasks))
    rolled = next(number for number, (faces, _) in enumerate(cover.tasks) if cover.roll in faces)
    framed = (rolled - math.ceil(7 * (1 - share) ** 1.5)) % len(cells)
    shown = range(len(cells)) if share == 1 else [framed]
    return [
        Sprite.within(cells[number], draw_pick, number == framed, round(card.height())) for number in shown
    ]
