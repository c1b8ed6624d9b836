import codecs
import os
import sys
from contextlib import suppress
from itertools import product

import pytest

from tests.storage.files.typed_areas import CLEAN, FORMS, TEXT
from ubongo_desktop.model.errors import BadInput
from ubongo_desktop.storage.files.area_file import Reading, area_argument, parse_area, read_area

ENCODINGS = {
    "utf-8": b"", "utf-8-sig": b"", "utf-16": b"", "utf-16-le": b"", "utf-16-be": codecs.BOM_UTF16_BE,
    "utf-32": b"", "cp1250": b"", "cp852": b"",
}  # fmt: skip


def read(tmp_path, data):
    (tmp_path / "area.txt").write_bytes(data)
    return str(read_area(tmp_path / "area.txt").area)


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_clean_result(tmp_path, form):
    assert read(tmp_path, FORMS[form].encode()) == CLEAN


@pytest.mark.parametrize(
    "text",
    ["x,x,x\n,,\nx,x,x", "x\tx\tx\n\t\t\nx\tx\tx", 'x;x;x\n"";"";""\nx;x;x', "xxx//xxx", "x x x//. x x x"],
)
def test_a_row_with_no_squares_stays(text):
    rows = str(parse_area(text).area).split("/")
    assert [row.count("#") for row in rows] == [3, 0, 3]


def test_what_was_passed_over_is_told():
    reading = parse_area("\n#1\nMy card\n\n.###\n\n####\n##..\n\n")
    assert [(line.number, line.text) for line in reading.titles] == [(2, "#1"), (3, "My card")]
    assert (str(reading.area), reading.empty) == (CLEAN, (6,))
    assert parse_area(TEXT + "\n") == Reading(reading.area)


@pytest.mark.parametrize("rows", ["###/###", ".###/####/##..", "xxx/xx./.xx", "0111/1111/1100", "#/##/###"])
def test_no_single_slip_drops_or_adds_a_row(rows):
    text = rows.replace("/", "\n")
    for at, slip in product(range(len(text)), "23acs*+?@£§■=~"):
        if text[at] != "\n":
            with suppress(BadInput):
                reading = parse_area(text[:at] + slip + text[at + 1 :])
                pytest.fail(f"{slip} at {at} gave {reading}")


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_every_encoding(tmp_path, encoding):
    assert read(tmp_path, ENCODINGS[encoding] + f"Příliš žluťoučký\r\n{TEXT}".encode(encoding)) == CLEAN


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (".#?#\n####", "line 1: '\\?' is neither"),
        (".#a#\n####", "line 1: 'a' is neither"),
        (TEXT + "by Eva", "line 4: 'b' is neither"),
        ("oxx\nxxo", "line 1: 'o' may be a square or a gap"),
        ("# # #\n# #", "line 1: the spaces may be gaps"),
        (".###\n ####\n##..", "line 2 is indented unlike"),
        ("x,xx\nx,x", "line 1: the cell 'xx'"),
        ("10\n" + TEXT, "line 1 may be a title"),
        (TEXT + "1", "line 4 may be a title"),
        ("#1\n##\n#.", "line 1 may be a title"),
        ("oo\n" + TEXT, "line 1 may be a title"),
        ("Karta\n#####\n" + TEXT, "line 2 may be a title"),
        ("222\n111\n111", "line 1: '2' is neither"),
        ("23\n111\n111", "line 1: '2' is neither"),
        ("Title\n.***\nxxx.\nxx..", "line 2: '\\*' is neither"),
        ("■■■■■\nxxx", "line 1: '■' is neither"),
        ("#N/A,1,1\n1,1,0", "line 1: 'N' is neither"),
        ("NaN,1,1\n1,1,0", "line 1: 'N' is neither"),
        (".### top row\n####", "line 1: 't' is neither"),
        ("xcx\nxxx", "line 1: 'c' is neither"),
        ("aaa\nxxx", "line 1: 'a' is neither"),
        ("#x#\n###", "line 1: 'x' may be a square or a gap"),
        ("###\n\n###", "line 2 is empty"),
        ("x\nx\n\nx", "line 3 is empty"),
        ("[(0,0),\n(1,0),(1,0)]", "line 2: the square \\(1,0\\) is listed twice"),
        ("[(0,0),\n(1.5,0)]", "line 2: '1.5,0' is not a pair"),
        ("(O,0),\n(1,0),\n(2,0)", "line 1: 'O,0' is not a pair"),
        ("[(0,0,0),(1,0,0)]", "line 1: '0,0,0' is not a pair"),
        ("[[1,0],[1,1],[0,1]]", "line 1 may list squares or rows"),
        ("[(0,0),(40,0)]", "12 x 12"),
        ("##./##.\n###/###", "line 1 holds several rows, so the lines may be layers"),
        ("Bed\n##\n\n##/##", "line 4 holds several rows"),
        ("Bed\n***\n**.", "line 2: '\\*' is neither"),
        ("Bed\n***", "line 2: '\\*' is neither"),
        ("Only a title", "line 1"),
        ("...\n...", "no squares"),
        ("#" * 13, "12 x 12"),
    ],
)
def test_what_is_ambiguous_names_the_line_and_the_cause(text, message):
    with pytest.raises(BadInput, match=message):
        parse_area(text)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (codecs.BOM_UTF8 + b" \n", "empty"),
        (b"\x89PNG\r\n" + bytes(100_000), "picture"),
        (b"PK\3\4....", "workbook"),
        (b"#\0\0\1\2", "not a text file"),
        ("×××\n××.".encode("cp1252"), "line 1 has a letter .* UTF-8"),
        ("×××\nxxx\nxx.".encode("cp1252"), "line 1 has a letter .* UTF-8"),
        (b"#" * 70_000, "64 KiB"),
    ],
    ids=range(8),
)
def test_a_file_of_another_kind(tmp_path, data, cause):
    with pytest.raises(BadInput, match=f"'area.txt': .*{cause}"):
        read(tmp_path, data)


@pytest.mark.skipif(sys.platform == "win32", reason="there a pipe cannot lie in a folder")
def test_a_pipe_is_not_waited_for(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(BadInput, match="not an ordinary file"):
        area_argument(str(tmp_path / "pipe"))


def test_an_argument_is_a_drawing_or_a_path(tmp_path):
    assert all(str(area_argument(FORMS[form]).area) == CLEAN for form in ("inline", "pairs", "title"))
    assert str(area_argument(".xxx/xxxx/xx").area) == str(area_argument(".×××/××××/××").area) == CLEAN
    for argument, cause in [
        (tmp_path, "folder"),
        ("area.txt", "no such file"),
        ("##/#?", "'\\?' cannot stand"),
        ("121/111/110", "line 1: '2' is neither"),
        ("**./***", "'\\*' is neither"),
        ("", "no squares"),
        ("a" * 5000, "no such file" if sys.platform == "win32" else "cannot be read"),
        ("a\0b", "no such file"),
    ]:
        with pytest.raises(BadInput, match=cause):
            area_argument(str(argument))
