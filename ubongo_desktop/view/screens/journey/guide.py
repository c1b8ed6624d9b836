"""A land's animal, and what it says."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from ....model.journey.journey import Land
from ....model.journey.stops import StopKind
from ....table.picture import Guide
from ... import journey_words, kit
from ...art.faces import draw_face
from ...art.verdicts import draw_verdict
from ...language import tr
from ...widgets.building.build_view import BuildView


def portrait(land: Land, size: int, mood: str = "calm") -> QWidget:
    return kit.Picture(size, size, partial(draw_face, look=land.animal, mood=mood))


def speech(land: Land, text: str) -> tuple[QWidget, QLabel]:
    said = kit.label(text, "heading", wrap=True)
    return kit.panel(kit.row(kit.sized(portrait(land, 96), 96), (said, 1), gap=14, margin=14), "lit"), said


def beside_table(guide: Guide) -> QWidget:
    """The land's idea; after a lesson, how to begin; or the solution that must not be built again."""
    land, puzzle = guide.land, guide.puzzle
    caption, shown = journey_words.motto(land.idea), puzzle.known
    if puzzle.kind is StopKind.LESSON:
        caption, shown = tr("Begin like this:"), guide.begins
    elif shown:
        #: Stands above the picture of a solution that may not be built again.
        caption = tr("Not like this:")
    pictures = [portrait(land, 84)]
    if shown:
        view = kit.sized(kit.named(BuildView(130, 140, turnable=True), caption), height=140)
        view.show_build(puzzle.task, shown)
        view.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the keys stay with the table
        pictures = [view, kit.Picture(40, 40, partial(draw_verdict, right=puzzle.kind is StopKind.LESSON))]
    said = kit.panel(
        kit.column(kit.label(caption, "strong", wrap=True, centre=True), *pictures, gap=6, margin=8)
    )
    return kit.holding(kit.column(said, kit.STRETCH))
