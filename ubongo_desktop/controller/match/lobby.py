"""The lobby: the host's choices and the guests' arrivals meet in one set of seats."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from ...model.cards.games import DECK
from ...model.errors import BadInput
from ...model.play.match import Rules, Seat
from ...model.play.odds import of_unlike_pace
from ...model.play.seating import TablePlan
from ...network.lobby import Lobby
from ...network.room import Room
from ...storage.saving.saves import SavedMatch
from ...view.language import sentence
from ...view.screens.match.lobby import LobbyScreen
from ...view.sounds import Sound
from ..choosing import change_seat, choose_seat
from ..shell import Shell
from .host import Host
from .together import Together

_LONELY = 30.0


def open_table(shell: Shell, plan: TablePlan | None = None) -> None:
    plan = plan or TablePlan((), Rules(), DECK)
    try:
        host = Host(shell, Room(shell.store, Lobby(plan.rules, plan.game, seats=list(plan.seats))))
    except BadInput as error:
        shell.window.tell(sentence(error))
    else:
        LobbyController(shell, host)


def take_up_table(shell: Shell, saved: SavedMatch) -> None:
    """Raises `BadInput` if it cannot listen."""
    host = Host(shell, Room.of(shell.store, saved))
    Together(shell, saved, host, partial(LobbyController, shell, host)).resume()


class LobbyController:
    def __init__(self, shell: Shell, host: Host) -> None:
        self._shell, self.host, self._lobby = shell, host, host.room.lobby
        shell.activity = self
        lobby = self._lobby
        self._guests, self._lonely = len(lobby.guests), False
        self._race_chosen = self._following = False
        plan = TablePlan(tuple(lobby.seats), lobby.rules, lobby.game)
        self._screen = screen = LobbyScreen(plan, shell.match_cards(), host.invites)
        room = screen.table
        room.asked_who.connect(lambda place: choose_seat(shell, room.seats, place, partial(self._sit, place)))
        room.asked_look.connect(
            lambda place: change_seat(shell, room.seats, place, partial(self._sit, place))
        )
        room.changed.connect(self._edited)
        screen.rules.changed.connect(self._edited)
        screen.rules.race_changed.connect(self._note_choice)
        screen.asked_rules.connect(lambda: shell.window.show_over(screen.rules_screen))
        screen.started.connect(self._start)
        host.room.listeners[:] = [self._follow]
        shell.show(screen, self._leave)
        shell.pulse.after(_LONELY, self._offer_help)
        self._follow()

    def _leave(self) -> None:
        self.host.close()
        self._shell.go_home()

    def _start(self) -> None:
        if self._lobby.can_start:
            Together.deal(self._shell, self.host, partial(LobbyController, self._shell, self.host))

    def _sit(self, place: int, seat: Seat) -> None:
        """A guest may have taken the place while the host was choosing."""
        seats = self._screen.table.seats
        if (here := seats[place]) is None or not here.is_guest:
            self._screen.table.sit(place, seat)
        elif None in seats:
            self._screen.table.sit(seats.index(None), seat)

    def _note_choice(self) -> None:
        self._race_chosen = self._race_chosen or not self._following

    def _offer_help(self) -> None:
        self._lonely = not self._lobby.guests
        self._follow()

    def _edited(self) -> None:
        if not self._following:
            self._read_screen()
            self.host.room.changed()

    def _read_screen(self) -> bool:
        """True if that changed anything."""
        lobby, room, rules = self._lobby, self._screen.table, self._screen.rules
        before = replace(lobby)
        rules.suit(max((seat.level for seat in room.taken), default=1))
        lobby.keep_only(room.taken)
        lobby.rules, lobby.game = rules.rules(room.youngest), rules.game
        return lobby != before

    def _follow(self) -> None:
        lobby, self._following = self._lobby, True
        self._seat_guests()
        ratings = [self._shell.store.ratings.pace(seat) for seat in lobby.seats if seat.is_person]
        self._screen.rules.suit_pace(ratings)
        if not self._race_chosen and of_unlike_pace(ratings):
            self._screen.race.choose(True)
        changed, self._following = self._read_screen(), False
        if len(lobby.guests) > self._guests:
            self._shell.sounds.play(Sound.GEMS)
        self._guests, self._lonely = len(lobby.guests), self._lonely and not lobby.guests
        self._screen.show_state(lobby.unready, lobby.away(), lobby.can_start, self._lonely)
        if changed:
            self.host.room.changed()

    def _seat_guests(self) -> None:
        """Everyone keeps their place, and a newcomer takes the first that is free."""
        room = self._screen.table
        guests = {seat.device: seat for seat in self._lobby.seats if seat.is_guest}
        for place, seat in enumerate(room.seats):
            if seat is not None and seat.is_guest and (now := guests.pop(seat.device, None)) != seat:
                room.sit(place, now)
        for seat in guests.values():
            room.sit(room.seats.index(None), seat)
