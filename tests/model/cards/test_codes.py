import pytest

from tests.things import CLASSIC, FAMILY, STAIRS, deck_tasks, task
from ubongo_desktop.model.cards.codes import _sealed, read_code, task_code
from ubongo_desktop.model.errors import BadInput
from ubongo_desktop.model.puzzle.card import Area, Task
from ubongo_desktop.model.puzzle.pieces import Piece

SETS = (FAMILY, CLASSIC)
CODE = "051Q-W0TE-HTS0"


def test_a_code_that_was_given_out_reads_the_same_for_good():
    assert task_code(STAIRS, SETS) == CODE
    assert (
        read_code(f" {CODE.lower().replace('-', ' ').replace('0', 'o').replace('1', 'l')}\n", SETS) == STAIRS
    )


def test_every_task_of_the_deck_has_a_short_code():
    for card, roll in deck_tasks():
        code = task_code(card.task(roll), SETS)
        assert len(code) <= 16
        assert read_code(code, SETS) == card.task(roll)


def test_other_sets_and_layers():
    classic = task("##/##", "blue-d,green-a,red-d", 3, CLASSIC)
    assert read_code(task_code(classic, SETS), SETS) == classic
    own = Task(
        Area.parse("##/##").raised(2),
        (Piece.drawn("a", "red", ["##/.#", "#"], 0), Piece.drawn("b", "blue", ["#./##", "#"], 5)),
    )
    back = read_code(task_code(own, SETS), SETS)
    assert {(p.colour, p.cubes, p.mark) for p in back.pieces} == {
        (p.colour, p.cubes, p.mark) for p in own.pieces
    }


def test_every_single_slip_is_noticed():
    plain = CODE.replace("-", "")
    slips = {
        plain[:i] + new + plain[i + cut :]
        for i in range(len(plain) + 1)
        for cut in (0, 1)
        for new in ["", *"0123456789ABCDEFGHJKMNPQRSTVWXYZ"]
    }
    slips |= {plain[:i] + plain[i + 1] + plain[i] + plain[i + 2 :] for i in range(len(plain) - 1)}
    for slip in slips - {plain}:
        with pytest.raises(BadInput, match="slip"):
            read_code(slip, SETS)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("AB?D", "never has '\\?'"),
        ("A" * 5000, "too long"),
        (_sealed(b"\x20\x11\x01"), "later version"),
    ],
)
def test_other_messages(text, cause):
    with pytest.raises(BadInput, match=cause):
        read_code(text, SETS)


@pytest.mark.parametrize(
    "pasted",
    [
        *(CODE.replace("-", dash) for dash in "‐‑‒–—―−﹣－ー\xad\u200b\u2060\xa0\n"),
        f"\ufeff\u200e\u2068{CODE}\u2069\ufe0f",
        f"“{CODE}”.",
        "０５１Ｑ－Ｗ０ＴＥ－ＨＴＳ０",
    ],
    ids=ascii,
)
def test_a_code_survives_a_chat_or_a_word_processor(pasted):
    assert read_code(pasted, SETS) == STAIRS
