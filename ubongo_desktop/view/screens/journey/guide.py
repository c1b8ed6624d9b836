"""A land's animal, and what it says."""

from functools import partial

from PySide6.QtWidgets import QLabel, QWidget

from ....model.journey.journey import Land
from ....model.puzzle.build import Placements
from ....model.puzzle.card import Task
from ... import journey_words, kit
from ...art.faces import draw_face
from ...language import tr
from ...widgets.build_view import BuildView


def portrait(land: Land, size: int, mood: str = "calm") -> QWidget:
    return kit.Picture(size, size, partial(draw_face, look=land.animal, mood=mood))


def speech(land: Land, text: str) -> tuple[QWidget, QLabel]:
    said = kit.label(text, "heading", wrap=True)
    return kit.panel(kit.row(kit.sized(portrait(land, 96), 96), (said, 1), gap=14, margin=14), "lit"), said


def beside_table(land: Land, task: Task, known: Placements) -> QWidget:
    """The land's idea, or the solution that must not be built again."""
    parts: tuple[QWidget, QWidget]
    if known:
        view = kit.named(BuildView(130, 130, turnable=True), tr("The first solution"))
        view.show_build(task, known)
        parts = kit.label(tr("Not like this:"), "strong", wrap=True, centre=True), kit.sized(view, height=140)
    else:
        parts = (
            kit.label(journey_words.motto(land.idea), "strong", wrap=True, centre=True),
            portrait(land, 84),
        )
    side = QWidget()
    side.setLayout(kit.column(kit.panel(kit.column(*parts, gap=6, margin=8)), kit.STRETCH))
    return side
