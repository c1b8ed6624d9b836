"""A match as JSON, and back. Reading checks that the match can go on.

Seats, rules, rounds and turns are stored field by field. A field may be added with a default. Any other
change to one needs a migration.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import Annotated

from msgspec import Meta, Struct

from ...content import codec
from ...content.codec import Json
from ...model.cards.deck import Pile
from ...model.luck import Luck
from ...model.play.attempt import Outcome
from ...model.play.faces import fresh_look, seat_avatar
from ...model.play.gems import Gem, Treasury
from ...model.play.match import Match, Round, Rules, Seat
from ...model.play.odds import Odds
from ...model.play.session import rival_turn
from ...model.play.state import MatchState, Phase
from ...model.play.turn import Turn
from ...model.puzzle.build import Build, Place, TimedMove
from ...model.puzzle.card import DIE_FACES
from ...model.skill.ladder import STEPS
from ...model.solver import solutions
from ..columns import MOST_SECONDS, Count, converted, damaged
from ..moves import with_build, with_moves

# Gives a seat the name and the face that its player has now.
SeatNamer = Callable[[Seat], Seat]
# These fields of a turn hold only while the host runs.
_NOT_STORED = ("stood", "away_at_end")


class MatchJson(Struct, kw_only=True):
    seed: str
    seats: list[Seat]
    rules: Rules
    display: Count
    bag: dict[Gem, Count]
    rounds: Annotated[list[Json], Meta(min_length=1)]
    odds: Odds | None = None


class TurnsJson(Struct):
    """People's turns only: a rival's follows from the seed."""

    phase: Phase
    turns: dict[int, Json]
    excused: list[int] = []


def stored_seats(match: Match) -> list[Seat]:
    """A player is stored by their id alone, so that a new name or a removal reaches every kept match."""
    return [replace(seat, name="", face="", colour="") if seat.player else seat for seat in match.seats]


def read_seats(stored: list[Seat], seating: SeatNamer) -> tuple[Seat, ...]:
    """The seat of a player who was removed looks like nobody else's."""
    seats = list(map(seating, stored))
    for index, seat in enumerate(seats):
        if seat.player and not seat.name:
            face, colour = fresh_look([seat_avatar(each) for each in seats if each is not seat])
            seats[index] = replace(seat, face=face, colour=colour)
    return tuple(seats)


def match_json(match: Match) -> Json:
    rounds = [
        vars(round) | {"cards": {seat: codec.whole_card_json(card) for seat, card in round.cards.items()}}
        for round in match.rounds
    ]
    fields = {"seed": match.luck.seed, "seats": stored_seats(match), "rules": match.rules, "rounds": rounds}
    return fields | vars(match.treasury) | {"odds": match.odds if match.rated else None}


def turns_json(state: MatchState) -> TurnsJson:
    turns = {
        seat: with_moves(turn, *_NOT_STORED) for seat, turn in state.turns.items() if seat in state.people
    }
    return TurnsJson(state.phase, turns, sorted(state.excused))


def read_match(stored: MatchJson, pile: Pile, seating: SeatNamer) -> Match:
    match = Match(read_seats(stored.seats, seating), stored.rules, pile, Luck(stored.seed))
    match.treasury = Treasury(stored.display, Counter(stored.bag))
    for round in stored.rounds:
        cards = converted(round.get("cards"), dict[int, Json]).items()
        round["cards"] = {seat: codec.read_whole_card(card) for seat, card in cards}
        match.rounds.append(converted(round, Round))
    _check_match(match)
    if match.rated:
        match.odds = _checked_odds(match, stored.odds)
    return match


def read_turns(match: Match, stored: TurnsJson | None) -> MatchState:
    """If the turns are lost, the times stay, and whoever has none yet begins again."""
    state = MatchState(match, Phase.BUILDING if match.in_round else Phase.ROUND_END)
    if stored:
        state.phase, state.excused = stored.phase, set(stored.excused)
    for seat in match.round.cards:
        if seat not in state.people:
            state.turns[seat] = rival_turn(match, seat)
        elif stored:
            state.turns[seat] = with_build(Turn, stored.turns.get(seat, {}), match.round.task(seat))
        else:
            state.turns[seat] = _turn_from_its_time(match, seat)
    _check_state(state)
    return state


