"""The measure of hardness against the rivals' times, on tasks that it was not fitted to; and the ladder."""

from itertools import islice

import numpy as np

from ubongo_desktop.model.cards.areas import shuffled_areas
from ubongo_desktop.model.luck import Luck
from ubongo_desktop.model.play.rivals import rival_build
from ubongo_desktop.model.puzzle.card import Task
from ubongo_desktop.model.skill.hardness import features
from ubongo_desktop.model.solver import choices
from ubongo_desktop.storage import box

TORTOISE, ZEBRA, CHEETAH = 1, 3, 5


def log_time(task, strength, builds):
    luck = Luck("pace").about(task.area, task.names)
    return np.mean([np.log(rival_build(task, strength, luck, 1e5).seconds) for _ in range(builds)])


def sample(set_name, layers, sizes, areas, fitted):
    """Two tasks an area. Every other area of a size is for the fit, and the rest for the checks."""
    luck, tasks = Luck("hardness"), []
    for size in sizes:
        for area in islice(shuffled_areas([size], luck.about(size)), not fitted, 2 * areas, 2):
            found = luck.shuffled(choices(area, layers, box.box_set(set_name).pieces))
            tasks += [Task(area, layers, c.pieces) for c in found if len(c.pieces) <= 6][:2]
    return tasks


def fit():
    tasks = sample("family", 2, range(3, 14), 25, fitted=True)
    times = [log_time(task, ZEBRA, 20) for task in tasks]
    return len(tasks), np.linalg.lstsq([features(task) for task in tasks], times)[0]
