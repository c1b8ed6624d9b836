"""The day's task, while the replay of somebody else's solve builds beside it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from ...station.watching import Watcher
from ...storage.records.family import Replay
from ...storage.saving.exercises import Exercise
from ...view import words
from ...view.language import sentences, tr
from ...view.sounds import Sound
from ...view.table.pane import Pane, Plate
from ..shell import Shell
from .practice import PracticeController


class ReplayRace(PracticeController):
    def __init__(self, shell: Shell, exercise: Exercise, replay: Replay, back: Callable[[], object]) -> None:
        self._replay = replay
        super().__init__(shell, exercise, back)

    def _beside(self) -> Pane:
        """Until the player has solved the task too, it shows which pieces are in, but not where."""
        name, task = self._replay.player, self._exercise.task
        self._openly = task in self._store.results.solved_tasks(self._player)
        self._watcher = Watcher(self._exercise.card, task, self._shell.clock.monotonic)
        self.pane = Pane(self._watcher, Plate(name, self._shell.avatar_of(name), "thinking"), large=False)
        return self.pane

    def progressed(self, seconds: float) -> None:
        super().progressed(seconds)
        build, pane = self._replay.build, self.pane
        self._watcher.show(build.placements_at(seconds), openly=self._openly)
        if seconds >= build.seconds and pane.called_at is None and pane.plate is not None:
            pane.called_at, pane.plate = self._shell.clock.monotonic(), replace(pane.plate, mood="cheering")
            self._shell.sounds.play(Sound.UBONGO)
        self._shell.window.play.viewport.redraw()

    def _verdict(self) -> str:
        if self._turn.was_shown:
            return super()._verdict()
        lead, name = self._replay.seconds - self._kept.build.seconds, words.short(self._replay.player)
        result = (
            #: {time} is such as "4.2 s".
            tr("You beat {name} by {time}!", name=name, time=words.duration(lead))
            if lead > 0
            else tr("{name} was quicker by {time}.", name=name, time=words.duration(-lead))
        )
        return sentences(result, super()._verdict())
