import json
import os
import pty
import resource
import signal
import subprocess
import sys
from collections import Counter

import pytest

from tests.referee import judge
from ubongo_desktop import __version__
from ubongo_desktop.cli import main
from ubongo_desktop.cli.progress import progress_line

COMMAND = [sys.executable, "-m", "ubongo_desktop"]


@pytest.fixture
def say(capsys):
    def run(line):
        assert main(line.split()) == 0
        return capsys.readouterr().out

    return run


def matches(output):
    return [json.loads(line) for line in output.splitlines()]


def test_solve_as_json(say):
    found = json.loads(say("solve .###/###./##.. --json"))
    assert (len(found), found[0]) == (12, {"pieces": ["blue4", "blue5", "green3", "red4"], "solutions": 4})
    assert json.loads(say("solve ###/### --pieces yellow4,red4,blue4 --json")) == [
        {"pieces": ["blue4", "red4", "yellow4"], "solutions": 16}
    ]
    assert len(json.loads(say("solve .###/###./##.. --layers 3 --json"))) == 6
    assert len(json.loads(say("solve .###/####/##.. --set classic --json"))) == 214
    assert len(json.loads(say("solve .###/####/##.. --set assets/pieces/classic.json --json"))) == 214


@pytest.mark.parametrize(
    "line", ["solve #.# --layers 1", "solve ## --pieces red2,green3", "solve #### --pieces red4,yellow4"]
)
def test_where_nothing_fits(say, line):
    assert json.loads(say(f"{line} --json")) == []
    assert say(line).startswith("Nothing fits: ")


def test_a_solution_is_drawn_layer_by_layer(say):
    *_, heading, top, bottom, key = say("solve ###/### --pieces blue4,red4,yellow4").splitlines()
    assert heading.split() == ["layer", "1", "layer", "2"]
    assert Counter(top.split() + bottom.split()) == {"A": 4, "B": 4, "C": 4}
    assert "= yellow4" in key


def test_deck(say):
    cards = json.loads(say("deck --json"))
    assert (len(cards), list(cards[0]), list(cards[0]["tasks"][0])) == (
        144,
        ["id", "level", "area", "tasks"],
        ["faces", "pieces"],
    )
    assert say("deck").count(" die ") == 671


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("solve ## --pieces red9", "unknown piece 'red9'"),
        ("solve ## --pieces red2,red2", "repeated"),
        ("solve ## --layers 5", "1 to 4"),
        ("solve ## --layers two", "--layers"),
        ("solve ## --set deluxe", "unknown set"),
        ("solve #############", "12 x 12"),
        ("solve ######/######/#####", "limit of 32"),
        ("solve", "AREA"),
        ("dance", "invalid choice"),
        ("play ## --pieces green3", "do not match"),
        ("play #### --pieces red4,yellow4", "cannot fill"),
        ("simulate --levels 1", "2 to 4"),
        ("simulate --levels 1,5", "no level 5"),
        ("simulate --levels a,b", "not a list of numbers"),
        ("simulate --levels 1,1 --strengths 1,2,3", "one for each"),
        ("simulate --levels 1,1 --games 0", "--games"),
        ("print out.pdf --cube nan", "--cube"),
    ],
)
def test_bad_input_is_one_line_and_status_2(capsys, line, cause):
    assert main(line.split()) == 2
    out, error = capsys.readouterr()
    assert (out, len(error.splitlines())) == ("", 1)
    assert cause in error


def capped(gibibytes, seconds):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (int(gibibytes * 2**30),) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (seconds,) * 2)

    return {"preexec_fn": cap, "env": {"OPENBLAS_NUM_THREADS": "1"}}


@pytest.mark.parametrize("role", ["area", "set", "card"])
def test_hostile_files_are_refused_under_a_cap_on_memory_and_time(ubongo, tmp_path, role):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(20 * 2**30)
    (tmp_path / "nested").write_text("[" * 60_000)
    (tmp_path / "picture").write_bytes(b"\xff\xd8\xff" + bytes(999))
    for path in (tmp_path / "huge", tmp_path / "nested", tmp_path / "picture", tmp_path):
        arguments = {
            "area": ["solve", path],
            "set": ["solve", "##", "--set", path],
            "card": ["print", tmp_path / "o.pdf", "--card", path],
        }
        done = ubongo(*arguments[role], **capped(0.5, 5))
        assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
        assert path.name in done.stderr


def test_the_largest_case_stays_under_1_gib(ubongo):
    done = ubongo("solve", "####/####/####/####", "--set", "classic", **capped(1, 100))
    assert done.stdout.endswith("Choices of pieces: 3,347. Solutions in all: 3,236,224.\n")


