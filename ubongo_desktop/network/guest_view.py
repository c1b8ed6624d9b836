"""A guest's view, as it is sent. Keys may be added; none may go or change its meaning.

docs/requests.md describes each key. `packaging/make_view_types.py` writes the page's types from these.
"""

from collections.abc import Sequence
from typing import Any, Literal

from msgspec import Raw, Struct

from ..table.guest_lobby import Closed
from ..table.guest_match import HeldBack

PhaseName = Literal["lobby", "roll", "look", "building", "check", "round_end", "over"]
WaitsFor = Literal["lobby", "roll", "glass", "second_chance", "check", "next_round", "taken_up"]
StageName = Literal["out", "waiting", "building", "solved", "stopped"]


class Placed(Struct, frozen=True):
    piece: str
    cubes: Sequence[Sequence[int]]


class GuestHint(Struct, frozen=True):
    """One step only. A piece with no cubes must come out."""

    piece: str
    cubes: Sequence[Sequence[int]] | None


class GuestMiss(Struct, frozen=True):
    """How far an unsolved build was right (D21), as in a `Review`. `text` is words, as in a picture."""

    text: Any
    right: Sequence[str] = ()
    wrong: str | None = None
    marked: Sequence[Sequence[int]] = ()
    first: Placed | None = None


class GuestBuild(Struct, frozen=True):
    """Enough to draw somebody's build. `pieces` are from `task_data.piece_data`."""

    area: str
    layers: int
    pieces: Sequence[Any]
    placed: Sequence[Placed]


class GuestTask(Struct, frozen=True):
    """`table` is from `task_data.task_data`. It is large, and so is encoded only once.

    `level` gives the card its colour, and is 0 where levels do not count.
    """

    area: str
    layers: int
    space: Sequence[str]
    pieces: Sequence[str]
    level: int
    table: Raw
    owners: dict[str, int] | None = None


class GuestPoint(Struct, frozen=True):
    seat: int
    square: Sequence[int]


class GuestTeam(Struct, frozen=True):
    """`builds` are sent only at the end. `blocker` is a piece that must come out."""

    built: int = 0
    record: int = 0
    points: Sequence[GuestPoint] = ()
    blocker: str | None = None
    builds: Sequence[GuestBuild] = ()


class GuestSeat(Struct, frozen=True, kw_only=True):
    name: str
    level: int
    step: int
    rival: int | None
    face: str
    colour: str
    hints: bool
    real: bool
    box_cards: bool
    may_take_back: bool
    score: int
    gems: Sequence[str]
    won: Sequence[str]
    awaited: bool
    away: bool
    left: bool
    excused: bool
    stage: StageName
    head_start: float
    called_at: float | None
    build: GuestBuild | None


class GuestView(Struct, frozen=True, kw_only=True):
    """The defaults are the lobby's. The version, the clock and the aids are filled in as the view is sent.

    `picture` is an encoded `GuestPicture`.
    """

    version: int = 0
    match: str = ""
    phase: PhaseName = "lobby"
    waits_for: WaitsFor | None
    seat: int
    seats: Sequence[GuestSeat]
    round: int = 0
    rounds: int
    play_off: bool = False
    second_chance: bool = False
    paused: bool = False
    gathering: bool = False
    roller: int
    die: int | None = None
    even: bool
    hourglass: int
    seconds: float = 0.0
    sand: float = 0.0
    running: bool = False
    task: GuestTask | None = None
    placed: Sequence[Placed] = ()
    moves: int = 0
    hint: GuestHint | None = None
    solution: Sequence[Placed] | None = None
    miss: GuestMiss | None = None
    solutions: Sequence[Sequence[Placed] | None] = ()
    another_way: bool = True
    finishers: Sequence[int] = ()
    display: int
    bag: int | None = None
    winner: int | None = None
    missing: int | None = None
    missed: Sequence[int] = ()
    goes_on_in: int | None = None
    tied: Sequence[int] = ()
    walkover: bool = False
    held_back: HeldBack | None = None
    closed: Closed | None = None
    team: GuestTeam | None = None
    picture: Raw


class AwaySeat(Struct, frozen=True):
    seat: int
    name: str
    face: str
    colour: str


class JoinOffer(Struct, frozen=True):
    """What a device sees before it joins. It is `seated` if its key holds a seat already.

    `away` are the seats that it may take over. Once the match is `over`, another may follow if `again`.
    """

    seated: bool
    started: bool
    full: bool
    even: bool
    away: Sequence[AwaySeat]
    over: bool = False
    again: bool = False
