"""Matches and runs in progress. The state is written between turns; the turn, with every move."""

from __future__ import annotations

import uuid
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial

from msgspec.structs import astuple

from ...content import codec
from ...model.cards.deck import Pile
from ...model.cards.games import GAMES, MATCH_GAMES, Game
from ...model.errors import IllegalMove
from ...model.luck import Luck
from ...model.play.match import Match
from ...model.play.session import Session
from ...model.play.solo import LENGTHS, Challenge, Deal, Run
from ...model.puzzle.build import Build
from ...model.puzzle.card import LEVELS
from ..database import Change, Database
from ..moves import moves_json, read_build
from ..rows import PLAYER, ensure_player
from . import forms
from .forms import HostingForm, MatchForm, RunForm, RunTurnForm, StateForm
from .match_form import Seating, match_form, read_match, read_match_state, state_anew, state_form


def _new_id() -> str:
    return uuid.uuid4().hex


@dataclass
class Hosting:
    """What lets guests find their seats again. `sittings` counts the restarts.

    `tokens` and `keys` are hashes, by seat. A guest who has left has a key, which may be empty, and no token.
    `first_keys` are those of the devices that held the seats first.
    """

    code: str
    port: int
    tokens: dict[int, str]
    sittings: int = 0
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

    @property
    def builds(self) -> dict[int, Build]:
        return {seat: turn.build for seat, turn in self.session.state.turns.items()}

    @property
    def seconds(self) -> float | None:
        """The clock of the first turn that is under way."""
        return next(map(self.session.seconds, self.session.state.under_way), None)


@dataclass
class SavedRun:
    run: Run
    build: Build
    seconds: float = 0.0
    id: str = field(default_factory=_new_id)


Saved = SavedMatch | SavedRun


def saved_whole(saved: Saved) -> Change:
    """Replacing the row makes this the latest save. A run belongs to its player, and goes with them."""
    query = f"INSERT OR REPLACE INTO saves (id, state, player) VALUES (?, ?, {PLAYER})"
    if isinstance(saved, SavedMatch):
        return [(query, (saved.id, forms.written(_match_form(saved)), None)), *saved_turn(saved)]
    state, player = forms.written(_run_form(saved.run)), saved.run.player
    return [*ensure_player(player), (query, (saved.id, state, player)), *saved_turn(saved)]


def saved_turn(saved: Saved) -> Change:
    turn = forms.written(
        state_form(saved.session.state)
        if isinstance(saved, SavedMatch)
        else RunTurnForm(moves_json(saved.build.moves), saved.seconds)
    )
    return [("INSERT OR REPLACE INTO turns SELECT id, ? FROM saves WHERE id = ?", (turn, saved.id))]


def discarded(saved: Saved) -> Change:
    return [("DELETE FROM saves WHERE id = ?", (saved.id,))]


def latest(
    database: Database,
    pile_of: Callable[[Game], Pile],
    seating: Seating,
    most: int | None,
    id: str | None = None,
) -> list[Saved]:
    """Reads the latest games, or only that with `id`. A turn that is damaged or lost begins again."""

    def read(id: str, state: str, player: str | None) -> Saved:
        with_turn = read_state(state, player, pile_of, seating)

        def read_turn(turn: str) -> Saved:
            return with_turn(turn)

        query = "SELECT turn FROM turns WHERE save = ?"
        found = database.read(query, (id,), read_turn, "turns")
        saved = found[0] if found else with_turn(None)
        saved.id = id
        return saved

    query = """SELECT saves.id, state, name FROM saves LEFT JOIN players ON players.id = player
               WHERE ? IS NULL OR saves.id = ? ORDER BY saves.rowid DESC"""
    return database.read(query, (id, id), read, "saves", most)


def read_state(
    state: str, player: str | None, pile_of: Callable[[Game], Pile], seating: Seating
) -> Callable[[str | None], Saved]:
    """Reads a game's state, and returns a function that adds its turn. Both raise `BadInput` for damage."""
    form: MatchForm | RunForm = forms.parsed(state, MatchForm | RunForm)  # type: ignore[arg-type]
    with _within_the_rules():
        if isinstance(form, RunForm):
            return partial(_saved_run, _read_run(form, player, pile_of(_game(GAMES, form.game))))
        return partial(_saved_match, form, read_match(form, pile_of(_game(MATCH_GAMES, form.game)), seating))


def _game(games: Mapping[str, Game], key: str) -> Game:
    if key not in games:
        raise forms.damaged(f"there is no game {key}")
    return games[key]


@contextmanager
def _within_the_rules() -> Iterator[None]:
    try:
        yield
    except IllegalMove as error:
        raise forms.damaged(error) from None


@_within_the_rules()
def _saved_match(form: MatchForm, match: Match, turn: str | None) -> SavedMatch:
    state = read_match_state(match, state_anew(match) if turn is None else forms.parsed(turn, StateForm))
    kept = form.hosting
    hosting = Hosting(*astuple(kept)) if kept else None
    return SavedMatch(Session.take_up(state), MATCH_GAMES[form.game], form.occasion, hosting)


def _match_form(saved: SavedMatch) -> MatchForm:
    form = match_form(saved.match, saved.game.key)
    form.occasion = saved.occasion
    if hosting := saved.hosting:
        form.hosting = HostingForm(**vars(hosting))
    return form


def _run_form(run: Run) -> RunForm:
    return RunForm(
        game=run.challenge.game,
        form=run.challenge.form,
        length=run.challenge.length,
        level=run.challenge.level,
        seed=run.luck.seed,
        hinted=run.hinted,
        splits=run.splits,
        deals=[(codec.whole_card_json(deal.card), deal.roll, deal.at) for deal in run.deals],
        another_way=run.another_way,
    )


def _read_run(form: RunForm, player: str | None, pile: Pile) -> Run:
    if player is None or form.length not in LENGTHS or form.level not in LEVELS:
        raise forms.damaged("it is no run that the game offers")
    run = Run(player, Challenge(form.form, form.length, form.level, form.game), pile, Luck(form.seed))
    run.hinted, run.splits, run.another_way = form.hinted, form.splits, form.another_way
    run.deals = [Deal(codec.read_whole_card(card), roll, at) for card, roll, at in form.deals]
    if run.over(0.0) or run.splits != sorted(run.splits):
        raise forms.damaged("its times do not match its tasks")
    return run


def _saved_run(run: Run, text: str | None) -> SavedRun:
    if text is None:
        run.hinted = True  # its clock goes back, so it must set no record
    turn = RunTurnForm([], run.deals[-1].at) if text is None else forms.parsed(text, RunTurnForm)
    build = read_build(run.deals[-1].task, turn.moves)
    if build.solved or turn.seconds < build.seconds:
        raise forms.damaged("its build does not match its clock")
    return SavedRun(run, build, turn.seconds)
