"""One stop with a task: its lesson or its choice of pieces, the table, and then its stars."""

import math
from collections.abc import Sequence
from dataclasses import replace

from ...content.journey_file import journey
from ...model.journey.lessons import Slide, lesson
from ...model.journey.stops import MOST_STARS, Puzzle, StopKind
from ...model.puzzle.build import Build
from ...storage.saving import begun_stops
from ...storage.saving.begun_stops import Visit
from ...table.alone.lone_table import Exits
from ...table.alone.stop import StopTable
from ...table.picture import Guide
from ...table.services import Services
from ...view import journey_words, kit
from ...view.language import tr, tr_n
from ...view.screens.journey.lesson import LessonScreen
from ...view.screens.message import Action, MessageScreen, hourglass_picture
from ...view.sounds import Sounds
from ...view.theme import look
from ...view.widgets.building.build_view import BuildView
from .. import places
from ..navigator import Navigator
from ..rewards import Rewards
from ..who import last_player
from .picking import PiecePicking
from .stars import show_stars


class StopVisit:
    def __init__(
        self, nav: Navigator, services: Services, sounds: Sounds, rewards: Rewards, puzzle: Puzzle
    ) -> None:
        self._nav, self._services, self._store = nav, services, services.store
        self._sounds, self._rewards, self.puzzle = sounds, rewards, puzzle
        self._player, self._guide = last_player(services.store).name, Guide(journey().land_of(puzzle), puzzle)
        self._title = journey_words.stop_name(journey().number(puzzle), puzzle.kind)
        self._to_map = nav.to(places.Map(puzzle))

    def open(self) -> None:
        puzzle, land = self.puzzle, self._guide.land
        begun = begun_stops.begun(self._store.database, self._player, puzzle)
        self._visit, look.land = begun or Visit(Build(puzzle.task, terms=puzzle.terms)), land.idea
        if puzzle.kind is StopKind.LESSON:
            self._nav.worker.start(lambda _: [lesson(land.idea, puzzle)], self._teach)
        elif puzzle.kind is StopKind.CHOOSE and begun is None:
            self._picking = PiecePicking(self._title, land, puzzle, self._visit, self._sounds, self._begin)
            self._nav.show(self._picking.screen, self._to_map)
        elif puzzle.kind is StopKind.SAND and not self._visit.slipped:
            text = tr_n(
                "You have {n} second. If the sand runs out, you can still finish.",
                "You have {n} seconds. If the sand runs out, you can still finish.",
                math.ceil(puzzle.sand - self._visit.seconds),
            )
            actions = [
                Action(tr("Turn the hourglass"), self._begin, "next"),
                Action(tr("Back to the map"), self._to_map, "journey"),
            ]
            #: Asked of the player.
            screen = MessageScreen(tr("Ready?"), text, actions, hourglass_picture(0.0), self._title)
            self._nav.show(screen, self._to_map)
        else:
            self._begin()

    def _teach(self, slides: Sequence[Slide]) -> None:
        self._visit.build.terms = replace(self.puzzle.terms, taught=slides[-1].placements)
        self._guide = replace(self._guide, begins=slides[1].placements)
        screen = LessonScreen(self._guide.land, self.puzzle, slides)
        screen.finished.connect(self._begin)
        self._nav.show(screen, self._to_map)

    def _begin(self) -> None:
        self._nav.seat(self._lay_table)

    def _lay_table(self) -> StopTable:
        exits = Exits(self._show_result, self._to_map)
        self._table = StopTable(self._services, self._player, self._guide, self._visit, self._title, exits)
        return self._table

    def _show_result(self) -> None:
        build, stars = self._visit.build, self._table.stars
        if not build.solved:
            self._store.database.write(begun_stops.forgotten(self._player, self.puzzle))
            self.open()
            return
        view = kit.named(BuildView(250, 250, turnable=True), tr("Your build"))
        view.show_build(build.task, build.placements)
        title = tr("That is how it goes") if self._table.builder.was_shown else tr("Ubongo!")
        text = journey_words.motto(self._guide.land.idea)
        if stars < MOST_STARS:
            text += "\n" + journey_words.way_to_three_stars(self.puzzle.kind, self._visit.hinted)
        show_stars(self._nav, self.puzzle, stars, title, text, view, self._rewards.bag_if_owed(self._player))
