"""The collection of figures."""

from collections import Counter

import pytest
from make_figures import drawings, fair_tasks, figures_text

from tests.things import FAMILY
from ubongo_desktop.content.figures import figure_in, figures
from ubongo_desktop.model.cards.figures import rests
from ubongo_desktop.model.puzzle.card import LEVELS
from ubongo_desktop.model.puzzle.pieces import Placement, drawn_cubes
from ubongo_desktop.model.puzzle.space import Space
from ubongo_desktop.model.solver import solutions
from ubongo_desktop.model.solver.hints import advise, explained
from ubongo_desktop.resources import asset


def test_the_collection_has_figures_for_every_level_and_for_experts():
    family = [figure for figure in figures() if figure.piece_set == "family"]
    levels = Counter(figure.card.level for figure in family)
    assert len(family) >= 48 and min(levels[level] for level in LEVELS) >= 12
    assert {len(task.pieces) for figure in family for task in figure.card.tasks} == {3, 4, 5, 6}
    assert len(figures()) - len(family) >= 13
    # Or an ordinary card would get eyes, and stand on the shelf.
    assert [figure.id for figure in figures() if not figure.card.space.is_figure] == ["cube"]


def test_every_task_has_a_solution_in_which_each_piece_rests():
    tasks = [task for figure in figures() for task in figure.card.tasks]
    assert [task for task in tasks if not any(map(rests, solutions(task)))] == []


def test_hints_never_put_a_piece_on_nothing():
    for task in (task for figure in figures() for task in figure.card.tasks):
        built = ()
        for _ in task.pieces:
            built += explained(task, built, advise(task, built)).put_in[:1]
            assert rests(built), task.space


def test_a_piece_in_the_air_does_not_rest():
    def built(*layers):
        return [Placement(FAMILY.pieces[0], frozenset(drawn_cubes(each.split("+")))) for each in layers]

    assert rests(built("+.##", "##"))
    assert not rests(built("+.##", "#+#"))


def test_each_drawing_is_shipped_with_its_decals_and_known_by_its_space():
    for words, cubes, decals in drawings():
        figure = figure_in(Space.of(cubes))
        assert (figure.name, list(figure.decals)) == (words["name"], decals)
    assert list(figures()[0].card.tasks) == fair_tasks(figures()[0].card.space, "family")


@pytest.mark.whole
def test_the_asset_is_what_the_maker_writes():
    assert figures_text() == asset("figures.json").read_text()
