"""Whatever the readers of areas, sets, cards and codes are given, only `BadInput` may come out.

Good samples are mutated, from a seed for each case, so a failure replays. `--whole` runs 100 times as many.
"""

import json
from random import Random

import pytest

from tests.storage.files.typed_areas import FORMS
from tests.storage.mutations import edited, flipped, reshaped, saved
from tests.things import CLASSIC, FAMILY, STAIRS
from ubongo_desktop.content import box, codec
from ubongo_desktop.model.cards import base32, codes
from ubongo_desktop.model.errors import BadInput
from ubongo_desktop.model.puzzle.card import Area, Card, Task
from ubongo_desktop.model.puzzle.pieces import Piece
from ubongo_desktop.resources import asset
from ubongo_desktop.storage.files.area_file import area_argument, parse_area
from ubongo_desktop.storage.files.card_file import parse_card_file

SETS = (FAMILY, CLASSIC)
SET = asset("pieces", "family.json").read_text(encoding="utf-8")
CARD = json.dumps({"format": 1, "card": codec.whole_card_json(box.deck().cards[40])})
BARS = Task(
    Area.parse("##").raised(2), (Piece.drawn("a", "red", ["##"]), Piece.drawn("b", "blue", ["#", "#"], 1))
)


def area(random):
    text = edited(random.choice(list(FORMS.values())), random)
    found = random.choice((parse_area, area_argument, lambda text: parse_area(saved(text, random))))(
        text
    ).area
    assert Area.parse(str(found)) == found


def piece_set(random):
    pieces = box.parse_set(reshaped(SET, random)).pieces
    assert codec.read_set({"pieces": codec.pieces_json(pieces)}).pieces == pieces


def card(random):
    found = parse_card_file(reshaped(CARD, random))
    assert isinstance(found, Card) and found.id.encode()
    assert codec.read_whole_card(codec.whole_card_json(found)) == found


def code(random):
    """Half of them carry a true checksum, or nothing behind it would be tried."""
    text = codes.task_code(random.choice((STAIRS, BARS)), SETS)
    if random.random() < 0.5:
        text = codes._sealed(flipped(base32.unspelled(text.replace("-", ""))[:-2], random))
    else:
        text = edited(text, random)
    task = codes.read_code(text, SETS)
    assert codes.read_code(codes.task_code(task, SETS), SETS).room == task.room


@pytest.mark.parametrize(("read", "cases"), [(area, 4000), (piece_set, 800), (card, 800), (code, 3000)])
def test_only_our_own_error_comes_out(read, cases, whole):
    cases, refused = cases * (100 if whole else 1), 0
    for seed in range(cases):
        try:
            read(Random(seed))
        except BadInput as error:
            refused += 1
            assert len(str(error).splitlines()) == 1 and len(str(error).encode()) < 2000, seed
        except Exception as error:
            error.add_note(f"replay with {read.__name__}(Random({seed}))")
            raise
    assert 0.02 < refused / cases < 0.98
