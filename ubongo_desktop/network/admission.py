"""Which seat a device gets when it joins. A seat belongs to a device, not to a name."""

from __future__ import annotations

from ..model.cards.games import EVEN_RACE
from ..model.play.faces import Avatar, avatar_of, fresh_look, seat_avatar
from ..model.play.match import Seat
from ..model.play.names import clean_name, known_as, name_key, told_apart
from ..storage.records.players import Players
from .guest_view import AwaySeat, Offer
from .lobby import Lobby
from .messages import CONFLICT, MALFORMED, Join, Refusal
from .posted_views import PostedViews
from .presence import Guest, new_token


def admit(lobby: Lobby, join: Join, players: Players, views: PostedViews, started: bool) -> Guest:
    """The guest that this device is from now on. Raises `Refusal`, and then changes nothing."""
    guest, own = _claimed_by(lobby, join), _holder_of(lobby, join.key)
    if guest is None:
        if started:
            raise Refusal(CONFLICT, "the match has begun", "started")
        if lobby.full:
            raise Refusal(CONFLICT, "every seat is taken", "full")
        seat = _new_seat(lobby, join, lobby.free_device(), players)
        guest = Guest(seat.device, join.key, another_way=players.wants_another_way(seat.name))
        lobby.seats.append(seat)
        lobby.guests.append(guest)
    elif guest is not own:
        # The seat moves to this device, which gives up any that it had left.
        if own is not None:
            own.key = ""
        views.note_loss(guest.token, "moved")
        guest.key, guest.token = join.key, new_token()
    elif not started and join.seat is None and clean_name(join.name):
        # The answer to a join was lost, and the second try may have a mended name.
        index = lobby.seat_of(guest)
        if name_key(join.name) != name_key(lobby.seats[index].name):
            lobby.seats[index] = _new_seat(lobby, join, guest.device, players)
            guest.another_way = players.wants_another_way(lobby.seats[index].name)
    return guest


def _holder_of(lobby: Lobby, key: str) -> Guest | None:
    return next((guest for guest in lobby.guests if key and guest.key == key), None)


def _claimed_by(lobby: Lobby, join: Join) -> Guest | None:
    """The guest whose seat the join asks for, or None if it asks for a new one."""
    own = _holder_of(lobby, join.key)
    if own and not (own.left and join.seat is not None):
        return own
    away = {lobby.seat_of(guest): guest for guest in lobby.guests if guest.away}
    if join.seat is not None:
        if join.seat not in away:
            raise Refusal(CONFLICT, "that seat is not away", "taken")
        return away[join.seat]
    if not clean_name(join.name):
        raise Refusal(MALFORMED, "a name is needed", "name")
    if join.key:
        return None
    # A guest with no key has only its name to go by.
    return next(
        (each for n, each in away.items() if name_key(lobby.seats[n].name) == name_key(join.name)), None
    )


def _new_seat(lobby: Lobby, join: Join, device: int, players: Players) -> Seat:
    known = players.looks()
    others = [seat for seat in lobby.seats if seat.device != device]
    names = [seat.name for seat in others if seat.is_person]
    name = told_apart([*names, known_as(clean_name(join.name), known)], known)[-1]
    usual = _unlike(known.get(name), [seat_avatar(seat) for seat in others], list(known.values()))
    look = avatar_of(name, join.face or usual.face, join.colour or usual.colour)
    player = players.named(name)
    start = None if player.start else join.start  # a player is asked only once
    hints = player.hints or (start is not None and start.needs_help)
    return Seat(name, join.level, device=device, hints=hints, face=look.face, colour=look.colour, start=start)


def _unlike(own: Avatar | None, at_table: list[Avatar], known: list[Avatar]) -> Avatar:
    """A newcomer looks like nobody at the table and, if that can be, like no player who may yet come."""
    fresh = fresh_look(at_table * (len(known) + 1) + known)
    if own is None:
        return fresh
    return own._replace(colour=fresh.colour) if own in at_table else own


def offer(lobby: Lobby, key: str, started: bool) -> Offer:
    away = []
    for guest in lobby.guests:
        if guest.away:
            seat = lobby.seats[index := lobby.seat_of(guest)]
            away.append(AwaySeat(index, seat.name, *seat_avatar(seat)))
    own = _holder_of(lobby, key)
    return Offer(own is not None and not own.left, started, lobby.full, lobby.game is EVEN_RACE, away)
