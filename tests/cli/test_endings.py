"""Commands say what they left out, and end cleanly whatever their streams are."""

import json
import os
import subprocess
import sys

import pytest

from ubongo_desktop.cli import main

posix = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full, and arguments as bytes")


def shell(line):
    command = ["sh", "-c", f'"$0" -m ubongo_desktop {line}', sys.executable]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    return done.returncode, done.stderr


@posix
@pytest.mark.parametrize("line", ["deck", "solve '##'", "--help"])
def test_a_full_disk_is_named(line):
    assert shell(f"{line} >/dev/full") == (
        74,
        "ubongo: the output cannot be written (No space left on device)\n",
    )


@posix
@pytest.mark.parametrize(
    ("line", "status"),
    [("simulate --levels 1,1 --json >&- 2>&-", 0), ("solve 2>/dev/full", 2), ("deck >/dev/full 2>&1", 74)],
)
def test_closed_or_full_streams(line, status):
    assert shell(line) == (status, "")


@posix
def test_a_seed_that_is_not_utf_8_is_a_seed_like_any_other(capsys):
    def played(seed):
        assert (
            main(["simulate", "--levels", "1,1", "--rounds", "3", "--json", "--seed", os.fsdecode(seed)]) == 0
        )
        return capsys.readouterr().out

    assert played(b"\xff") == played(b"\xff") != played(b"\xfe")
    assert shell("simulate --levels 1,1 --seed \"$(printf '\\377')\"") == (0, "")


def test_too_few_fresh_cards_are_explained(ubongo, tmp_path):
    done = ubongo("print", tmp_path / "o.pdf", "--fresh", 200, "--level", 1, "--seed", 1)
    assert "Cards: 111." in done.stdout
    assert "level 1 has only 111 cards, not 200: no other area gives a fair card" in done.stderr


def test_a_title_is_named_on_standard_error_only(capsys):
    assert main(["solve", "#1\n.###\n###.\n##..", "--json"]) == 0
    out, error = capsys.readouterr()
    assert (len(json.loads(out)), error) == (12, "ubongo: line 1 was passed over as a title: '#1'\n")


def test_like_pieces_are_counted_with_and_without_swaps(capsys, tmp_path):
    """The Slothouber-Graatsma puzzle has one solution, which lies in the cube in 8 ways."""
    shapes = [["##/##"], ["##", "##"], ["#/#", "#/#"]] * 2 + [["#"]] * 3
    pieces = [{"name": f"p{n}", "colour": "red", "layers": layers} for n, layers in enumerate(shapes)]
    (tmp_path / "set.json").write_text(json.dumps({"pieces": pieces}), encoding="utf-8")
    line = ["solve", "###/###/###", "--layers", "3", "--set", str(tmp_path / "set.json")]
    assert main([*line, "--json"]) == 0
    (choice,) = json.loads(capsys.readouterr().out)
    assert (choice["solutions"], choice["without_swaps"]) == (34_560, 8)
    assert main(line) == 0
    heading, row, *_ = capsys.readouterr().out.splitlines()
    assert (heading, row.split()[:2]) == ("solutions  without swaps  pieces", ["34,560", "8"])
