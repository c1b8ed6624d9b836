"""Hints in steps, from the player's own build, and the hand that points the way."""

from collections.abc import Callable
from dataclasses import replace
from enum import IntEnum

from ...model.play.devices import KEYS, MOUSE, PADS
from ...model.puzzle.build import Lift, Place
from ...model.puzzle.geometry import QuarterTurn, nearest_rotation
from ...model.solver import Progress
from ...model.solver.hints import Advice, advise, explained
from ...model.solver.reasons import Reason, Why, hangs
from ...station.guiding import by_keys, by_pad, by_pointer
from ...station.intents import Do, Intent
from ...station.poses import placed
from ...station.scene import Ghost
from ...station.station import Station
from ..phrases import Words, phrase, phrase_n, sentences
from ..picture import Pointing

Search = Callable[[Callable[[Progress], Advice | None], Callable[[Advice | None], object]], None]
Say = Callable[[Words], object]


class HintStep(IntEnum):
    NONE = 0
    VERDICT = 1
    PIECE = 2
    TURN = 3
    PLACE = 4


class Hinting:
    """`wanted` is what the pointing hand leads to.

    To turn a piece it points at a turn button; with `by_ways` at "Another way"; with `by_tumbling` it drags.
    """

    def __init__(self, station: Station, search: Search) -> None:
        self._station, self._search = station, search
        self._step, self._asked = HintStep.NONE, 0
        self.wanted: Lift | Place | Intent | None = None
        self.by_ways = self.by_tumbling = False

    @property
    def is_on(self) -> bool:
        """Whether a hint has been asked for since the build last changed."""
        return self._step is not HintStep.NONE

    def forget(self) -> None:
        """The build has changed, so the next hint starts from the first step."""
        self._step, self._asked, self.wanted = HintStep.NONE, self._asked + 1, None
        scene = self._station.scene
        scene.hinted = scene.guide = None
        scene.marked = frozenset()
        self._station.show()

    def think(self, then: Callable[[Advice], object], say: Say = lambda _: None, why: bool = False) -> None:
        """Searches for the next moves. An answer that comes after `forget` is dropped."""
        build, asked = self._station.build, self._asked
        task, placements, terms = build.task, build.placements, build.terms

        def job(progress: Progress) -> Advice | None:
            advice = advise(task, placements, progress, terms)
            return explained(task, placements, advice) if advice and why else advice

        def answer(advice: Advice | None) -> None:
            if asked == self._asked:
                then(advice) if advice else say(phrase("These pieces cannot fill this area at all."))

        self._search(job, answer)

    def hint(self, say: Say, at_once: bool) -> None:
        """`at_once` leaves out the verdict, which may be nothing but words."""
        build = self._station.build
        first = HintStep.PIECE if at_once or build.placements == build.terms.fixed else HintStep.VERDICT
        self._step = HintStep(min(max(self._step + 1, first), HintStep.PLACE))

        def answer(advice: Advice) -> None:
            own = self._own_part(advice)
            #: A hint in a team game.
            say(self.show(own, self._step) if own else phrase("Another player has to move a piece first."))

        self.think(answer, say, why=True)

    def _own_part(self, advice: Advice) -> Advice | None:
        """In a team, a hint is about one of the player's own pieces. None if none of those can be next."""
        may_move, build = self._station.may_move, self._station.build
        if advice.take_out:
            own = tuple(filter(may_move, advice.take_out))
            return replace(advice, take_out=own) if own else None
        if may_move(advice.put_in[0].piece):
            return advice
        resting = (each for each in advice.put_in if not hangs(build.task, build.placements, each))
        return next((Advice((), (each,)) for each in resting if may_move(each.piece)), None)

    def pointing(self, device: int) -> Pointing | None:
        """The next thing to do with that device."""
        station, wanted = self._station, self.wanted
        if wanted is None:
            return None
        guide = by_pointer if device == MOUSE else by_pad if device in PADS else by_keys
        step = guide(station, wanted) if isinstance(wanted, Lift | Place) else wanted
        if self.by_ways and station.offers_ways and isinstance(step, QuarterTurn):
            step = Do.ANOTHER_WAY
        # The same key may be wanted twice running, and the hand then presses it anew.
        progress = None if device == MOUSE else (station.scene.ghost, station.scene.chosen)
        return Pointing(step, progress, self.by_tumbling)

    def how_to_take_out(self, device: int) -> Words:
        """A piece on the card bears no number, so the keys' player is told it."""
        if device != KEYS or not isinstance(self.wanted, Lift):
            return ""
        number = self._station.build.task.pieces.index(self.wanted.piece) + 1
        #: Two keys of the keyboard. {number} is a digit, and {key} is the sign on the other.
        return phrase("Press {number}, and then {key}.", number=number, key="⌫")

    def lead(self, advice: Advice, turning: bool = False) -> Words:
        """Shows the next move whole, unasked."""
        self._step = HintStep.PLACE
        return self.show(advice, HintStep.PLACE, turning)

    def show(self, advice: Advice, step: HintStep, turning: bool = True) -> Words:
        """Shows on the table all up to that step, and returns the words for it."""
        station, scene, reason = self._station, self._station.scene, advice.reason
        if step is HintStep.VERDICT and not advice.take_out:
            return phrase("So far so good: this can be finished. Ask again for the next piece.")
        # The glow goes with its reason. It would hide a piece that is to come out, or a twin.
        glows = step < (HintStep.PIECE if advice.take_out else HintStep.PLACE)
        scene.marked = reason.cubes if reason and glows else frozenset()
        if step is HintStep.VERDICT:
            scene.hinted = reason.piece if reason else None
            station.show()
            why = _because(reason) if reason else phrase("This cannot be finished as it is.")
            return sentences(why, phrase("Ask again for the piece to take out."))
        piece = scene.hinted = advice.take_out[0] if advice.take_out else advice.put_in[0].piece
        if scene.held not in (None, piece):
            station.let_go()  # or the next press would drop that one, and not take this
        if advice.take_out:
            self.wanted = Lift(piece)
            station.show()
            return phrase("Take out the piece under the arrow.")
        goal = advice.put_in[0]
        self.wanted = Place(goal) if step is HintStep.PLACE else self.wanted
        if step >= HintStep.TURN:
            rotation, _ = nearest_rotation(
                station.rotation_of(piece), lambda r: piece.turned(r) == goal.shape
            )
            if turning:
                if piece in station.table.loose:  # so that it stays turned if it is put back
                    station.table.lay(piece, rotation)
                station.turn_to(piece, rotation)
            scene.guide = Ghost(goal, placed(goal, rotation)) if step is HintStep.PLACE else None
        station.show()
        why = _because(reason) if reason else phrase("The piece under the arrow goes next.")
        return {
            HintStep.PIECE: sentences(why, phrase("Ask again to have it turned.")),
            HintStep.TURN: phrase("It is now turned the right way. Ask again to see where it goes."),
            HintStep.PLACE: phrase("Move the marked piece onto its see-through twin."),
        }[step]


