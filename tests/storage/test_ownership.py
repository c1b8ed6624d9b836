import subprocess
import sys

import pytest

from tests.storage.family import keep_run, opened
from ubongo_desktop.model.errors import BadInput
from ubongo_desktop.storage.saving import saves


def test_a_second_copy_is_refused_a_game_until_the_first_leaves_it_and_then_gets_its_latest_state(path):
    with opened(path) as first, opened(path) as second:
        offered, other = second.latest_saves(2)
        playing = first.take_up(first.latest_saves(1)[0])
        with pytest.raises(BadInput, match="another window"):
            second.take_up(offered)
        assert second.take_up(other).id == other.id
        playing.seconds = 44.0
        first.database.write(saves.saved_turn(playing))
        first.ownership.release()
        assert second.take_up(offered).seconds == 44
        assert len(first.latest_saves(9)) == 2


def test_a_game_that_ended_elsewhere_is_not_brought_back(path):
    with opened(path) as first, opened(path) as second:
        offered = second.latest_saves(1)[0]
        first.database.write(saves.discarded(first.take_up(first.latest_saves(1)[0])))
        first.ownership.release()
        with pytest.raises(BadInput, match="is over"):
            second.take_up(offered)
        assert len(second.latest_saves(9)) == 1
    assert list(path.parent.rglob("*.lock")) == []


def test_a_game_is_owned_across_processes_and_free_when_its_owner_is_killed(path):
    script = f"""
from tests.storage.family import *
from pathlib import Path
with opened(Path({str(path)!r})) as store:
    store.take_up(store.latest_saves(1)[0])
    print(flush=True)
    input()
"""
    with opened(path) as store:
        saved = keep_run(store, "Eva")
        with subprocess.Popen([sys.executable, "-c", script], stdin=-1, stdout=-1) as owner:
            owner.stdout.readline()
            held = store.ownership.others_are_playing(), store.ownership.claim(saved.id)
            owner.kill()
        assert held == (True, False)
        assert (store.ownership.claim(saved.id), store.ownership.others_are_playing()) == (True, False)
