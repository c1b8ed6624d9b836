"""A match to its stored form, and back. Reading checks that the match can go on."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace
from weakref import WeakKeyDictionary

from msgspec.structs import astuple

from ...content import codec
from ...model.cards.deck import Pile
from ...model.luck import Luck
from ...model.play.attempt import Outcome
from ...model.play.gems import Gem, Treasury
from ...model.play.match import Match, Round, Rules, Seat
from ...model.play.odds import Odds
from ...model.play.session import rival_turn
from ...model.play.state import MatchState, Phase
from ...model.play.turn import Turn
from ...model.puzzle.build import Build, Place, TimedMove
from ...model.skill.handicaps import Handicap
from ...model.solver import solutions
from ..moves import moves_json, read_build
from .forms import (
    GemName,
    MatchForm,
    Moves,
    OddsForm,
    RoundForm,
    RulesForm,
    SeatForm,
    StateForm,
    TurnForm,
    damaged,
)

# Gives a seat the name and the face that its player has now.
Seating = Callable[[Seat], Seat]
_NAMES: dict[Gem, GemName] = {
    Gem.RUBY: "ruby",
    Gem.SAPPHIRE: "sapphire",
    Gem.EMERALD: "emerald",
    Gem.AMBER: "amber",
}
_CONVERTED: WeakKeyDictionary[Build, Moves] = WeakKeyDictionary()
_GEMS = {name: gem for gem, name in _NAMES.items()}


def match_form(match: Match, game: str) -> MatchForm:
    rules = match.rules
    return MatchForm(
        game=game,
        seed=match.luck.seed,
        seats=[_seat_form(seat) for seat in match.seats],
        rules=RulesForm(rules.hourglass, rules.rounds, rules.luck, rules.youngest, rules.standing),
        display=match.treasury.display,
        bag=_bag_form(match.treasury.bag),
        rounds=[_round_form(round) for round in match.rounds],
        odds=_odds_form(match.odds) if match.rated else None,
    )


def state_form(state: MatchState) -> StateForm:
    turns = {seat: _turn_form(turn) for seat, turn in state.turns.items() if seat in state.people}
    return StateForm(state.phase, turns, sorted(state.excused))


def read_match(form: MatchForm, pile: Pile, seating: Seating) -> Match:
    rules = Rules(*astuple(form.rules))
    match = Match(tuple(seating(_seat(seat)) for seat in form.seats), rules, pile, Luck(form.seed))
    match.treasury = Treasury(form.display, _bag(form.bag))
    match.rounds = [_round(round) for round in form.rounds]
    _check_match(match)
    if match.rated:
        match.odds = _odds(match, form.odds)
    return match


def state_anew(match: Match) -> StateForm:
    """Stands in for a round's lost turns. The times stay; whoever has none yet begins again."""
    round, start, turns = match.round, match.sand_starts_at, {}
    for seat in (seat for seat in round.cards if match.seats[seat].is_person):
        if seat in round.waiting:
            turns[seat] = TurnForm([], start, begun=False)
        elif (seconds := round.seconds[seat]) is None:
            turns[seat] = TurnForm([], start + match.rules.hourglass, True, Outcome.RAN_OUT)
        elif match.seats[seat].has_real_pieces:
            turns[seat] = TurnForm([], seconds, True, Outcome.SOLVED, called=seconds)
        else:
            moves = (TimedMove(seconds, Place(each)) for each in next(solutions(round.task(seat)), ()))
            turns[seat] = TurnForm(moves_json(moves), seconds, True, Outcome.SOLVED)
    return StateForm(Phase.BUILDING if match.in_round else Phase.ROUND_END, turns)


def read_match_state(match: Match, now: StateForm) -> MatchState:
    state = MatchState(match, now.phase, excused=set(now.excused))
    if not set(state.people) & set(match.round.cards) <= set(now.turns):
        raise damaged("a seat has no turn")
    for seat in match.round.cards:
        state.turns[seat] = (
            _turn(match, seat, now.turns[seat]) if seat in state.people else rival_turn(match, seat)
        )
    _check_state(state)
    return state


def _seat_form(seat: Seat) -> SeatForm:
    name = seat.name if seat.is_person and not seat.player else ""
    face = "" if seat.is_person else seat.face
    return SeatForm(
        seat.level,
        seat.strength,
        seat.player,
        name,
        seat.device,
        seat.hints,
        seat.matched,
        seat.step,
        face,
        seat.real,
        seat.box_cards,
    )


def _seat(form: SeatForm) -> Seat:
    seat = Seat(form.name, form.level, form.strength, matched=form.matched, step=form.step)
    seat = replace(seat, real=form.real, box_cards=form.box_cards)
    return replace(seat, player=form.player, device=form.device, hints=form.hints, face=form.face)