def _because(reason: Reason) -> Words:
    return {
        Why.TWIN: phrase("The glowing gap is the mirror image of the piece under the arrow."),
        Why.GAP: phrase("Nothing left can fill the glowing gap."),
        Why.COUNT: phrase_n(
            "The glowing space holds {n} cube, and no pieces add up to that.",
            "The glowing space holds {n} cubes, and no pieces add up to that.",
            len(reason.cubes),
        ),
        Why.NO_ROOM: phrase("There is no room left for the piece under the arrow."),
        Why.TRAP: phrase("Whatever fills the glowing corner leaves a gap."),
        Why.POCKET: phrase("The glowing gap has the shape of the piece under the arrow."),
        Why.UNDER: phrase("The piece under the arrow slides into the glowing cave."),
        Why.ONLY_WAY: phrase("Only the piece under the arrow can fill the glowing corner."),
        Why.ONLY_PLACE: phrase("The piece under the arrow fits in only one place."),
        Why.ONLY_SAFE: phrase("Only the piece under the arrow leaves no gap by the glowing corner."),
        Why.TIGHTEST: phrase("The glowing corner is the tightest. Fill it with the piece under the arrow."),
        Why.BENEATH: phrase("The piece under the arrow goes in first, so that another can rest on it."),
    }[reason.why]
