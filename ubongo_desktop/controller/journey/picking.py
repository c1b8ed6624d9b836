"""Choosing the pieces that fit. A wrong choice is told why."""

from collections.abc import Callable

from ...model.journey.ideas import twin_of
from ...model.journey.journey import Land
from ...model.journey.stops import Puzzle
from ...storage.saving.begun_stops import Visit
from ...view.language import sentences, tr, tr_n
from ...view.screens.journey.choose import ChooseScreen
from ...view.sounds import Sound, Sounds


class PiecePicking:
    def __init__(
        self, title: str, land: Land, puzzle: Puzzle, visit: Visit, sounds: Sounds, done: Callable[[], None]
    ) -> None:
        self._puzzle, self._sounds, self._done = puzzle, sounds, done
        self._decoys = list(puzzle.decoys)
        self._visit = visit
        self.screen = ChooseScreen(title, land, puzzle)
        self.screen.answered.connect(self._answer)
        self.screen.asked_hint.connect(self._hint)

    @property
    def _room(self) -> str:
        return tr_n("The space holds {n} cube.", "The space holds {n} cubes.", self._puzzle.to_fill)

    def _answer(self) -> None:
        puzzle, chosen = self._puzzle, self.screen.chosen
        if puzzle.is_answer(chosen):
            self._done()
            return
        self._visit.slipped = True
        self._sounds.play(Sound.REFUSAL)
        cubes = sum(piece.size for piece in chosen)
        swapped = [twin_of(piece, puzzle.piece_set) if piece in puzzle.decoys else piece for piece in chosen]
        if cubes != puzzle.to_fill:
            text = sentences(self._room, tr_n("You picked {n} cube.", "You picked {n} cubes.", cubes))
        elif set(swapped) == set(puzzle.loose):
            text = tr("So close! That twin twists the wrong way.")
        else:
            text = tr("That is the right number of cubes, but those shapes don’t fit. Try others.")
        self.screen.reword(self.screen.said, text)

    def _hint(self) -> None:
        if not self._visit.hinted:
            text = sentences(self._room, tr("Which pieces add up to that?"))
        elif self._decoys:
            self.screen.rule_out(self._decoys.pop())
            text = tr("I took away a piece that you don’t need.")
        else:
            text = tr("You need all the pieces that are left.")
        self._visit.hinted = True
        self.screen.reword(self.screen.said, text)
