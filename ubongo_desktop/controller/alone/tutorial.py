"""The tutorial: one small task, learnt by doing. From any state it shows the next move."""

from __future__ import annotations

from enum import IntEnum

from ...content.box import box_set
from ...model.play.devices import MOUSE
from ...model.puzzle.build import Build, TimedMove
from ...model.puzzle.card import Area, Task
from ...model.puzzle.geometry import QuarterTurn, quarter_turn
from ...model.puzzle.pieces import Placement
from ...model.solver.hints import Advice, advise
from ...station.feedback import Feedback
from ...station.guiding import way_to
from ...station.intents import Do, LookRound
from ...view.language import sentences, tr
from ...view.screens.message import Action
from ..shell import Shell
from ..table.activity import Activity, Brief
from ..table.coaching import coaching
from ..table.lone_turn import LoneTurn
from .first_race import FirstRace
from .practice import lone_card


class Lesson(IntEnum):
    MOVE = 1
    LIFT = 2
    SPIN = 3
    TUMBLE = 4
    LOOK = 5
    ANOTHER_WAY = 6
    RACE = 7


# The turns that a lesson teaches. Its piece is laid out one of them away from its place.
_TAUGHT = {
    Lesson.SPIN: (QuarterTurn.SPIN_LEFT, QuarterTurn.SPIN_RIGHT),
    Lesson.TUMBLE: (
        QuarterTurn.TIP_AWAY,
        QuarterTurn.TIP_TOWARDS,
        QuarterTurn.TIP_LEFT,
        QuarterTurn.TIP_RIGHT,
    ),
    Lesson.ANOTHER_WAY: tuple(QuarterTurn),
}


def tutorial_task() -> Task:
    return Task(Area.parse("###/##."), 2, box_set("family").pick(["green3", "red2", "yellow5"]))


