"""Both sides of a challenge at two stations: one task's builds on one clock, or the winner."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from ...model.play.challenge import Recording, beats
from ...model.play.faces import Avatar
from ...model.play.names import shortened
from ...station.intents import Do, Intent, Point, Stroke
from ..offers import Choice, Offers
from ..phrases import Phrase, Words, duration, phrase
from ..picture import Built, Cheer, Picture, Pillar, Plate, StationPicture
from ..replay import OVER, Replay
from ..services import Services
from ..table import SHOW_BEAT, Exit, Table

# Longer builds are sped up to last so many seconds.
REPLAY = 7.0


@dataclass(frozen=True)
class Side:
    name: str
    look: Avatar
    builds: Sequence[Recording]

    def tasks_won(self, other: Side, of_first: int) -> int:
        return sum(map(beats, self.builds[:of_first], other.builds))


def task_of(number: int, tasks: int) -> Phrase:
    return phrase("Task {number} of {tasks}", number=number, tasks=tasks)


class DuelTable(Table):
    """The player at this computer is on the left. The first of the `ways` is the way on."""

    def __init__(
        self, services: Services, sides: tuple[Side, Side], ways: Sequence[Choice], leave: Exit
    ) -> None:
        super().__init__(services, leave)
        self._sides, self.ways, self._replay = sides, ways, OVER

    @property
    def players(self) -> list[str]:
        return [self._sides[0].name]

    def _advance(self) -> None:
        """All of it follows from the time."""

    def _due(self) -> float | None:
        return SHOW_BEAT if self._replay.runs(self.now) else None

    def look_away(self) -> None:
        """Nothing is timed here."""

    def _obey(self, device: int, intent: Intent) -> None:
        clicked = isinstance(intent, Point) and intent.stroke is Stroke.UP and not intent.dragged
        if intent in (Do.PUT_BACK, Do.PAUSE):
            self.leave()
        elif intent in (Do.TAKE_OR_PUT, Do.PAUSE_OR_GO_ON) and not self._replay.runs(self.now):
            self.ways[0].do()
        elif clicked or intent in (Do.TAKE_OR_PUT, Do.PAUSE_OR_GO_ON):
            self._replay = OVER


class DuelReplay(DuelTable):
    """Of the task with that `index`."""

    def __init__(
        self, services: Services, sides: tuple[Side, Side], index: int, ways: Sequence[Choice], leave: Exit
    ) -> None:
        super().__init__(services, sides, ways, leave)
        self._index, self._builds = index, [side.builds[index].build() for side in sides]
        if not services.calm():
            self._watch()

    def _watch(self) -> None:
        longest = max(side.builds[self._index].seconds for side in self._sides)
        self._replay = Replay(self.now, min(longest, REPLAY), longest)

    def _paint(self, offers: Offers) -> Picture:
        stations, title = (self._station(0), self._station(1)), phrase("It’s a tie!")
        title = phrase("Who was fastest?") if self._replay.runs(self.now) else title
        for side, station in zip(self._sides, stations, strict=True):
            if station.cheer is not None:
                title = phrase("First to finish: {name}", name=shortened(side.name))
        return Picture(
            "replay",
            title,
            task_of(self._index + 1, max(len(side.builds) for side in self._sides)),
            stations,
            offers.row(self.ways[0], Choice(phrase("Watch again"), self._watch), *self.ways[1:]),
            in_a_row=True,
            live=self._replay is not OVER,
        )

    def _station(self, number: int) -> StationPicture:
        side, other, build = self._sides[number], self._sides[1 - number], self._builds[number]
        own, seconds = side.builds[self._index], self._replay.seconds(self.now)
        done = own.seconds <= seconds
        won = done and beats(own, other.builds[self._index])
        #: Under a player's name: they stopped without solving the task.
        result = duration(own.seconds) if own.solved else phrase("Not solved")
        mood = "cheering" if won else "calm" if done else "thinking"
        points = side.tasks_won(other, self._index) + won
        note = result if done else duration(int(seconds))
        return StationPicture(
            Plate(side.name, side.look, mood, points, note=note, lit=won),
            built=Built(build.task, build.placements_at(seconds)),
            cheer=Cheer.WORD if won else None,
        )


class DuelResult(DuelTable):
    """`remark` stands beside the winner's name, and a caption under each side."""

    remark: Words = ""
    captions: Sequence[Words] = ("", "")

    def _paint(self, offers: Offers) -> Picture:
        tasks, title, stations = len(self._sides[0].builds), phrase("It’s a tie!"), []
        for side, other, caption in zip(self._sides, reversed(self._sides), self.captions, strict=True):
            points, theirs = side.tasks_won(other, tasks), other.tasks_won(side, tasks)
            won = points > theirs
            plate = Plate(side.name, side.look, "cheering" if won else "calm", lit=won)
            pillar, cheer = Pillar(points, max(points, theirs)), Cheer.COLOUR if won else None
            stations.append(StationPicture(plate, pillar=pillar, caption=caption, cheer=cheer))
            title = phrase("{name} wins!", name=shortened(side.name)) if won else title
        return Picture("result", title, self.remark, tuple(stations), offers.row(*self.ways), in_a_row=True)
