"""Unfinished matches and runs. Each has a state, written between turns, and a turn, at every move."""

import uuid
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Annotated

from msgspec import Meta, Struct

from ...content import codec
from ...model.cards.deck import Pile
from ...model.cards.games import GAMES, MATCH_GAMES, TEAM, Game
from ...model.errors import IllegalMove
from ...model.luck import Luck
from ...model.play.match import Match
from ...model.play.session import Session
from ...model.play.solo import LENGTHS, Deal, Form, Run, RunType
from ...model.play.team import TeamMatch
from ...model.play.team_session import TeamSession
from ...model.puzzle.build import Build
from ...model.puzzle.card import LEVELS
from ..columns import Count, Roll, Seconds, damaged, from_json, to_json
from ..database import Database
from ..moves import with_build, with_moves
from ..rows import inserted
from ..safety.connections import Change
from .matches import MatchJson, SeatNamer, TurnsJson, match_json, read_match, read_turns, turns_json
from .teams import TeamJson, read_team, read_team_turn, team_json


def _new_id() -> str:
    return uuid.uuid4().hex


@dataclass
class Hosting:
    """What lets guests find their seats again. `sittings` counts the restarts.

    `tokens` and `keys` are hashes, by seat. A guest who has left has a key, which may be empty, and no token.
    `first_keys` are those of the devices that held the seats first.
    """

    code: str
    port: Annotated[int, Meta(ge=0, le=65535)]
    tokens: dict[int, str]
    sittings: Count = 0
    keys: dict[int, str] = field(default_factory=dict)
    first_keys: dict[int, str] = field(default_factory=dict)


@dataclass
class SavedMatch:
    """`occasion` says what the match was begun for, if it is part of something larger."""

    session: Session
    game: Game
    occasion: str = ""
    hosting: Hosting | None = None
    id: str = field(default_factory=_new_id)

    @property
    def match(self) -> Match:
        return self.session.match


@dataclass
class SavedRun:
    run: Run
    build: Build
    seconds: float = 0.0
    id: str = field(default_factory=_new_id)


Saved = SavedMatch | SavedRun


class _MatchJson(MatchJson, tag_field="kind", tag="match"):
    game: str
    occasion: str = ""
    hosting: Hosting | None = None


class _TeamJson(TeamJson, tag_field="kind", tag="team"):
    hosting: Hosting | None = None


class _RunJson(Struct, tag_field="kind", tag="run"):
    game: str
    form: Form
    length: int
    level: int
    seed: str
    hinted: bool
    splits: list[Seconds]
    deals: Annotated[list[tuple[codec.Json, Roll, Seconds]], Meta(min_length=1)]
    another_way: bool = False


_Stored = _MatchJson | _TeamJson | _RunJson


def saved_whole(saved: Saved) -> Change:
    """Replacing the row makes this the latest save. A run belongs to its player, and goes with them."""
    if isinstance(saved, SavedMatch):
        state = to_json(
            _TeamJson(saved.hosting, **team_json(saved.session))
            if isinstance(saved.session, TeamSession)
            else _MatchJson(saved.game.key, saved.occasion, saved.hosting, **match_json(saved.match))
        )
        return [
            ("INSERT OR REPLACE INTO saves (id, state) VALUES (?, ?)", (saved.id, state)),
            *saved_turn(saved),
        ]
    run = saved.run
    deals = [(codec.whole_card_json(deal.card), deal.roll, deal.at) for deal in run.deals]
    stored = _RunJson(
        **vars(run.type), seed=run.luck.seed, hinted=run.hinted, splits=run.splits, deals=deals,
        another_way=run.another_way,
    )  # fmt: skip
    return inserted("saves", run.player, id=saved.id, state=to_json(stored)) + saved_turn(saved)


def saved_turn(saved: Saved) -> Change:
    turn = (
        turns_json(saved.session.state) if isinstance(saved, SavedMatch) else with_moves(saved, "run", "id")
    )
    return [("INSERT OR REPLACE INTO turns SELECT id, ? FROM saves WHERE id = ?", (to_json(turn), saved.id))]


def discarded(saved: Saved) -> Change:
    return [("DELETE FROM saves WHERE id = ?", (saved.id,))]


def latest(
    database: Database,
    pile_of: Callable[[Game], Pile],
    seating: SeatNamer,
    most: int | None,
    id: str | None = None,
) -> list[Saved]:
    """Reads the latest games, or only that with `id`. A turn that is damaged or lost begins again."""

    def read(id: str, state: str, player: str | None) -> Saved:
        with_turn = read_state(state, player, pile_of, seating)

        def read_turn(turn: str) -> Saved:
            return with_turn(turn)

        saved = database.first(
            "SELECT turn FROM turns WHERE save = ?", (id,), read_turn, "turns"
        ) or with_turn(None)
        saved.id = id
        return saved

    query = """SELECT saves.id, state, name FROM saves LEFT JOIN players ON players.id = player
               WHERE removed_on IS NULL AND (? IS NULL OR saves.id = ?) ORDER BY saves.rowid DESC"""
    return database.read(query, (id, id), read, "saves", most)


def read_state(
    state: str, player: str | None, pile_of: Callable[[Game], Pile], seating: SeatNamer
) -> Callable[[str | None], Saved]:
    """Reads a game's state, and returns a function that adds its turn. Both raise `BadInput` for damage."""
    stored: _Stored = from_json(state, _Stored)  # type: ignore[arg-type]
    if isinstance(stored, _TeamJson):
        return partial(_saved_team, stored, read_team(stored, pile_of(TEAM), seating))
    games = GAMES if isinstance(stored, _RunJson) else MATCH_GAMES
    if stored.game not in games:
        raise damaged(f"there is no game {stored.game}")
    pile = pile_of(games[stored.game])
    if isinstance(stored, _RunJson):
        return partial(_saved_run, _read_run(stored, player, pile))
    return partial(_saved_match, stored, read_match(stored, pile, seating))


def _saved_match(stored: _MatchJson, match: Match, turn: str | None) -> SavedMatch:
    try:
        state = read_turns(match, None if turn is None else from_json(turn, TurnsJson))
    except IllegalMove as error:
        raise damaged(error) from None
    return SavedMatch(Session.take_up(state), MATCH_GAMES[stored.game], stored.occasion, stored.hosting)


def _saved_team(stored: _TeamJson, match: TeamMatch, turn: str | None) -> SavedMatch:
    turns = None if turn is None else from_json(turn, TurnsJson)
    return SavedMatch(read_team_turn(match, stored.seconds, turns), TEAM, hosting=stored.hosting)


def _read_run(stored: _RunJson, player: str | None, pile: Pile) -> Run:
    if player is None or stored.length not in LENGTHS or stored.level not in LEVELS:
        raise damaged("it is no run that the game offers")
    run = Run(player, RunType(stored.form, stored.length, stored.level, stored.game), pile, Luck(stored.seed))
    run.hinted, run.splits, run.another_way = stored.hinted, stored.splits, stored.another_way
    run.deals = [Deal(codec.read_whole_card(card), roll, at) for card, roll, at in stored.deals]
    if run.over(0.0) or run.splits != sorted(run.splits):
        raise damaged("its times do not match its tasks")
    return run


def _saved_run(run: Run, turn: str | None) -> SavedRun:
    deal = run.deals[-1]
    if turn is None:
        run.hinted = True  # its clock goes back, so it must set no record
        return SavedRun(run, Build(deal.task), deal.at)
    saved = with_build(SavedRun, from_json(turn, codec.Json) | {"run": run}, deal.task)
    if saved.build.solved:
        raise damaged("it is no build that could be kept")
    return saved
