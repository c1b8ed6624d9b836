"""The day's task, while the replay of somebody else's solve builds beside it."""

from __future__ import annotations

from collections.abc import Callable

from ...storage.records.family import Replay
from ...storage.saving.exercises import Exercise
from ...view import words
from ...view.language import sentences, tr
from ...view.sounds import Sound
from ...view.widgets.building.replays import ReplayPanel
from ..shell import Shell
from .practice import PracticeController


class ReplayRace(PracticeController):
    def __init__(self, shell: Shell, exercise: Exercise, replay: Replay, back: Callable[[], object]) -> None:
        self._replay = replay
        super().__init__(shell, exercise, back)

    def _begin(self) -> None:
        replay = self._replay
        solved = self._exercise.task in self._store.results.solved_tasks(self._player)
        self.panel = ReplayPanel(replay.player, self._shell.avatar_of(replay.player), replay.build, solved)
        super()._begin()
        self._shell.window.play.show_side(self.panel)

    def progressed(self, seconds: float) -> None:
        super().progressed(seconds)
        if self.panel.show_time(seconds):
            self._shell.sounds.play(Sound.UBONGO)

    def _verdict(self) -> str:
        if self._shell.turn.was_shown:
            return super()._verdict()
        lead, name = self._replay.seconds - self._kept.build.seconds, words.short(self._replay.player)
        result = (
            #: {time} is such as "4.2 s".
            tr("You beat {name} by {time}!", name=name, time=words.duration(lead))
            if lead > 0
            else tr("{name} was quicker by {time}.", name=name, time=words.duration(-lead))
        )
        return sentences(result, super()._verdict())
