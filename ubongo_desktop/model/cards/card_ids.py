"""Finds a card by the ID that is printed on it."""

import re
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from ..errors import BadInput, quoted
from ..puzzle.card import LEVELS, Card
from .deck import Pile
from .endless import Endless
from .games import DECK, GAMES, Game

_BY_LETTER = {game.key[0].upper(): game for game in GAMES.values() if game.recipes}
_OF_DECK = re.compile(r"(\d)(\d\d)")
_MADE = re.compile(rf"([{''.join(_BY_LETTER)}])([1-4])([0-9A-F]{{6}})")
_LONGEST = 100  # with whatever stands round it
_LOOKALIKES = str.maketrans("OIL", "011")


class CardId(NamedTuple):
    game: Game
    level: int
    text: str


def read_card_id(typed: str) -> CardId | None:
    """None if the text does not look like a card's ID. A task's code is longer, so it never does."""
    if len(typed) > _LONGEST:
        return None
    upper = unicodedata.normalize("NFKC", typed).upper()
    letters = "".join(each for each in upper if each.isascii() and each.isalnum()).translate(_LOOKALIKES)
    if found := _OF_DECK.fullmatch(letters):
        return CardId(DECK, int(found[1]), f"{found[1]}-{found[2]}")
    if found := _MADE.fullmatch(letters):
        return CardId(_BY_LETTER[found[1]], int(found[2]), f"{found[1]}{found[2]}-{found[3]}")
    return None


def find_card(wanted: CardId, pile_of: Callable[[Game], Pile]) -> Card:
    pile = pile_of(wanted.game)
    cards = pile.gallery(wanted.level) if wanted.level in LEVELS else ()
    card = next((card for card in cards if card.id == wanted.text), None)
    if card is None and isinstance(pile, Endless):
        card = pile.card_called(wanted.text, wanted.level)
    if card is None:
        raise BadInput("no card has the ID {id}: check each letter", id=quoted(wanted.text))
    return card
