"""The station of a seat with real pieces: its card, and the signs that say what its buzzer does (D20)."""

from PySide6.QtCore import QRectF

from ...pads.buttons import Button
from ...table.offers import Offer
from ...table.picture import RealPieces
from ..art.real_pieces import Cap, draw_box_task, draw_real_task, draw_sign
from ..hands_words import BUZZER_KEYS, SECOND_KEYS
from ..language import tr, tr_n
from ..phrasing import say
from .spots import Spots
from .sprites import Sprite


def signs(real: RealPieces, spots: Spots) -> list[tuple[Offer, QRectF]]:
    both = (real.main, spots.main_sign), (real.second, spots.second_sign)
    return [(offer, rect) for offer, rect in both if offer is not None]


def sprites(real: RealPieces, spots: Spots, called: bool) -> list[Sprite]:
    found = [
        Sprite.within(rect, draw_sign, _caps(real, offer is real.main), say(offer.label), offer is real.main)
        for offer, rect in signs(real, spots)
    ]
    if isinstance(real.card, int):
        words = tr("Build this task on your card.") if real.to_build and not called else ""
        found.append(Sprite.within(spots.stage, draw_box_task, real.card, real.level, words))
    elif real.card is not None:
        layers = tr_n("{n} layer", "{n} layers", real.card.layers)
        found.append(Sprite.within(spots.stage, draw_real_task, real.card, real.level, layers))
    return found


def _caps(real: RealPieces, main: bool) -> tuple[Cap, ...]:
    """With no key or pad, a sign can still be clicked."""
    if real.device in BUZZER_KEYS:
        return ((BUZZER_KEYS if main else SECOND_KEYS)[real.device],)
    return () if real.make is None else ((real.make, Button.A if main else Button.B),)
