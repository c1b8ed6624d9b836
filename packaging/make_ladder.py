"""Writes `assets/ladder.json`. The same seed and weights of hardness give the same file."""

import json
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice

from ubongo_desktop.content import codec
from ubongo_desktop.content.box import box_set
from ubongo_desktop.model.cards.areas import shuffled_areas
from ubongo_desktop.model.luck import Luck
from ubongo_desktop.model.puzzle.card import DIE_FACES, Area, Card, Task
from ubongo_desktop.model.puzzle.pieces import PieceSet
from ubongo_desktop.model.skill.hardness import hardness
from ubongo_desktop.model.skill.ladder import PIECES, STEPS, Ladder, height
from ubongo_desktop.model.solver import choices
from ubongo_desktop.resources import asset

SEED = "ladder"
CARDS_A_STEP = 36
# Of each step, the printed level whose colour its cards wear.
LEVELS = (1, 1, 1, 1, 2, 3, 4, 4, 4, 4, 4, 4)
_SQUARES = range(3, 14)
# Two layers give only 11 tasks of two pieces and few easy ones of three, so flat ones fill the lowest steps.
_FLAT_SQUARES = (5, 6, 7, 9)
_AREAS_A_SIZE = 150
_MOST_PIECES = 6


def make_ladder(family: PieceSet) -> Ladder:
    luck = Luck(SEED)
    offers: dict[int, dict[tuple[Area, int], list[Task]]] = defaultdict(lambda: defaultdict(list))
    for task in _tasks(family, luck):
        step = max(round(height(hardness(task))), STEPS[0])
        if step in STEPS and len(task.pieces) in PIECES[step - 1]:
            offers[step][task.area, task.layers].append(task)
    return Ladder(lambda step: _cards(step, list(offers[step].values()), luck.about(step)))


def _tasks(family: PieceSet, luck: Luck) -> Iterator[Task]:
    for layers, sizes in ((2, _SQUARES), (1, _FLAT_SQUARES)):
        for size in sizes:
            for area in islice(shuffled_areas([size], luck), _AREAS_A_SIZE if layers > 1 else None):
                found = choices(area.raised(layers), family.pieces)
                yield from (
                    Task(area.raised(layers), c.pieces) for c in found if len(c.pieces) <= _MOST_PIECES
                )


def _cards(step: int, offers: list[list[Task]], luck: Luck) -> list[Card]:
    """The areas with most tasks. An area is shared out over several cards before a flat one is taken."""
    faces = len(DIE_FACES)
    groups = [luck.shuffled(tasks)[:faces] for tasks in luck.shuffled(offers) if tasks[0].layers > 1]
    groups.sort(key=len, reverse=True)
    while len(groups) < CARDS_A_STEP and groups and len(groups[0]) > 1:
        groups += [groups[0][::2], groups.pop(0)[1::2]]
        groups.sort(key=len, reverse=True)
    flat = [[task] for tasks in luck.shuffled(offers) for task in tasks if task.layers == 1]
    groups += sorted(flat, key=lambda tasks: abs(height(hardness(tasks[0])) - step))
    return [
        Card.of(f"S{step}-{number:02}", LEVELS[step - 1], tasks)
        for number, tasks in enumerate(luck.shuffled(groups[:CARDS_A_STEP]), 1)
    ]


def ladder_text(ladder: Ladder) -> str:
    cards = ((step, card) for step in STEPS for card in ladder.cards(step))
    entries = ({"step": step, "layers": card.layers} | codec.card_json(card) for step, card in cards)
    return "[\n" + ",\n".join(json.dumps(entry, separators=(",", ":")) for entry in entries) + "\n]\n"


if __name__ == "__main__":
    asset("ladder.json").write_bytes(ladder_text(make_ladder(box_set("family"))).encode())
