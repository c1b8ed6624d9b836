"""The measure of hardness against the rivals' times, on tasks that it was not fitted to; and the ladder."""

from itertools import islice

import numpy as np

from tests.things import effort, figure_tasks, rival_build
from ubongo_desktop.content import box
from ubongo_desktop.model.cards.areas import shuffled_areas
from ubongo_desktop.model.luck import Luck
from ubongo_desktop.model.puzzle.card import Task
from ubongo_desktop.model.skill.hardness import WEIGHTS, features, hardness
from ubongo_desktop.model.skill.ladder import STEPS
from ubongo_desktop.model.solver import choices

TORTOISE, ZEBRA, CHEETAH = 1, 3, 5


def log_time(task, strength, builds):
    luck = Luck("pace").about(task.area, task.names)
    return np.mean([np.log(rival_build(task, strength, luck, 1e5).seconds) for _ in range(builds)])


def sample(set_name, layers, sizes, areas, fitted):
    """Two tasks an area. Every other area of a size is for the fit, and the rest for the checks."""
    luck, tasks = Luck("hardness"), []
    for size in sizes:
        for area in islice(shuffled_areas([size], luck.about(size)), not fitted, 2 * areas, 2):
            found = luck.shuffled(choices(area.raised(layers), box.box_set(set_name).pieces))
            tasks += [Task(area.raised(layers), c.pieces) for c in found if len(c.pieces) <= 6][:2]
    return tasks


def fit():
    tasks = sample("family", 2, range(3, 14), 25, fitted=True)
    times = [log_time(task, ZEBRA, 20) for task in tasks]
    return len(tasks), np.linalg.lstsq([features(task) for task in tasks], times)[0]


CHECKS = {
    "two layers, 2 to 6 pieces": ("family", 2, range(3, 14), 12),
    "two layers, 4 pieces only": ("family", 2, (7, 8), 40),
    "three layers": ("family", 3, range(4, 8), 20),
    "the classic set": ("classic", 2, range(4, 11), 12),
}


def rows():
    count, weights = fit()
    yield f"weights fitted to {count} tasks", np.round(weights, 3).tolist(), "in use", list(WEIGHTS)
    yield "other tasks", "count", "effort", "hardness", "error", "Tortoise", "Cheetah"
    checks = {name: sample(*what, fitted=False) for name, what in CHECKS.items()} | {
        "figures": figure_tasks()
    }
    for name, sampled in checks.items():
        tasks = [t for t in sampled if "only" not in name or len(t.pieces) == 4]
        zebra, *others = ([log_time(task, each, 20) for task in tasks] for each in (ZEBRA, TORTOISE, CHEETAH))
        foretold, efforts = np.array([hardness(task) for task in tasks]), np.log([effort(t) for t in tasks])
        pairs = ((efforts, zebra), (foretold, zebra), *((foretold, times) for times in others))
        by_effort, by_hardness, *by_others = (f"{np.corrcoef(*pair)[0, 1]:.2f}" for pair in pairs)
        yield name, len(tasks), by_effort, by_hardness, f"{np.abs(foretold - zebra).mean():.0%}", *by_others
    yield "step", *STEPS
    yield "tasks", *(len(box.ladder().tasks(step)) for step in STEPS)
    for name, strength in (("Tortoise", TORTOISE), ("Zebra", ZEBRA), ("Cheetah", CHEETAH)):
        times = (np.mean([log_time(t, strength, 5) for t in box.ladder().tasks(step)]) for step in STEPS)
        yield f"{name}, seconds", *(f"{np.exp(time):.0f}" for time in times)
