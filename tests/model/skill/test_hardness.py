import math

import numpy as np
import pytest

from tests.benchmarks.hardness import ZEBRA, log_time, sample
from tests.things import figure_tasks
from ubongo_desktop.content import box
from ubongo_desktop.model.puzzle.card import Area, Task
from ubongo_desktop.model.puzzle.pieces import Piece
from ubongo_desktop.model.skill.hardness import hardness
from ubongo_desktop.model.solver import solutions


@pytest.mark.parametrize(
    ("set_name", "layers", "sizes"),
    [("family", 2, (7, 8)), ("family", 2, (4, 6, 10)), ("family", 3, (4, 5, 6)), ("classic", 2, (5, 7, 9))],
)
def test_hardness_foretells_the_time_of_tasks_that_it_was_not_fitted_to(set_name, layers, sizes):
    tasks = sample(set_name, layers, sizes, areas=6, fitted=False)
    foretold = np.array([hardness(task) for task in tasks])
    taken = np.array([log_time(task, ZEBRA, 12) for task in tasks])
    assert len(tasks) >= 12
    assert np.corrcoef(foretold, taken)[0, 1] > 0.85
    assert abs(np.mean(foretold - taken)) < 0.1


def test_hardness_foretells_the_time_of_figures():
    tasks = figure_tasks()[::12]
    foretold, taken = np.array([(hardness(task), log_time(task, ZEBRA, 12)) for task in tasks]).T
    assert np.corrcoef(foretold, taken)[0, 1] > 0.85
    assert abs(np.mean(foretold - taken)) < 0.1


def test_a_piece_in_place_makes_a_task_easier():
    task = box.ladder().tasks(8)[0]
    solution = next(solutions(task))
    left = [hardness(task, solution[:count]) for count in (0, 2, 4)]
    assert left == sorted(set(left), reverse=True)


def test_own_cards_at_the_limits_have_a_sensible_hardness():
    def bars(count, drawing):
        return tuple(Piece.drawn(f"bar{n}", "red", [drawing]) for n in range(count))

    one = Task(Area.parse("##").raised(1), bars(1, "##"))
    sixteen = Task(Area.parse("####/####/####/####").raised(2), bars(16, "##"))
    # Two corners of one colour are off this chessboard, so no way fills it.
    hopeless = Task(Area.parse(".#######/########/########/#######.").raised(1), bars(15, "##"))
    assert 5 < math.exp(hardness(one)) < 15
    assert 60 < math.exp(hardness(sixteen)) < 600
    assert hardness(sixteen) < hardness(hopeless) < math.inf
