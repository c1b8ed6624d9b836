"""What the window and the phones say of a team game."""

from ..model.play.state import Phase
from ..model.play.views import TeamView, View
from ..model.puzzle.geometry import normalised
from ..model.puzzle.pieces import Piece
from .phrases import Phrase, Words, phrase, phrase_n
from .seat_words import name

GOAL = phrase("Build together! Only you can move your pieces. Every finished card earns more sand.")


def score(team: TeamView) -> Phrase:
    return phrase_n("{n} card built", "{n} cards built", len(team.builds))


def record(team: TeamView, over: bool = False) -> Words:
    if len(team.builds) > team.record and (over or team.record):
        return phrase("A new record for your team!")
    return phrase("Your team’s record: {count}", count=team.record) if team.record else ""


def set_aside(team: TeamView) -> Phrase:
    #: A button: the team skips this card, and loses so many seconds.
    return phrase("Skip the card (−{seconds} s)", seconds=team.cost)


def skipped(team: TeamView) -> Phrase:
    return phrase("The last card was skipped, for {seconds} s of sand.", seconds=team.cost)


def waiting_pieces(view: View, team: TeamView) -> list[Piece]:
    seat = view.seats[0]
    placed = {each.piece for each in seat.placements}
    return [piece for piece in team.owners if seat.task and piece not in placed]


def last_piece(view: View, team: TeamView) -> Piece | None:
    """The one that is left, if it would finish the build."""
    seat, left = view.seats[0], waiting_pieces(view, team)
    if seat.task is None or len(left) != 1 or view.phase is not Phase.BUILDING:
        return None
    gap = seat.task.room.difference(*(each.cubes for each in seat.placements))
    return left[0] if normalised(gap) in left[0].orientations else None


def news(view: View, team: TeamView) -> Words:
    if view.phase is Phase.ROUND_END:
        return phrase("+{seconds} s of sand!", seconds=team.earned)
    if team.blocker is not None:
        return phrase("{name}, your piece is in the way.", name=name(view, team.owners[team.blocker]))
    if (piece := last_piece(view, team)) is not None:
        return phrase("{name} has the last piece!", name=name(view, team.owners[piece]))
    if len(waiting_pieces(view, team)) == 1 and view.phase is Phase.BUILDING:
        return phrase("The last piece does not fit that gap. Another has to come out.")
    return ""
