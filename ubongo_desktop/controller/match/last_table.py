"""The table that was last played at, which the next set-up starts from."""

from collections.abc import Iterable
from dataclasses import asdict, replace
from typing import Any

import msgspec

from ...model.cards.games import DECK, MATCH_GAMES
from ...model.errors import UbongoError
from ...model.luck import Luck
from ...model.play.devices import BUZZERS, MOUSE
from ...model.play.faces import fresh_look, seat_avatar
from ...model.play.match import MATCHED_STRENGTH, Match, Rules, Seat
from ...model.play.seating import INVITED, TablePlan
from ...storage.store import Store
from ..choosing import free_name, seated
from ..who import known_players, last_player

_REMEMBERED = ("name", "level", "strength", "matched", "step", "device", "real", "box_cards")


def last_table(store: Store) -> TablePlan:
    """At first, and in place of one that makes no sense, two people take turns."""
    stored = store.settings.get("table", dict[str, Any]())
    try:
        seats = tuple(map(_awaited, msgspec.convert(stored["seats"], list[Seat])))
        plan = TablePlan(seats, msgspec.convert(stored["rules"], Rules), MATCH_GAMES[stored["game"]])
        Match(plan.seats, plan.rules, store.pile(DECK), Luck(0))
    except (KeyError, TypeError, msgspec.ValidationError, UbongoError):
        plan = TablePlan(_first_seats(store), Rules(), DECK)
    return replace(plan, seats=named(store, plan.seats))


def remember_table(store: Store, plan: TablePlan) -> None:
    seats = [{key: getattr(seat, key) for key in _REMEMBERED} for seat in plan.seats]
    store.settings.set("table", {"seats": seats, "rules": asdict(plan.rules), "game": plan.game.key})


def named(store: Store, seats: Iterable[Seat]) -> tuple[Seat, ...]:
    """Everybody gets a name of their own; and a face of their own, unless they have chosen one."""
    listed = list(seats)
    for place, seat in enumerate(listed):
        if not seat.is_person:
            continue
        before = [each for each in listed[:place] if each.is_person]
        if seat.name in ("", *(each.name for each in before)):
            seat = replace(seat, name=free_name([each.name for each in listed], place))
        seat, looks = seated(store, seat), [seat_avatar(each) for each in before]
        look = seat_avatar(seat)
        if not seat.face and any(set(look) & set(other) for other in looks):
            look = fresh_look(looks)
        listed[place] = replace(seat, face=look.face, colour=look.colour)
    return tuple(listed)


def _first_seats(store: Store) -> tuple[Seat, ...]:
    """Whoever played last, and the other player if there is only one."""
    me = last_player(store)
    others = [Seat(name, level) for name, level in known_players(store).items() if name != me.name]
    return Seat(me.name, me.level), others[0] if len(others) == 1 else Seat("", 1)


def _awaited(seat: Seat) -> Seat:
    """A guest's seat is kept for their phone."""
    if seat.matched:
        seat = replace(seat, strength=MATCHED_STRENGTH)
    if not seat.is_person or seat.device < min(BUZZERS):
        return replace(seat, device=MOUSE)
    return replace(seat, device=INVITED) if seat.is_guest else seat
