"""What is shown to somebody who did not solve: their own build, and how far it was right (D21)."""

from functools import partial

from ...model.puzzle.build import Build
from ...model.solver.reasons import Why
from ...model.solver.review import Review, review
from ..phrases import Words, phrase, phrase_n, sentences
from ..picture import Built, StationPicture
from ..services import Services


class Miss:
    """`build` is a copy of the player's, which they may go on with. The review comes a moment later."""

    def __init__(self, services: Services, build: Build, level: int) -> None:
        self.build, self.level = Build(build.task, build.moves, build.terms), level
        self._task, self._placements = build.task, build.placements
        self._review: Review | None = None
        self._gave_up = False
        services.search(self, partial(review, build.task, build.placements, build.terms), self._found)

    def _found(self, found: Review | None) -> None:
        self._review, self._gave_up = found, found is None

    def picture(self) -> StationPicture:
        found, built = self._review, Built(self._task, self.build.placements, self.level)
        if self._gave_up and not self.build.solved:
            return StationPicture(built=built, caption=phrase("This card is too large to look through."))
        if found is None or self.build.placements != self._placements:
            return StationPicture(built=built)
        marked = found.reason.cubes if found.reason else frozenset()
        return StationPicture(
            built=Built(
                self._task, self._placements, self.level, True, found.right, found.wrong, marked, found.first
            ),
            caption=in_words(found),
        )


def in_words(found: Review) -> Words:
    right = (
        phrase_n("{n} piece was right.", "{n} pieces were right.", len(found.right)) if found.right else ""
    )
    if found.wrong is not None:
        return sentences(right, _what_it_did(found.reason.why if found.reason else None))
    if not found.missing:
        return phrase("These pieces cannot fill this area at all.")
    if found.missing == 1:
        return phrase("So close! You were just one piece away.")
    if found.first is not None:
        return phrase("This piece is a good one to begin with.")
    return sentences(right, phrase("You were on the right track."))


def _what_it_did(why: Why | None) -> Words:
    if why in (Why.GAP, Why.COUNT, Why.TWIN):
        return phrase("The piece under the arrow left a gap that nothing fills.")
    if why is Why.NO_ROOM:
        return phrase("The piece under the arrow left no room for another.")
    return phrase("With the piece under the arrow there, the others no longer fit.")
