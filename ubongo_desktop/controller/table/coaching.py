"""The line above the table that says what to do next."""

from ...view.language import tr, tr_n
from .handling import Act, Handling


def coaching(handling: Handling, act: Act | None = None) -> str:
    build = handling.table.build
    if act is Act.REFUSED:
        return tr("The crossed cubes don’t fit. You still hold the piece: turn it, or try another place.")
    if act is Act.TRIED_SPARE:
        return tr("That piece is not in this task. Use the bright ones.")
    if act is Act.TRIED_PLACED:
        return tr("Pick that piece up first, and then it will turn.")
    if handling.fits:
        return tr("It fits here. Put it down, or try another place.")
    if handling.hand is not None:
        return tr("Turn the piece until it fits, and put it down on the light area.")
    if not build.placements:
        return tr_n(
            "Drag the pieces onto the light area. Fill it {n} layer high.",
            "Drag the pieces onto the light area. Fill it {n} layers high.",
            build.task.layers,
        )
    return tr_n(
        "{n} piece to go. You can always lift one out again.",
        "{n} pieces to go. You can always lift one out again.",
        len(build.task.pieces) - len(build.placements),
    )
