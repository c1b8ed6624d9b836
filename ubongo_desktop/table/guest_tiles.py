"""The seats' tiles on each screen of a guest's match."""

from dataclasses import replace

from ..model.play.gems import score
from ..model.play.views import Stage, View
from .guest_picture import GuestAction, SeatTile
from .match.standings import standings
from .phrases import Words, phrase, phrase_n
from .picture import Standings
from .seat_words import standing

Tiles = tuple[SeatTile, ...]


def totals(view: View, secret: bool = False) -> Standings:
    """While this round's gems are `secret`, the standings are those of the round before."""
    return standings(view, lambda seat: () if secret else view.seats[seat].won)


def playing(view: View) -> Tiles:
    """Whoever only watches a play-off has none."""
    return tuple(_tile(view, index) for index, seat in enumerate(view.seats) if seat.stage is not Stage.OUT)


def head_starts(view: View) -> Tiles:
    """How long each seat waits for its card in an even race (D17)."""
    return tuple(
        SeatTile(index, note=_waits(seat.head_start) if round(seat.head_start) else phrase("Starts at once"))
        for index, seat in enumerate(view.seats)
        if seat.stage is not Stage.OUT
    )


def ranked(view: View, secret: bool) -> Tiles:
    before = [row.seat for row in totals(view, secret=True).rows]
    return tuple(
        replace(
            _tile(view, row.seat),
            points=_points(row.points),
            gems=tuple(gem.key for gem in row.won),
            gain=score(row.won),
            was=before.index(row.seat),
        )
        for row in totals(view, secret).rows
    )


def final(view: View) -> Tiles:
    return tuple(
        SeatTile(
            seat,
            points=_points(view.scores[seat]),
            gems=tuple(gem.key for gem in sorted(view.seats[seat].gems, key=lambda gem: -gem.value)),
            cheering=seat == view.winner,
        )
        for seat in sorted((row.seat for row in totals(view).rows), key=lambda seat: seat != view.winner)
    )


def to_check(view: View) -> Tiles:
    """Each call with real pieces can be taken back, and then restored (D20)."""

    def tile(seat: int) -> SeatTile:
        if not view.seats[seat].taken_back:
            take_back = GuestAction("take_back", phrase("Take it back"), seat=seat)
            return replace(_tile(view, seat), actions=(take_back,))
        #: A button: a call of "Ubongo!" was taken back by mistake, and counts after all.
        restore = GuestAction("call", phrase("It was right"), seat=seat)
        #: Under a player's name: their call of "Ubongo!" does not count.
        return SeatTile(seat, note=phrase("Taken back"), faded=True, actions=(restore,))

    return tuple(map(tile, view.checking))


def _tile(view: View, index: int) -> SeatTile:
    """One that has no build to show says why."""
    seat = view.seats[index]
    note: Words = standing(view, index)
    if not note and seat.stage is Stage.WAITING:
        note = _waits(seat.head_start) if seat.under_way else phrase("Get ready…")
    elif not note and seat.seat.has_real_pieces:
        note = phrase("Real pieces")
    solved = seat.called_at is not None
    return SeatTile(index, note=note, cheering=solved, faded=seat.away and not solved)


def _points(points: int) -> Words:
    return phrase_n("{n} point", "{n} points", points)


def _waits(seconds: float) -> Words:
    return phrase_n("Waits {n} second", "Waits {n} seconds", round(seconds))
