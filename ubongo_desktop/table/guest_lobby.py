"""A guest's picture before the match, and once the table has closed."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from ..model.play.views import SeatView
from .guest_picture import GuestAction, GuestPicture, Question, SeatTile
from .phrases import SeatName, Words, phrase, phrase_n
from .team_words import GOAL

Closed = Literal["kept", "ended"]

LEAVE = GuestAction("leave", phrase("Leave"), question=Question(phrase("Leave the match?"), phrase("Stay")))
#: A button: I am ready to play.
READY = GuestAction("ready", phrase("Ready"), main=True)


@dataclass(frozen=True)
class LobbyView:
    """`missing` is how many must still come if the match starts by itself.

    The seats that are `missed` are away, and the first of them is freed in `goes_on_in` seconds.
    """

    me: int
    seats: Sequence[SeatView]
    even: bool
    missing: int | None
    missed: Sequence[int]
    goes_on_in: int | None
    team: bool = False

    def names(self, seats: Sequence[int]) -> tuple[SeatName, ...]:
        return tuple(SeatName(tuple(each.seat for each in self.seats), seat) for seat in seats)


def go_on(missed: tuple[SeatName, ...], seconds: int | None) -> GuestAction:
    #: Under the button "Go on without…": the match does that by itself after this time.
    soon = phrase_n("or wait {n} second", "or wait {n} seconds", seconds or 0)
    label = phrase("Go on without {names}", names=missed)
    return GuestAction("go_on", label, detail="" if seconds is None else soon)


def lobby_picture(lobby: LobbyView) -> GuestPicture:
    own = lobby.seats[lobby.me]
    real = own.seat.has_real_pieces and not lobby.team
    actions = [] if real else [GuestAction("try", phrase("Try the controls"))]
    #: A button: take back "Ready".
    actions.append(READY if own.awaited else GuestAction("not_ready", phrase("Not yet")))
    if lobby.missed:
        actions.append(go_on(lobby.names(lobby.missed), lobby.goes_on_in))
    pieces = phrase("Build on the screen") if real else phrase("Real pieces")
    return GuestPicture(
        "lobby",
        title=phrase("Who is playing?"),
        text=GOAL if lobby.team else _goal(real, lobby.even),
        waiting="" if own.awaited or lobby.missed else _waiting(lobby),
        tiles=tuple(_tile(lobby, seat) for seat in range(len(lobby.seats))),
        actions=tuple(actions),
        menu=(LEAVE,) if lobby.team else (GuestAction("real_pieces", pieces, wanted=not real), LEAVE),
        may_practise=not real,
    )


def _goal(real: bool, even: bool) -> Words:
    if real:
        return phrase("Build with your own pieces, and press your button when you are done.")
    if even:
        return phrase("Even race: the game picks tasks to suit each player, so levels do not count.")
    return phrase("Fill the shape before the sand runs out!")


def _waiting(lobby: LobbyView) -> Words:
    if unready := [index for index, seat in enumerate(lobby.seats) if seat.awaited]:
        return phrase("Waiting for {names}…", names=lobby.names(unready))
    if lobby.missing:
        return phrase_n("Waiting for {n} more player…", "Waiting for {n} more players…", lobby.missing)
    return phrase("Waiting for the computer to start…") if lobby.missing is None else phrase("Get ready…")


def _tile(lobby: LobbyView, index: int) -> SeatTile:
    seat = lobby.seats[index]
    level = "" if lobby.even or lobby.team else phrase("Level {level}", level=seat.seat.level)
    tile = SeatTile(index, note=phrase("Away") if seat.away else "", ticked=not (seat.awaited or seat.away))
    if index != lobby.me:
        return replace(tile, detail=level)
    look = GuestAction("look", phrase("Change your picture"))
    return replace(tile, actions=(look, GuestAction("level", level)) if level else (look,))


def closed_picture(closed: Closed) -> GuestPicture:
    if closed == "kept":
        return GuestPicture(
            "notice",
            headline=phrase("The match is saved for later"),
            text=phrase("When it goes on at the computer, this page finds your seat again."),
            actions=(LEAVE,),
        )
    return GuestPicture(
        "notice",
        headline=phrase("That table has closed."),
        text=phrase("The game was ended at the computer."),
        actions=(GuestAction("join_anew", phrase("Join a new table"), main=True),),
    )
