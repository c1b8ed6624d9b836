"""Which seat, and so which player, a device gets when it joins (D15).

A device is known by its key. It gets a player's records only if it has been that player before, or says that
it is. A program with no key has only its name to go by.
"""

from itertools import count

from ..model.cards.games import TEAM
from ..model.play.faces import Avatar, avatar_of, fresh_look, seat_avatar
from ..model.play.match import Seat
from ..model.play.names import clean_name, known_as, name_key, told_apart
from ..storage.records.devices import Devices, fingerprint
from ..storage.store import Store
from .guest_view import AwaySeat, JoinOffer
from .lobby import Lobby
from .messages import CONFLICT, MALFORMED, Join, Refusal
from .presence import Guest


class Admission:
    """Answers one device. Its `key` is empty if it is a program that sent none."""

    def __init__(self, store: Store, lobby: Lobby, key: str, started: bool) -> None:
        self._lobby, self._players, self._devices = lobby, store.players, Devices(store.database)
        self._key, self._started = fingerprint(key), started
        # The guest that this device is already, if any.
        self._own = next((guest for guest in lobby.guests if key and guest.key == self._key), None)

    def offer(self) -> JoinOffer:
        lobby, away = self._lobby, []
        for guest in filter(self._may_take, lobby.guests):
            seat = lobby.seats[index := lobby.seat_of(guest)]
            away.append(AwaySeat(index, seat.name, *seat_avatar(seat)))
        seated = self._own is not None and not self._own.left
        return JoinOffer(seated, self._started, lobby.full, lobby.game.even or lobby.game is TEAM, away)

    def admit(self, join: Join) -> Guest:
        """The guest that this device is from now on. Raises `Refusal`, and then changes nothing."""
        lobby, own, typed = self._lobby, self._own, clean_name(join.name)
        if own and not (own.left and join.seat is not None):
            # The answer to a join was lost, and the second try may have a mended name.
            if typed and not self._started and join.seat is None and name_key(typed) != name_key(own.typed):
                self._seat(own, join, self._name_for(typed, join))
            return own
        if join.seat is not None:
            return self._take(lobby.guest_at(join.seat) if join.seat in range(len(lobby.seats)) else None)
        if not typed:
            raise Refusal(MALFORMED, "a name is needed", "name")
        name = self._name_for(typed, join)
        if holder := self._guest_named(name):
            self._take(holder).typed = typed
            return holder
        self._check_room()
        guest = Guest(lobby.free_device(), self._key, self._key)
        self._seat(guest, join, name)
        lobby.guests.append(guest)
        return guest

    def _check_room(self) -> None:
        if self._started:
            raise Refusal(CONFLICT, "the match has begun", "started")
        if self._lobby.full and not self._own:
            raise Refusal(CONFLICT, "every seat is taken", "full")

    # Whose name it is

    def _name_for(self, typed: str, join: Join) -> str:
        """The name of the player who is meant, who may be seated already; or else a name that nobody has."""
        known, seated = self._players.looks(), {seat.name: seat for seat in self._others if seat.is_person}
        name, spelled = known_as(typed, [*seated, *known]), known_as(typed, known)
        if not self._key:
            holder = self._guest_named(name)
            return name if holder and holder.away else told_apart([*seated, spelled], known)[-1]
        remembered = self._remembered(typed)
        name = remembered or name
        if name not in known and name not in seated:
            return name
        if not remembered and join.if_known == "ask":
            if not self._guest_named(name):
                self._check_room()
            face, colour = seat_avatar(seated[name]) if name in seated else known[name]
            raise Refusal(CONFLICT, "is that you?", "known", name=name, face=face, colour=colour)
        if not (remembered or join.if_known == "me"):
            taken = {name_key(each) for each in (*seated, *known)}
            return next(each for n in count(2) if name_key(each := f"{spelled} ({n})") not in taken)
        if name in seated and (self._own or not self._guest_named(name)):
            raise Refusal(CONFLICT, "that player is at the table already", "seated", name=name)
        return name

    def _remembered(self, typed: str) -> str:
        """The player that this device has been under that name, if any."""
        names, key = self._devices.players(self._key), name_key(typed)
        found = [
            *self._devices.players(self._key, typed),
            *(name for name in names if name_key(name) == key),
            *(name for name in names if name_key(name).rpartition(" (")[0] == key),
        ]
        return next(iter(found), "")

    @property
    def _others(self) -> list[Seat]:
        return [seat for seat in self._lobby.seats if not self._own or seat.device != self._own.device]

    def _guest_named(self, name: str) -> Guest | None:
        lobby = self._lobby
        others = (guest for guest in lobby.guests if guest is not self._own)
        return next((guest for guest in others if lobby.seats[lobby.seat_of(guest)].name == name), None)

    # A seat that is somebody's

    def _owns(self, guest: Guest) -> bool:
        """Whether this device had the seat first, or is known as its player while that first one is not."""
        if not self._key or guest is self._own:
            return False
        name, players = self._lobby.seats[self._lobby.seat_of(guest)].name, self._devices.players
        known = name in players(self._key) and name not in players(guest.first_key)
        return known or guest.first_key == self._key

    def _may_take(self, guest: Guest) -> bool:
        return guest.away or self._owns(guest)

    def _take(self, guest: Guest | None) -> Guest:
        """The seat moves to this device, which gives up any that it had left."""
        if guest is None or not self._may_take(guest):
            raise Refusal(CONFLICT, "that seat is not away", "taken")
        if self._owns(guest) or not guest.first_key:
            guest.first_key = self._key
        if self._own is not None:
            self._own.key = ""
        guest.key, guest.typed = self._key, ""
        guest.change_token()
        return guest

    # A new seat

    def _seat(self, guest: Guest, join: Join, name: str) -> None:
        known, player, seats = self._players.looks(), self._players.named(name), self._lobby.seats
        usual = _unlike(known.get(name), [seat_avatar(seat) for seat in self._others], list(known.values()))
        face, colour = avatar_of(name, join.face or usual.face, join.colour or usual.colour)
        start = None if player.start else join.start  # a player is asked only once
        hints = player.hints or (start is not None and start.needs_help)
        seat = Seat(name, join.level, device=guest.device, hints=hints, face=face, colour=colour, start=start)
        if guest is self._own:
            seats[self._lobby.seat_of(guest)] = seat
        else:
            seats.append(seat)
        guest.typed, guest.another_way = clean_name(join.name), self._players.wants_another_way(name)


def _unlike(own: Avatar | None, at_table: list[Avatar], known: list[Avatar]) -> Avatar:
    """A newcomer looks like nobody at the table and, if that can be, like no player who may yet come."""
    fresh = fresh_look(at_table * (len(known) + 1) + known)
    if own is None:
        return fresh
    return own._replace(colour=fresh.colour) if own in at_table else own
