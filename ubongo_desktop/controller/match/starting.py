"""Starts a match from a plan, and takes up one that has guests."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from ...model.play.faces import seat_avatar
from ...model.play.seating import TablePlan
from ...storage.saving.saves import SavedMatch
from ..shell import Shell
from .last_table import named
from .match import MatchController

if TYPE_CHECKING:
    from .host import Host

# Brings the set-up back for a table that is still open to phones.
ToTable = Callable[[Shell, "Host"], object]


def start_here(shell: Shell, plan: TablePlan) -> None:
    """A match with no guests. A new name makes a new player."""
    players = shell.store.players
    for seat in plan.seats:
        if seat.is_person:
            players.dress(seat.name, seat_avatar(seat))
    seats = [players.enrolled(seat) if seat.is_person else seat for seat in plan.seats]
    MatchController.start(shell, seats, plan.rules, plan.game)


def start_unnamed(shell: Shell, plan: TablePlan) -> None:
    """The first person is whoever last played here, and the others get names such as "Player 2"."""
    seats = list(plan.seats)
    first = next(place for place, seat in enumerate(seats) if seat.is_person)
    seats[first] = replace(seats[first], name=shell.who.name)
    start_here(shell, replace(plan, seats=named(shell, seats)))


def start_with_guests(shell: Shell, host: Host, to_table: ToTable) -> None:
    MatchController.start_with_guests(shell, host, partial(to_table, shell, host))


def take_up_table(shell: Shell, saved: SavedMatch, to_table: ToTable) -> None:
    """Raises `BadInput` if it cannot listen."""
    # Only a table with guests loads the server.
    from ...network.room import Room
    from .host import Host

    host = Host(shell, Room.of(shell.store, saved))
    MatchController(shell, saved, host, partial(to_table, shell, host)).resume()
