"""The JSON of kept games, field by field. A field may be added with a default; none may change."""

from __future__ import annotations

from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from ...model.errors import BadInput, quoted
from ...model.play.attempt import Outcome
from ...model.play.solo import Form
from ...model.play.state import Phase
from ...model.skill.ladder import Step
from ...model.skill.rating import Rating, Skill
from ..columns import Count, Seconds

T = TypeVar("T")
Face = Annotated[int, Meta(ge=1, le=6)]
GemName = Literal["ruby", "sapphire", "emerald", "amber"]
# `content.codec` reads the cards, and `storage.moves` the moves.
CardForm = dict[str, Any]
Moves = list[list[Any]]


class SeatForm(Struct):
    """A player is known by their id alone. `name` is for a person who has none."""

    level: int
    strength: int | None = None
    player: str = ""
    name: str = ""
    device: int = 0
    hints: bool = False
    matched: bool = False
    step: Step | None = None
    face: str = ""  # a rival's, where its strength does not give it
    real: bool = False
    box_cards: bool = False


class RulesForm(Struct):
    hourglass: Count
    rounds: int
    luck: bool
    youngest: int
    standing: bool = False


class RoundForm(Struct):
    number: int
    roller: int
    roll: Face
    cards: dict[int, CardForm]
    play_off: bool
    second_chance: bool
    seconds: dict[int, Seconds | None]
    gems: dict[int, list[GemName]]
    bag_after: dict[GemName, Count] = {}
    head_starts: dict[int, Seconds] = {}
    steps: dict[int, Step] = {}


class OddsForm(Struct):
    """A handicap is a step and a wait."""

    ratings: list[Rating]
    handicaps: list[tuple[Step, Seconds]]
    skills: dict[int, Skill]


class HostingForm(Struct):
    code: str
    port: Annotated[int, Meta(ge=0, le=65535)]
    tokens: dict[int, str]
    sittings: Count = 0
    keys: dict[int, str] = {}
    first_keys: dict[int, str] = {}


class MatchForm(Struct, tag_field="kind", tag="match"):
    game: str
    seed: str
    seats: list[SeatForm]
    rules: RulesForm
    display: Count
    bag: dict[GemName, Count]
    rounds: Annotated[list[RoundForm], Meta(min_length=1)]
    occasion: str = ""
    hosting: HostingForm | None = None
    odds: OddsForm | None = None


class TurnForm(Struct):
    moves: Moves
    seconds: Seconds
    begun: bool
    outcome: Outcome | None = None
    unseen: Seconds = 0.0
    hinted: bool = False
    called: Seconds | None = None


class StateForm(Struct):
    """People's turns only: a rival's follows from the seed."""

    phase: Phase
    turns: dict[int, TurnForm]
    excused: list[int] = []


class RunForm(Struct, tag_field="kind", tag="run"):
    game: str
    form: Form
    length: int
    level: int
    seed: str
    hinted: bool
    splits: list[Seconds]
    deals: Annotated[list[tuple[CardForm, Face, Seconds]], Meta(min_length=1)]
    another_way: bool = False


class RunTurnForm(Struct):
    moves: Moves
    seconds: Seconds


def written(form: object) -> str:
    return msgspec.json.encode(form).decode()


def parsed(text: str, form: type[T]) -> T:
    try:
        return msgspec.json.decode(text, type=form)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise damaged(error) from None


def damaged(why: object) -> BadInput:
    return BadInput("a kept game cannot be read: {why}", why=quoted(why, 120))
