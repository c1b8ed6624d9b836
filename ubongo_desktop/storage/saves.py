"""Matches and runs in progress. The state is written between turns; the turn, with every move."""

from __future__ import annotations

import json
import uuid
from collections import Counter
from collections.abc import Callable
from dataclasses import asdict, dataclass, field

from ..model.cards.deck import Pile
from ..model.cards.games import GAMES, Game
from ..model.luck import Luck
from ..model.play.gems import Gem, Treasury
from ..model.play.match import Match, Round, Rules, Seat
from ..model.play.solo import Challenge, Deal, Form, Run
from ..model.puzzle.build import Build
from . import codec
from .codec import Json
from .database import Change, Database


def _new_id() -> str:
    return uuid.uuid4().hex


@dataclass
class SavedMatch:
    """`builds` are the people's, in the latest round. `seconds` is the time of the turn under way."""

    match: Match
    game: Game
    builds: dict[int, Build] = field(default_factory=dict)
    seconds: float | None = None
    id: str = field(default_factory=_new_id)


@dataclass
class SavedRun:
    run: Run
    build: Build
    seconds: float = 0.0
    id: str = field(default_factory=_new_id)


Saved = SavedMatch | SavedRun


def saved_whole(saved: Saved) -> Change:
    """Replacing the row makes this the latest save."""
    state = _match_json(saved) if isinstance(saved, SavedMatch) else _run_json(saved.run)
    return [("INSERT OR REPLACE INTO saves VALUES (?, ?)", (saved.id, json.dumps(state))), *saved_turn(saved)]


def saved_turn(saved: Saved) -> Change:
    builds = saved.builds if isinstance(saved, SavedMatch) else {0: saved.build}
    turn = {"seconds": saved.seconds, "builds": {seat: codec.moves_json(b) for seat, b in builds.items()}}
    return [
        ("INSERT OR REPLACE INTO turns SELECT id, ? FROM saves WHERE id = ?", (json.dumps(turn), saved.id))
    ]


def discarded(saved: Saved) -> Change:
    return [("DELETE FROM saves WHERE id = ?", (saved.id,))]


def taken_up(saved: Saved) -> Change:
    """Under a new id, so that two copies of the game that both continue it keep a save each."""
    change = discarded(saved)
    saved.id = _new_id()
    return change + saved_whole(saved)


def latest(database: Database, pile_of: Callable[[Game], Pile], most: int) -> list[Saved]:
    def read(id: str, state: str, turn: str) -> Saved:
        data = json.loads(state)
        game = GAMES[data["game"]]
        reader = _read_match if data["kind"] == "match" else _read_run
        saved: Saved = reader(data, json.loads(turn), pile_of(game))
        saved.id = id
        return saved

    query = "SELECT id, state, turn FROM saves JOIN turns ON save = id ORDER BY saves.rowid DESC LIMIT ?"
    return database.read(query, (most,), read)


def renamed_in_saves(database: Database, old: str, new: str) -> Change:
    change: Change = []
    for id, state in database.read("SELECT id, state FROM saves", (), lambda id, s: (id, json.loads(s))):
        for person in state.get("seats", [state]):
            if person["name"] == old and person.get("strength") is None:
                person["name"] = new
                change.append(("UPDATE saves SET state = ? WHERE id = ?", (json.dumps(state), id)))
    return change


def without_runs_of(player: str) -> Change:
    return [("DELETE FROM saves WHERE json_extract(state, '$.name') = ?", (player,))]


def _match_json(saved: SavedMatch) -> Json:
    match = saved.match
    return {
        "kind": "match",
        "game": saved.game.key,
        "seed": match.luck.seed,
        "seats": [asdict(seat) for seat in match.seats],
        "rules": asdict(match.rules),
        "display": match.treasury.display,
        "bag": {gem.name: count for gem, count in match.treasury.bag.items()},
        "rounds": [
            vars(round)
            | {
                "cards": {seat: codec.whole_card_json(card) for seat, card in round.cards.items()},
                "gems": {seat: [gem.name for gem in gems] for seat, gems in round.gems.items()},
            }
            for round in match.rounds
        ],
    }


def _read_match(state: Json, turn: Json, pile: Pile) -> SavedMatch:
    match = Match(
        tuple(Seat(**s) for s in state["seats"]), Rules(**state["rules"]), pile, Luck(state["seed"])
    )
    match.treasury = Treasury(state["display"], Counter({Gem[name]: n for name, n in state["bag"].items()}))
    for data in state["rounds"]:
        by_seat = {
            "cards": {int(seat): codec.read_whole_card(card) for seat, card in data["cards"].items()},
            "seconds": {int(seat): seconds for seat, seconds in data["seconds"].items()},
            "gems": {int(seat): tuple(Gem[name] for name in names) for seat, names in data["gems"].items()},
        }
        match.rounds.append(Round(**data | by_seat))
    builds = {
        int(s): codec.read_build(match.round.task(int(s)), moves) for s, moves in turn["builds"].items()
    }
    return SavedMatch(match, GAMES[state["game"]], builds, turn["seconds"])


def _run_json(run: Run) -> Json:
    return asdict(run.challenge) | {
        "kind": "run",
        "form": run.challenge.form.value,
        "name": run.player,
        "seed": run.luck.seed,
        "hinted": run.hinted,
        "splits": run.splits,
        "deals": [[codec.whole_card_json(deal.card), deal.roll, deal.at] for deal in run.deals],
    }


def _read_run(state: Json, turn: Json, pile: Pile) -> SavedRun:
    challenge = Challenge(Form(state["form"]), state["length"], state["level"], state["game"])
    run = Run(state["name"], challenge, pile, Luck(state["seed"]))
    run.hinted, run.splits = state["hinted"], state["splits"]
    run.deals = [Deal(codec.read_whole_card(card), roll, at) for card, roll, at in state["deals"]]
    return SavedRun(run, codec.read_build(run.deals[-1].task, turn["builds"]["0"]), turn["seconds"])
