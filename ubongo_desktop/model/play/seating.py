"""Who sits at which device before a match begins, and who must therefore wait for whom (D14)."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from ..cards.games import Game
from ..skill.hands import Hands
from .devices import BUZZERS, KEYS, MOUSE, PADS
from .match import Rules, Seat

_DEVICES = {Hands.MOUSE: (MOUSE,), Hands.KEYS: (KEYS,), Hands.PAD: PADS, Hands.REAL: BUZZERS}


@dataclass(frozen=True)
class TablePlan:
    """All that is chosen before a match."""

    seats: tuple[Seat, ...]
    rules: Rules
    game: Game


def device_for(hands: Hands, others: Iterable[Seat]) -> int:
    """A device of that kind at this computer that the others leave free, or else one to share with them."""
    taken = {seat.device for seat in others if seat.is_person}
    return next((device for device in _DEVICES[hands] if device not in taken), _DEVICES[hands][0])
