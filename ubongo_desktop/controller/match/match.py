"""A match in the window. It shows the screen that the session's view calls for, and decides nothing."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from ...content import box
from ...model.cards.codes import task_code
from ...model.cards.games import Game
from ...model.play.attempt import Outcome
from ...model.play.commands import HOST, Ready, Resume
from ...model.play.devices import MOUSE
from ...model.play.events import Event
from ...model.play.match import Rules, Seat
from ...model.play.state import Phase
from ...model.play.views import View
from ...model.skill.ranks import rank
from ...model.solver import solutions
from ...runner import new_match
from ...storage.saving.saves import SavedMatch
from ...view.language import tr
from ...view.screens.match import interludes
from ...view.screens.match.even import HeadStartScreen, LevelsScreen
from ...view.screens.match.round_end import RoundEndScreen
from ...view.screens.match.solution import SolutionScreen
from ...view.screens.message import Action
from ...view.screens.screen import Screen
from ...view.sounds import Sound
from ..leaving import ask_to_leave
from ..shell import Shell
from .live import LiveMatch
from .seat import SeatTurn

_COUNT_DOWN_BEAT = 0.1


class MatchController:
    def __init__(self, shell: Shell, saved: SavedMatch) -> None:
        self._shell, self.saved = shell, saved
        self._live = LiveMatch(shell, saved)
        self._live.listeners.append(self._follow)
        self._turn: SeatTurn | None = None
        self._shown: Hashable = None
        self._screen: Screen | None = None
        self._die_shown = True
        self._sand_ran_out = False
        self._ranks_before = self._ranks()
        shell.activity = self

    @classmethod
    def start(cls, shell: Shell, seats: Sequence[Seat], rules: Rules, game: Game) -> None:
        cls(shell, new_match(shell.store, seats, rules, game, shell.new_luck(), shell.clock.today())).begin()

    def begin(self) -> None:
        self._live.advance()

    def resume(self) -> None:
        self._show()

    def leave(self) -> None:
        ask_to_leave(self._shell, tr("Leave the match?"), self._live.keep, self._live.end, self._close)

    def _close(self) -> None:
        self._live.close()

    def _go_home(self) -> None:
        self._close()
        self._shell.go_home()

    # Following the session

    def _follow(self, events: list[Event]) -> None:
        if events and self._turn is not None:
            self._turn.follow(events)
        elif events:
            self._show()

    def _turn_done(self) -> None:
        assert self._turn is not None
        self._sand_ran_out, self._turn, self._shown = self._turn.outcome is Outcome.RAN_OUT, None, None
        self._show()

    def _view(self) -> View:
        """That of whoever is at the screen: the one whose sand runs, or else the one who is waited for."""
        seats = self._live.view_for(None).seats
        here = [index for index, each in enumerate(seats) if each.seat.builds_here]
        playing = [index for index in here if seats[index].under_way]
        return self._live.view_for(
            next(iter(playing or [index for index in here if seats[index].awaited]), None)
        )

    def _show(self) -> None:
        view = self._view()
        if view.card is not None and view.me is not None:
            covered = self._screen is not None and self._shell.window.page is not self._screen
            self._turn = SeatTurn(self._shell, self._live, view.me, self._turn_done, self.leave)
            self._turn.begin(view, covered)
            return
        stage = (
            ("end",) if view.round_is_over else (view.phase, view.paused, view.me, view.me in view.awaited)
        )
        if (shown := (view.round, view.second_chance, *stage)) != self._shown:
            self._shown = shown
            self._show_round_end(view) if view.round_is_over else self._put_up(self._interlude(view))
            self._sand_ran_out = False
            self._count_down()

    def _count_down(self) -> None:
        if self._turn is None and isinstance(self._screen, HeadStartScreen):
            view = self._view()
            self._screen.show_view(view, self._live.seconds(view.me))
            self._shell.pulse.after(_COUNT_DOWN_BEAT, self._count_down)

    def _put_up(self, screen: Screen, back: Callable[[], object] | None = None) -> None:
        self._screen = screen
        self._shell.show(screen, back or self.leave)

    def _ready(self, view: View) -> Callable[[], object]:
        """For the seat that is waited for. In a play-off between others, anybody may say it."""
        return lambda: self._live.ask(self._view().me, Ready(view.round))

    # Screens

    def _interlude(self, view: View) -> Screen:
        leave, rolling = Action(tr("Leave"), self.leave), not self._die_shown
        if view.paused:
            return interludes.paused(view, partial(self._live.ask, HOST, Resume()), leave)
        self._die_shown = view.phase is not Phase.ROLL
        if view.phase is Phase.ROLL:
            return interludes.roll(view, self._ready(view), leave)
        if rolling:
            self._shell.sounds.play(Sound.DIE)
        if view.phase is Phase.LOOK:
            person = next(index for index, each in enumerate(view.seats) if each.seat.is_person)
            return interludes.get_ready(view, partial(self._live.ask, person, Ready(view.round)), leave)
        if view.me in view.awaited:
            return interludes.curtain(view, self._ready(view), leave, rolling, self._sand_ran_out)
        return HeadStartScreen(view)

    def _show_round_end(self, view: View) -> None:
        sounds = self._shell.sounds
        #: "Final count": A button: go on to count everyone's points.
        onward = tr("Next round") if view.display else tr("Final count")
        screen = RoundEndScreen(
            view, onward, self._sand_ran_out, bool(view.display) and not self.saved.occasion
        )
        screen.asked_levels.connect(self._show_levels)
        final_count = partial(self._show_final_count, view)
        screen.went_on.connect(self._ready(view) if view.display else final_count)
        screen.asked_solution.connect(partial(self._show_solution, view))
        screen.called.connect(partial(sounds.play, Sound.UBONGO))
        screen.gems_flew.connect(partial(sounds.play, Sound.GEMS))
        self._put_up(screen, self.leave if view.winner is None else final_count)
        screen.replay()

    def _show_levels(self) -> None:
        screen = LevelsScreen(self._view())
        screen.changed.connect(partial(self._live.ask, HOST))
        self._shell.window.show_over(screen)

    def _show_solution(self, view: View, seat: int) -> None:
        task = view.seats[seat].task
        assert task is not None
        self._live.show_solution(seat, MOUSE)
        self._shell.window.show_over(
            SolutionScreen(task, next(solutions(task)), task_code(task, box.box_sets()))
        )

    def _show_final_count(self, view: View) -> None:
        if view.winner is None:
            self._put_up(interludes.tie(view, self._ready(view), Action(tr("Leave"), self.leave)))
        else:
            self._shell.sounds.play(Sound.UBONGO)
            # Failures make a rating known too, but are nothing to cheer.
            ranks = {seat: now for seat, now in self._ranks().items() if view.seats[seat].score}
            risen = {seat: now for seat, now in ranks.items() if now > self._ranks_before[seat]}
            self._put_up(interludes.winner(view, self._ways_on(view), risen), self._go_home)

    def _ranks(self) -> dict[int, int]:
        seats = enumerate(self.saved.match.seats)
        return {index: rank(self._shell.rating_of(seat.name)) or 0 for index, seat in seats if seat.player}

    def _ways_on(self, view: View) -> list[Action]:
        """From the winner's screen."""
        seats = [each.seat for each in view.seats]
        again = partial(self.start, self._shell, seats, view.rules, self.saved.game)
        return [Action(tr("Play again"), again), Action(tr("Home"), self._go_home)]
