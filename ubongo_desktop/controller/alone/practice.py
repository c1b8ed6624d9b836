"""One task with no clock, and the screen that follows it."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from ...content import box
from ...model.cards.codes import task_code
from ...table.alone.lone_table import Exits
from ...table.alone.practice import Practice
from ...table.services import Services
from ...view import kit
from ...view.language import tr
from ...view.phrasing import say
from ...view.screens.message import Action, MessageScreen
from ...view.widgets.building.build_view import BuildView
from ...view.widgets.cards.code_box import CodeBox
from .. import places
from ..challenge.sending import challenge_button
from ..navigator import Navigator
from ..rewards import Rewards
from ..who import last_player


class PracticeVisit:
    def __init__(self, nav: Navigator, services: Services, rewards: Rewards, place: places.Practise) -> None:
        self._nav, self._services, self._store, self._rewards = nav, services, services.store, rewards
        self._place, self._player = place, last_player(services.store).name

    def open(self) -> None:
        self._nav.seat(self._lay_table)

    def _lay_table(self) -> Practice:
        exits = Exits(self._show_result, self._nav.to(self._place.back))
        self._table = Practice(self._services, self._player, self._place.exercise, exits, self._place.rival)
        return self._table

    def _show_result(self) -> None:
        builder, back = self._table.builder, self._nav.to(self._place.back)
        #: The pieces as the player has put them together.
        view = kit.named(BuildView(300, 210, turnable=True), tr("Your build"))
        view.show_build(task := builder.build.task, builder.build.placements)
        extra: QWidget = CodeBox(task_code(task, box.box_sets()))
        if not builder.was_shown:
            extra = challenge_button(self._nav, self._store, self._player, [task], extra)
        #: "That is how it goes": The heading after the game has shown a solution.
        title = tr("That is how it goes") if builder.was_shown else tr("Solved!")
        actions = [*self._next_task(), Action(tr("Done"), back), Action(tr("Build it again"), self.open)]
        screen = MessageScreen(title, say(self._table.verdict), actions, self._with_bag(view), extra=extra)
        self._nav.show(screen, back)

    def _next_task(self) -> list[Action]:
        """The first one from this card on that the player has not solved."""
        place, cards = self._place, list(self._place.among)
        solved = self._store.results.solved_tasks(self._player)
        start = cards.index(place.exercise.card) if cards else 0
        for card in cards[start:] + cards[:start]:
            for task in (task for task in card.tasks if task not in solved):
                exercise = replace(place.exercise, card=card, roll=card.faces(task)[0])
                back = (
                    replace(place.back, card=card) if isinstance(place.back, places.Gallery) else place.back
                )
                return [Action(tr("Next task"), self._nav.to(places.Practise(exercise, back, cards)))]
        return []

    def _with_bag(self, view: QWidget) -> QWidget:
        """The day's task earns a draw."""
        bag = self._rewards.bag_if_owed(self._player) if self._place.exercise.day else None
        return view if bag is None else kit.holding(kit.row((view, 1), bag))
