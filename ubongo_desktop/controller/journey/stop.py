"""One stop with a task: its lesson or its choice of pieces, and then the table."""

from __future__ import annotations

import math
from dataclasses import replace
from functools import partial

from ...content.journey_file import journey
from ...model.journey.lessons import lesson
from ...model.journey.stops import MOST_STARS, Kind, Puzzle, stars
from ...model.play.attempt import Attempt, Outcome
from ...model.puzzle.build import Build, Lift, Move, Place, TimedMove
from ...model.puzzle.card import Card
from ...model.puzzle.pieces import Piece
from ...model.solver.hints import advise
from ...station.feedback import Feedback
from ...storage.records.attempts import AttemptRecord
from ...storage.records.results import Mode
from ...storage.saving import begun_stops
from ...storage.saving.begun_stops import Visit
from ...view import journey_words, kit
from ...view.language import tr, tr_n
from ...view.screens.journey.guide import beside_table
from ...view.screens.journey.lesson import LessonScreen
from ...view.screens.message import Action, MessageScreen, hourglass_picture
from ...view.widgets.box.hourglass import Sand
from ...view.widgets.building.build_view import BuildView
from ..shell import Shell
from ..table.activity import Activity, Brief
from ..table.builder import State
from ..table.lone_turn import LoneTurn
from .choosing import Choosing
from .traveller import Traveller

# Stands for the game, in results.
JOURNEY = "journey"


def _piece_of(move: Move) -> Piece | None:
    return move.piece if isinstance(move, Lift) else move.placement.piece if isinstance(move, Place) else None


