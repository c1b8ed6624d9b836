"""The data in a challenge's file, and the reply."""

import textwrap
from dataclasses import replace
from random import Random

import pytest

from tests.challenges import FOX, made_up_challenge, made_up_reply, solved_in
from ubongo_desktop.model.errors import BadInput
from ubongo_desktop.model.play.attempt import Attempt, Outcome
from ubongo_desktop.model.play.challenge import MOST_MOVES, Challenge, Recording
from ubongo_desktop.model.puzzle.build import Build, Clear, Lift, Place, Redo, Undo
from ubongo_desktop.storage.files import challenge_file, reply_text
from ubongo_desktop.storage.files.challenge_file import (
    challenge_element,
    challenge_id,
    parse_challenge_file,
    read_challenge_file,
)
from ubongo_desktop.storage.files.reply_text import read_replies, reply_bytes

CHALLENGE = made_up_challenge((30.0, 12.3, 45.0))
REPLY = made_up_reply(CHALLENGE, (20.0, 12.3, None), detours=2)
TEXT = reply_text.reply_text(REPLY)
PAGE = f"<!doctype html><p>Hello</p>{challenge_element(CHALLENGE)}<script>play()</script>"


def read(text, challenge=CHALLENGE):
    return read_replies(text, {challenge_id(challenge): challenge}.get)


def sealed(data):
    return f"UBONGO-REPLY {reply_text._sealed(data)} UBONGO"


def attempt(build, outcome=Outcome.SOLVED, unseen=0.0):
    return Attempt(build.task, outcome, build.seconds - unseen, tuple(build.moves))


def test_a_challenge_takes_the_last_nine_solves_without_their_head_starts():
    builds = [each.build() for each in made_up_challenge([20.04] * 11).builds]
    real_pieces, shown = attempt(Build(builds[0].task)), attempt(builds[1], Outcome.SHOWN)
    challenge = Challenge.of("Ema", FOX, [*(attempt(b, unseen=2) for b in builds), real_pieces, shown])
    assert [each.task for each in challenge.builds] == [build.task for build in builds[2:]]
    assert {each.seconds for each in challenge.builds} == {18.0}
    assert Challenge.of("Ema", FOX, [real_pieces, shown]) is None


def test_a_name_from_an_early_release_is_cleaned_so_that_the_file_can_be_read():
    for name in ("E\u202ema\n", "\u200b", "a" * 199 + " b"):
        challenge = Challenge.of(name, FOX, [attempt(CHALLENGE.builds[0].build())])
        assert parse_challenge_file(challenge_element(challenge)) == challenge


def test_a_very_long_build_is_sent_short_with_its_time():
    long = solved_in(CHALLENGE.builds[0].task, 500.0, detours=MOST_MOVES)
    (sent,) = Challenge.of("Ema", FOX, [attempt(long)]).builds
    assert len(sent.moves) == len(long.task.pieces)
    assert sent.build().solved and sent.seconds == sent.build().seconds == 500.0


def test_a_task_goes_to_the_quicker_and_a_level_one_to_neither():
    assert REPLY.score == (1, 1)
    assert made_up_reply(CHALLENGE, (29.9, 12.2, 45.1)).score == (1, 2)


@pytest.mark.parametrize("name", ["Ema", "</script><script>alert(1)</script>", "<!--", "שרה 🦊 & \\ \" '"])
def test_a_name_stays_text_in_the_file(name):
    challenge = replace(CHALLENGE, name=name)
    element = challenge_element(challenge)
    assert element.isascii() and element.count("<") == 2
    assert parse_challenge_file(element) == challenge


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (PAGE[: len(PAGE) // 2], "cut short or changed"),
        (PAGE.replace("30.0", "31.0"), "cut short or changed"),
        (PAGE.replace("Ema", "Eva"), "cut short or changed"),
        (PAGE.replace('"format":1', '"format":3'), "later version"),
        ("<html><script>ubongo-challenge</script></html>", "no challenge in it"),
        (PAGE + " " * challenge_file.LARGEST, "past the limit of 2048 KiB"),
    ],
    ids=["cut", "time", "name", "later", "other", "large"],
)
def test_a_bad_file_is_refused_in_plain_words(tmp_path, text, why):
    (tmp_path / "c.html").write_text(text)
    with pytest.raises(BadInput, match=why):
        read_challenge_file(tmp_path / "c.html")


def test_a_challenge_is_checked_by_the_rules_even_if_its_id_is_right():
    first = CHALLENGE.builds[0]
    for moves in (first.moves[:-1], (replace(first.moves[0], move=Undo()), *first.moves)):
        with pytest.raises(BadInput, match="changed"):
            parse_challenge_file(challenge_element(replace(CHALLENGE, builds=(replace(first, moves=moves),))))


