"""A stop of the journey, once its task is on the table."""

from dataclasses import replace

from ...model.journey.stops import Puzzle, StopKind, stars
from ...model.play.attempt import Attempt, Outcome
from ...model.puzzle.build import Lift, Move, Place
from ...model.puzzle.card import Card
from ...model.puzzle.pieces import Piece
from ...model.solver.hints import Advice
from ...storage.records import keepsakes
from ...storage.records.results import Mode
from ...storage.safety.connections import Change
from ...storage.saving import begun_stops
from ...storage.saving.begun_stops import Visit
from ..offers import Choice, Offers
from ..phrases import Words, phrase
from ..picture import Guide, Picture, Sand
from ..services import Services
from .lone_table import Exits, LoneTable

# Stands for the game, in results.
JOURNEY = "journey"


def _piece_of(move: Move) -> Piece | None:
    return move.piece if isinstance(move, Lift) else move.placement.piece if isinstance(move, Place) else None


def _first_instruction(kind: StopKind) -> Words:
    return {
        StopKind.LESSON: phrase("Now you! Follow the hand, and use the trick."),
        StopKind.FINISH: phrase("The build has been started for you. Fit in the rest."),
        StopKind.MEND: phrase(
            "One piece on the card is in the wrong place. Lift it out, and then finish the build."
        ),
        StopKind.CHOOSE: phrase("Those are the ones! Now fit them in."),
        StopKind.SECOND: phrase("The picture shows one solution. Build a different one."),
        StopKind.SAND: phrase("Fill the area before the sand runs out."),
    }.get(kind, "")


class StopTable(LoneTable):
    """A stop against the sand has none once that has run out. Unsolved, it is `done` only to start again."""

    shows_miss = True

    def __init__(
        self, services: Services, player: str, guide: Guide, visit: Visit, title: Words, exits: Exits
    ) -> None:
        super().__init__(services, player, exits)
        self.puzzle: Puzzle = guide.puzzle
        self._guide, self._visit, self.heading = guide, visit, (title, "")
        sand = Sand(0, self.puzzle.sand) if self.puzzle.kind is StopKind.SAND and not visit.slipped else None
        self._deal(Card.of("", 0, [self.puzzle.task]), visit.build, visit.seconds, sand)
        self._lead()

    @property
    def stars(self) -> int:
        return stars(self._visit.hinted, self._visit.slipped, self.builder.was_shown)

    def _lead(self) -> None:
        """In a lesson the hand shows each move, and that costs no star."""

        def lead(advice: Advice) -> None:
            words = self.builder.hinting.lead(advice)
            self.builder.said = words if advice.take_out else ""

        if self.puzzle.kind is StopKind.LESSON and self.builder.at_work:
            self.builder.hinting.think(lead)

    def _lifted_first(self) -> Piece | None:
        """The piece that the last move took up, if that was the first of the given ones to be touched."""
        given, moves = [each.piece for each in self.puzzle.start], self._visit.build.moves
        lifts = [each for each in moves if _piece_of(each.move) in given]
        return _piece_of(lifts[0].move) if lifts and lifts[0] is moves[-1] and self.puzzle.wrong else None

    def _moved(self) -> None:
        self._lead()
        if (wrong := self.puzzle.wrong) and self._lifted_first() not in (None, wrong.piece):
            self._visit.slipped = True

    def _instruction(self) -> Words:
        if self.builder.station.hand is not None and self.puzzle.kind is not StopKind.LESSON:
            return ""
        if not self._visit.build.moves:
            return _first_instruction(self.puzzle.kind)
        if (lifted := self._lifted_first()) is None or self.puzzle.wrong is None:
            return ""
        if lifted == self.puzzle.wrong.piece:
            return phrase("That was the one! Now finish the build.")
        return phrase("That one was right where it was. Undo puts it back.")

    def _save(self) -> None:
        visit = self._visit
        visit.seconds = self.seconds
        if self.builder.was_shown:  # from the first piece on, or quitting would forget it
            visit.hinted = visit.slipped = True
        if visit.build.moves or visit.hinted:
            self.store.database.write_if_free(begun_stops.kept(self.player, self.puzzle, visit))

    def _allows_hint(self) -> bool:
        self._visit.hinted = True
        self._save()
        return True

    def _ended(self) -> None:
        if self._visit.build.solved:
            change = keepsakes.starred(self.player, self.puzzle, self.stars)
            change += self._attempted(Outcome.SHOWN if self.builder.was_shown else Outcome.SOLVED)
            self.store.database.write(change + begun_stops.forgotten(self.player, self.puzzle))
        else:
            self._visit.slipped = True
            self._save()
            self.store.database.write(self._attempted(Outcome.RAN_OUT))

    def _attempted(self, outcome: Outcome) -> Change:
        build = self._visit.build
        seconds = build.seconds if build.solved else self.seconds
        attempt = Attempt(build.task, outcome, seconds, tuple(build.moves), self._visit.hinted)
        return self._stored(attempt, JOURNEY, 0, Mode.JOURNEY) if self.puzzle.is_timed else []

    def _miss_choices(self) -> list[Choice]:
        return [
            self._finish_choice,
            Choice(phrase("Try it again"), self._go_on, "undo"),
            Choice(phrase("Back to the map"), self.leave, "journey"),
        ]

    def _finish(self) -> None:
        """A late solve still earns stars."""
        self._deal(self._card, self._visit.build, self.seconds)

    def _paint(self, offers: Offers) -> Picture:
        return replace(super()._paint(offers), side=self._guide)
