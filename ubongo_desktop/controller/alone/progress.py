"""The progress screen, and the way from it to the trick that costs a player most."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from itertools import islice

from ...content import box
from ...content.journey_file import journey
from ...model.cards.daily import streak
from ...model.journey.ideas import Idea
from ...model.journey.lessons import Slide, lesson
from ...model.journey.stops import Puzzle
from ...model.journey.tricks import costliest, needs
from ...model.puzzle.card import Card
from ...model.skill.ladder import STEPS
from ...model.solver import Progress
from ...storage.records.history import head_to_head
from ...storage.saving.exercises import Exercise
from ...storage.saving.teams import best_record
from ...storage.store import Store
from ...view.language import tr
from ...view.screens.alone.progress import ProgressScreen, Report
from ...view.screens.home import Destination
from ...view.screens.journey.lesson import LessonScreen
from ...view.screens.message import Action, MessageScreen, crown
from .. import places
from ..navigator import Navigator
from ..who import last_player

_ATTEMPTS_JUDGED, _FRESH_TASKS = 100, 5
_PLAINEST_STEPS = 4  # on larger tasks a trick is harder to see, and slow to look for


class ProgressReport:
    def __init__(self, nav: Navigator, store: Store) -> None:
        self._nav, self._store = nav, store

    def open(self) -> None:
        nav, store = self._nav, self._store
        players = store.players.looks()
        if not players:
            actions = [
                #: A noun: playing with no clock.
                Action(tr("Practice"), nav.to(Destination.PRACTICE)),
                Action(tr("Home"), nav.home),
            ]
            text = tr("Play a match or solve a task, and your times and records show here.")
            nav.show(MessageScreen(tr("No results yet"), text, actions, crown()), nav.home)
            return
        self._screen = screen = ProgressScreen(players, last_player(store).name, last_player(store).game)
        screen.changed.connect(self._refresh)
        screen.asked_lesson.connect(self._teach)
        screen.asked_tasks.connect(self._practise)
        self._refresh()
        nav.show(screen, nav.home)
        screen.player.currentIndexChanged.connect(self._look_for_trick)
        self._look_for_trick()

    def _refresh(self) -> None:
        player, results = self._screen.player.value, self._store.results
        times: dict[int, dict[date, float]] = defaultdict(dict)
        for each in results.times(player, self._screen.game.value):
            times[each.level][each.day] = each.seconds
        days, ratings = streak(results.daily_days(player), self._store.today()), self._store.ratings
        travels = self._store.travels(player)
        counts = (results.solves(player) + travels.untimed_solves, *results.matches(player), days)
        matches = self._store.history.matches(player)
        played = head_to_head(player, matches), [(each.day, each.finishers) for each in matches]
        rating = ratings.of(player), ratings.history(player)
        records = (
            results.records(player),
            best_record(self._store.settings, self._store.players.named(player).id),
        )
        self._screen.show_report(Report(times, *records, *counts, *rating, travels, *played))

    def _look_for_trick(self) -> None:
        player = self._player = self._screen.player.value
        unaided = "NOT hinted AND NOT solution_seen AND moves != '[]' AND outcome != 'left'"
        records = self._store.attempts.latest(player, _ATTEMPTS_JUDGED, unaided)
        attempts = self._attempts = [each.attempt for each in records]
        self._found(None)
        self._nav.worker.start(lambda progress: [costliest(attempts, progress)], self._found)

    def _found(self, idea: Idea | None) -> None:
        self._idea = idea or Idea.STANDING
        self._screen.show_trick(idea)

    def _teach(self) -> None:
        """Shows the lesson but not its stop, whose star would open the lands before it."""
        [land] = (each for each in journey().lands if each.idea is self._idea)
        puzzle = land.stops[0]
        assert isinstance(puzzle, Puzzle)

        def show(slides: tuple[Slide, ...]) -> None:
            screen = LessonScreen(land, puzzle, slides)
            screen.finished.connect(self._practise)
            self._nav.show(screen, Destination.PROGRESS)

        self._store.settings.set("player", self._player)
        self._nav.worker.start(lambda _: [lesson(land.idea, puzzle)], show)

    def _practise(self) -> None:
        """On tasks that are new to the player, from their own step of the ladder outwards."""
        store, idea = self._store, self._idea
        store.settings.set("player", self._player)
        met = store.results.solved_tasks(self._player) | {each.task for each in self._attempts}
        own = min(store.ratings.of(self._player).step, _PLAINEST_STEPS)

        def fresh(progress: Progress) -> Iterator[Card]:
            for step in sorted(STEPS, key=lambda step: abs(step - own)):
                for card in box.ladder().cards(step):
                    progress(0)
                    tasks = (task for task in card.tasks if task not in met and needs(idea, task))
                    yield from (Card.of("", 0, [task]) for task in islice(tasks, 1))

        def play(cards: list[Card]) -> None:
            there = places.Practise(Exercise(cards[0]), Destination.PROGRESS, cards) if cards else None
            self._nav.go(there or Destination.PRACTICE)

        self._nav.worker.start(lambda progress: [list(islice(fresh(progress), _FRESH_TASKS))], play)