@pytest.mark.parametrize(
    "pasted",
    [
        TEXT,
        TEXT.lower(),
        f"Ubongo! Here is my ubongo reply: “{TEXT}”. Love, Granny. Ubongo is fun",
        textwrap.indent(textwrap.fill(TEXT, 17), "> > ").replace("\n", "\r\n"),
        textwrap.indent(textwrap.fill(TEXT, 30), "&gt; "),
        "```\n" + "\u200b".join(TEXT).replace(" ", "\xa0").replace("-", "–") + "\n```",
        "".join(chr(ord(letter) + 0xFEE0) if letter != " " else "\u3000" for letter in TEXT),
        f"{TEXT[:60]}… (more)\n{TEXT}\n\nGranny wrote:\n> {TEXT}",
    ],
    ids=["plain", "lower", "words", "quoted", "markup", "invisible", "wide", "thread"],
)
def test_a_reply_survives_a_chat(pasted):
    assert read(pasted) == [REPLY]


def test_every_kind_of_move_survives():
    solved = CHALLENGE.builds[0].build()
    first, build = solved.placements[0], Build(solved.task)
    for second, move in enumerate([Place(first), Undo(), Redo(), Lift(first.piece), Place(first), Clear()]):
        build.play(move, second * 100.1)
    reply = replace(REPLY, builds=(Recording.of(build, 900.0), *REPLY.builds[1:]))
    assert read(reply_text.reply_text(reply)) == [reply]


def test_no_cut_or_changed_letter_of_a_reply_passes():
    for place in range(len("UBONGO-REPLY "), len(TEXT)):
        other = "7" if TEXT[place] != "7" else "8"
        for text in (TEXT[:place], TEXT[:place] + other + TEXT[place + 1 :]):
            with pytest.raises(BadInput, match="cut short or changed"):
                read(text)


@pytest.mark.parametrize(
    ("pasted", "why"),
    [
        ("Hello", "no reply in that"),
        (sealed(b"\2anything"), "later version"),
        (sealed(b"\1" + bytes(8)), "not made here"),
        (sealed(reply_bytes(REPLY)[:-3] + bytes([1, 5, 33, 0])), "rules do not allow"),
        (sealed(reply_bytes(REPLY) + b"\0"), "changed"),
        (TEXT + " " * 70_000, "too long"),
        (sealed(reply_bytes(REPLY) + bytes(3000)), "too long"),
    ],
    ids=["none", "later", "strange", "illegal", "more", "large", "long"],
)
def test_a_bad_reply_is_refused_in_plain_words(pasted, why):
    with pytest.raises(BadInput, match=why):
        read(pasted)


def test_the_longest_race_fits_one_message_and_keeps_its_times():
    challenge = made_up_challenge([60.0] * 9, level=4)
    reply = made_up_reply(challenge, [3000.0 + each for each in range(9)], "🦊" * 200, detours=12)
    text = reply_text.reply_text(reply)
    assert len(text) < 1900
    (back,) = read(text, challenge)
    assert [each.seconds for each in back.builds] == [each.seconds for each in reply.builds]
    assert all(each.solved for each in back.builds)
    assert 0 < sum(map(Recording.__eq__, back.builds, reply.builds)) < 9


def garbled(data, random):
    data = bytearray(data)
    for _ in range(random.randint(1, 3)):
        at = random.randrange(len(data))
        data[at : at + random.choice((0, 1, 1, 1, 5))] = random.randbytes(random.choice((0, 1, 1, 1, 3)))
    return bytes(data)


def test_fuzzed_replies_with_a_right_checksum_are_refused_or_legal():
    random, passed = Random(1), 0
    for _ in range(500):
        try:
            (reply,) = read(sealed(garbled(reply_bytes(REPLY), random)))
        except BadInput:
            continue
        passed += 1
        assert all(each.build().solved == each.solved for each in reply.builds)
        assert read(reply_text.reply_text(reply))[0].builds == reply.builds
    assert 10 < passed < 350


def test_a_fuzzed_challenge_is_refused_or_unchanged():
    random, refused = Random(2), 0
    values = ["null", "-1", "1e999", "NaN", "[]", "{}", '"\\ud800"', "9" * 30, "true", '""', "[" * 5000]
    for number in range(600):
        parts = PAGE.split(",")
        at = random.randrange(len(parts))
        parts[at] = "".join(parts[at].rpartition(":")[:2]) + random.choice(values)
        text = ",".join(parts) if number % 2 else garbled(PAGE.encode(), random).decode(errors="replace")
        try:
            assert parse_challenge_file(text) == CHALLENGE
        except BadInput:
            refused += 1
    assert refused > 500
