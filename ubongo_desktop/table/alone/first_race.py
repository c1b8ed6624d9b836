"""The tutorial's end: a short race with sand, against a Tortoise that never finishes."""

from dataclasses import replace

from ...content.box import box_set
from ...model.play.faces import RIVAL_LOOKS
from ...model.play.match import Seat
from ...model.puzzle.build import Build, Place, TimedMove
from ...model.puzzle.card import Area, Card, Task
from ...model.solver import solutions
from ...model.solver.hints import Advice
from ..phrases import SeatName, phrase
from ..picture import Plate, Sand
from ..replay import Pacemaker
from ..services import Services
from .lone_table import Exits, LoneTable
from .tutorial import Lesson, step_name, tutorial_task

GLASS = 90.0
_TORTOISE_MOVES_AT, _HELP_AT = 8.0, 15.0


def race_task() -> Task:
    return Task(Area.parse("##/#.").raised(2), box_set("family").pick(["red2", "yellow4"]))


class FirstRace(LoneTable):
    """`glasses` is how often the sand has run out on this `build` before."""

    def __init__(self, services: Services, player: str, build: Build, glasses: int, exits: Exits) -> None:
        super().__init__(services, player, exits)
        self.heading, self._helped_at = (phrase("Learn to play"), step_name(Lesson.RACE)), -1
        # The Tortoise has a task of its own, or it would give the player's away.
        theirs, start = tutorial_task(), GLASS * glasses
        plate = Plate(SeatName((Seat("", 1, strength=1),), 0), RIVAL_LOOKS[0])
        self.pacemaker = idle = Pacemaker(plate, Build(theirs), openly=True)

        def set_going(first: Place) -> None:
            self.pacemaker = replace(idle, build=Build(theirs, [TimedMove(_TORTOISE_MOVES_AT, first)]))

        services.search("tortoise", lambda progress: Place(next(solutions(theirs, progress))[0]), set_going)
        self._deal(Card.of("", 0, [build.task]), build, start, Sand(start, start + GLASS), hints=False)
        self._save()

    def _save(self) -> None:
        """Nothing is stored. Whoever takes long is shown each move."""
        builder, moves = self.builder, len(self.builder.build.moves)

        def lead(advice: Advice) -> None:
            builder.said = builder.hinting.lead(advice, turning=True)

        if self.seconds >= _HELP_AT and self._helped_at != moves and builder.station.hand is None:
            self._helped_at = moves
            builder.hinting.think(lead)
