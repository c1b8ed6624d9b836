from itertools import islice

import pytest

from ubongo_desktop.content import box
from ubongo_desktop.model.cards.card_ids import find_card, read_card_id
from ubongo_desktop.model.cards.codes import task_code
from ubongo_desktop.model.cards.games import FIGURES, GAMES
from ubongo_desktop.model.errors import BadInput
from ubongo_desktop.model.luck import Luck
from ubongo_desktop.model.puzzle.card import LEVELS


def found(typed):
    return find_card(read_card_id(typed), box.pile)


def test_every_printed_card_is_found_again_with_its_tasks_on_the_same_faces(sample):
    for game, level in sample(
        [(game, level) for game in GAMES.values() if game is not FIGURES for level in LEVELS], 4
    ):
        printed = [*islice(box.fresh_cards(game, level, Luck(1)), 3), next(box.pile(game).gallery(level))]
        assert [found(card.id) for card in printed] == printed


@pytest.mark.parametrize("typed", ["E1-0EC9D8", " e1 oec9d8.", "El–0EC9D8", "Ｅ１－０ＥＣ９Ｄ８", "E10EC9D8"])
def test_an_id_as_people_type_it(typed):
    assert found(typed).id == "E1-0EC9D8"


@pytest.mark.parametrize("typed", ["1-37", "9-99", "T1-000000"])
def test_an_id_that_no_card_has_is_named(typed):
    with pytest.raises(BadInput, match=f"no card has the ID '{typed}'"):
        found(typed)


def test_no_tasks_code_is_taken_for_an_id():
    tasks = (task for card in box.deck().cards for task in card.tasks)
    assert not any(read_card_id(task_code(task, box.box_sets())) for task in tasks)
