"""Writes `assets/deck.json`. The same seed gives the same file."""

from ubongo_desktop.content.box import box_set, deck_text
from ubongo_desktop.model.cards.areas import shuffled_areas
from ubongo_desktop.model.cards.deck import CARDS_A_LEVEL, Deck
from ubongo_desktop.model.cards.grading import Graded, Recipe, fair_tasks, survey
from ubongo_desktop.model.luck import Luck
from ubongo_desktop.model.puzzle.card import DIE_FACES, Area, Card
from ubongo_desktop.model.puzzle.pieces import PieceSet
from ubongo_desktop.resources import asset

SEED = "deck"
TASKS = 671
RECIPES = {
    1: Recipe(pieces=3, squares=(5, 6), least=0, most=16),
    2: Recipe(pieces=4, squares=(7,), least=7.5, most=20),
    3: Recipe(pieces=4, squares=(8,), least=14, most=28),
    4: Recipe(pieces=4, squares=(8,), least=28, most=90),
}


def make_deck(family: PieceSet) -> Deck:
    luck = Luck(SEED)
    chosen: dict[Area, tuple[int, list[Graded]]] = {}
    for level, recipe in RECIPES.items():
        areas = (area for area in shuffled_areas(recipe.squares, luck) if area not in chosen)
        offers = [(area, _tasks(area, recipe, family, luck)) for area in areas]
        offers.sort(key=lambda offer: -len(offer[1]))
        chosen.update((area, (level, tasks)) for area, tasks in luck.shuffled(offers[:CARDS_A_LEVEL]))

    lists = [tasks for _, tasks in chosen.values()]
    while sum(map(len, lists)) > TASKS:
        luck.pick([tasks for tasks in lists if len(tasks) > 3]).pop()

    return Deck(
        Card.of(f"{level}-{index % CARDS_A_LEVEL + 1:02}", level, luck.shuffled(each.task for each in tasks))
        for index, (level, tasks) in enumerate(chosen.values())
    )


def _tasks(area: Area, recipe: Recipe, family: PieceSet, luck: Luck) -> list[Graded]:
    found = survey(area, 2, family)
    graded = (found.grade(pieces) for pieces in luck.shuffled(found.choices) if len(pieces) == recipe.pieces)
    suitable = [each for each in graded if recipe.least <= each.effort <= recipe.most]
    return fair_tasks(suitable[: len(DIE_FACES) + 1])


if __name__ == "__main__":
    asset("deck.json").write_bytes(deck_text(make_deck(box_set("family"))).encode())
