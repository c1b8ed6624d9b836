"""One seat's turn at the computer: the table shows its view, and its moves go to the session."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from ...model.play.attempt import Outcome
from ...model.play.commands import HOST, GiveUp, LookAway, Pause, Play, Resume, TakeHint
from ...model.play.events import Event, TurnEnded
from ...model.play.views import View
from ...model.puzzle.build import TimedMove
from ...view import words
from ...view.language import tr
from ...view.screens.message import Action
from ...view.sounds import Sound
from ...view.widgets.box.hourglass import Sand
from ...view.widgets.people.seats import SeatsColumn
from ..shell import Shell
from ..table.activity import Activity, Brief
from .live import LiveMatch


class SeatTurn(Activity):
    """`done` is called when the table is free again, after any cheering."""

    def __init__(
        self, shell: Shell, live: LiveMatch, seat: int, done: Callable[[], None], leave: Callable[[], None]
    ) -> None:
        self._shell, self._live, self._seat = shell, live, seat
        self._done, self._leave = done, leave
        self.outcome: Outcome | None = None

    def begin(self, view: View, covered: bool) -> None:
        assert view.card is not None
        own, self._round = view.seats[self._seat], view.round
        self._column = SeatsColumn(view)
        give_up = partial(self._live.ask, self._seat, GiveUp(view.round))
        brief = Brief(
            words.seat_names(view)[self._seat],
            tr("Second chance") if view.second_chance else words.round_name(view),
            view.card,
            own.build(),
            view.roll,
            view.seconds,
            Sand(view.sand_starts_at, view.sand_ends_at),
            player=own.seat.name,
            hints=own.seat.hints,
            shows_solution=False,
            side=self._column,
            actions=[Action(tr("Give up this turn"), give_up, question=tr("Really give up?"))],
            clock=partial(self._live.seconds, self._seat),
        )
        with self._live.time_held():
            self._shell.turn.begin(brief, self, covered)

    def follow(self, events: Sequence[Event]) -> None:
        turn, ends = self._shell.turn, [each for each in events if isinstance(each, TurnEnded)]
        if self.outcome is not None:
            return
        if ended := next((each for each in ends if each.seat == self._seat), None):
            self.outcome = ended.attempt.outcome
            if self.outcome is not Outcome.SOLVED:
                turn.give_up() if self.outcome is Outcome.GAVE_UP else turn.time_up()
        elif (view := self._live.view_for(self._seat)).paused:
            turn.cover()
        elif self._column.show_view(view):
            self._shell.sounds.play(Sound.UBONGO)

    def played(self, timed: TimedMove) -> None:
        self._live.ask(self._seat, Play(self._round, timed.move, timed.seconds))

    def grants_hint(self) -> bool:
        return not self._live.ask(self._seat, TakeHint(self._round))

    def grants_pause(self, hidden: bool) -> bool:
        self._live.ask(HOST, LookAway() if hidden else Pause())
        return self._live.view_for(self._seat).paused

    def resumed(self) -> None:
        self._live.ask(HOST, Resume())

    def go_on(self) -> None:
        self._done()

    def leave(self) -> None:
        self._leave()
