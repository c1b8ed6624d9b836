"""One's own card as a file, to take to another machine."""

import json
from dataclasses import replace
from pathlib import Path

from ...content import codec
from ...content.text import parse_json, read_file
from ...model.errors import BadInput
from ...model.play.names import fitted
from ...model.puzzle.card import Card
from .writing import write_whole

SUFFIX = ".ubongo"
# Format 2 is for figures. Any other card is still written in format 1.
FORMAT = 2


def write_card_file(path: Path, card: Card) -> None:
    version = FORMAT if card.space.is_figure else 1
    text = json.dumps({"format": version, "card": codec.whole_card_json(card)}, indent=1, ensure_ascii=False)
    write_whole(path, text.encode() + b"\n", replace=True)


def parse_card_file(text: str) -> Card:
    data = parse_json(text)
    if codec.format_of(data) > FORMAT:
        raise BadInput("this card comes from a later version of the game")
    card = codec.read_whole_card(codec.checked(data, codec.Json).get("card"))
    return replace(card, id=fitted(card.id) or "?", level=0)


def read_card_file(path: Path) -> Card:
    return read_file(path, parse_card_file)
