import pytest

from tests.sampling import sweep
from tests.table.team_walking import TeamWalk
from tests.table.walking import Walk

KINDS = (
    "Race", "Check", "RoundEnd", "Podium",
    "Practice", "SoloRun", "StopTable", "ChallengeRace", "Paused", "resumed",
)  # fmt: skip


@pytest.mark.parametrize("seed", sweep(range(100), 0, 1))
def test_whatever_is_done_at_any_table_the_picture_agrees_with_the_game(store, seed, whole):
    walk = Walk(store, seed)
    for _ in range(10_000 if whole else 2500):
        walk.step()
    assert sum(walk.met[kind] > 0 for kind in KINDS) >= 7, walk.met


@pytest.mark.parametrize("seed", sweep(range(12), 1))
def test_at_a_teams_table_every_device_has_the_hosts_build(store, seed, whole):
    walk = TeamWalk(store, seed)
    for _ in range(5000 if whole else 1200):
        walk.step()
    assert all(walk.met[each] for each in ("built", "crossed", "lent", "blocked", "resumed", "ended")), (
        walk.met
    )
