"""The real process is killed at random moments."""

import json
import subprocess
import sys
from contextlib import closing
from random import Random

import pytest

from tests.sampling import sweep
from ubongo_desktop.storage.saving.saves import SavedRun
from ubongo_desktop.storage.store import Store


def kill_after(lines, seed):
    """It plays on while the signal is on its way, so that it dies anywhere. Returns its last words."""
    with subprocess.Popen(
        [sys.executable, "-m", "tests.games.victim", str(seed)], stdout=subprocess.PIPE, text=True
    ) as victim:
        said = [victim.stdout.readline() for _ in range(lines)]
        sum(range(Random(seed).randrange(2_000_000)))
        victim.kill()
        said += victim.stdout.readlines()
    assert victim.returncode == -9
    return json.loads([line for line in said if line.endswith("\n")][-1])


@pytest.mark.parametrize("batch", sweep([0, 1], 0))
def test_a_kill_loses_at_most_the_last_move_and_two_seconds(qapp, data_folder, sample, batch):
    """`qapp` keeps the screen open, which would end with its last client."""
    solved_before = 0
    for seed in sample(range(50 * batch, 50 * batch + 50), 3):
        told = kill_after(Random(seed).randint(1, 40), seed)
        store = Store(data_folder / "ubongo.sqlite3")
        with closing(store.database) as database:
            saved = next(iter(store.latest_saves(1)), None)
            assert (database.column("PRAGMA integrity_check"), database.incidents) == (["ok"], [])
            [solved] = database.column("SELECT count(*) FROM solves")
        # One more, if it died between storing a solve and telling of it.
        assert solved - solved_before - told["solved"] in (0, 1)
        if (turn := told["turn"]) and solved - solved_before == told["solved"]:
            kept = (
                saved
                if isinstance(saved, SavedRun)
                else saved.session.state.turns[saved.match.round.waiting[0]]
            )
            assert str(kept.build.task) == turn["task"]
            assert len(kept.build.moves) >= turn["moves"] and kept.seconds > turn["seconds"] - 2
        solved_before = solved
