"""Whatever the readers of areas, sets, cards and codes are given, only `BadInput` may come out.

Good samples are mutated, from a seed for each case, so a failure replays. `--whole` runs 100 times as many.
"""

import base64
import json
from random import Random

import pytest

from tests.storage.files.test_area_file import FORMS
from tests.things import CLASSIC, FAMILY, STAIRS
from ubongo_desktop.content import box, codec
from ubongo_desktop.content.text import decode
from ubongo_desktop.model.cards import codes
from ubongo_desktop.model.errors import BadInput
from ubongo_desktop.model.puzzle.card import Area, Card, Task
from ubongo_desktop.model.puzzle.pieces import Piece
from ubongo_desktop.resources import asset
from ubongo_desktop.storage.files.area_file import area_argument, parse_area
from ubongo_desktop.storage.files.card_file import parse_card_file

SETS = (FAMILY, CLASSIC)
SET = asset("pieces", "family.json").read_text(encoding="utf-8")
CARD = json.dumps({"format": 1, "card": codec.whole_card_json(box.deck().cards[40])})
BARS = Task(Area.parse("##"), 2, (Piece.drawn("a", "red", ["##"]), Piece.drawn("b", "blue", ["#", "#"], 1)))
BITS = [
    *'#xo1.-0 ,;\t"\r\n/\\()[]{}=:2a×…\0\x1a\x85\u2028\u202e\ufeff\ud800ß٣²カ😀',
    *("(0,0)", "-1", "9" * 5000, "#" * 40, "[" * 2000, " " * 3000, "1e999", "NaN", "\\ud800", "\n\n"),
]
VALUES = [
    *(None, True, 0, -1, 5, 7, 10**30, 1.5, float("inf"), float("nan"), "", " ", "#", "./#", "red", "\ud800"),
    *("a\nb", "{x}", "#" * 13, "/" * 999 + "#", [], {}, [[]], [{}], [1], ["#"], [1, 2, 3, 4, 5, 6]),
]


def edited(text, random):
    for _ in range(random.choice((1, 1, 2, 3, 8))):
        at, other = random.randint(0, len(text)), random.randint(0, len(text))
        new = random.choice(("", random.choice(BITS), random.choice(BITS), text[other : other + 12]))
        text = text[:at] + new + text[at + random.choice((0, 0, 1, 1, 5)) :]
    return text


def flipped(data, random):
    data = bytearray(data)
    for _ in range(random.randint(1, 3)):
        at = random.randint(0, len(data))
        data[at : at + random.randint(0, 1)] = random.randbytes(random.randint(0, 1))
    return bytes(data)


def saved(text, random):
    data = text.encode(random.choice(("utf-8", "utf-8", "utf-16", "utf-16-be", "utf-32")), "surrogatepass")
    return decode(flipped(data, random) if random.random() < 0.2 else data)


def reshaped(text, random):
    """Still JSON, with one value anywhere in it swapped, dropped or doubled."""
    if random.random() < 0.3:
        return saved(edited(text, random), random)
    root = node = json.loads(text)
    while True:
        key = random.choice(list(node) if isinstance(node, dict) else range(len(node)))
        if not isinstance(node[key], dict | list) or not node[key] or random.random() < 0.2:
            break
        node = node[key]
    how = random.random()
    if how < 0.15:
        del node[key]
    elif how < 0.3 and isinstance(node, list):
        node.append(node[key])
    else:
        node[key] = (
            edited(node[key], random) if how < 0.6 and isinstance(node[key], str) else random.choice(VALUES)
        )
    return json.dumps(root)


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
        letters = text.replace("-", "").translate(str.maketrans(codes._ALPHABET, codes._STANDARD))
        text = codes._spelled(flipped(base64.b32decode(letters + "=" * (-len(letters) % 8))[:-2], random))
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
