"""The tutorial: one small task, learnt by doing. From any state it shows the next move."""

from dataclasses import replace
from enum import IntEnum

from ...content.box import box_set
from ...model.play.devices import MOUSE
from ...model.puzzle.build import Build, Lift
from ...model.puzzle.card import Area, Card, Task
from ...model.puzzle.geometry import QuarterTurn, quarter_turn
from ...model.puzzle.pieces import Placement
from ...model.solver.hints import Advice
from ...station.feedback import Feedback
from ...station.guiding import turns_to
from ...station.intents import LookRound
from ..offers import Choice, Offers
from ..phrases import Phrase, Words, phrase, sentences
from ..picture import Picture
from ..services import Services
from .lone_table import Exits, LoneTable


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
    return Task(Area.parse("###/##.").raised(2), box_set("family").pick(["green3", "red2", "yellow5"]))


def step_name(lesson: Lesson) -> Phrase:
    #: Of the lesson. It is not a step of hardness.
    return phrase("Step {step} of {steps}", step=int(lesson), steps=len(Lesson))


class Tutorial(LoneTable):
    def __init__(self, services: Services, player: str, exits: Exits) -> None:
        super().__init__(services, player, exits)
        self._build, self.lesson, self._laid_out = Build(tutorial_task()), Lesson.MOVE, False
        self.heading = phrase("Learn to play"), ""
        self._deal(Card.of("", 0, [self._build.task]), self._build, hints=False)
        self._station, self._hinting = self.builder.station, self.builder.hinting
        self._hinting.think(self._follow)

    def _moved(self) -> None:
        self._hinting.think(self._follow)

    def _advance(self) -> None:
        if self.lesson is Lesson.LOOK and Feedback.ORBITED in self.builder.used:
            self._next_lesson()
            self._hinting.forget()
            self._hinting.think(self._follow)
        super()._advance()

    def _own_choices(self) -> list[Choice]:
        return [Choice(phrase("Skip this step"), self._skip, "next")]

    def _skip(self) -> None:
        if self.lesson is Lesson.ANOTHER_WAY:
            self.builder.finish()
        else:
            self._next_lesson()
            self._station.let_go()
            self._hinting.forget()
            self._hinting.think(self._take_out_wrong_pieces)

    def _take_out_wrong_pieces(self, advice: Advice) -> None:
        """Or whoever skips would be stuck in the next lesson too."""
        for piece in advice.take_out:
            self._station.play(Lift(piece), Feedback.TOOK_OFF)
        if not advice.take_out:
            self._follow(advice)

    def _next_lesson(self) -> None:
        self.lesson, self._laid_out = Lesson(self.lesson + 1), False
        self.builder.used.clear()

    def _is_learnt(self, advice: Advice) -> bool:
        placed = len(self._build.placements)
        well_placed = 0 if advice.take_out else placed
        return {
            Lesson.MOVE: placed > 0,
            Lesson.LIFT: placed == 0,
            Lesson.SPIN: well_placed >= 1,
            Lesson.TUMBLE: well_placed >= 2,
        }.get(self.lesson, False)

    def _follow(self, advice: Advice) -> None:
        """Passes the lessons that are learnt, and shows the next move."""
        while self._is_learnt(advice):
            self._next_lesson()
        hinting, lesson = self._hinting, self.lesson
        hinting.by_tumbling = lesson is Lesson.TUMBLE
        # Only for the last piece is every way that fits the right one.
        hinting.by_ways = lesson is Lesson.ANOTHER_WAY and len(advice.moves) == 1
        if lesson is Lesson.LOOK:
            hinting.wanted = LookRound(-15, 0)
        else:
            hinting.lead(Advice((self._build.placements[-1].piece,), ()) if lesson is Lesson.LIFT else advice)
        if not self._laid_out and (goal := self._goal) is not None:
            piece, side = goal.piece, self._station.camera.side
            right, _ = turns_to(self._station, goal)
            wrong = (right.then(quarter_turn(turn, side).inverse) for turn in _TAUGHT.get(lesson, ()))
            self._station.turn_to(piece, next((r for r in wrong if piece.turned(r) != goal.shape), right))
        self._laid_out = True

    def _paint(self, offers: Offers) -> Picture:
        return replace(super()._paint(offers), subtitle=step_name(self.lesson))

    @property
    def _goal(self) -> Placement | None:
        guide = self._station.scene.guide
        return guide.placement if guide else None

    @property
    def _by_ways(self) -> bool:
        return self._hinting.by_ways and self._station.offers_ways

    def _instruction(self) -> Words:
        scene, goal = self._station.scene, self._goal
        if goal is not None and scene.held not in (None, goal.piece):
            return phrase(
                "Low pieces go first. Put this one back on the table, and take the one under the arrow."
            )
        if isinstance(self._hinting.wanted, Lift) and scene.held not in (None, scene.hinted):
            return phrase("First put this piece back on the table. Then take out the one under the arrow.")
        if self._hinting.wanted is None or (scene.ghost is not None and scene.ghost.placement == goal):
            return self.builder.coaching()
        if self.builder.device == MOUSE:
            return self._for_a_pointer(goal)
        #: A picture of a hand presses a key, or a button of the gamepad.
        return sentences(self._for_buttons(goal), phrase("Press what the hand shows."))

    def _for_a_pointer(self, goal: Placement | None) -> Words:
        if self.lesson is Lesson.LOOK:
            return phrase(
                "Drag the bare table to look from another side. An eye button then appears, to go back."
            )
        if self.lesson is Lesson.LIFT:
            return phrase("Well done! You can always change your mind: drag the piece back onto the table.")
        if goal is None:
            return phrase("The rest won’t fit now. Drag the piece under the arrow back onto the table.")
        if not (turns := turns_to(self._station, goal)[1]):
            if self.lesson is Lesson.MOVE:
                return phrase(
                    "Fill the light area two layers high. Drag the marked piece onto its see-through twin."
                )
            return phrase("Now it lies just like its see-through twin. Drag it there.")
        if self._by_ways:
            return phrase(
                "Let the game turn it for you: press “Another way”, or F, until the piece fits its twin."
            )
        if self.lesson is Lesson.TUMBLE and turns[0] in _TAUGHT[Lesson.TUMBLE]:
            return phrase(
                "This one must tip over. Drag its picture on the right the way the gold button shows."
            )
        if self.lesson is Lesson.SPIN and turns[0] in _TAUGHT[Lesson.SPIN] and not self._station.by_finger:
            return phrase(
                "Spin the marked piece to match its twin: roll the mouse wheel, or press the gold button."
            )
        return phrase("Press the gold button until the marked piece lies just like its twin.")

    def _for_buttons(self, goal: Placement | None) -> Words:
        if self.lesson is Lesson.LOOK:
            return phrase("You can look from another side.")
        if goal is None:
            return phrase("Take out the piece under the arrow.")
        if not turns_to(self._station, goal)[1]:
            return phrase("Move the marked piece onto its see-through twin.")
        if self._by_ways:
            return phrase("Let the game turn it for you.")
        return phrase("Turn the marked piece until it lies just like its twin.")
