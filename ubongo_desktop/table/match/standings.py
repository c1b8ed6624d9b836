"""The order after a round, and who leads."""

from collections.abc import Callable

from ...model.play.faces import seat_avatar
from ...model.play.gems import Gem, score
from ...model.play.views import View
from ..phrases import phrase, phrase_n
from ..picture import Standing, Standings
from ..seat_words import name, names


def standings(view: View, landed: Callable[[int], tuple[Gem, ...]]) -> Standings:
    """Of this round's gems, it counts those that have `landed` with each seat."""
    rows = []
    for index, seat in enumerate(view.seats):
        points = seat.score - score(seat.won) + score(won := landed(index))
        rows.append(Standing(index, name(view, index), seat_avatar(seat.seat), points, won))
    rows.sort(key=lambda row: (-row.points, score(row.won) - row.points))  # a draw keeps the order
    leaders = [row.seat for row in rows if row.points == rows[0].points]
    if lead := rows[0].points - rows[1].points:
        said = phrase_n(
            "{name} leads by {n} point.", "{name} leads by {n} points.", lead, name=name(view, leaders[0])
        )
    else:
        said = phrase("{names} share the lead.", names=names(view, leaders))
    return Standings(tuple(rows), said if rows[0].points else "")
