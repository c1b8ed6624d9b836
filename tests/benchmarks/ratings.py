"""How far a newcomer's rating is from their pace, on the cards that it picks for them; 100 newcomers each."""

import math
from random import Random
from statistics import mean

from tests.benchmarks.hardness import log_time
from tests.made_up import Animal
from ubongo_desktop.content import box
from ubongo_desktop.model.play.match import STRENGTHS
from ubongo_desktop.model.play.odds import RIVAL_SKILLS, rival_rating
from ubongo_desktop.model.skill.hardness import hardness
from ubongo_desktop.model.skill.rating import Rating

COUNTS = (1, 3, 9, 27)


def skill(strength):
    tasks = box.ladder().tasks(rival_rating(strength).step)
    return mean(hardness(task) - log_time(task, strength, 15) for task in tasks)


def skills_rated(strength, chance):
    rating = Rating()
    for _ in range(COUNTS[-1]):
        tasks = box.ladder().tasks(rating.step)
        task = next(task for task in chance.sample(tasks, len(tasks)) if not rating.has_met(task))
        seconds = Animal(strength).seconds(task, 0, chance)
        rating = rating.after_solving(task, seconds) if seconds <= 90 else rating.after_running_out(task, 90)
        yield rating.skill


def rows():
    yield "strength", "rating", "in use", *(f"mean error after {count}" for count in COUNTS)
    for strength in STRENGTHS:
        true, runs = skill(strength), [list(skills_rated(strength, Random(seed))) for seed in range(100)]
        errors = (f"{mean(abs(run[count - 1] - true) for run in runs):.0%}" for count in COUNTS)
        yield strength, *(round(100 * math.exp(each)) for each in (true, RIVAL_SKILLS[strength])), *errors
