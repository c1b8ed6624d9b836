"""A land's animal, and what it says."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QLabel, QWidget

from ....model.journey.journey import Land
from ....model.journey.lessons import lesson
from ....model.journey.stops import Kind, Puzzle
from ... import journey_words, kit
from ...art.faces import draw_face
from ...art.pens import pen, polygon, unit_box
from ...language import tr
from ...theme import WHITE
from ...widgets.building.build_view import BuildView

_TICK = [[(-0.7, 0.05), (-0.22, 0.6), (0.7, -0.6)]]
_CROSS = [[(-0.6, -0.6), (0.6, 0.6)], [(-0.6, 0.6), (0.6, -0.6)]]


def portrait(land: Land, size: int, mood: str = "calm") -> QWidget:
    return kit.Picture(size, size, partial(draw_face, look=land.animal, mood=mood))


def draw_verdict(painter: QPainter, rect: QRectF, right: bool) -> None:
    """A tick or a cross, for those who cannot read whether a picture is to be copied."""
    strokes = _TICK if right else _CROSS
    with unit_box(painter, rect):
        for colour, width in ((WHITE, 0.46), (QColor("#2fbf63" if right else "#e03a2e"), 0.32)):
            painter.setPen(pen(colour, width))
            for points in strokes:
                painter.drawPolyline(polygon(points))


def speech(land: Land, text: str) -> tuple[QWidget, QLabel]:
    said = kit.label(text, "heading", wrap=True)
    return kit.panel(kit.row(kit.sized(portrait(land, 96), 96), (said, 1), gap=14, margin=14), "lit"), said


def beside_table(land: Land, puzzle: Puzzle) -> QWidget:
    """The land's idea; after a lesson, how to begin; or the solution that must not be built again."""
    caption, shown = journey_words.motto(land.idea), puzzle.known
    if puzzle.kind is Kind.LESSON:
        caption, shown = tr("Begin like this:"), lesson(land.idea, puzzle)[1].placements
    elif shown:
        #: Stands above the picture of a solution that may not be built again.
        caption = tr("Not like this:")
    pictures = [portrait(land, 84)]
    if shown:
        view = kit.sized(kit.named(BuildView(130, 140, turnable=True), caption), height=140)
        view.show_build(puzzle.task, shown)
        view.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the keys stay with the table
        pictures = [view, kit.Picture(40, 40, partial(draw_verdict, right=puzzle.kind is Kind.LESSON))]
    said = kit.panel(
        kit.column(kit.label(caption, "strong", wrap=True, centre=True), *pictures, gap=6, margin=8)
    )
    side = QWidget()
    side.setLayout(kit.column(said, kit.STRETCH))
    return side
