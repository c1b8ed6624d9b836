"""The built-in sets of pieces, the deck and the ladder."""

import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from ..model.cards.deck import Deck, Pile
from ..model.cards.endless import Endless, Memory
from ..model.cards.games import ENDLESS, EVEN_FIGURES, EVEN_RACE, FIGURES, Game
from ..model.errors import BadInput, quoted
from ..model.luck import Luck
from ..model.puzzle.card import Card
from ..model.puzzle.pieces import PieceSet
from ..model.skill.ladder import Ladder
from ..resources import asset
from . import codec
from .text import parse_json, read_file

# Task codes name a set by its place here.
SET_NAMES = ("family", "classic", "soma")


def parse_set(text: str) -> PieceSet:
    return codec.read_set(parse_json(text))


@cache
def box_set(name: str) -> PieceSet:
    return read_file(asset("pieces", f"{name}.json"), parse_set)


def box_sets() -> list[PieceSet]:
    return [box_set(name) for name in SET_NAMES]


def set_argument(argument: str) -> PieceSet:
    """The name of a set in the box, or the path of a file."""
    if argument in SET_NAMES:
        return box_set(argument)
    if argument.isalpha() and len(argument) < 40 and not Path(argument).exists():
        #: The words family, classic and soma are typed, so they stay in English.
        raise BadInput(
            "unknown set {name}: use family, classic, soma or the path of a file", name=quoted(argument)
        )
    return read_file(Path(argument), parse_set)


def deck_text(deck: Deck) -> str:
    return "[\n" + ",\n".join(json.dumps(codec.card_json(card)) for card in deck.cards) + "\n]\n"


@cache
def deck() -> Deck:
    entries = json.loads(asset("deck.json").read_text(encoding="utf-8"))
    return Deck(codec.read_card(entry, 2, box_set("family")) for entry in entries)


@cache
def ladder() -> Ladder:
    entries = json.loads(asset("ladder.json").read_text(encoding="utf-8"))
    family = box_set("family")
    return Ladder(
        lambda step: (codec.read_card(e, e["layers"], family) for e in entries if e["step"] == step)
    )


def fresh_cards(game: Game, level: int, luck: Luck) -> Iterator[Card]:
    """Newly made cards like that game's, for printing."""
    game = game if game.recipes else ENDLESS
    return Endless(game, box_set(game.piece_set)).to_print(level, luck)


@cache
def _figure_pile(even: bool) -> Pile:
    from .figures import figures  # late, since that module imports this one

    dealt = [figure for figure in figures() if figure.piece_set == FIGURES.piece_set]
    if even:
        return Ladder.of((figure.card, figure.task_steps) for figure in dealt)
    return Deck(figure.card for figure in dealt)


def pile(game: Game, memory: Memory | None = None) -> Pile:
    if game in (FIGURES, EVEN_FIGURES):
        return _figure_pile(game.even)
    if game == EVEN_RACE:
        return ladder()
    return Endless(game, box_set(game.piece_set), memory) if game.recipes else deck()
