"""The line at a station that says what to do next."""

from ...station.feedback import Feedback
from ...station.hand import Hand
from ...station.station import Station
from ..phrases import Words, phrase, phrase_n, sentences

_REFUSALS = (Feedback.REFUSED, Feedback.TRIED_PLACED, Feedback.TRIED_GIVEN, Feedback.TRIED_OTHERS)


def coaching(station: Station, feedback: Feedback | None = None) -> Words:
    build = station.build
    if feedback is Feedback.REFUSED:
        return sentences(_misfit(station), phrase("You still hold the piece."))
    if feedback is Feedback.TRIED_PLACED:
        return phrase("Pick that piece up first, and then it will turn.")
    if feedback is Feedback.TRIED_GIVEN:
        return phrase("That piece was given, and stays where it is.")
    if feedback is Feedback.TRIED_OTHERS:
        return phrase("That is somebody else’s piece. Look at the face on it.")
    if station.hand is not None:
        return _about_the_hand(station, station.hand)
    if len(build.placements) == len(build.task.pieces) and not build.solved:
        return phrase("That is the solution in the picture. Change it to find another.")
    if not build.placements and build.task.space.is_figure:
        return phrase("Fill the glass figure with the pieces.")
    if not build.placements and station.scene.by_pad:
        return phrase_n(
            "Take a piece, and put it on the light area. Fill it {n} layer high.",
            "Take a piece, and put it on the light area. Fill it {n} layers high.",
            build.task.layers,
        )
    if not build.placements:
        return phrase_n(
            "Drag the pieces onto the light area. Fill it {n} layer high.",
            "Drag the pieces onto the light area. Fill it {n} layers high.",
            build.task.layers,
        )
    return phrase_n(
        "{n} piece to go. You can always lift one out again.",
        "{n} pieces to go. You can always lift one out again.",
        len(build.task.pieces) - len(build.placements),
    )


def _misfit(station: Station) -> Words:
    """A piece that a hint has turned must only be moved."""
    ghost, guide = (each.placement if each else None for each in (station.scene.ghost, station.scene.guide))
    if ghost and guide and (ghost.piece, ghost.shape) == (guide.piece, guide.shape):
        return phrase("Move the marked piece onto its see-through twin.")
    if station.offers_ways:
        return phrase("The crossed cubes don’t fit. Turn the piece, move it, or press “Another way”.")
    return phrase("The crossed cubes don’t fit. Turn the piece, or move it.")


def needed_coaching(station: Station, feedback: Feedback | None) -> Words:
    """Only what explains why something did not work; empty otherwise."""
    build, hand = station.build, station.hand
    no_way = hand is not None and hand.ways is not None and not hand.ways.ways
    wrong_solution = hand is None and len(build.placements) == len(build.task.pieces)
    return coaching(station, feedback) if feedback in _REFUSALS or no_way or wrong_solution else ""


def _about_the_hand(station: Station, hand: Hand) -> Words:
    ways = hand.ways
    if ways is not None and ways.nowhere:
        return phrase("This piece fits nowhere now, however you turn it. Take another piece out.")
    if ways is not None and not ways.ways:
        return phrase(
            "This piece fits over that square in no way at all. Try another square, or another piece."
        )
    if station.scene.ghost is None:
        if station.by_finger:
            return phrase("Drag the piece onto the light area, or tap a square there.")
        return phrase("Turn the piece until it fits, and put it down on the light area.")
    if not station.fits:
        return _misfit(station)
    if ways is None:
        fit = phrase("It fits here.")
    elif len(ways.ways) == 1:
        fit = phrase("This is the only way that it fits over this square.")
    else:
        #: The piece fits over one square in {count} ways, and this is one of them.
        fit = phrase("Way {number} of {count} over this square.", number=ways.number, count=len(ways.ways))
    if station.by_finger:
        return sentences(fit, phrase("Tap the piece to put it down."))
    if hand.parked and not station.scene.by_pad:
        return sentences(fit, phrase("Click the piece or press Enter to put it down."))
    return sentences(fit, phrase("Put it down, or try another place."))
