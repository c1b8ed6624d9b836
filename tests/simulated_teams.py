"""Teams of computer rivals at the real session. They stand in for people, who were not timed."""

from dataclasses import replace
from statistics import mean

from ubongo_desktop.content.figures import team_pile
from ubongo_desktop.model.cards.games import TEAM
from ubongo_desktop.model.luck import Luck
from ubongo_desktop.model.play.commands import GiveUp, Play, Ready
from ubongo_desktop.model.play.match import Rules, Seat
from ubongo_desktop.model.play.odds import rival_rating
from ubongo_desktop.model.play.rivals import PACES, paced_build
from ubongo_desktop.model.play.state import Phase
from ubongo_desktop.model.play.team import TeamMatch, first_step
from ubongo_desktop.model.play.team_session import TeamSession
from ubongo_desktop.model.puzzle.build import Place

TALKING = 1.3  # times as long as alone, for a move that has to be agreed on
STUCK = 100  # seconds on one card, after which a team skips it


def new_team(size, step=1, small=(), seed=0):
    seats = tuple(Seat(f"P{n}", 1, device=n + 1) for n in range(size))
    return TeamSession.first(TeamMatch(seats, Rules(TEAM.hourglass(1)), team_pile(), Luck(seed), step, small))


def played(strengths, seed):
    """Returns the minutes, the cards, and the seconds that were left when the last card was finished.

    The team sees as well as its best member, and moves at the mean pace of its hands.
    """
    session = new_team(len(strengths), first_step([rival_rating(each) for each in strengths]), seed=seed)
    handling = TALKING * mean(PACES[each].handling for each in strengths)
    pace, match, now, left = replace(PACES[max(strengths)], handling=handling), session.match, 0.0, None
    session.handle(0, Ready(), now)
    while not match.over:
        if session.state.phase is not Phase.BUILDING:
            session.advance(now := session.next_deadline)
            continue
        number, began = match.round.number, now
        build = paced_build(session.turn.build.task, pace, Luck(f"{seed} {number}"), STUCK)
        for timed in build.moves:
            piece = timed.move.placement.piece if isinstance(timed.move, Place) else timed.move.piece
            sand = match.sand - session.seconds(None, now := began + timed.seconds)
            session.handle(session.owners[piece], Play(number, timed.move), now)
        if not build.solved:
            session.handle(0, GiveUp(number), now := began + STUCK)
        elif not match.over:
            left = sand
    return (match.sand + 2.2 * len(match.built)) / 60, len(match.built), left
