"""What is held after many rounds against three rivals, each solved through the controls."""

import gc

from PySide6.QtWidgets import QApplication

from tests.benchmarks.measures import against_three_rivals, megabytes, running_game


def rows():
    yield "rounds", "memory", "OpenGL textures, buffers, framebuffers", "widgets"
    with running_game() as game:
        against_three_rivals(game)
        for number in range(1, 91):
            while not game.building:
                game.click(game.page.first)
            game.solve(20)
            if number in (9, 45, 90):
                gc.collect()
                yield number, f"{megabytes():.0f} MB", game.opengl_objects(), len(QApplication.allWidgets())
