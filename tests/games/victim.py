"""The game, played without end in a process of its own. After each input it prints what must be stored."""

import json
import sys
from random import Random

from tests.driver import Driver
from ubongo_desktop.model.solver import solutions
from ubongo_desktop.startup import application
from ubongo_desktop.storage.places import database_file


def play(seed):
    application.instance()
    game, random, solved = Driver(database_file(), seed=seed), Random(seed), 0

    def tell():
        building = game.building and not game.build.solved
        turn = (
            {"task": str(game.build.task), "moves": len(game.build.moves), "seconds": game.seconds}
            if building
            else None
        )
        print(json.dumps({"solved": solved, "turn": turn}), flush=True)

    if seed % 2:
        game.click("Race the clock", "20 tasks")
    else:
        game.click("Play", "Start the match")
    while True:
        while not game.building:
            game.click(game.page.first)
        for placement in next(solutions(game.build.task)):
            for _ in range(random.randrange(4)):
                game.wait(random.uniform(0.1, 0.9))
                tell()
            game.place(placement)
            solved += game.build.solved
            tell()
        game.wait(3)


if __name__ == "__main__":
    play(int(sys.argv[1]))
