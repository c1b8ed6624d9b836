"""Who waits for whom at a table, and where pads and phones sit down."""

from dataclasses import replace

import pytest

from ubongo_desktop.model.play.devices import BUZZERS, KEYS, MOUSE, PADS
from ubongo_desktop.model.play.match import Seat
from ubongo_desktop.model.play.seating import ANY_PHONE, INVITED, Seating
from ubongo_desktop.model.skill.hands import Hands

RIVAL = Seat("", 1, 3)


def seating(*devices, pads=()):
    """None stands for a rival."""
    made = Seating([RIVAL if at is None else Seat(f"P{n}", 1, device=at) for n, at in enumerate(devices)])
    made.pads = pads
    return made


@pytest.mark.parametrize(
    ("devices", "pads", "turns", "suggestion"),
    [
        ((None, MOUSE, KEYS, BUZZERS[0]), (), [[0, 1, 2, 3]], None),
        ((INVITED, INVITED, 1), (), [[0, 1, 2]], None),
        ((MOUSE, None, MOUSE), (), [[0, 1], [2]], (2, Hands.KEYS)),
        ((KEYS, KEYS), (), [[0], [1]], (1, Hands.MOUSE)),
        ((MOUSE, MOUSE), PADS[1:2], [[0], [1]], (1, Hands.PAD)),
        ((MOUSE, KEYS, KEYS, MOUSE), (), [[0, 1], [2, 3]], (2, Hands.FINGER)),
    ],
)
def test_d14_only_those_who_share_wait_and_the_suggestion_ends_a_wait(devices, pads, turns, suggestion):
    table = seating(*devices, pads=pads)
    assert (table.turns(), table.suggestion()) == (turns, suggestion)
    if suggestion:
        table.give(*suggestion)
        assert suggestion[0] in table.turns()[0]
        assert table.lacks_device(suggestion[0]) == (suggestion[1] is Hands.FINGER)


@pytest.mark.parametrize(
    ("devices", "leads", "place"),
    [
        ((MOUSE, PADS[2], MOUSE), False, 1),
        ((MOUSE, MOUSE), False, 1),
        ((MOUSE, None), False, 2),
        ((None, MOUSE), True, 1),
        ((MOUSE, KEYS, None, None), False, 1),
        ((1, 2), True, None),
        ((1, BUZZERS[0], None, None), False, None),
    ],
)
def test_where_a_pad_sits_down(devices, leads, place):
    assert seating(*devices).place_for_pad(leads) == place


def test_a_guest_takes_their_own_seat_then_a_placeholder_then_a_free_one():
    ema, placeholder = Seat("Ema", 1, device=INVITED, step=2), Seat("Player 2", 1, device=INVITED)
    table = Seating([ema, placeholder, ANY_PHONE])
    guests = [Seat(name, 1, device=n) for n, name in enumerate(("Dad", "Mum", "Kuba", "ema"), 1)]
    table.seat_guests(guests, ["Player 2"])
    assert table.places == [replace(guests[3], step=2), *guests[:3]]


def test_r6_the_youngest_is_always_a_person():
    table = seating(None, MOUSE, KEYS)
    assert table.youngest == 1
    table.youngest = 2
    assert table.youngest == 2
    table.places[2] = RIVAL
    assert table.youngest == 1


def test_the_turns_begin_with_the_youngest_as_the_match_does():
    table = seating(MOUSE, KEYS, MOUSE, MOUSE)
    table.youngest = 2
    assert table.turns() == [[1, 2], [3], [0]]
