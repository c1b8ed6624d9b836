"""The rules of the team game (D24)."""

from statistics import median

import pytest

from tests.simulated_teams import new_team, played
from ubongo_desktop.model.play.commands import HOST, GiveUp, Pause, Play, PointAt, Ready, Resume
from ubongo_desktop.model.play.events import Refused
from ubongo_desktop.model.play.state import Phase
from ubongo_desktop.model.play.team import _can_go_last, _simplest_first
from ubongo_desktop.model.puzzle.build import Clear, Lift, Place, Undo
from ubongo_desktop.model.solver import search_for, solutions
from ubongo_desktop.model.solver.hints import advise
from ubongo_desktop.model.solver.search import bits


class Team:
    def __init__(self, size=2, **options):
        self.session, self.now = new_team(size, **options), 0.0
        self.match = self.session.match
        self.ask(size - 1, Ready())
        self.wait(1.3)

    def wait(self, seconds):
        self.now += seconds
        self.session.advance(self.now)

    def ask(self, seat, command):
        """True unless it is refused."""
        return not any(isinstance(each, Refused) for each in self.session.handle(seat, command, self.now))

    def play(self, seat, move, after=None):
        return self.ask(seat, Play(self.match.round.number, move, after=after))

    def put(self, placement):
        return self.play(self.session.owners[placement.piece], Place(placement))

    def solve(self):
        assert all(map(self.put, advise(self.build.task, ()).put_in))

    @property
    def build(self):
        return self.session.turn.build

    @property
    def view(self):
        return self.session.view_for(0)

    def on_the_floor(self, seat):
        search = search_for(self.build.task)
        every = (search.placement(fit) for fit in bits(search.start.open))
        return [each for each in every if not each.bottom and self.session.owners[each.piece] == seat]


def test_only_its_owner_moves_a_piece_and_the_first_to_a_place_keeps_it():
    team = Team(step=5)
    first = team.on_the_floor(0)[0]
    late = next(each for each in team.on_the_floor(1) if each.cubes & first.cubes)
    assert not team.play(1, Place(first))
    assert team.play(0, Place(first), after=0)
    assert not any(team.play(1, move) for move in (Place(late), Lift(first.piece), Undo()))
    assert team.play(1, Clear()) and team.build.placements == (first,)


def test_undo_takes_back_ones_own_last_move_and_moves_that_cross_both_count():
    team = Team(step=5)
    first, moved = team.on_the_floor(0)[:2]
    other = next(each for each in team.on_the_floor(1) if not each.cubes & (first.cubes | moved.cubes))
    assert first.piece == moved.piece
    assert team.play(0, Place(first), after=0) and team.play(0, Place(moved), after=1)
    assert team.play(1, Place(other), after=0)
    assert team.play(0, Undo(), after=2) and set(team.build.placements) == {first, other}
    assert not team.play(0, Undo(), after=2), "it was sent twice"
    assert team.play(0, Undo()) and team.build.placements == (other,)
    assert not team.play(0, Undo())


def test_a_card_earns_sand_a_skip_costs_some_and_the_game_ends_with_it():
    team = Team()
    team.wait(30)
    team.solve()
    assert (team.view.phase, len(team.view.team.builds), team.view.team.earned) == (Phase.ROUND_END, 1, 60)
    team.wait(2.2)
    assert (team.view.round, team.view.sand_ends_at - team.view.seconds) == (2, pytest.approx(270))
    assert not team.view.team.after_skip
    assert team.ask(1, GiveUp(2)) and not team.ask(0, GiveUp(2)), "two who skip at once pay once"
    assert team.view.team.after_skip
    team.ask(HOST, Pause())
    team.wait(500)
    assert team.view.seats[0].task is None
    team.ask(HOST, Resume())
    team.wait(249)
    assert (team.view.round, team.view.phase) == (3, Phase.BUILDING)
    team.wait(1)
    assert (team.view.phase, len(team.view.team.builds), team.view.scores) == (Phase.OVER, 1, [0, 0])


@pytest.mark.parametrize("size", [2, 3, 4])
def test_every_card_has_a_piece_for_everybody_and_a_small_child_gets_the_simplest(size):
    team, last = Team(size, small=[1], seed=size), 0
    for _ in range(16):
        task, owners = team.build.task, team.session.owners
        assert set(owners.values()) == set(range(size))
        assert [piece for piece in owners if owners[piece] == 1] == _simplest_first(task)[:1]
        last += _can_go_last(task, _simplest_first(task)[0])
        team.solve()
        team.wait(2.2)
    assert last >= 10 and 5 <= sum(each.task.space.is_figure for each in team.match.built) <= 11
    assert len(team.match.built[0].task.pieces) == size < len(team.match.built[-1].task.pieces)


def test_the_pieces_of_somebody_who_is_away_are_lent_until_they_are_back():
    team = Team(3)
    dealt, theirs = team.session.owners, team.on_the_floor(2)[0]
    team.session.note_away([2])
    assert set(team.session.owners.values()) == {0, 1} and team.put(theirs)
    team.session.note_away([])
    assert team.session.owners == dealt and team.play(2, Lift(theirs.piece))


def test_a_piece_in_the_way_is_named_after_a_while_and_no_longer_than_it_is():
    team = Team(step=5)
    task = team.build.task
    wrong = next(each for each in team.on_the_floor(1) if advise(task, (each,)).take_out)
    team.put(wrong)
    team.wait(11)
    assert team.view.team.blocker is None
    team.wait(4)
    assert team.view.team.blocker == wrong.piece
    team.play(1, Undo())
    assert team.view.team.blocker is None
    assert team.put(next(solutions(task))[0])
    team.wait(30)
    assert team.view.team.blocker is None


def test_anybody_points_at_a_square_of_the_area_for_three_seconds():
    team = Team()
    square = min(team.build.task.room)[:2]
    assert not team.ask(1, PointAt(1, (40, 40))) and team.ask(1, PointAt(1, square))
    team.wait(2.9)
    assert team.view.team.points == ((1, square),)
    team.wait(0.2)
    assert team.view.team.points == ()


@pytest.mark.parametrize("strengths", [(1, 1), (1, 2, 3, 4), (5, 5)])
def test_a_simulated_team_plays_for_five_to_ten_minutes(strengths):
    assert 5 <= median(played(strengths, seed)[0] for seed in range(3)) <= 10