def _turn_from_its_time(match: Match, seat: int) -> Turn:
    task = match.round.task(seat)
    if seat in match.round.waiting:
        return Turn(Build(task), match.sand_starts_at)
    if (seconds := match.round.seconds[seat]) is None:
        return Turn(Build(task), match.sand_ends_at, True, Outcome.RAN_OUT)
    if match.seats[seat].has_real_pieces:
        return Turn(Build(task), seconds, True, Outcome.SOLVED, called=seconds)
    moves = (TimedMove(seconds, Place(each)) for each in next(solutions(task), ()))
    return Turn(Build(task, moves), seconds, True, Outcome.SOLVED)


def _are_times(*values: float | None) -> bool:
    return all(0 <= value <= MOST_SECONDS for value in values if value is not None)


def _check_match(match: Match) -> None:
    seats, rules = set(range(len(match.seats))), match.rules
    for number, round in enumerate(match.rounds, 1):
        playing = set(round.cards)
        if (round.number, round.play_off) != (number, number > rules.rounds) or round.roller not in playing:
            raise damaged(f"round {number} is out of order")
        if not {*round.seconds, *round.gems, *round.head_starts} <= playing <= seats:
            raise damaged(f"round {number} names a seat that is not there")
        if set(round.steps) != (playing if match.even else set()) or set(round.steps.values()) - set(STEPS):
            raise damaged(f"the steps of round {number} do not match its seats")
        if (round.waiting and round is not match.round) or not (round.play_off or playing == seats):
            raise damaged(f"round {number} lacks a seat")
        times = rules.hourglass, *round.seconds.values(), *round.head_starts.values()
        if round.roll not in DIE_FACES or not _are_times(*times):
            raise damaged(f"round {number} has a roll or a time that cannot be")
    left = max(rules.rounds - len(match.rounds) + (match.in_round and not match.round.play_off), 0)
    if match.treasury.display != left or (rules.luck and match.treasury.bag.total() < left * len(seats)):
        raise damaged("its gems do not match its rounds")


def _checked_odds(match: Match, odds: Odds | None) -> Odds:
    count, matched = len(match.seats), {index for index, seat in enumerate(match.seats) if seat.matched}
    wanted = count, count if match.even else 0, matched
    if odds is None or (len(odds.ratings), len(odds.handicaps), set(odds.skills)) != wanted:
        raise damaged("its ratings do not match its seats")
    if not all(0 <= each.wait <= match.rules.hourglass / 3 for each in odds.handicaps):
        raise damaged("a head start is too long")
    return odds


def _check_state(state: MatchState) -> None:
    match, phase = state.match, state.phase
    if (phase is Phase.ROUND_END) == match.in_round or phase is Phase.OVER or match.winner is not None:
        raise damaged("its phase does not match its round")
    if not state.people or not set(match.round.waiting) | state.excused <= set(state.people):
        raise damaged("it waits for nobody")
    for seat in set(state.people) & set(state.turns):
        turn, open = state.turns[seat], seat in match.round.waiting
        # A solve under the first glass may arrive during the second chance (D23).
        earliest = 0.0 if turn.build.solved or turn.called is not None else match.sand_starts_at
        in_time = earliest <= turn.seconds and _are_times(turn.unseen, turn.heard)
        if turn.called is not None:
            in_time &= turn.begun and 0 < turn.called <= min(turn.seconds, match.sand_ends_at)
        done = turn.build.solved or (turn.called is not None and not open)
        whole = done == (turn.outcome is Outcome.SOLVED) == (seat in match.round.finishers)
        early = turn.begun and phase in (Phase.ROLL, Phase.LOOK)
        if open != (turn.outcome is None) or not (in_time and whole) or early:
            raise damaged(f"the turn of seat {seat + 1} does not match its round")
