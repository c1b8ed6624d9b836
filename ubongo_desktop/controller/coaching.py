"""The line above the table that says what to do next."""

from ..model.build import Build
from ..view.language import tr, tr_n
from .handling import Act


def coaching(build: Build, holding: bool, act: Act | None = None) -> str:
    if act is Act.REFUSED:
        return tr("The crossed cubes don’t fit. Turn the piece, or try another place.")
    if act is Act.TRIED_SPARE:
        return tr("That piece is not in this task. Use the bright ones.")
    if act is Act.TRIED_PLACED:
        return tr("Pick that piece up first, and then it will turn.")
    if holding:
        return tr("Turn the piece until it fits, and put it down on the light area.")
    if not build.placements:
        return tr_n(
            "Drag the pieces onto the light area. Fill it {n} layer high.",
            "Drag the pieces onto the light area. Fill it {n} layers high.",
            build.task.layers,
        )
    left = len(build.task.pieces) - len(build.placements)
    return tr_n(
        "{n} piece to go. Stuck? Lift one out again.", "{n} pieces to go. Stuck? Lift one out again.", left
    )
