import codecs
import os

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ubongo_desktop.model import Area, BadInput
from ubongo_desktop.storage.area_file import area_argument, parse_area, read_area
from ubongo_desktop.storage.text import decode

CLEAN = ".###/####/##.."
TEXT = ".###\n####\n##..\n"
FORMS = {
    "letters": "-xxx\nxxxx\nxx--",
    "capitals": "_XXX\nXXXX\nXX__",
    "rings": ".ooo\noooo\noo..",
    "digits": "0111\n1111\n1100",
    "mixed": ".#xX\no1##\nxx-_",
    "spaces and short rows": " ###\n####\n##",
    "short rows": ".###\n####\n##",
    "indented": "    .###\n    ####\n    ##..",
    "indented by tabs": "\t ###\n\t####\n\t##",
    "trailing blanks": ".### \t\n####\t\n##..  ",
    "empty lines": "\n\n.###\n\n####\n \n##..\n\n",
    "title": "My card no. 1\n" + TEXT,
    "title of marks": "Box\n" + TEXT,
    "comment": "# level 1\n" + TEXT,
    "underlined title": "Karta\n=====\n\n" + TEXT,
    "two titles": "Karta\n-----\nod babičky\n" + TEXT,
    "crlf": TEXT.replace("\n", "\r\n"),
    "cr": TEXT.replace("\n", "\r"),
    "doubled cr": TEXT.replace("\n", "\r\r\n"),
    "commas": ",x,x,x\nx,x,x,x\nx,x,,",
    "semicolons": "sep=;\n0;1;1;1\n1;1;1;1\n1;1;0;0\n;;;",
    "tabs": "\t#\t#\t#\n#\t#\t#\t#\n#\t#\t\t",
    "quoted": '"","x","x","x"\n"x","x","x","x"\n"x","x"',
    "padded cells": "., #, #, #\n#, #, #, #\n#, #, ., .",
    "sheet with a title": "Moje karta;;;;\n;;;;\n;;x;x;x\n;x;x;x;x\n;x;x;;",
    "rows in one column": '.###,,\n"####",,\n##..,,',
    "spaced out": ". # # #\n# # # #\n# # . .",
    "inline": CLEAN,
    "no-break spaces": "\xa0###\n####\n##\x1a",
}
ENCODINGS = {
    "utf-8": b"", "utf-8-sig": b"", "utf-16": b"", "utf-16-le": b"", "utf-16-be": codecs.BOM_UTF16_BE,
    "utf-32": b"", "cp1250": b"", "cp852": b"",
}  # fmt: skip


def read(tmp_path, data):
    (tmp_path / "area.txt").write_bytes(data)
    return str(read_area(tmp_path / "area.txt"))


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_clean_result(tmp_path, form):
    assert read(tmp_path, FORMS[form].encode()) == CLEAN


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
        (b"#" * 70_000, "64 KiB"),
    ],
    ids=range(6),
)
def test_a_file_of_another_kind(tmp_path, data, cause):
    with pytest.raises(BadInput, match=f"'area.txt': .*{cause}"):
        read(tmp_path, data)


def test_an_argument_is_a_drawing_or_a_path(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    assert str(area_argument(CLEAN)) == str(area_argument(".xxx/xxxx/xx")) == CLEAN
    for argument, cause in [
        (tmp_path, "folder"),
        (tmp_path / "pipe", "not an ordinary file"),
        ("area.txt", "no such file"),
        ("##/#?", "'\\?' cannot stand"),
        ("", "no squares"),
        ("a" * 5000, "cannot be read"),
        ("a\0b", "no such file"),
    ]:
        with pytest.raises(BadInput, match=cause):
            area_argument(str(argument))


@settings(max_examples=800)
@given(st.binary() | st.text('#xo1.-0 ,;\t"\r\n/ab', max_size=40).map(str.encode))
def test_any_bytes_give_an_area_or_our_own_error(data):
    try:
        assert isinstance(parse_area(decode(data)), Area)
    except BadInput as error:
        assert len(str(error).splitlines()) == 1
