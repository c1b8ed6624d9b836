"""Every task of the deck is solved through the controls, from changing camera positions."""

from random import Random

import numpy as np
import pytest

from tests.driver import ARROWS, Key
from tests.hands import Fingers, place_by_tumbling, step_to
from tests.player import Bench
from tests.things import deck_tasks
from tests.virtual_pads import Thumbs, plug_in
from ubongo_desktop.model.solver import solutions
from ubongo_desktop.pads.buttons import Button
from ubongo_desktop.station.intents import LookRound
from ubongo_desktop.view.table.pad_controls import INTENTS


def by_mouse(game, random, solution):
    game.orbit_by(random.randint(-500, 500), random.randint(-35, 90))
    return [game.place(placement, dragging=random.random() < 0.5) for placement in solution]


def by_keys(game, random, solution):
    game.station.obey(LookRound(15 * random.randrange(24), 10 * random.randint(-2, 2)))
    return [game.place_by_keys(placement) for placement in solution]


def by_pad(game, random, solution):
    if isinstance(game, Bench):
        game.station.scene.by_pad, press = True, lambda button: game.station.obey(INTENTS[button])
    else:
        press = game.pad.press
    for _ in range(random.randrange(1, 13)):
        press(Button.RIGHT_TRIGGER)
    return [Thumbs(game.station, press).place_by_keys(placement) for placement in solution]


@pytest.mark.parametrize("level", [1, 2, 3, 4])
@pytest.mark.parametrize("play", [by_mouse, by_keys, by_pad])
def test_every_task_takes_at_most_five_inputs_a_piece(sample, play, level):
    random = Random(level)
    for card, roll in sample([each for each in deck_tasks() if each[0].level == level], 20):
        bench = Bench(card.task(roll))
        inputs = play(bench, random, random.choice(list(solutions(card.task(roll)))))
        assert bench.build.solved and max(inputs) <= 5, (card.id, roll)


@pytest.mark.parametrize("play", [by_mouse, by_keys, by_pad])
def test_so_it_is_with_real_events_in_the_window(game, sample, play):
    random, game.pad = Random(1), plug_in(game)
    for card, roll in sample(deck_tasks(), 2):
        game.practise(card, roll)
        inputs = play(game, random, random.choice(list(solutions(card.task(roll)))))
        assert game.build.solved and max(inputs) <= 5, (card.id, roll)


def by_tumbling(game, random, placement):
    place_by_tumbling(game, placement)


def by_another_way(game, random, placement):
    """Points at one of its squares with the arrows, and never turns it."""
    x, y, _ = random.choice(sorted(placement.cubes))
    game.key(Key(Key.Key_1 + game.build.task.pieces.index(placement.piece)), Key.Key_Left)
    while not game.build.solved and any(away := np.subtract((x, y), game.station.hand.column)):
        game.key(max(ARROWS, key=lambda arrow: away @ ARROWS[arrow][:2]))
    step_to(game, placement, lambda: game.key(Key.Key_F))
    game.key(*[Key.Key_Return] * (not game.build.solved))


def by_touch(game, random, placement):
    Fingers(game).place(placement)


@pytest.mark.parametrize("place", [by_tumbling, by_another_way, by_touch])
def test_one_way_of_turning_is_enough(game, sample, place):
    random = Random(1)
    for card, roll in sample(deck_tasks()[::9], 3):
        game.practise(card, roll)
        for placement in random.choice(list(solutions(card.task(roll)))):
            place(game, random, placement)
        assert game.build.solved, (card.id, roll)
