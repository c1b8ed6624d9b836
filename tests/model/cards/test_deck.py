from itertools import islice, pairwise
from statistics import median

import pytest
from make_deck import make_deck

from tests.things import FAMILY, built, deck_tasks, effort
from ubongo_desktop.content import box
from ubongo_desktop.model.cards.endless import Endless
from ubongo_desktop.model.cards.games import ENDLESS, GAMES, THREE_LAYERS
from ubongo_desktop.model.luck import Luck
from ubongo_desktop.resources import asset

RANGES = {1: (0, 16), 2: (7.5, 20), 3: (14, 28), 4: (28, 90)}


def test_r2_144_cards_hold_671_tasks_and_every_face_leads_to_one():
    cards = box.deck().cards
    assert [len(list(box.deck().gallery(level))) for level in RANGES] == [36] * 4
    assert len({card.area.canonical for card in cards}) == len({card.id for card in cards}) == 144
    assert len(deck_tasks()) == 671
    for card in cards:
        assert 2 <= len(card.tasks) <= 6
        assert sorted(face for task in card.tasks for face in card.faces(task)) == [1, 2, 3, 4, 5, 6]


def test_every_task_has_its_levels_size_and_is_solved():
    sizes = {1: {(3, 5), (3, 6)}, 2: {(4, 7)}, 3: {(4, 8)}, 4: {(4, 8)}}
    for card, roll in deck_tasks():
        assert (len(card.task(roll).pieces), len(card.area.squares)) in sizes[card.level]
        assert built(card.task(roll)).solved


def test_levels_get_harder_and_the_die_does_not_decide():
    medians = []
    for level, (least, most) in RANGES.items():
        efforts = [[effort(task) for task in card.tasks] for card in box.deck().gallery(level)]
        assert all(least <= min(each) and max(each) <= min(most, 3.5 * min(each)) for each in efforts)
        medians.append(median(value for each in efforts for value in each))
    assert all(harder >= 1.4 * easier for easier, harder in pairwise(medians))


def test_making_the_deck_again_gives_the_same_file():
    assert box.deck_text(make_deck(FAMILY)) == asset("deck.json").read_text()


@pytest.mark.parametrize("level", RANGES)
@pytest.mark.parametrize("game", [game for game in GAMES.values() if game.recipes], ids=lambda game: game.key)
def test_every_game_makes_a_gallery_of_fair_solvable_cards(game, level):
    cards = list(box.pile(game).gallery(level))
    assert len({card.id for card in cards}) == len(cards) >= (20 if game is THREE_LAYERS else 36)
    assert cards == list(box.pile(game).gallery(level))
    for card in cards[::6]:
        efforts = [effort(task) for task in card.tasks]
        assert max(efforts) <= 3.5 * min(efforts)
        assert card.layers == game.layers
        assert built(card.task(1)).solved
        if game is ENDLESS:
            assert RANGES[level][0] <= min(efforts) and max(efforts) <= RANGES[level][1]


def test_the_endless_supply_has_over_a_thousand_tasks_a_level():
    pile = Endless(ENDLESS, FAMILY)
    sizes = [
        sum(1 for a in pile.areas(level, Luck(0)) for _ in pile.offer(a, level, Luck(0))) for level in RANGES
    ]
    assert sizes[0] > 400
    assert min(sizes[1:]) > 1000


class Notebook:
    def __init__(self):
        self.tasks, self.forgotten = [], 0

    def met(self, player, game):
        return set(self.tasks) if player == "Eva" else set()

    def forget(self, player, game, level):
        self.tasks, self.forgotten = [], len(self.tasks)


def test_no_endless_task_repeats_for_a_player_until_the_supply_is_used_up():
    memory = Notebook()
    pile = Endless(THREE_LAYERS, FAMILY, memory)
    supply = {each.task for a in pile.areas(1, Luck(0)) for each in pile.offer(a, 1, Luck(0))}
    for number in range(len(supply)):
        memory.tasks.append(next(pile.shuffled(1, Luck(number), "Eva")).task(number % 6 + 1))
    assert set(memory.tasks) == supply
    assert next(pile.shuffled(1, Luck(0), "Max")) and not memory.forgotten
    assert len(list(islice(pile.shuffled(1, Luck(0), "Eva"), 3))) == 3
    assert memory.forgotten == len(supply)