class TutorialController(Activity):
    def __init__(self, shell: Shell) -> None:
        self._shell, self._page = shell, shell.window.play
        self._build = Build(tutorial_task())
        self.lesson = Lesson.MOVE
        self._advice: Advice | None = None
        shell.activity = self
        actions = [Action(tr("Skip this step"), self._advance, "next")]
        card = lone_card(self._build.task)
        brief = Brief(tr("Learn to play"), "", card, self._build, coached=False, actions=actions)
        self._turn = LoneTurn(shell, brief, self)
        self._station = self._turn.station
        self._turn.begin()
        self._begin_lesson()

    def acted(self, feedback: Feedback) -> None:
        if self.lesson is Lesson.LOOK and feedback is Feedback.ORBITED:
            self._advance()
        elif self._advice is not None and not self._build.solved:
            self._tell(feedback)

    def played(self, timed: TimedMove) -> None:
        if self._build.solved:
            return
        self._advise()
        if self._is_learnt():
            self._advance()

    def _is_learnt(self) -> bool:
        assert self._advice is not None
        placed = len(self._build.placements)
        well_placed = 0 if self._advice.take_out else placed
        return {
            Lesson.MOVE: placed > 0,
            Lesson.LIFT: placed == 0,
            Lesson.SPIN: well_placed >= 1,
            Lesson.TUMBLE: well_placed >= 2,
        }.get(self.lesson, False)

    def _advance(self) -> None:
        if self.lesson is Lesson.ANOTHER_WAY or self._build.solved:
            self.go_on()
        else:
            self.lesson = Lesson(self.lesson + 1)
            self._begin_lesson()

    def _begin_lesson(self) -> None:
        self._page.subtitle.setText(_step(self.lesson))
        self._advise()
        if self._is_learnt():
            self._advance()
        elif (goal := self._goal) is not None:
            piece, side = goal.piece, self._station.camera.side
            right, _ = way_to(self._station, goal)
            wrong = (right.then(quarter_turn(turn, side).inverse) for turn in _TAUGHT.get(self.lesson, ()))
            self._station.turn_to(piece, next((r for r in wrong if piece.turned(r) != goal.shape), right))
            self._tell()

    def _advise(self) -> None:
        """The task is so small that this needs no worker."""
        self._advice = advice = advise(self._build.task, self._build.placements)
        assert advice is not None
        if self.lesson is Lesson.LIFT and self._build.placements:
            self._advice = advice = Advice((self._build.placements[-1].piece,), ())
        hinting, pointing = self._turn.hinting, self._turn.pointing
        hinting.forget()
        pointing.by_tumbling = self.lesson is Lesson.TUMBLE
        # Only for the last piece is every way that fits the right one.
        pointing.by_ways = self.lesson is Lesson.ANOTHER_WAY and len(advice.moves) == 1
        if self.lesson is Lesson.LOOK:
            hinting.wanted = LookRound(-15, 0)
            self._station.show()
        else:
            hinting.lead(advice)
        self._tell()

    @property
    def _goal(self) -> Placement | None:
        guide = self._station.scene.guide
        return guide.placement if guide else None

    def _tell(self, feedback: Feedback | None = None) -> None:
        station, scene, goal = self._station, self._station.scene, self._goal
        there = goal is not None and scene.ghost is not None and scene.ghost.placement == goal
        if goal is not None and scene.held not in (None, goal.piece):
            text = tr(
                "Low pieces go first. Put this one back on the table, and take the one under the arrow."
            )
        elif there or feedback is Feedback.FOUND_NO_WAY:
            text = coaching(station, feedback)
        elif self._turn.last_device == MOUSE:
            text = self._for_a_pointer(goal)
        else:
            #: A picture of a hand presses a key, or a button of the gamepad.
            text = sentences(self._for_buttons(goal), tr("Press what the hand shows."))
        self._turn.say(text)

    def _for_a_pointer(self, goal: Placement | None) -> str:
        if self.lesson is Lesson.LOOK:
            return tr("Drag the bare table to look from another side. The eye button brings you back.")
        if self.lesson is Lesson.LIFT:
            return tr("Well done! You can always change your mind: drag the piece back onto the table.")
        if goal is None:
            return tr("The rest won’t fit now. Drag the piece under the arrow back onto the table.")
        if not (turns := way_to(self._station, goal)[1]):
            if self.lesson is Lesson.MOVE:
                return tr(
                    "Fill the light area two layers high. Drag the marked piece onto its see-through twin."
                )
            return tr("Now it lies just like its see-through twin. Drag it there.")
        if self._turn.pointing.step is Do.ANOTHER_WAY:
            return tr(
                "Let the game turn it for you: press “Another way”, or F, until the piece fits its twin."
            )
        if self.lesson is Lesson.TUMBLE and turns[0] in _TAUGHT[Lesson.TUMBLE]:
            return tr(
                "This one must tip over. Drag its picture in the white box the way the gold button shows."
            )
        if self.lesson is Lesson.SPIN and turns[0] in _TAUGHT[Lesson.SPIN] and not self._station.by_finger:
            return tr(
                "Spin the marked piece to match its twin: roll the mouse wheel, or press the gold button."
            )
        return tr("Press the gold button until the marked piece lies just like its twin.")

    def _for_buttons(self, goal: Placement | None) -> str:
        if self.lesson is Lesson.LOOK:
            return tr("You can look from another side.")
        if goal is None:
            return tr("Take out the piece under the arrow.")
        if not way_to(self._station, goal)[1]:
            return tr("Move the marked piece onto its see-through twin.")
        if self._turn.pointing.by_ways and self._station.offers_ways:
            return tr("Let the game turn it for you.")
        return tr("Turn the marked piece until it lies just like its twin.")

    def go_on(self) -> None:
        FirstRace(self._shell, _step(Lesson.RACE)).invite()

    def leave(self) -> None:
        self._shell.go_home()


def _step(lesson: Lesson) -> str:
    #: Of the lesson. It is not a step of hardness.
    return tr("Step {step} of {steps}", step=int(lesson), steps=len(Lesson))
