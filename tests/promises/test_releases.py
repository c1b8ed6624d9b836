"""What a release's manual shows keeps working. Each JSON file is what that release gave, or added."""

import hashlib
import json
from datetime import date
from pathlib import Path

import pytest

from tests.promises.describing import flags
from tests.promises.talking import key_paths, talk
from ubongo_desktop.cli import main
from ubongo_desktop.cli.arguments import parser
from ubongo_desktop.content import box
from ubongo_desktop.model.cards.daily import task_of_the_day
from ubongo_desktop.model.cards.games import GAMES

RELEASES = {path.stem: json.loads(path.read_text("utf-8")) for path in Path(__file__).parent.glob("*.json")}
# Each is in the changelog, with its upgrade step.
CHANGED_DEFAULTS = {"ubongo print --paper": None}


def releases_with(section):
    names = sorted(name for name in RELEASES if section in RELEASES[name])
    return pytest.mark.parametrize("released", [RELEASES[name] for name in names], ids=names)


@releases_with("flags")
def test_released_flags_are_there_and_no_new_one_is_required(released):
    today, commands = flags(parser()), {name.rpartition(" ")[0] for name in released["flags"]}
    for name, then in released["flags"].items():
        assert today[name]["default"] == CHANGED_DEFAULTS.get(name, then["default"]), name
        assert today[name]["required"] <= then["required"], name
        assert set(then["choices"]) <= set(today[name]["choices"]), name
    for name in today.keys() - released["flags"].keys():
        assert not (today[name]["required"] and name.rpartition(" ")[0] in commands), name


@releases_with("output")
def test_released_commands_print_the_same(released, capsys):
    for command, output in released["output"].items():
        assert main(command.split()) == 0
        assert capsys.readouterr().out == output, command


@releases_with("deck")
def test_the_deck_is_the_same(released, capsys):
    assert main(["deck", "--json"]) == 0
    output = capsys.readouterr().out
    assert json.loads(output)[0] == released["deck"]["first"]
    assert hashlib.sha256(output.encode()).hexdigest() == released["deck"]["sha256"]


@releases_with("daily")
def test_the_tasks_of_the_day_are_the_same(released):
    for asked, then in released["daily"].items():
        game, day, level = asked.split()
        card, roll = task_of_the_day(box.pile(GAMES[game]), int(level), date.fromisoformat(day))
        assert f"{card.id} {roll} {card.area} {','.join(card.task(roll).names)}" == then, asked


def test_a_released_guest_plays_a_whole_match_and_finds_its_keys(ubongo):
    keys, answers = talk(ubongo)
    for released in RELEASES["8530604"], RELEASES["9de2a3b"]:
        assert set(released["keys"]) <= keys
        assert {request: answers[request] for request in released["requests"]} == released["requests"]


@releases_with("output_keys")
def test_released_commands_print_the_same_keys(released, capsys):
    """For output that follows from the ratings, which a later release may correct."""
    for command, keys in released["output_keys"].items():
        assert main(command.split()) == 0
        assert set(keys) <= set(key_paths(json.loads(capsys.readouterr().out.splitlines()[-1]), "match"))
