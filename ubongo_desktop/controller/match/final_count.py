"""The end of a match: the gems are counted up to a winner, and everybody is cheered for something."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from ...model.play.faces import seat_avatar
from ...model.play.views import View
from ...station.intents import Do, Intent, Point, Stroke
from ...station.timers import Timer
from ...view.language import tr
from ...view.screens.match import seat_words
from ...view.screens.message import Action
from ...view.sounds import Sound
from ...view.table.pane import Call, Pane
from ...view.table.podium import podium
from ...view.table.tableau import Tableau
from ...view.theme import look
from .stretch import Sitting, Stretch

_COUNTING = 3.0  # seconds, at most
_A_GEM = 0.3


def _waits_for_guests(view: View) -> bool:
    return bool(view.awaited) and not any(view.seats[seat].seat.builds_here for seat in view.awaited)


class FinalCount(Stretch):
    """With no winner yet it ends in a tie. `cheers` are by seat. `shown` is called when all is counted."""

    def __init__(
        self,
        sitting: Sitting,
        view: View,
        cheers: Mapping[int, str],
        ways_on: Sequence[Action],
        shown: Callable[[], None],
        counted: bool = False,
    ) -> None:
        super().__init__(sitting)
        self.round, self._view, self._cheers, self._ways_on, self._shown = (
            view.round,
            view,
            cheers,
            ways_on,
            shown,
        )
        self.winner, self._panes = view.winner, [Pane() for _ in view.seats]
        self._timer, self._most = Timer(self._shell.timers), max(len(seat.gems) for seat in view.seats)
        self._crowned_at: float | None = None
        self._page.hourglass.hide()
        self._page.rail.tools[Do.PAUSE].hide()
        self._page.show_station(None)
        # After a play-off the gems have been counted already.
        self._count(self._most + 1 if counted or look.calm or view.play_off else 0)

    @property
    def counting(self) -> bool:
        return self._counted <= self._most

    def stop(self) -> None:
        self._timer.stop()
        self._shown()

    def obey(self, device: int, intent: Intent) -> None:
        if self.counting and (
            intent is Do.TAKE_OR_PUT or (isinstance(intent, Point) and intent.stroke is Stroke.DOWN)
        ):
            self._skip()
        elif intent is Do.TAKE_OR_PUT:
            self._ways_on[0].do()

    def _skip(self) -> None:
        self._count(self._most + 1)

    def _count(self, counted: int) -> None:
        self._counted = counted
        self._timer.stop()
        if self.counting:
            self._shell.sounds.play(Sound.DROP)
            step = min(_A_GEM, _COUNTING / max(self._most, 1)) * (1 + 2 * (counted == self._most))
            self._timer.start(step, partial(self._count, counted + 1))
        else:
            self._shell.window.late_input.hold(surprise=not self._shell.window.late_input.asked_for)
            if self._view.winner is not None:
                self._crowned_at = self._shell.clock.monotonic()
                self._shell.sounds.play(
                    Sound.UBONGO, seat_avatar(self._view.seats[self._view.winner].seat).colour
                )
            self._shown()
        self.show(self._view)

    def show(self, view: View) -> None:
        self._view = view
        for index, (seat, pane) in enumerate(zip(view.seats, self._panes, strict=True)):
            won = index == view.winner and not self.counting
            tied = view.winner is None and index in view.leaders and not self.counting
            # A child who lost is not shown sad.
            mood = "cheering" if won else "thinking" if self.counting or tied else "calm"
            plate = seat_words.plate_of(view, index)
            pane.plate = replace(plate, mood=mood, points=None, gems=(), note="", lit=won or tied)
            pane.called_at, pane.call = self._crowned_at if won else None, Call.COLOUR
            gems = tuple(sorted(seat.gems, key=lambda gem: gem.value)[: self._counted])
            pane.extras = partial(podium, gems, max(view.scores), pane.called_at)
            pane.caption = "" if self.counting else self._cheers.get(index, "")
        self._page.show_heading(*self._heading(view))
        self._page.show_table(Tableau(self._panes, in_a_row=True))
        #: A button: skip the counting.
        ways = [Action(tr("Skip"), self._skip)] if self.counting else self._ways_on
        if self.counting or not _waits_for_guests(view):
            self._page.offer(ways, main=True)
        else:
            without = self._sitting.going_on_without(view)
            self._page.offer([*without, *ways[1:]], bool(without))

    def _heading(self, view: View) -> tuple[str, str]:
        if self.counting:
            return tr("Final count"), ""
        if view.winner is None:
            how = tr("The leaders play it off with one more card each.")
            return tr("It’s a tie!"), seat_words.waiting_for(view) if _waits_for_guests(view) else how
        title = tr("{name} wins!", name=seat_words.short_names(view)[view.winner])
        return title, tr("The play-off decided it.") if view.play_off and not view.walkover else ""
