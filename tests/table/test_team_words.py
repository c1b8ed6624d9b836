"""What is said of a team's last piece."""

from types import SimpleNamespace

import pytest

from tests.things import FAMILY
from ubongo_desktop.model.play.state import Phase
from ubongo_desktop.model.puzzle.card import Area, Task
from ubongo_desktop.model.puzzle.pieces import Piece, Placement, drawn_cubes
from ubongo_desktop.table.team_words import last_piece


@pytest.mark.parametrize(("placed", "fits"), [("##..", True), (".##.", False)])
def test_a_last_piece_is_cheered_only_if_it_fits_the_gap(placed, fits):
    first, last = (Piece.of(name, FAMILY.pieces[0].colour, list(drawn_cubes(["##"]))) for name in "ab")
    task = Task(Area.parse("####").raised(1), (first, last))
    seat = SimpleNamespace(task=task, placements=(Placement(first, frozenset(drawn_cubes([placed]))),))
    view, team = (
        SimpleNamespace(seats=[seat], phase=Phase.BUILDING),
        SimpleNamespace(owners={first: 0, last: 1}),
    )
    assert last_piece(view, team) == (last if fits else None)
