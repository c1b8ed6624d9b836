"""Input past a limit is refused by its size, before any work. The memory that a reader takes shows that."""

import json
import tracemalloc

import pytest

from tests.challenges import made_up_challenge, made_up_reply
from tests.storage.family import DAY
from ubongo_desktop.content.box import box_sets, parse_set, set_argument
from ubongo_desktop.model.cards.card_ids import read_card_id
from ubongo_desktop.model.cards.codes import read_code, task_code
from ubongo_desktop.model.errors import BadInput
from ubongo_desktop.model.play.challenge import Reply
from ubongo_desktop.model.play.names import clean_name, told_apart
from ubongo_desktop.storage.files import reply_text
from ubongo_desktop.storage.files.area_file import area_argument, parse_area, read_area
from ubongo_desktop.storage.files.backup_file import read_backup
from ubongo_desktop.storage.files.card_file import read_card_file
from ubongo_desktop.storage.files.challenge_file import (
    challenge_json,
    parse_challenge_file,
    read_challenge_file,
)

CHALLENGE = made_up_challenge()
# Unicode sorts a run of accents in quadratic time.
ACCENTS = "a" + "\u0301\u0316" * 31_000


def peak_while_refusing(read, given, why):
    tracemalloc.start()
    try:
        with pytest.raises(BadInput, match=why):
            read(given)
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def piece(layers):
    return [{"name": "a", "colour": "red", "layers": layers}]


def challenge_with(**changes):
    data = json.loads(challenge_json(CHALLENGE))
    data["builds"][0] |= changes
    return f'<script id="ubongo-challenge">{json.dumps(data)}</script>'


def full_width(text):
    return "".join("\u3000" if each == " " else chr(ord(each) + 0xFEE0) for each in text)


TEXTS = {
    "a challenge's area": (parse_challenge_file, challenge_with(area="#" * 1_900_000), "changed"),
    "a smaller one": (parse_challenge_file, challenge_with(area="#" * 100_000), "changed"),
    "a challenge's piece": (
        parse_challenge_file,
        challenge_with(pieces=piece(["#" * 1000] * 100)),
        "changed",
    ),
    "a set's piece": (parse_set, json.dumps({"pieces": piece(["#" * 1000] * 60)}), "32 cubes"),
    "a pasted row": (parse_area, "#" * 65_000, "4096 marks"),
    "pasted rows": (parse_area, "#\n" * 32_000, "4096 marks"),
    "pasted slashes": (parse_area, "#" + "/" * 65_000 + "#", "4096 marks"),
    "a long paste": (parse_area, "#" * 10**6, "64 KiB"),
    "an argument": (area_argument, "#" * 60_000, "4096 marks"),
    "a long argument": (area_argument, "x" * 120_000, "64 KiB"),
    "a code": (lambda text: read_code(text, box_sets()), ACCENTS * 9, "too long"),
    "a reply": (lambda text: reply_text.read_replies(text, {}.get), ACCENTS * 9, "too long"),
}


@pytest.mark.parametrize("case", TEXTS)
def test_a_text_past_a_limit_takes_no_memory(case):
    box_sets()
    assert peak_while_refusing(*TEXTS[case]) < 500_000


@pytest.mark.parametrize("size", [10**8, 2**31])
def test_a_huge_file_is_not_read(store, tmp_path, size):
    path = tmp_path / "film"
    with path.open("wb") as file:
        file.truncate(size)
    for read in (read_area, read_card_file, read_challenge_file, lambda path: set_argument(str(path))):
        assert peak_while_refusing(read, path, "past the limit") < 100_000
    assert peak_while_refusing(lambda path: read_backup(store.database, path), path, "not a backup") < 100_000


def test_no_long_run_of_accents_is_normalised(monkeypatch):
    lengths, normalize = [], reply_text.unicodedata.normalize
    monkeypatch.setattr(
        "unicodedata.normalize", lambda form, text: lengths.append(len(text)) or normalize(form, text)
    )
    assert (read_card_id(ACCENTS), reply_text.has_reply_mark(ACCENTS), clean_name(ACCENTS)[0]) == (
        None,
        False,
        "á",
    )
    assert told_apart([ACCENTS, ACCENTS])[1].endswith(" (2)")
    assert 0 < max(lengths) < 1100


def test_codes_and_replies_may_be_in_full_width_letters(store):
    task, reply = CHALLENGE.builds[0].task, made_up_reply(CHALLENGE, (20.0,))
    assert read_code(full_width(task_code(task, box_sets())), box_sets()) == task
    assert read_card_id(full_width("2-07")).text == "2-07"
    assert reply_text.read_replies(full_width(reply_text.reply_text(reply)), lambda _: CHALLENGE) == [reply]


@pytest.mark.parametrize(("typed", "shown"), [("EMA", "EMA (2)"), ("\u200b", "?"), ("Granny", "Granny")])
def test_a_reply_never_has_the_senders_name_or_none_and_only_the_first_counts(store, typed, shown):
    store.challenges.note_sent("Ema", CHALLENGE, DAY)
    slow, quick = (made_up_reply(CHALLENGE, (seconds,), typed) for seconds in (40.0, 9.0))
    assert Reply.of(CHALLENGE, typed, slow.look, slow.builds).name == shown
    taken = [
        store.challenges.take_replies(reply_text.reply_text(each), DAY)[0] for each in (slow, quick, slow)
    ]
    assert [(duel.opponent, duel.counts, new) for duel, new in taken] == [
        (shown, True, True),
        (shown, False, True),
        (shown, True, False),
    ]
    tally = store.challenges.tally(taken[0][0])
    assert (tally.won, tally.lost) == (1, 0)
