"""The collection of figures."""

import json
from functools import cache

from ..model.cards.figures import Decal, Figure
from ..model.puzzle.space import Space
from ..model.skill.ladder import Ladder
from ..resources import asset
from . import codec
from .box import box_set, ladder


def _read(entry: codec.Json) -> Figure:
    layers = entry["space"]
    card = codec.read_card(entry | {"area": "+".join(layers)}, len(layers), box_set(entry["set"]))
    decals = tuple(Decal(on_top, at, tuple(map(tuple, shapes))) for on_top, at, shapes in entry["decals"])
    return Figure(
        card.id,
        entry["name"],
        entry["theme"],
        entry["set"],
        entry["step"],
        card,
        decals,
        entry["gait"],
        tuple(entry["task_steps"]),
    )


@cache
def _by_space() -> dict[Space, Figure]:
    read = map(_read, json.loads(asset("figures.json").read_text(encoding="utf-8")))
    return {figure.card.space: figure for figure in read}


def figures() -> tuple[Figure, ...]:
    """Theme by theme, and in each the easiest first."""
    return tuple(_by_space().values())


def figure_in(space: Space) -> Figure | None:
    """A figure is known by its space, wherever the task came from."""
    return _by_space().get(space)


@cache
def team_pile() -> Ladder:
    """The ladder's cards, and the figures that are made of the same pieces."""
    mixed = [figure for figure in figures() if figure.piece_set == "family"]
    return Ladder(lambda step: [*ladder().cards(step), *(each.card for each in mixed if each.step == step)])