class StopController(Activity):
    def __init__(self, shell: Shell, traveller: Traveller, puzzle: Puzzle) -> None:
        self._shell, self._traveller, self.puzzle = shell, traveller, puzzle
        self._land = journey().land_of(puzzle)
        self._title = journey_words.stop_name(journey().number(puzzle), puzzle.kind)
        self._errand = journey_words.errand(puzzle.kind)
        shell.activity = self
        begun = begun_stops.begun(shell.store.database, traveller.name, puzzle)
        self._visit = visit = begun or Visit(Build(puzzle.task, terms=puzzle.terms))
        self._build = visit.build
        if puzzle.kind is Kind.LESSON:
            slides = lesson(self._land.idea, puzzle)
            self._build.terms = replace(puzzle.terms, taught=slides[-1].placements)
            screen = LessonScreen(self._land, puzzle, slides)
            screen.finished.connect(self._begin)
            shell.show(screen, self.leave)
        elif puzzle.kind is Kind.CHOOSE and begun is None:
            self._choosing = Choosing(self._title, self._land, puzzle, visit, shell.sounds, self._begin)
            shell.show(self._choosing.screen, self.leave)
        elif puzzle.kind is Kind.SAND and not visit.slipped:
            self._get_ready()
        else:
            self._begin()

    def _get_ready(self) -> None:
        go = Action(tr("Turn the hourglass"), partial(self._begin, Sand(0, self.puzzle.sand)), "next")
        text = tr_n(
            "You have {n} second. If the sand runs out, you can still finish.",
            "You have {n} seconds. If the sand runs out, you can still finish.",
            math.ceil(self.puzzle.sand - self._visit.seconds),
        )
        #: Asked of the player.
        self._ask(tr("Ready?"), text, go)

    def _ask(self, title: str, text: str, *actions: Action) -> None:
        ways = [*actions, Action(tr("Back to the map"), self.leave, "journey")]
        self._shell.show(MessageScreen(title, text, ways, hourglass_picture(0.0), self._title), self.leave)

    def _begin(self, sand: Sand | None = None) -> None:
        puzzle = self.puzzle
        brief = Brief(
            self._title,
            "",
            Card.of("", 0, [puzzle.task]),
            self._build,
            seconds=self._visit.seconds,
            sand=sand,
            hints=True,
            side=beside_table(self._land, puzzle),
        )
        self._turn = LoneTurn(self._shell, brief, self)
        self._turn.begin()
        if self._build.moves:
            self._errand = ""
        self._remind()
        self._lead()

    def _lead(self) -> None:
        """In a lesson the hand shows each move, and that costs no star. Its task needs no worker."""
        build, turn = self._build, self._turn
        if self.puzzle.kind is Kind.LESSON and turn.state is State.BUILDING:
            advice = advise(build.task, build.placements, terms=build.terms)
            assert advice is not None
            words = turn.hinting.lead(advice)
            if advice.take_out:
                turn.say(words)

    def _remind(self) -> None:
        station = self._turn.station
        if self._errand and station.hand is None and station.scene.hinted is None:
            self._turn.say(self._errand)

    def acted(self, feedback: Feedback) -> None:
        if feedback is Feedback.LAID_DOWN:
            self._remind()

    def played(self, timed: TimedMove) -> None:
        self._errand = ""
        self._lead()
        if (wrong := self.puzzle.wrong) is None:
            return
        given = [each.piece for each in self.puzzle.start]
        lifts = [(each, piece) for each in self._build.moves if (piece := _piece_of(each.move)) in given]
        if lifts == [(timed, wrong.piece)]:
            self._errand = tr("That was the one! Now finish the build.")
        elif lifts and lifts[0][0] is timed:
            self._visit.slipped, self._errand = (
                True,
                tr("That one was right where it was. Undo puts it back."),
            )

    def progressed(self, seconds: float) -> None:
        self._visit.seconds = seconds
        if self._build.moves and seconds == self._build.seconds:  # after a move, not as the clock ticks
            self._remind()
        if self._turn.was_shown:  # from the first piece on, or quitting would forget it
            self._visit.hinted = self._visit.slipped = True
        self._keep()

    def _keep(self) -> None:
        if self._build.moves or self._visit.hinted:
            self._shell.store.database.write_if_free(
                begun_stops.kept(self._traveller.name, self.puzzle, self._visit)
            )

    def grants_hint(self) -> bool:
        self._visit.hinted = True
        self._keep()
        return True

    @property
    def _stars(self) -> int:
        return stars(self._visit.hinted, self._visit.slipped, self._turn.was_shown)

    def ended(self, seconds: float | None) -> None:
        shell, build, visit, name = self._shell, self._build, self._visit, self._traveller.name
        if not build.solved:
            visit.seconds, visit.slipped = self.puzzle.sand, True
            self._keep()
            return
        self._traveller.reach(self.puzzle, self._stars)
        change = begun_stops.forgotten(name, self.puzzle)
        if self.puzzle.is_timed:
            outcome = Outcome.SHOWN if seconds is None else Outcome.SOLVED
            attempt = Attempt(build.task, outcome, build.seconds, tuple(build.moves), visit.hinted)
            change += shell.store.attempts.stored(
                AttemptRecord(
                    name, attempt, JOURNEY, 0, Mode.JOURNEY, shell.clock.today(), hands=self._turn.hands
                )
            )
        shell.store.database.write(change)

    def _start_again(self) -> None:
        self._shell.store.database.write(begun_stops.forgotten(self._traveller.name, self.puzzle))
        self._traveller.play(self.puzzle)

    def go_on(self) -> None:
        if not self._build.solved:
            self._ask(
                tr("The sand ran out"),
                tr("Your build is still there. Finish it in peace, or start again for three stars."),
                Action(tr("Finish it"), self._begin, "next"),
                Action(tr("Try it again"), self._start_again, "undo"),
            )
            return
        view = kit.named(BuildView(250, 250, turnable=True), tr("Your build"))
        view.show_build(self._build.task, self._build.placements)
        title = tr("That is how it goes") if self._turn.was_shown else tr("Ubongo!")
        text = journey_words.motto(self._land.idea)
        if self._stars < MOST_STARS:
            text += "\n" + journey_words.way_to_three_stars(self.puzzle.kind, self._visit.hinted)
        self._traveller.celebrate(self.puzzle, self._stars, title, text, view)

    def leave(self) -> None:
        self._traveller.to_map(self.puzzle)
