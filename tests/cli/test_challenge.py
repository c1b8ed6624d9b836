"""`ubongo challenge`."""

from datetime import date

import pytest

from tests.challenges import made_up_reply, solved_in
from tests.storage.family import opened
from ubongo_desktop.cli import main
from ubongo_desktop.content import box
from ubongo_desktop.model.play.attempt import Attempt, Outcome
from ubongo_desktop.storage.files.challenge_file import read_challenge_file
from ubongo_desktop.storage.files.reply_text import reply_text
from ubongo_desktop.storage.records.attempts import AttemptRecord
from ubongo_desktop.storage.records.results import Mode

TASKS = [card.tasks[0] for card in box.deck().cards[:12]]


@pytest.fixture
def database(data_folder):
    """Ema has solved eleven tasks, the last twice, and been shown a twelfth. Theodora has solved none."""
    tries = [(task, Outcome.SOLVED) for task in (*TASKS[:11], TASKS[10])] + [(TASKS[11], Outcome.SHOWN)]
    with opened(path := data_folder / "ubongo.sqlite3") as store:
        store.players.remember("Theodora", 1)
        store.settings.set("player", "Ema")
        for seconds, (task, outcome) in enumerate(tries, 10):
            attempt = Attempt(task, outcome, seconds, tuple(solved_in(task, seconds).moves))
            record = AttemptRecord("Ema", attempt, "deck", 1, Mode.PRACTICE, date(2026, 3, 14))
            store.database.write(store.attempts.stored(record))
    return path


def test_it_sends_the_latest_nine_solves_and_nothing_else_and_the_reply_is_known(ubongo, database, tmp_path):
    done = ubongo("challenge", out := tmp_path / "out.html")
    assert (done.returncode, done.stderr) == (0, "") and "Tasks: 9" in done.stdout
    challenge = read_challenge_file(out)
    assert [each.task for each in challenge.builds] == TASKS[2:11]
    assert (challenge.name, challenge.builds[-1].seconds) == ("Ema", 21)
    assert not any(secret in out.read_text() for secret in ("Theodora", "2026-03-14", str(tmp_path)))
    with opened(database) as store:
        reply = reply_text(made_up_reply(challenge, [15.5] * 9))
        [(duel, new)] = store.challenges.take_replies(reply, date.today())
        assert (duel.player, duel.won, duel.lost, new) == ("Ema", 4, 5, True)


def test_a_file_is_replaced_only_by_force(database, tmp_path, capsys):
    (out := tmp_path / "out.html").write_text("mine")
    assert main(["challenge", str(out)]) == 2 and out.read_text() == "mine"
    assert main(["challenge", str(out), "--force", "--player", "EMA", "--tasks", "2"]) == 0
    assert len(read_challenge_file(out).builds) == 2


@pytest.mark.parametrize(("player", "why"), [("Theodora", "no solve to send"), ("Max", "there is no player")])
def test_a_player_with_nothing_to_send_is_named(database, tmp_path, capsys, player, why):
    assert main(["challenge", str(tmp_path / "out.html"), "--player", player]) == 2
    assert why in capsys.readouterr().err and not (tmp_path / "out.html").exists()


def test_before_anybody_has_played_it_makes_no_database(data_folder, tmp_path, capsys):
    assert main(["challenge", str(tmp_path / "out.html")]) == 2
    assert "nobody has played yet" in capsys.readouterr().err and not data_folder.exists()