def test_only_the_window_and_print_load_qt():
    script = """
import sys
from ubongo_desktop.cli import main
for line in ("solve ###/###", "deck", "simulate --levels 1,1", "doctor"):
    assert main(line.split()) == 0
assert not [name for name in sys.modules if name.startswith(("PySide6", "OpenGL", "pyqtgraph"))]
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode == 0


def test_version_and_help(ubongo):
    assert ubongo("--version").stdout == f"ubongo {__version__}\n"
    assert "simulate" in ubongo("--help").stdout


def test_the_referee_accepts_300_simulated_matches_in_which_everything_occurs(say):
    played = matches(
        say("simulate --levels 4,4,4,4 --games 150 --seed 1 --json")
        + say("simulate --levels 1,4,2 --games 150 --seed 2 --json")
    )
    assert len(played) == 300
    for match in played:
        judge(match)
    rounds = [round for match in played[:150] for round in match["rounds"]]
    assert any(round["second_chance"] for round in rounds)
    assert any(round["seconds"].count(None) == 3 for round in rounds)
    assert any(match["play_offs"] for match in played[:150])


def test_the_referee_accepts_house_rules_and_hopeless_rivals(say):
    for match in matches(
        say(
            "simulate --levels 4,4 --games 60 --seed 1 --rounds 3 --no-luck "
            "--strengths 1 --hourglass 45 --json"
        )
    ):
        judge(match, rounds=3, luck=False)


@pytest.mark.parametrize(
    "tamper",
    [
        lambda match: match["rounds"][0]["gems"].reverse(),
        lambda match: match["rounds"][3]["bag"].update(ruby=11),
        lambda match: match["rounds"][1].update(cards=match["rounds"][0]["cards"]),
        lambda match: match.update(winner=1 - match["winner"]),
    ],
)
def test_the_referee_rejects_a_tampered_match(say, tamper):
    match = json.loads(say("simulate --levels 1,1 --seed 1 --json"))
    tamper(match)
    with pytest.raises(AssertionError):
        judge(match)


def test_the_same_seed_gives_the_same_output_in_any_process(ubongo):
    def run(seed, hashing):
        return ubongo(
            "simulate",
            "--levels",
            "2,3",
            "--game",
            "endless",
            "--seed",
            seed,
            "--json",
            env={"PYTHONHASHSEED": hashing},
        ).stdout

    assert run(7, "1") == run(7, "2") != run(8, "1")


def test_simulate_for_a_person(say):
    *_, weak, strong = say("simulate --levels 2,2 --strengths 1,5 --games 10 --seed 1").splitlines()
    assert (weak.split()[:4], strong.split()[3]) == (["1", "2", "1", "0.0%"], "100.0%")


@pytest.mark.parametrize(
    ("stop", "status"), [(lambda p: p.send_signal(signal.SIGINT), 130), (lambda p: p.stdout.close(), 141)]
)
def test_ctrl_c_or_a_closed_pipe_ends_a_run_quietly(stop, status):
    line = ["simulate", "--levels", "1,1", "--games", "9999999", "--json"]
    as_in_a_terminal = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)  # noqa: E731
    with subprocess.Popen(COMMAND + line, stdout=-1, stderr=-1, preexec_fn=as_in_a_terminal) as process:
        process.stdout.readline()
        stop(process)
        if not process.stdout.closed:
            process.stdout.read()
        assert (process.stderr.read(), process.wait()) == (b"", status)


def test_progress_shows_after_a_second_and_only_on_a_terminal(monkeypatch, capsys):
    def search():
        now = [0.0]
        monkeypatch.setattr("ubongo_desktop.cli.progress.monotonic", lambda: now[0])
        with progress_line("Searching") as progress:
            progress(0.1)
            now[0] = 1.1
            progress(0.5)

    search()
    assert capsys.readouterr().err == ""
    reader, writer = pty.openpty()
    with os.fdopen(writer, "w") as terminal:
        monkeypatch.setattr(sys, "stderr", terminal)
        search()
        assert os.read(reader, 999).decode().startswith("\rSearching:  50%")
    os.close(reader)


def test_figures_lists_spaces_and_tasks_that_solve_takes(capsys, sample):
    assert main(["figures", "--json"]) == 0
    for figure in sample(json.loads(capsys.readouterr().out), 4):
        pieces = figure["tasks"][-1]["pieces"]
        line = [
            "solve",
            "+".join(figure["space"]),
            "--set",
            figure["set"],
            "--pieces",
            ",".join(pieces),
            "--json",
        ]
        assert figure["id"] and figure["name"] and main(line) == 0
        assert [each["pieces"] for each in json.loads(capsys.readouterr().out)] == [pieces]
