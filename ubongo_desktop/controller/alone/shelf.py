"""The shelf of figures. What stands on it follows from the player's attempts."""

from ...content.figures import figures
from ...model.cards.figures import Figure, resting_solution
from ...model.play.attempt import Attempt
from ...model.puzzle.build import Build, Placements
from ...storage.saving.exercises import Exercise
from ...storage.store import Store
from ...view.screens.alone.shelf import ShelfScreen
from ...view.screens.home import Destination
from .. import places
from ..navigator import Navigator
from ..who import last_player, remember


def _build(solve: Attempt) -> Placements:
    """A solve with real pieces has no moves, and so a solution stands for it."""
    build = Build(solve.task, solve.moves)
    return build.placements if build.solved else resting_solution(solve.task)


def show_shelf(nav: Navigator, store: Store, last: Figure | None = None) -> None:
    who = last_player(store)

    def play(figure: Figure) -> None:
        """With the first choice of pieces that the player has not yet used for it."""
        card, solved = figure.card, store.results.solved_tasks(who.name)
        task = next((task for task in card.tasks if task not in solved), card.tasks[0])
        remember(store, who)
        nav.go(places.Practise(Exercise(card, card.faces(task)[0], "figures"), places.Shelf(figure)))

    solves = store.attempts.latest_in(who.name, [each.card.space for each in figures()])
    screen = ShelfScreen(who.name, figures(), {solve.task.space: _build(solve) for solve in solves}, last)
    screen.chose.connect(play)
    nav.show(screen, Destination.BACK)
