"""A team game as JSON, and back; and each team's record."""

from dataclasses import replace
from typing import Annotated

from msgspec import Meta, Struct

from ...content import codec
from ...content.codec import Json
from ...model.cards.deck import Pile
from ...model.luck import Luck
from ...model.play.match import Rules, Seat
from ...model.play.team import TeamMatch
from ...model.play.team_session import TeamSession, TeamTurn
from ...model.skill.ladder import Step
from ..columns import Roll, Seconds, damaged
from ..moves import moves_json, read_build, with_build
from ..settings import Settings
from .matches import SeatNamer, TurnsJson, read_seats, stored_seats


class TeamJson(Struct, kw_only=True):
    """Each of the `cards` has its roll, and its moves if it was finished. `seconds` is for a lost turn."""

    seed: str
    seats: list[Seat]
    rules: Rules
    step: Step
    small: list[int]
    sand: Seconds
    seconds: Seconds
    dealt: list[int]
    cards: Annotated[list[tuple[Json, Roll, list[object]]], Meta(min_length=1)]


def team_json(session: TeamSession) -> Json:
    match = session.match
    cards = [
        (codec.whole_card_json(round.cards[0]), round.roll, moves_json(build.moves if build.solved else ()))
        for round, build in zip(match.rounds, match.builds, strict=True)
    ]
    table = {
        "seed": match.luck.seed,
        "seats": stored_seats(match),
        "rules": match.rules,
        "small": match.small,
    }
    sand = {"sand": match.sand, "seconds": session.turn.seconds}
    return table | sand | {"step": match.first_step, "dealt": match.dealt, "cards": cards}


def read_team(stored: TeamJson, pile: Pile, seating: SeatNamer) -> TeamMatch:
    seats = read_seats(stored.seats, seating)
    match = TeamMatch(seats, stored.rules, pile, Luck(stored.seed), stored.step, stored.small)
    match.sand, match.dealt = stored.sand, stored.dealt
    for data, roll, moves in stored.cards:
        card = codec.read_whole_card(data)
        match.add_round(card, roll, read_build(card.task(roll), moves))
        if len(match.rounds) < len(stored.cards) or match.builds[-1].solved:
            match.end_round()
    if len(match.dealt) != len(match.builds[-1].task.pieces) or set(match.dealt) != set(range(len(seats))):
        raise damaged("its pieces do not match its seats")
    return match


def read_team_turn(match: TeamMatch, seconds: float, stored: TurnsJson | None) -> TeamSession:
    """If the turn is lost, the card begins again, with the clock as it was last stored."""
    build = match.builds[-1]
    turn = TeamTurn(build, seconds, begun=seconds > 0 or len(match.rounds) > 1)
    if stored and not build.solved:
        turn = replace(with_build(TeamTurn, stored.turns.get(0, {}), build.task), outcome=None, called=None)
        steps = [set(before) ^ set(after) for before, after, _ in turn.build.steps()]
        if turn.build.solved or not all(0 <= at < len(steps) and steps[at] for _, at in turn.undoable):
            raise damaged("it is no build that could be kept")
        match.builds[-1] = turn.build
    turn.begun |= build.solved
    return TeamSession.kept(match, turn, set(stored.excused if stored else ()) & set(match.dealt))


def record_key(match: TeamMatch) -> str:
    """In the settings. It has the players' ids, so it goes when one of them is erased."""
    return " ".join(("team record", str(match.rules.hourglass), *sorted(seat.player for seat in match.seats)))


def best_record(settings: Settings, player: str) -> int:
    """The most cards that any team has built with the player who has that id."""
    keys = (key for key in settings.keys_from("team record") if player in key.split()[3:])
    return max((settings.get(key, 0) for key in keys), default=0)
