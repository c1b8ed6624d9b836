"""The map, from which the stops are played."""

from ...model.journey.stops import Stop
from ...storage.store import Store
from ...view.screens.home import Destination
from ...view.screens.journey.map import MapScreen
from ...view.theme import look
from .. import places
from ..navigator import Navigator
from ..who import last_player


class MapVisit:
    def __init__(self, nav: Navigator, store: Store, came_from: Stop | None = None) -> None:
        self._nav, self._store, self._came_from = nav, store, came_from

    def open(self) -> None:
        nav, name = self._nav, last_player(self._store).name
        look.land = None
        screen = MapScreen(self._store.travels(name), self._store.players.look_of(name), self._came_from)
        screen.chose.connect(lambda stop: nav.go(places.JourneyStop(stop)))
        screen.opened_chest.connect(nav.to(places.Chest(Destination.JOURNEY)))
        nav.show(screen, Destination.HOME)
