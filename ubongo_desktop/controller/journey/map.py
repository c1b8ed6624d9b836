"""The map, from which the stops are played."""

from __future__ import annotations

from ...content.journey_file import journey
from ...model.journey.stops import Race, Stop
from ...view.screens.journey.map import MapScreen
from ...view.theme import look
from ..shell import Shell
from .chest import ChestController
from .race import offer_race
from .stop import StopController
from .traveller import Traveller


class MapController:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self.traveller = Traveller(shell, shell.who.name, self.show, self.play)

    def show(self, came_from: Stop | None = None) -> None:
        shell, traveller = self._shell, self.traveller
        look.land = None
        screen = MapScreen(traveller.travels, traveller.face, came_from)
        screen.chose.connect(self.play)
        screen.opened_chest.connect(lambda: ChestController(shell, traveller.name, self.show))
        shell.activity = self
        shell.show(screen, shell.go_home)

    def play(self, stop: Stop) -> None:
        look.land = journey().land_of(stop).idea
        if isinstance(stop, Race):
            offer_race(self._shell, self.traveller, stop)
        else:
            StopController(self._shell, self.traveller, stop)
