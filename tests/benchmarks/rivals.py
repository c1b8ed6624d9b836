"""Each strength's median time and share solved in 90 s, over every task of a level five times."""

from statistics import mean, median

from tests.things import deck_tasks, rival_build
from ubongo_desktop.content import box
from ubongo_desktop.model.luck import Luck
from ubongo_desktop.model.play.match import STRENGTHS, Match, Rules, Seat
from ubongo_desktop.model.play.report import played_out
from ubongo_desktop.model.puzzle.card import LEVELS


def pace(strength, level):
    tasks = [card.task(roll) for card, roll in deck_tasks() if card.level == level] * 5
    times = [rival_build(task, strength, Luck(n), 10_000).seconds for n, task in enumerate(tasks)]
    return f"{median(times):.0f} s, {mean(time <= 90 for time in times):.0%}"


def wins(strength, level):
    seats = (Seat("", level, strength - 1), Seat("", level, strength))
    return mean(played_out(Match(seats, Rules(), box.deck(), Luck(seed)))["winner"] for seed in range(200))


def rows():
    yield "strength", *(f"level {level}" for level in LEVELS), "beats the one below, in 200 matches a level"
    for strength in STRENGTHS:
        shares = [f"{wins(strength, level):.0%}" for level in LEVELS if strength > 1]
        yield strength, *(pace(strength, level) for level in LEVELS), ", ".join(shares)
