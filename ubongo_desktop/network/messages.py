"""What guests send, and how they are refused. docs/requests.md describes both."""

from collections.abc import Callable
from functools import reduce
from operator import or_
from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from ..model.errors import UbongoError
from ..model.play.names import LONGEST_NAME
from ..model.puzzle.pieces import MOST_CUBES
from ..model.skill.start import Start

LARGEST_BODY = 16 * 1024
MOST_BRACKETS = 256  # more than the longest name can hold
MALFORMED, FORBIDDEN, UNKNOWN, CONFLICT, TOO_LARGE, TOO_FAST = 400, 403, 404, 409, 413, 429
_LONGEST_ERROR = 160
_Message = TypeVar("_Message")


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


class Act(Struct, tag_field="act", kw_only=True):
    """What a seated guest asks for. Each subclass has its name in `tag`."""


class ReadyAct(Act, tag="ready"):
    round: int | None = None


class NotReadyAct(Act, tag="not_ready"):
    pass


class LevelAct(Act, tag="level"):
    level: Level


class GoOnAct(Act, tag="go_on"):
    pass


class MoveAct(Act, kw_only=True):
    """`seconds` is the seat's clock on the device, and `after` the number of moves before this one."""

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


class CallAct(Act, tag="call"):
    round: int
    seconds: float | None = None
    seat: int | None = None


class TakeBackAct(Act, tag="take_back"):
    round: int
    seat: int | None = None


class CheckedAct(Act, tag="checked"):
    round: int


class ClockAct(Act, tag="clock"):
    round: int
    seconds: float


class RealPiecesAct(Act, tag="real_pieces"):
    wanted: bool


class GiveUpAct(Act, tag="give_up"):
    round: int


class HintAct(Act, tag="hint"):
    round: int


class PointAct(Act, tag="point"):
    round: int
    square: Annotated[tuple[int, ...], Meta(min_length=2, max_length=3)]


class LookAct(Act, tag="look"):
    face: str
    colour: str


class AnotherWayAct(Act, tag="another_way"):
    wanted: bool


class ComeBackAct(Act, tag="come_back"):
    pass


class AwayAct(Act, tag="away"):
    pass


class LeaveAct(Act, tag="leave"):
    pass


def _reader(kind: type[_Message], what: str) -> Callable[[bytes], _Message]:
    decoder = msgspec.json.Decoder(kind)

    def read(body: bytes) -> _Message:
        # The decoder recurses, as deep as each Python lets it, and on a thread whose stack may be small.
        if body.count(b"[") + body.count(b"{") > MOST_BRACKETS:
            raise Refusal(MALFORMED, f"this is no {what}: it opens more than {MOST_BRACKETS} brackets")
        try:
            return decoder.decode(body)
        except (msgspec.DecodeError, UnicodeError) as error:
            raise Refusal(MALFORMED, f"this is no {what}: {error}") from None

    return read


_ACTS = [each for each in (*Act.__subclasses__(), *MoveAct.__subclasses__()) if each is not MoveAct]
read_act = _reader(reduce(or_, _ACTS), "act")
read_peek, read_join = _reader(Peek, "peek"), _reader(Join, "join")
