"""Makes a guest's view from the lobby, or from the session's view for that seat."""

from dataclasses import is_dataclass
from functools import lru_cache

import msgspec

from ..model.cards.games import TEAM
from ..model.play.faces import seat_avatar
from ..model.play.match import Seat
from ..model.play.state import Phase
from ..model.play.views import SeatView, Stage, TeamView, View
from ..model.puzzle.build import Placements
from ..model.puzzle.card import Task
from ..table.guest_lobby import Closed, LobbyView, closed_picture, lobby_picture
from ..table.guest_picture import GuestPicture
from ..table.phrases import Phrase, SeatName, Sentences, Value
from .guest_view import (
    GuestBuild,
    GuestPoint,
    GuestSeat,
    GuestTask,
    GuestTeam,
    GuestView,
    PhaseName,
    Placed,
    WaitsFor,
)
from .lobby import Lobby
from .task_data import piece_data, task_data

_PHASES: dict[Phase, PhaseName] = {
    Phase.ROLL: "roll",
    Phase.LOOK: "look",
    Phase.BUILDING: "building",
    Phase.CHECK: "check",
    Phase.ROUND_END: "round_end",
    Phase.OVER: "over",
}


def placed_data(placements: Placements) -> list[Placed]:
    return [Placed(each.piece.name, sorted(each.cubes)) for each in placements]


def lobby_data(lobby: Lobby, me: int, closed: Closed | None) -> GuestView:
    unready, away = lobby.unready, lobby.away()
    seats = [
        SeatView(seat, Stage.WAITING, (), awaited=n in unready, away=n in away)
        for n, seat in enumerate(lobby.seats)
    ]
    missing = lobby.size - len(seats) if lobby.starts_when_full else None
    view = LobbyView(me, seats, lobby.game.even, missing, sorted(away), lobby.frees_in, lobby.game is TEAM)
    return GuestView(
        waits_for="lobby" if me in unready else None,
        seat=me,
        seats=[_seat_data(each, index) for index, each in enumerate(seats)],
        rounds=lobby.rules.rounds,
        roller=lobby.rules.youngest,
        even=view.even,
        hourglass=lobby.rules.hourglass,
        display=lobby.rules.rounds,
        missing=missing,
        missed=view.missed,
        goes_on_in=view.goes_on_in,
        closed=closed,
        team=GuestTeam() if view.team else None,
        picture=picture_data(closed_picture(closed) if closed else lobby_picture(view)),
    )


def match_data(view: View, picture: msgspec.Raw) -> GuestView:
    """All but the clock, which moves without a new version."""
    assert view.me is not None
    own = view.seats[view.me]
    before_sand = (
        view.phase is Phase.BUILDING and not view.paused and own.stage is Stage.WAITING and not own.under_way
    )
    level = 0 if view.even or view.team else own.seat.level
    data = GuestView(
        phase="roll" if before_sand or view.gathering else _PHASES[view.phase],
        waits_for=_waits_for(view) if own.awaited else None,
        seat=view.me,
        seats=[_seat_data(each, index) for index, each in enumerate(view.seats)],
        round=view.round,
        rounds=view.rules.rounds,
        play_off=view.play_off,
        second_chance=view.second_chance,
        paused=view.paused,
        gathering=view.gathering,
        roller=view.roller,
        die=view.roll,
        even=view.even,
        hourglass=view.rules.hourglass,
        running=not view.paused
        and (own.under_way or (not before_sand and any(s.under_way for s in view.seats))),
        task=None if own.task is None else _task_data(own.task, level),
        placed=placed_data(own.placements),
        moves=len(own.moves),
        finishers=view.finishers,
        display=view.display,
        bag=view.bag,
        winner=view.winner,
        missed=view.missed,
        goes_on_in=view.goes_on_in,
        tied=view.tied,
        walkover=view.walkover,
        picture=picture,
    )
    return _with_team(data, view.team) if view.team else data


def _with_team(data: GuestView, team: TeamView) -> GuestView:
    owners = {piece.name: seat for piece, seat in team.owners.items()}
    points = [GuestPoint(*point) for point in team.points]
    builds = [_build_data(*each) for each in team.builds if data.phase == "over"]
    return msgspec.structs.replace(
        data,
        task=data.task and msgspec.structs.replace(data.task, owners=owners),
        moves=team.moves[data.seat],
        team=GuestTeam(
            len(team.builds), team.record, points, team.blocker.name if team.blocker else None, builds
        ),
    )


@lru_cache(maxsize=16)
def picture_data(picture: GuestPicture) -> msgspec.Raw:
    """A move seldom changes the picture, so it is seldom encoded."""
    return msgspec.Raw(msgspec.json.encode(plain(picture)))


def plain(part: object) -> object:
    """A picture, or any part of one, as data for JSON."""
    match part:
        case Phrase(key, values, one):
            told = {"key": key, "values": {blank: _value(value) for blank, value in values}}
            return told | {"one": one} if one else told
        case SeatName():
            return {"name_of": part.index}
        case Sentences(parts):
            return {"sentences": plain(parts)}
        case tuple():
            return [plain(each) for each in part]
    return {key: plain(each) for key, each in vars(part).items()} if is_dataclass(part) else part


def _value(value: Value) -> object:
    if isinstance(value, tuple):
        return {"list": [_value(each) for each in value]}
    return {"decimal": round(value, 1)} if isinstance(value, float) else plain(value)


def _waits_for(view: View) -> WaitsFor:
    if view.gathering:
        return "taken_up"
    if view.phase is Phase.CHECK:
        return "check"
    if view.phase is Phase.BUILDING:
        return "second_chance" if view.second_chance else "glass"
    return "roll" if view.phase is Phase.ROLL else "next_round"


def seat_name(seat: Seat, index: int) -> str:
    """In English. The page and the window translate a rival's from its strength."""
    if seat.strength is not None:
        return seat_avatar(seat).face.capitalize()
    return seat.name or f"Player {index + 1}"


def _seat_data(view: SeatView, index: int) -> GuestSeat:
    seat, look = view.seat, seat_avatar(view.seat)
    return GuestSeat(
        name=seat_name(seat, index),
        level=seat.level,
        step=view.step,
        rival=seat.strength,
        face=look.face,
        colour=look.colour,
        hints=seat.hints,
        real=seat.has_real_pieces,
        box_cards=seat.box_cards,
        may_take_back=view.may_take_back,
        score=view.score,
        gems=[gem.key for gem in view.gems],
        won=[gem.key for gem in view.won],
        awaited=view.awaited,
        away=view.away,
        left=view.left or view.removed,
        excused=view.excused,
        stage=view.stage.value,
        head_start=view.head_start,
        called_at=None if view.called_at is None else round(view.called_at, 3),
        build=None if view.task is None else _build_data(view.task, view.placements),
    )


@lru_cache(maxsize=32)
def _build_data(task: Task, placements: Placements) -> GuestBuild:
    pieces = [piece_data(piece) for piece in task.pieces]
    return GuestBuild(str(task.area), task.layers, pieces, placed_data(placements))


@lru_cache(maxsize=8)
def _task_data(task: Task, level: int) -> GuestTask:
    table = msgspec.Raw(msgspec.json.encode(task_data(task)))
    return GuestTask(str(task.area), task.layers, task.space.drawings, task.names, level, table)
