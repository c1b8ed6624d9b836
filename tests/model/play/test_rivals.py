from statistics import median

import pytest

from tests.sampling import sweep
from tests.things import deck_tasks, effort, rival_build
from ubongo_desktop.cli import main
from ubongo_desktop.content import box
from ubongo_desktop.model.cards.games import GAMES
from ubongo_desktop.model.luck import Luck
from ubongo_desktop.model.play.match import STRENGTHS, Match, Rules, Seat
from ubongo_desktop.model.play.report import played_out
from ubongo_desktop.model.puzzle.build import Build, Lift, Place


def builds(strength, level, until=10_000):
    tasks = [card.task(roll) for card, roll in deck_tasks() if card.level == level]
    return [rival_build(task, strength, Luck(number), until) for number, task in enumerate(tasks)]


@pytest.mark.parametrize("strength", sweep(STRENGTHS, 2, 5))
def test_every_rivals_moves_replay_legally_and_go_lowest_first(strength):
    for level in (1, 2, 3, 4):
        for build in builds(strength, level):
            assert Build(build.task, build.moves).solved
            assert [p.bottom for p in build.placements] == sorted(p.bottom for p in build.placements)


@pytest.mark.parametrize("game", [game for game in GAMES.values() if game.recipes], ids=lambda game: game.key)
def test_the_hourglass_offered_suits_the_harder_games(game):
    for level in (1, 2, 3, 4):
        tasks = [task for card in box.pile(game).gallery(level) for task in card.tasks]
        done = [rival_build(task, 3, Luck(n), game.hourglass(level)) for n, task in enumerate(tasks)]
        assert sum(Build(build.task, build.moves).solved for build in done) > 0.4 * len(done)


def test_a_rival_gets_stuck_takes_pieces_out_and_needs_longer_for_harder_tasks():
    done = [build for level in (1, 2, 3, 4) for build in builds(3, level)]
    assert {type(timed.move) for build in done for timed in build.moves} == {Place, Lift}
    done.sort(key=lambda build: effort(build.task))
    easy, hard = (median(build.seconds for build in part) for part in (done[:150], done[-150:]))
    assert hard > 1.5 * easy


def test_a_second_chance_goes_on_from_where_the_sand_ran_out():
    pairs = [(a, b) for a, b in zip(builds(2, 4, 90), builds(2, 4, 180), strict=True) if not a.solved]
    assert all(longer.moves[: len(shorter.moves)] == shorter.moves for shorter, longer in pairs)
    assert any(longer.solved for _, longer in pairs) and not all(longer.solved for _, longer in pairs)


def test_the_weakest_is_slow_and_the_strongest_solves_most_of_level_4():
    assert median(build.seconds for build in builds(1, 1)) > 55
    strongest = builds(5, 4, 90)
    assert sum(build.solved for build in strongest) > 0.9 * len(strongest)


@pytest.mark.parametrize("level", sweep([1, 2, 3, 4], 1))
@pytest.mark.parametrize("strength", STRENGTHS[1:])
def test_each_strength_beats_the_one_below(strength, level):
    seats = (Seat("", level, strength - 1), Seat("", level, strength))
    wins = sum(played_out(Match(seats, Rules(), box.deck(), Luck(seed)))["winner"] for seed in range(200))
    assert wins >= 130


def test_rivals_that_can_never_solve_do_not_play_off_for_ever(capsys):
    assert main(["simulate", "--levels", "4,4", "--strengths", "1", "--hourglass", "10", "--seed", "1"]) == 2
    assert "need more than 10 s of sand" in capsys.readouterr().err
