import json

import pytest

from tests.things import FAMILY
from ubongo_desktop.content import box
from ubongo_desktop.model.errors import BadInput
from ubongo_desktop.model.puzzle.card import Card
from ubongo_desktop.resources import asset
from ubongo_desktop.storage.files.card_file import parse_card_file, read_card_file, write_card_file
from ubongo_desktop.storage.files.writing import write_whole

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
        ('{"pieces": ' + "[" * 900 + "]" * 900 + "}", "Expected `object`, got `array`"),
        ('{\n"pieces": [,]}', "line 2 is not valid JSON"),
        ("1" * 9000, "too long"),
        ('{"pieces": [], "pieces": []}', "key 'pieces' is repeated"),
        ("[]", "Expected `object`"),
        ("{}", "missing required field `pieces`"),
        ([], "no pieces"),
        ([one_piece(layers=["#.#"])], "several parts"),
        ([one_piece(layers=["#", ".#"])], "several parts"),
        ([one_piece(layers=[".."])], "no cubes"),
        ([one_piece(layers=["#" * 4000])], "limit of 32"),
        ([one_piece(layers="##")], r"got `str` - at `\$.pieces\[0\].layers"),
        ([one_piece(colour="pink")], "unknown colour 'pink'"),
        ([one_piece(name="a,b")], "cannot name a piece"),
        ([one_piece(), one_piece()], "'a' is repeated"),
        ([one_piece(name=f"p{n}") for n in range(17)], "limit of 16"),
    ],
    ids=range(17),
)
def test_a_bad_set_names_the_cause(content, cause):
    with pytest.raises(BadInput, match=cause):
        box.parse_set(content if isinstance(content, str) else json.dumps({"pieces": content}))


def test_a_name_in_a_windows_code_page_is_refused_and_not_garbled(tmp_path):
    (tmp_path / "set.json").write_bytes(SET.replace('"red4"', '"růžová"', 1).encode("cp1250"))
    line = SET[: SET.index('"red4"')].count("\n") + 1
    with pytest.raises(BadInput, match=f"line {line} has a letter .* save the file as UTF-8"):
        box.set_argument(str(tmp_path / "set.json"))


@pytest.mark.parametrize("mark", [2, 2.0, "2"])
def test_a_whole_number_as_people_write_it(mark):
    assert box.parse_set(json.dumps({"pieces": [one_piece(mark=mark)]})).pieces[0].mark == 2


def test_a_card_moves_between_machines_as_a_file(tmp_path):
    write_card_file(tmp_path / "card.ubongo", CARD)
    assert read_card_file(tmp_path / "card.ubongo") == CARD
    with pytest.raises(BadInput, match="later version"):
        parse_card_file('{"format": 3}')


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
