"""A seat's view as JSON, field by field. docs/requests.md describes each key, and none may change."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

import msgspec

from ..model.cards.games import EVEN_RACE
from ..model.play.faces import seat_avatar
from ..model.play.match import Seat
from ..model.play.state import Phase
from ..model.play.views import SeatView, Stage, View
from ..model.puzzle.build import Placements
from ..model.puzzle.card import Task
from ..model.solver.hints import Advice
from .lobby import Lobby
from .task_data import piece_data, task_data

Json = dict[str, Any]


def placed_data(placements: Placements) -> list[Json]:
    return [{"piece": each.piece.name, "cubes": sorted(each.cubes)} for each in placements]


def hint_data(advice: Advice) -> Json:
    """One step only. A piece with no cubes must come out."""
    if advice.take_out:
        return {"piece": advice.take_out[0].name, "cubes": None}
    return placed_data(advice.put_in[:1])[0]


def lobby_data(lobby: Lobby, me: int) -> Json:
    """With the same keys as a match's."""
    unready, away = lobby.unready, lobby.away()
    seats = (
        SeatView(seat, Stage.WAITING, (), awaited=n in unready, away=n in away)
        for n, seat in enumerate(lobby.seats)
    )
    return {
        "phase": "lobby",
        "waits_for": "lobby" if me in unready else None,
        "seat": me,
        "seats": [_seat_data(each, index) for index, each in enumerate(seats)],
        "round": 0,
        "rounds": lobby.rules.rounds,
        "play_off": False,
        "second_chance": False,
        "paused": False,
        "gathering": False,
        "roller": lobby.rules.youngest,
        "die": None,
        "even": lobby.game is EVEN_RACE,
        "hourglass": lobby.rules.hourglass,
        "running": False,
        "task": None,
        "placed": [],
        "moves": 0,
        "finishers": [],
        "display": lobby.rules.rounds,
        "bag": None,
        "winner": None,
    }


def match_data(view: View) -> Json:
    """All but the clock, which moves without a new version."""
    assert view.me is not None
    own = view.seats[view.me]
    before_sand = (
        view.phase is Phase.BUILDING and not view.paused and own.stage is Stage.WAITING and not own.under_way
    )
    return {
        "phase": "roll" if before_sand or view.gathering else view.phase.name.lower(),
        "waits_for": _waits_for(view) if own.awaited else None,
        "seat": view.me,
        "seats": [_seat_data(each, index) for index, each in enumerate(view.seats)],
        "round": view.round,
        "rounds": view.rules.rounds,
        "play_off": view.play_off,
        "second_chance": view.second_chance,
        "paused": view.paused,
        "gathering": view.gathering,
        "roller": view.roller,
        "die": view.roll,
        "even": view.even,
        "hourglass": view.rules.hourglass,
        "running": not view.paused
        and (own.under_way or (not before_sand and any(s.under_way for s in view.seats))),
        "task": None if own.task is None else _task_data(own.task, own.seat.level),
        "placed": placed_data(own.placements),
        "moves": len(own.moves),
        "finishers": view.finishers,
        "display": view.display,
        "bag": view.bag,
        "winner": view.winner,
    }


def _waits_for(view: View) -> str:
    if view.gathering:
        return "taken_up"
    if view.phase is Phase.BUILDING:
        return "second_chance" if view.second_chance else "glass"
    return "roll" if view.phase is Phase.ROLL else "next_round"


def seat_name(seat: Seat, index: int) -> str:
    """In English. The page and the window translate a rival's from its strength."""
    if seat.strength is not None:
        return seat_avatar(seat).face.capitalize()
    return seat.name or f"Player {index + 1}"


def _seat_data(view: SeatView, index: int) -> Json:
    seat, look = view.seat, seat_avatar(view.seat)
    return {
        "name": seat_name(seat, index),
        "level": seat.level,
        "step": view.step,
        "rival": seat.strength,
        "face": look.face,
        "colour": look.colour,
        "hints": seat.hints,
        "score": view.score,
        "gems": [gem.key for gem in view.gems],
        "won": [gem.key for gem in view.won],
        "awaited": view.awaited,
        "away": view.away,
        "excused": view.excused,
        "stage": view.stage.value,
        "head_start": view.head_start,
        "called_at": None if view.called_at is None else round(view.called_at, 3),
        "build": None if view.task is None else _build_data(view.task, view.placements),
    }


@lru_cache(maxsize=32)
def _build_data(task: Task, placements: Placements) -> msgspec.Raw:
    pieces = [piece_data(piece) for piece in task.pieces]
    return _raw(
        {"area": str(task.area), "layers": task.layers, "pieces": pieces, "placed": placed_data(placements)}
    )


@lru_cache(maxsize=8)
def _task_data(task: Task, level: int) -> msgspec.Raw:
    return _raw(
        {
            "area": str(task.area),
            "layers": task.layers,
            "pieces": task.names,
            "level": level,
            "table": task_data(task),
        }
    )


def _raw(data: Json) -> msgspec.Raw:
    return msgspec.Raw(msgspec.json.encode(data))
