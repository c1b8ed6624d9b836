"""What guests send, and how they are refused. docs/requests.md describes both."""

from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from ..model.errors import UbongoError
from ..model.play.names import LONGEST_NAME
from ..model.puzzle.pieces import MOST_CUBES
from ..model.skill.start import Start

LARGEST_BODY = 16 * 1024
MOST_BRACKETS = 256  # even a name of nothing else has fewer
MALFORMED, FORBIDDEN, UNKNOWN, CONFLICT, TOO_LARGE, TOO_FAST = 400, 403, 404, 409, 413, 429
_LONGEST_ERROR = 160


class Refusal(UbongoError):
    """`why` is a word that the page can say in its own language, and `more` goes with it."""

    def __init__(self, status: int, error: str, why: str = "", **more: str) -> None:
        text = "".join(letter if letter.isprintable() else "?" for letter in error[:_LONGEST_ERROR])
        super().__init__(text)
        self.status, self.why = status, why
        self.answer = {key: value for key, value in {"error": text, "why": why, **more}.items() if value}


Key = Annotated[str, Meta(min_length=16, max_length=64)]
Level = Literal[1, 2, 3, 4]


class Peek(Struct):
    """Asks what the table offers, and takes no seat."""

    code: str
    key: Key = ""


class Join(Struct):
    code: str
    name: Annotated[str, Meta(max_length=LONGEST_NAME)]
    level: Level = 1
    face: str = ""
    colour: str = ""
    key: Key = ""
    seat: int | None = None
    start: Start | None = None
    # For a key that has not played under the name before, if somebody has that name.
    if_known: Literal["ask", "me", "other"] = "other"


class _Act(Struct, tag_field="act", kw_only=True):
    pass


class ReadyAct(_Act, tag="ready"):
    round: int | None = None


class NotReadyAct(_Act, tag="not_ready"):
    pass


class LevelAct(_Act, tag="level"):
    level: Level


class GoOnAct(_Act, tag="go_on"):
    pass


class MoveAct(_Act, kw_only=True):
    round: int
    seconds: float | None = None
    after: int | None = None


class PlaceAct(MoveAct, tag="place"):
    piece: str
    cubes: Annotated[list[tuple[int, int, int]], Meta(max_length=MOST_CUBES)]


class LiftAct(MoveAct, tag="lift"):
    piece: str


class UndoAct(MoveAct, tag="undo"):
    pass


class RedoAct(MoveAct, tag="redo"):
    pass


class ClearAct(MoveAct, tag="clear"):
    pass


class CallAct(_Act, tag="call"):
    round: int
    seconds: float | None = None
    seat: int | None = None


class TakeBackAct(_Act, tag="take_back"):
    round: int
    seat: int | None = None


class CheckedAct(_Act, tag="checked"):
    round: int


class ClockAct(_Act, tag="clock"):
    round: int
    seconds: float


class RealPiecesAct(_Act, tag="real_pieces"):
    wanted: bool


class GiveUpAct(_Act, tag="give_up"):
    round: int


class HintAct(_Act, tag="hint"):
    round: int


class PointAct(_Act, tag="point"):
    round: int
    square: Annotated[tuple[int, ...], Meta(min_length=2, max_length=3)]


class LookAct(_Act, tag="look"):
    face: str
    colour: str


class AnotherWayAct(_Act, tag="another_way"):
    wanted: bool


class ComeBackAct(_Act, tag="come_back"):
    pass


class AwayAct(_Act, tag="away"):
    pass


class LeaveAct(_Act, tag="leave"):
    pass


Act = (
    ReadyAct
    | NotReadyAct
    | LevelAct
    | GoOnAct
    | PlaceAct
    | LiftAct
    | UndoAct
    | RedoAct
    | ClearAct
    | CallAct
    | TakeBackAct
    | CheckedAct
    | ClockAct
    | RealPiecesAct
    | GiveUpAct
    | HintAct
    | PointAct
    | LookAct
    | AnotherWayAct
    | ComeBackAct
    | AwayAct
    | LeaveAct
)
_PEEKS, _JOINS, _ACTS = msgspec.json.Decoder(Peek), msgspec.json.Decoder(Join), msgspec.json.Decoder(Act)
_Message = TypeVar("_Message")


def read_peek(body: bytes) -> Peek:
    return _read(_PEEKS, body, "peek")


def read_join(body: bytes) -> Join:
    return _read(_JOINS, body, "join")


def read_act(body: bytes) -> Act:
    act: Act = _read(_ACTS, body, "act")
    return act


def _read(decoder: msgspec.json.Decoder[_Message], body: bytes, what: str) -> _Message:
    # The decoder recurses, as deep as each Python lets it, and on a thread whose stack may be small.
    if body.count(b"[") + body.count(b"{") > MOST_BRACKETS:
        raise Refusal(MALFORMED, f"this is no {what}: it opens more than {MOST_BRACKETS} brackets")
    try:
        return decoder.decode(body)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refusal(MALFORMED, f"this is no {what}: {error}") from None