def _odds_form(odds: Odds) -> OddsForm:
    handicaps = [(each.step, each.wait) for each in odds.handicaps]
    return OddsForm(odds.ratings, handicaps, odds.skills)


def _odds(match: Match, form: OddsForm | None) -> Odds:
    count, matched = len(match.seats), {index for index, seat in enumerate(match.seats) if seat.matched}
    if form is None or (len(form.ratings), len(form.handicaps), set(form.skills)) != (
        count,
        count if match.even else 0,
        matched,
    ):
        raise damaged("its ratings do not match its seats")
    if any(wait > match.rules.hourglass / 3 for _, wait in form.handicaps):
        raise damaged("a head start is too long")
    return Odds(form.ratings, [Handicap(*each) for each in form.handicaps], form.skills)


def _bag_form(bag: Mapping[Gem, int]) -> dict[GemName, int]:
    return {_NAMES[gem]: count for gem, count in bag.items()}


def _bag(form: Mapping[GemName, int]) -> Counter[Gem]:
    return Counter({_GEMS[name]: count for name, count in form.items()})


def _round_form(round: Round) -> RoundForm:
    return RoundForm(
        number=round.number,
        roller=round.roller,
        roll=round.roll,
        cards={seat: codec.whole_card_json(card) for seat, card in round.cards.items()},
        play_off=round.play_off,
        second_chance=round.second_chance,
        seconds=round.seconds,
        gems={seat: [_NAMES[gem] for gem in gems] for seat, gems in round.gems.items()},
        bag_after=_bag_form(round.bag_after),
        head_starts=round.head_starts,
        steps=round.steps,
    )


def _round(form: RoundForm) -> Round:
    return Round(
        number=form.number,
        roller=form.roller,
        roll=form.roll,
        cards={seat: codec.read_whole_card(card) for seat, card in form.cards.items()},
        play_off=form.play_off,
        second_chance=form.second_chance,
        seconds=form.seconds,
        gems={seat: tuple(_GEMS[name] for name in names) for seat, names in form.gems.items()},
        bag_after=dict(_bag(form.bag_after)),
        head_starts=form.head_starts,
        steps=form.steps,
    )


def _moves_form(build: Build) -> Moves:
    """Every build of the table is stored with every move, so only new moves are converted."""
    converted = _CONVERTED.setdefault(build, [])
    converted += moves_json(build.moves[len(converted) :])
    return converted


def _turn_form(turn: Turn) -> TurnForm:
    return TurnForm(
        _moves_form(turn.build), turn.seconds, turn.begun, turn.outcome, turn.unseen, turn.hinted, turn.called
    )


def _turn(match: Match, seat: int, form: TurnForm) -> Turn:
    build = read_build(match.round.task(seat), form.moves)
    return Turn(build, form.seconds, form.begun, form.outcome, form.unseen, form.hinted, form.called)


def _check_match(match: Match) -> None:
    seats, rules = set(range(len(match.seats))), match.rules
    for number, round in enumerate(match.rounds, 1):
        playing = set(round.cards)
        if (round.number, round.play_off) != (number, number > rules.rounds) or round.roller not in playing:
            raise damaged(f"round {number} is out of order")
        if not {*round.seconds, *round.gems, *round.head_starts} <= playing <= seats:
            raise damaged(f"round {number} names a seat that is not there")
        if set(round.steps) != (playing if match.even else set()):
            raise damaged(f"the steps of round {number} do not match its seats")
        if (round.waiting and round is not match.round) or not (round.play_off or playing == seats):
            raise damaged(f"round {number} lacks a seat")
    left = max(rules.rounds - len(match.rounds) + (match.in_round and not match.round.play_off), 0)
    if match.treasury.display != left or (rules.luck and match.treasury.bag.total() < left * len(seats)):
        raise damaged("its gems do not match its rounds")


def _check_state(state: MatchState) -> None:
    match = state.match
    if (
        (state.phase is Phase.ROUND_END) == match.in_round
        or state.phase is Phase.OVER
        or match.winner is not None
    ):
        raise damaged("its phase does not match its round")
    if not state.people or not set(match.round.waiting) | state.excused <= set(state.people):
        raise damaged("it waits for nobody")
    for seat in set(state.people) & set(state.turns):
        turn, open = state.turns[seat], seat in match.round.waiting
        in_time = max(match.sand_starts_at, turn.build.seconds) <= turn.seconds
        if turn.called is not None:
            in_time &= turn.begun and match.sand_starts_at < turn.called <= min(
                turn.seconds, match.sand_ends_at
            )
        done = turn.build.solved or (turn.called is not None and not open)
        whole = done == (turn.outcome is Outcome.SOLVED) == (seat in match.round.finishers)
        early = turn.begun and state.phase in (Phase.ROLL, Phase.LOOK)
        if open != (turn.outcome is None) or not (in_time and whole) or early:
            raise damaged(f"the turn of seat {seat + 1} does not match its round")
