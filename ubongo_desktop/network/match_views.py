"""Makes the guests' views of one match, and remembers what the session does not: hints and missed rounds."""

import math
from itertools import count

from msgspec import structs

from ..model.play.state import Phase
from ..model.play.views import Stage, View
from ..model.puzzle.card import Task
from ..runner import MatchRunner
from ..table.guest_lobby import Closed, closed_picture
from ..table.guest_match import HeldBack, match_picture, sees_solution
from ..table.guest_team import team_picture
from .aids import Aids
from .posted_views import PostedView
from .reveal import Reveal
from .view_data import match_data, picture_data

# Clocks that were started together differ only by rounding.
_SAME_TIME = 0.001


class MatchViews:
    def __init__(self, runner: MatchRunner, has_screen: bool) -> None:
        self._runner, self._has_screen = runner, has_screen
        # By seat. A hint holds for the round and the number of moves at which it was asked for.
        self._hints: dict[int, tuple[int, int]] = {}
        # By seat and round: whether the round ended without the seat.
        self._missed: dict[tuple[int, int], bool] = {}
        # Each is a viewer, a round, and the seat whose solution they were shown.
        self._shown: set[tuple[int, int, int]] = set()

    def give_hint(self, seat: int) -> None:
        view = self._runner.session.view_for(seat)
        self._hints[seat] = view.round, len(view.seats[seat].moves)

    def posted(self, view: View, due: Reveal | None, closed: Closed | None, another_way: bool) -> PostedView:
        """`due` is what the big screen has yet to show. `another_way` is the player's setting."""
        seat, runner = view.me, self._runner
        assert seat is not None
        held_back: HeldBack | None = None if due is None else "gems" if due is Reveal.GEMS else "winner"
        if closed and view.phase is not Phase.OVER:
            picture = closed_picture(closed)
        elif view.team:
            picture = team_picture(view, view.team)
        else:
            state = runner.session.state
            clocks = (state.turns[each].seconds for each in state.builders if each not in state.excused)
            slowest = min(clocks, default=math.inf) + _SAME_TIME
            picture = match_picture(
                view, held_back, self._has_screen, self._missed_rounds(view, seat), slowest
            )
        data = structs.replace(
            match_data(view, picture_data(picture)),
            match=runner.saved.id,
            another_way=another_way,
            held_back=held_back,
            closed=closed,
        )
        own = view.seats[seat]
        hinted = view.card is not None and self._hints.get(seat) == (view.round, len(own.moves))
        built = None if own.task is None else (own.task, own.placements)
        missed = sees_solution(view, seat) and not own.seat.has_real_pieces
        aids = Aids(built if hinted else None, built if missed else None, self._to_solve(view, seat))
        return PostedView(data, max(view.seconds, runner.seconds(seat)), view.sand_ends_at, aids)

    def _missed_rounds(self, view: View, seat: int) -> int:
        """How many in a row the seat has just missed. It is told so until it has played one."""
        own = view.seats[seat]
        absent = own.away or own.excused
        # Whoever was there when their turn ended has played the round, even if they leave before it is over.
        if view.round_is_over or (own.stage is Stage.STOPPED and not absent):
            idle = own.stage is Stage.STOPPED and not (own.moves or view.play_off)
            self._missed.setdefault((seat, view.round), idle and absent)
        last = view.round if view.round_is_over else view.round - 1
        return next(missed for missed in count() if not self._missed.get((seat, last - missed)))

    def _to_solve(self, view: View, me: int) -> tuple[Task | None, ...]:
        shown = [seat for seat in view.checking or [me] if sees_solution(view, seat) and not view.team]
        for seat in shown:
            if (me, view.round, seat) not in self._shown:
                self._shown.add((me, view.round, seat))
                self._runner.show_solution(seat, view.seats[me].seat.device)
        return tuple(each.task if seat in shown else None for seat, each in enumerate(view.seats))
