"""Builds that were recorded: played back side by side, or raced against."""

import math
from dataclasses import dataclass, replace

from ..model.puzzle.build import Build
from .phrases import duration
from .picture import Built, Cheer, Plate, StationPicture


@dataclass(frozen=True)
class Replay:
    """Plays the builds' first `longest` seconds in `lasting` seconds of the table's time."""

    began: float = -math.inf
    lasting: float = 0.0
    longest: float = 0.0

    def runs(self, now: float) -> bool:
        return now < self.began + self.lasting

    def seconds(self, now: float) -> float:
        """The reading of the builds' clock. It is infinite once the replay is over."""
        return self.longest * (now - self.began) / self.lasting if self.runs(now) else math.inf


OVER = Replay()


@dataclass(frozen=True)
class Pacemaker:
    """A recorded build that goes on beside a lone builder. `openly` shows where its pieces are."""

    plate: Plate
    build: Build
    openly: bool
    level: int = 0

    def picture(self, seconds: float) -> StationPicture:
        build = self.build
        built = Built(build.task, build.placements_at(seconds), self.level, self.openly)
        if not build.solved or seconds < build.seconds:
            return StationPicture(replace(self.plate, mood="thinking"), large=False, built=built)
        plate = replace(self.plate, mood="cheering", note=duration(build.seconds))
        return StationPicture(plate, large=False, built=built, cheer=Cheer.FACE)
