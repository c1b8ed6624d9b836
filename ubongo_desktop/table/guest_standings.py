"""The order of the seats by their points, and who leads."""

from __future__ import annotations

from ..model.play.gems import score
from ..model.play.views import View
from .phrases import Words, phrase, phrase_n
from .seat_words import name, names


def scores(view: View, before: bool) -> list[int]:
    """`before` leaves out this round's gems."""
    return [seat.score - (score(seat.won) if before else 0) for seat in view.seats]


def order(view: View, before: bool) -> list[int]:
    """Most points first. Those who are level keep the order that they had."""
    points, earlier = scores(view, before), scores(view, before=True)
    return sorted(range(len(points)), key=lambda seat: (-points[seat], -earlier[seat]))


def lead(view: View) -> Words:
    """Empty while nobody has a point."""
    most, second = sorted(view.scores, reverse=True)[:2]
    if most > second:
        leader = name(view, view.leaders[0])
        return phrase_n(
            "{name} leads by {n} point.", "{name} leads by {n} points.", most - second, name=leader
        )
    return phrase("{names} share the lead.", names=names(view, view.leaders)) if most else ""
