from itertools import product

from tests.things import built, deck_tasks
from ubongo_desktop.model.puzzle.geometry import Cube
from ubongo_desktop.model.puzzle.landings import landings
from ubongo_desktop.model.solver import solutions


def dropped(task, shape, column, taken):
    """D11 in plain cubes: the lowest free place, if that is on the card."""
    for z in range(task.layers):
        cubes = {Cube(a + column[0], b + column[1], c + z) for a, b, c in shape}
        if not cubes & taken:
            return z if cubes <= task.room else None
    return None


def test_d11_the_first_free_mask_is_the_lowest_free_place(sample):
    raised = 0
    for card, roll in sample(deck_tasks(), 12):
        task = card.task(roll)
        table, solution = landings(task.space), next(solutions(task))
        for count, placement in enumerate(solution):
            taken = built(task, solution[:count]).taken()
            for shape in placement.piece.orientations:
                listed = table.columns(shape)
                for column in product(range(-1, task.area.width), range(-task.area.depth, 1)):
                    height = dropped(task, shape, column, taken)
                    assert table.heights(shape, column, table.mask(taken)) == [height] * (height is not None)
                    assert (column in listed) == (dropped(task, shape, column, set()) is not None)
                    raised += bool(height)
    assert raised
