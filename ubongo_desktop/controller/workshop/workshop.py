"""The editor. Every search runs off the window's thread, and a new stroke cancels the old one."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path

from ...content.box import box_set
from ...model.errors import BadInput
from ...model.play.names import clean_name, shortened
from ...model.puzzle.build import Placements
from ...model.puzzle.card import DIE_FACES, Card, Task
from ...model.puzzle.geometry import Cube
from ...model.puzzle.pieces import MOST_CUBES
from ...model.puzzle.space import Area, Space
from ...model.skill.ladder import task_step
from ...model.solver import Choice, Fits, Progress, count_choices, solutions
from ...model.solver.obstacles import Obstacle, obstacle
from ...storage.files.area_file import Reading, parse_area, read_area
from ...storage.records.attempts import solution_seen
from ...storage.saving.exercises import OWN, Exercise
from ...storage.saving.workbench import Workbench, keep_workbench, kept_workbench
from ...storage.store import Store
from ...view.language import sentence, sentences, tr, tr_n
from ...view.screens.home import Destination
from ...view.screens.workshop.workshop import FIGURE, WorkshopScreen
from .. import places
from ..navigator import Navigator
from ..who import last_player
from ..worker import Worker

_FIRST_BATCH = 48


def _why_not(fits: Fits) -> str:
    return {
        Obstacle.CUBES: tr_n(
            "Nothing fits: no choice of pieces has exactly {n} cube.",
            "Nothing fits: no choice of pieces has exactly {n} cubes.",
            len(fits.cubes),
        ),
        Obstacle.ISLAND: tr("Nothing fits: one part stands alone, and no pieces have as many cubes as it."),
        Obstacle.UNREACHABLE: tr("Nothing fits: there is a square that no piece can cover."),
        Obstacle.SHAPES: tr("Nothing fits: the cubes add up, but the shapes don’t."),
    }[obstacle(fits.space, fits.pieces)]


def _passed_over(reading: Reading) -> str:
    """Names the lines of a file that were left out."""
    titles = ", ".join(str(line.number) for line in reading.titles)
    empty = ", ".join(map(str, reading.empty))
    return sentences(
        #: After a file is read. {lines} is one or more line numbers, such as 1, 2.
        tr("Title lines left out: {lines}.", lines=shortened(titles)) if titles else "",
        #: After a file is read. {lines} is one or more line numbers, such as 1, 2.
        tr("Empty lines left out: {lines}.", lines=shortened(empty)) if empty else "",
    )


def _steps(fits: Fits, choices: list[Choice], progress: Progress) -> Iterator[dict[Choice, int]]:
    """Grades in batches that double, so that a short list is right at once, and a long one seldom moves."""
    batch, size = {}, _FIRST_BATCH
    for choice in choices:
        progress(0.0)
        batch[choice] = task_step(Task(fits.space, choice.pieces))
        if len(batch) == size or choice is choices[-1]:
            yield batch
            batch, size = {}, 2 * size


class Workshop:
    """It outlasts a try at the table. What is on its bench is stored at every change."""

    def __init__(self, nav: Navigator, store: Store) -> None:
        self._nav, self._store = nav, store
        self.screen = screen = WorkshopScreen()
        self.viewer = Worker()  # finds the solution that is shown, beside the other searches
        self._fits: Fits | None = None
        self._solution = 0
        self._card: list[Task] = []
        self._remark = ""
        self._restore(kept_workbench(store.settings))
        screen.changed.connect(self._changed)
        screen.name.textChanged.connect(self._keep)
        screen.choices.picked.connect(self._picked)
        screen.stepped.connect(self._step)
        screen.asked_open.connect(self._open)
        screen.dropped.connect(self._read)
        screen.pasted.connect(self._paste)
        screen.played.connect(self._play)
        screen.added.connect(self._add)
        screen.removed.connect(self._remove)
        screen.saved.connect(self._save)
        screen.asked_own.connect(self._show_own_cards)
        screen.back.connect(nav.to(Destination.BACK))
        nav.window.closing.connect(self.viewer.close)

    def open(self) -> None:
        self._nav.show(self.screen)
        if self._fits is None:
            self._search()
        else:
            self._grade()

    def _restore(self, bench: Workbench) -> None:
        screen = self.screen
        screen.choose_layers(bench.layers)
        screen.grid.restore(bench.cubes, bench.earlier)
        screen.undo.setEnabled(bool(screen.grid.history))
        screen.set.choose(bench.piece_set)
        screen.name.setText(bench.name)
        self._card = list(bench.tasks)
        screen.show_card(self._card)

    def _keep(self) -> None:
        screen, grid = self.screen, self.screen.grid
        earlier = grid.history[-1] if grid.history else frozenset()
        name, tasks = screen.name.text(), tuple(self._card)
        bench = Workbench(grid.cubes, earlier, screen.layers, screen.set.value, name, tasks)
        keep_workbench(self._store.settings, bench)

    def _changed(self) -> None:
        self._remark = ""
        self.screen.undo.setEnabled(bool(self.screen.grid.history))
        self._keep()
        self._search()

    def _show_card(self) -> None:
        self.screen.show_card(self._card)
        self._keep()

    def _search(self) -> None:
        screen = self.screen
        self._nav.worker.cancel()
        self._fits = None
        screen.choices.show_choices(())
        screen.show_figure(None)
        grid, layers = screen.grid, screen.layers
        if not grid.cubes:
            screen.say(tr("Click or drag over the squares to draw an area."))
            return
        try:
            space = Space.of(grid.cubes) if layers == FIGURE else Area.of(grid.squares).raised(layers)
            screen.show_figure(space if layers == FIGURE else None)
            fits = Fits(space, box_set(screen.set.value).pieces)
        except BadInput as error:
            extra = (
                len(grid.cubes) - MOST_CUBES if layers == FIGURE else len(grid.squares) - MOST_CUBES // layers
            )
            cure = tr_n("Rub out {n} square.", "Rub out {n} squares.", extra)
            screen.say(sentences(self._remark, cure, sentence(error)), refusal=True)
            return
        screen.say(tr("Searching…"))
        self._nav.worker.start(
            lambda progress: [count_choices(fits, progress)],
            partial(self._found, fits),
            self._refuse,
            lambda share: screen.say(tr("Searching… {percent} %", percent=round(100 * share))),
        )

    def _found(self, fits: Fits, choices: list[Choice]) -> None:
        self._fits = fits
        filled = tr_n("{n} choice of pieces fills it.", "{n} choices of pieces fill it.", len(choices))
        advice = "" if self._remark else tr("The easiest are at the top.")
        self.screen.say(sentences(self._remark, *((filled, advice) if choices else (_why_not(fits),))))
        self.screen.choices.show_choices(choices)
        self._grade()

    def _grade(self) -> None:
        choices = self.screen.choices
        if self._fits is not None:
            self._nav.worker.start(partial(_steps, self._fits, choices.ungraded()), choices.show_steps)

    def _refuse(self, error: BadInput) -> None:
        self.screen.say(sentence(error), refusal=True)

    @property
    def _task(self) -> Task | None:
        choice = self.screen.choices.choice
        return Task(self._fits.space, choice.pieces) if self._fits and choice else None

    def _picked(self) -> None:
        """Its solutions stay hidden until they are asked for."""
        task, screen = self._task, self.screen
        if task != screen.view.task or task is None:
            self.viewer.cancel()
            self._solution = 0
            screen.offer_choice(task is not None)
            screen.view.show_build(task, ())
            screen.count.setText("")

    def _step(self, by: int) -> None:
        task, choice, screen, store = self._task, self.screen.choices.choice, self.screen, self._store
        if task is None or choice is None:
            return
        screen.choices.held = True
        screen.show_solutions(True)
        store.database.write(solution_seen(last_player(store).name, task, store.today()))
        # Going round backwards would mean finding every solution first.
        index = self._solution = max(self._solution + by, 0) % choice.solutions

        def show(solution: Placements) -> None:
            screen.view.show_build(task, solution)
            screen.count.setText(f"{index + 1} / {choice.solutions}")

        self.viewer.start(lambda progress: islice(solutions(task, progress), index, index + 1), show)

    def _open(self) -> None:
        if path := self._nav.window.ask_file_to_open(
            #: "Text": The kind of file, in a file dialog.
            tr("Open an area"),
            f"{tr('Text')} (*.txt *.csv *.tsv *.soma)",
        ):
            self._read(path)

    def _read(self, path: Path) -> None:
        self._load(partial(read_area, path))

    def _paste(self, text: str) -> None:
        if text.strip():
            self._load(partial(parse_area, text))
        else:
            self.screen.say(tr("Copy an area first: lines of text, with # for each square."), refusal=True)

    def _load(self, read: Callable[[], Reading]) -> None:
        try:
            reading = read()
        except BadInput as error:
            self._refuse(error)
            return
        screen = self.screen
        screen.kind.choose(reading.figure is not None)
        screen.layer.choose(0)
        screen.grid.show_space(reading.figure or Space.of(Cube(x, y, 0) for x, y in reading.area.squares))
        self._keep()
        self._remark = _passed_over(reading)
        self._search()

    def _play(self) -> None:
        if task := self._task:
            self.screen.choices.held = True
            self._nav.go(places.Practise(Exercise(Card.of("", 0, [task])), Destination.WORKSHOP))

    def _show_own_cards(self) -> None:
        who, newest = replace(last_player(self._store), game=OWN), self._store.own_cards.all()[-1:]
        self._nav.go(places.Gallery(who, next(iter(newest), None), Destination.WORKSHOP))

    def _add(self) -> None:
        task, say = self._task, partial(self.screen.say, refusal=True)
        full = tr("Your card is full. Save it, or click one of its tasks to take it off.")
        if task is None:
            return
        if task in self._card:
            say(tr("That task is on your card already."))
        elif len(self._card) == len(DIE_FACES):
            say(full)
        elif self._card and self._card[0].space != task.space:
            say(tr("Your card has another area. Save it first, or click its tasks to take them off."))
        else:
            self._card.append(task)
            has_room = len(self._card) < len(DIE_FACES)
            self.screen.say(tr("It is on your card. Add more, or save the card.") if has_room else full)
            self._show_card()

    def _remove(self, index: int) -> None:
        del self._card[index]
        self._show_card()

    def _save(self) -> None:
        name = clean_name(self.screen.name.text()) or self.screen.name.placeholderText()
        self._store.own_cards.add(Card.of(name, 0, self._card))
        self._card = []
        self._show_card()
        self.screen.name.clear()
        self.screen.say(
            tr("{name} is saved. Play it, print it or give it away in My cards.", name=shortened(name))
        )
