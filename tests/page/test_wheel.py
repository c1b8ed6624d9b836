"""H9: a notch of a wheel is one spin, and so is a whole swipe of a trackpad."""

from itertools import accumulate
from random import Random

import pytest


def swipe(peak, decay=0.94, frames=None):
    """Pairs of milliseconds waited and pixels scrolled: the fingers speed up, and then inertia dies away."""
    noise = Random(peak)
    pushed = [peak * share * noise.uniform(0.75, 1) for share in (0.01, 0.05, 0.15, 0.3, 0.5, 0.7, 0.9)]
    coasting = [step for frame in range(frames or 200) if (step := peak * decay**frame) >= 1]
    return [(16.7, max(1, round(step))) for step in pushed + coasting]


def busy(events):
    """As a browser that drops frames sends them: some added into one."""
    noise, rest, sent = Random(1), list(events), []
    while rest:
        count = noise.choice((1, 1, 2, 5))
        sent.append(tuple(map(sum, zip(*rest[:count], strict=True))))
        del rest[:count]
    return sent


def backwards(events):
    return [(wait, -step) for wait, step in events]


SCROLLS = {
    "a gentle swipe": (swipe(12), [1]),
    "a hard swipe": (swipe(378), [1]),
    "a hard swipe on a busy page": (busy(swipe(378)), [1]),
    "a swipe that starts with a large step": (swipe(378)[3:], [1]),
    "a swipe into the last one's inertia": (swipe(200, frames=30) + swipe(150), [1, 1]),
    "a swipe and one back": (swipe(90, frames=10) + backwards(swipe(90)), [1, -1]),
    "a finger that only rests": ([(30, 1), (30, -1)] * 40, []),
    "slow notches": ([(400, 100)] * 3, [1, 1, 1]),
    "quick notches": ([(25, -53.333)] * 4, [-1] * 4),
}


@pytest.mark.parametrize("name", SCROLLS)
def test_h9_spins(trial, name):
    events, wanted = SCROLLS[name]
    waits, steps = zip(*events, strict=True)
    spins = trial.look(
        """const wheel = new (await import("/handling/wheel.js")).Wheel();
        return values.map(([timeStamp, deltaY]) => wheel.spins({ timeStamp, deltaY, deltaMode: 0 }))""",
        *map(list, zip(accumulate(waits), steps, strict=True)),
    )
    assert [spin for spin in spins if spin] == wanted
