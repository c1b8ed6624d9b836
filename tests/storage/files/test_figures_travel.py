"""A figure in a code, a card file, a challenge, a reply and the database."""

import json
from contextlib import closing
from datetime import date

import pytest

from tests.challenges import FOX, made_up_reply, solved_in
from tests.things import CRANE, DOG, SOMA, STAIRS, built, figure, figure_tasks
from ubongo_desktop.content.box import box_sets
from ubongo_desktop.model.cards.codes import read_code, task_code
from ubongo_desktop.model.errors import BadInput
from ubongo_desktop.model.play.attempt import Attempt, Outcome
from ubongo_desktop.model.play.challenge import Challenge, Recording
from ubongo_desktop.model.puzzle.card import Card
from ubongo_desktop.storage.files.card_file import parse_card_file, read_card_file, write_card_file
from ubongo_desktop.storage.files.challenge_file import challenge_json, parse_challenge_json
from ubongo_desktop.storage.files.reply_text import read_replies, reply_text
from ubongo_desktop.storage.records.attempts import AttemptRecord
from ubongo_desktop.storage.records.results import Mode
from ubongo_desktop.storage.rows import read_task
from ubongo_desktop.storage.store import Store

# The last two have the same area, layers and pieces.
TASKS = [
    figure(DOG)[0],
    figure(CRANE)[0],
    figure("+".join(["##/##"] * 8))[0],
    figure("##+..+##/#.")[0],
    figure("##/#.+..+##")[0],
]


def test_a_code_holds_a_figure_and_reads_the_same_for_good():
    assert read_code("201M-4NBQ-SH3N-VF8", box_sets()) == TASKS[0]
    for task in [*TASKS, *figure_tasks("family", "soma"), *figure("+".join(["###/###/###"] * 3), SOMA)]:
        assert read_code(task_code(task, box_sets()), box_sets()) == task


def test_only_a_figure_needs_the_new_card_file(tmp_path):
    for number, (task, version) in enumerate([(STAIRS, 1), *((task, 2) for task in TASKS)]):
        write_card_file(path := tmp_path / f"{number}.ubongo", card := Card.of("Mine", 0, [task]))
        assert (read_card_file(path), json.loads(path.read_bytes())["format"]) == (card, version)
    with pytest.raises(BadInput, match="layers"):
        parse_card_file(path.read_text(encoding="utf-8").replace('"layers": 3', '"layers": 2'))


def test_a_challenge_and_its_reply_hold_figures():
    challenge = Challenge("Ema", FOX, tuple(Recording.of(solved_in(task, 12)) for task in (STAIRS, *TASKS)))
    text = challenge_json(challenge)
    assert json.loads(text)["format"] == 2
    read = parse_challenge_json(text)
    assert [each.task for each in read.builds] == [STAIRS, *TASKS]
    [reply] = read_replies(reply_text(made_up_reply(challenge, [24.0] * 6)), lambda _: read)
    assert [each.build().placements for each in reply.builds] == [
        built(t).placements for t in (STAIRS, *TASKS)
    ]


def test_the_database_tells_figures_apart(tmp_path):
    with closing((store := Store(tmp_path / "ubongo.sqlite3")).database):
        for task in TASKS:
            attempt = Attempt(task, Outcome.SOLVED, 9.0, tuple(built(task).moves))
            record = AttemptRecord("Ema", attempt, "figures", 1, Mode.MATCH, date(2026, 1, 1))
            store.database.write(store.attempts.stored(record))
        assert (
            store.database.read("SELECT area, layers, pieces FROM tasks ORDER BY id", (), read_task) == TASKS
        )
