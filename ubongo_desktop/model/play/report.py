"""How a finished match went, as `simulate --json` and `host --json` print it."""

from typing import Any

from ..errors import BadInput
from .commands import HOST, Ready
from .gems import ON_DISPLAY, Gem
from .match import Match, Round
from .session import Session

# Rivals that can solve at all do so long before this.
MOST_PLAY_OFFS = 500


def played_out(match: Match) -> dict[str, Any]:
    """Plays a match between rivals to its winner."""
    session = Session.begin(match)
    while match.winner is None:
        if len(match.rounds) >= match.rules.rounds + MOST_PLAY_OFFS:
            raise BadInput(
                "nobody solved in {count} play-offs: these rivals need more than {seconds} s of sand",
                count=MOST_PLAY_OFFS,
                seconds=match.rules.hourglass,
            )
        session.handle(HOST, Ready(), 0.0)
    return report(match)


def report(match: Match) -> dict[str, Any]:
    return {
        "hourglass": match.rules.hourglass,
        "levels": [seat.level for seat in match.seats],
        "strengths": [seat.strength for seat in match.seats],
        "luck": match.rules.luck,
        "rounds": [_round_json(round) | _gems(match, round) for round in match.rounds if not round.play_off],
        "scores": match.scores,
        "play_offs": [
            {"seats": sorted(round.cards)} | _round_json(round) for round in match.rounds if round.play_off
        ],
        "winner": match.winner,
    } | ({} if match.walkover is None else {"walkover": True})


def _round_json(round: Round) -> dict[str, Any]:
    seats = sorted(round.cards)
    fields: dict[str, Any] = {
        "roller": round.roller,
        "roll": round.roll,
        "cards": [round.cards[seat].id for seat in seats],
        "second_chance": round.second_chance,
        "seconds": [round.seconds[seat] for seat in seats],
    }
    if round.steps:
        fields["steps"] = [round.steps[seat] for seat in seats]
        fields["waits"] = [round.head_starts.get(seat, 0.0) for seat in seats]
    return fields


def _gems(match: Match, round: Round) -> dict[str, Any]:
    return {
        "gems": [[gem.key for gem in round.gems.get(seat, ())] for seat in sorted(round.cards)],
        "display": {gem.key: match.rules.rounds - round.number for gem in ON_DISPLAY},
        "bag": {gem.key: round.bag_after.get(gem, 0) for gem in Gem},
    }
