import json

import pytest

from tests.things import DOG, figure
from ubongo_desktop.cli import main
from ubongo_desktop.model.errors import BadInput
from ubongo_desktop.model.puzzle.space import Space
from ubongo_desktop.storage.files.area_file import area_argument, parse_area
from ubongo_desktop.storage.files.figure_file import parse_soma

SOMA_DOG = "# A dog\n..oo\n..oo  # its head\n\n\nooo\n*x@\n# legs\no o\no.o.\n"


@pytest.mark.parametrize(
    "typed",
    [
        DOG,
        DOG.replace("#", "x").replace(".", "-"),
        DOG.replace("+", " + "),
        DOG.replace("+", "＋"),
        DOG.replace("+", "+\r\n"),
        "Anna + Ben's dog\n\n" + DOG.replace("/", "\n").replace("+", "\n\n+\n\n"),
        "  " + DOG.replace("/", "\n  ").replace("+", "\n+\n  "),
        f'"{DOG}",,\n',
        "#.#/#.#+###/###+..##/..##",
    ],
    ids=ascii,
)
def test_plus_parts_layers_however_they_are_typed(typed):
    assert area_argument(typed).figure == Space.parse(DOG)


def test_layers_keep_their_places():
    assert area_argument("/.#+##").figure.drawings == ["../.#", "##/.."]
    assert parse_area("Anna + Ben\n##\n#.").figure is None


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("##++##", "layer 2 is empty"),
        ("+##", "layer 1 is empty"),
        ("##+", "layer 2 is empty"),
        ("# #+###", "' ' is neither"),
        ("##+#?", "'\\?' is neither"),
        ("##\n\n##\n+\n##", "line 2 is empty"),
        (" #\n##\n+\n##", "indented"),
        ("#+#\n###", "line of its own"),
        ("ox+xo", "square or a gap"),
        ("+".join("#" * 9), "9 layers are past the limit: use 1 to 8"),
        ("#" * 13 + "+#", "13 x 1"),
        ("+".join(["####/####"] * 4) + "+#", "33 cubes"),
    ],
)
def test_a_doubtful_figure_is_refused(typed, cause):
    with pytest.raises(BadInput, match=cause):
        area_argument(typed)


def test_a_soma_file_has_its_top_layer_first():
    assert parse_soma(SOMA_DOG) == Space.parse(DOG)
    assert parse_soma("oo..o\n").drawings == ["##..#"], "parts may stand apart"


@pytest.mark.parametrize(
    ("text", "cause"),
    [("oo\noz", "line 2: 'z' is a fixed piece"), ("o\to", "tab"), ("###\n##", "only comments")],
)
def test_a_bad_soma_file_names_the_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        parse_soma(text)


def test_solve_counts_figures_and_the_soma_cube(tmp_path, capsys):
    def counts(*arguments):
        assert main(["solve", *arguments, "--json"]) == 0
        return [each["solutions"] for each in json.loads(capsys.readouterr().out)]

    (cube := tmp_path / "cube.SOMA").write_text("ooo\nooo\nooo\n\n" * 3, encoding="utf-16")
    assert counts(str(cube)) == counts("###/###/###", "--layers", "3", "--set", "soma") == [11_520]
    assert (len(counts(DOG)), sum(counts(DOG, "--layers", "3"))) == (len(figure(DOG)), 37)
    assert main(["solve", DOG, "--layers", "2"]) == main(["play", DOG]) == 2
    assert len(capsys.readouterr().err.splitlines()) == 2
