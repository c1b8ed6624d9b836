import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.things import FAMILY
from ubongo_desktop.model import BadInput, Card
from ubongo_desktop.model.puzzle.pieces import PieceSet
from ubongo_desktop.resources import asset
from ubongo_desktop.storage import box, codec
from ubongo_desktop.storage.card_file import parse_card_file, read_card_file, write_card_file
from ubongo_desktop.storage.text import decode
from ubongo_desktop.storage.writing import write_whole

SET = asset("pieces", "family.json").read_text()
CARD = Card("Žofie <b>", 0, box.deck().cards[40].by_face)


def one_piece(**changes):
    return {"name": "a", "colour": "red", "layers": ["##"]} | changes


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_set_file_as_windows_saves_it(tmp_path, encoding):
    (tmp_path / "set.json").write_bytes(SET.replace("\n", "\r\n").encode(encoding))
    assert box.set_argument(str(tmp_path / "set.json")) == FAMILY


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("[" * 60_000, "nested too deeply"),
        ('{"pieces": ' + "[" * 900 + "]" * 900 + "}", "holds \\[...\\] where"),
        ('{\n"pieces": [,]}', "line 2 is not valid JSON"),
        ("1" * 9000, "too long"),
        ('{"pieces": [], "pieces": []}', "key 'pieces' is repeated"),
        ("[]", "'pieces' is missing"),
        ([], "no pieces"),
        ([one_piece(layers=["#.#"])], "several parts"),
        ([one_piece(layers=["#", ".#"])], "several parts"),
        ([one_piece(layers=[".."])], "no cubes"),
        ([one_piece(layers=["#" * 50_000])], "limit of 32"),
        ([one_piece(layers="##")], "'layers' holds '##'"),
        ([one_piece(colour="pink")], "unknown colour 'pink'"),
        ([one_piece(name="a,b")], "cannot name a piece"),
        ([one_piece(), one_piece()], "'a' is repeated"),
        ([one_piece(name=f"p{n}") for n in range(17)], "limit of 16"),
    ],
    ids=range(16),
)
def test_a_bad_set_names_the_cause(content, cause):
    with pytest.raises(BadInput, match=cause):
        box.parse_set(content if isinstance(content, str) else json.dumps({"pieces": content}))


def test_a_card_moves_between_machines_as_a_file(tmp_path):
    write_card_file(tmp_path / "card.ubongo", CARD)
    assert read_card_file(tmp_path / "card.ubongo") == CARD
    with pytest.raises(BadInput, match="later version"):
        parse_card_file('{"format": 2}')


def test_a_file_is_written_whole_or_not_at_all(tmp_path, monkeypatch):
    path = tmp_path / "out.pdf"
    write_whole(path, b"old", replace=False)
    with pytest.raises(BadInput, match="there already"):
        write_whole(path, b"new", replace=False)

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(BadInput, match="No space left"):
        write_whole(path, b"new", replace=True)
    assert [(each.name, each.read_bytes()) for each in tmp_path.iterdir()] == [("out.pdf", b"old")]


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text("#./ a\n\ud800", max_size=6),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=4,
)


@st.composite
def damaged(draw, text):
    """The good file, with one value anywhere in it swapped for any other."""
    root = node = json.loads(text)
    while True:
        key = draw(st.sampled_from(list(node) if isinstance(node, dict) else range(len(node))))
        if not isinstance(node[key], dict | list) or draw(st.integers(0, 3)) == 0:
            node[key] = draw(ANY_JSON)
            return json.dumps(root).encode()
        node = node[key]


@pytest.mark.parametrize(
    ("parse", "good", "kind"),
    [
        (box.parse_set, SET, PieceSet),
        (parse_card_file, json.dumps({"format": 1, "card": codec.whole_card_json(CARD)}), Card),
    ],
    ids=["set", "card"],
)
@settings(max_examples=400)
@given(data=st.data())
def test_any_bytes_give_a_result_or_our_own_error(parse, good, kind, data):
    try:
        assert isinstance(parse(decode(data.draw(st.binary() | damaged(good)))), kind)
    except BadInput as error:
        assert len(str(error).encode().splitlines()) == 1
