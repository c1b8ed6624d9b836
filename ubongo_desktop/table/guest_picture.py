"""What a guest's page shows and offers. The page draws this, and decides none of it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from .phrases import Words

Screen = Literal["lobby", "roll", "wait", "play", "buzzer", "round", "final", "notice"]


@dataclass(frozen=True)
class Question:
    """Asked before an action is taken. The action's own label says yes."""

    text: Words
    no: Words


@dataclass(frozen=True)
class GuestAction:
    """`id` is an act of docs/requests.md, to send with any `wanted` or `seat`.

    The page does `try`, `solution`, `finish`, `other` and `join_anew` by itself.
    """

    id: str
    label: Words
    main: bool = False
    detail: Words = ""
    question: Question | None = None
    wanted: bool | None = None
    seat: int | None = None


@dataclass(frozen=True)
class SeatTile:
    """`detail` stands under the name, and `note` says how the seat is doing.

    `gems` are those of this round, which are worth `gain`; in the final count they are all of them.
    `was` is the tile's place in the list before those gems were won.
    """

    seat: int
    detail: Words = ""
    note: Words = ""
    points: Words = ""
    gems: tuple[str, ...] = ()
    gain: int = 0
    was: int | None = None
    cheering: bool = False
    faded: bool = False
    ticked: bool = False
    actions: tuple[GuestAction, ...] = ()


@dataclass(frozen=True)
class GuestPicture:
    """`alert` is news for this seat, and `waiting` says what holds the table up.

    The seat's card turns up when its clock reads `opens_at`. While it `may_practise`, the page may keep the
    first try or an unfinished card on its table.
    """

    screen: Screen
    title: Words = ""
    headline: Words = ""
    text: Words = ""
    alert: Words = ""
    waiting: Words = ""
    tiles: tuple[SeatTile, ...] = ()
    actions: tuple[GuestAction, ...] = ()
    menu: tuple[GuestAction, ...] = ()
    shows_sand: bool = False
    opens_at: float | None = None
    may_practise: bool = False
    other: GuestPicture | None = None
