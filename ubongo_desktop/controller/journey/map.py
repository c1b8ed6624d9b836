"""The map, from which the stops are played."""

from ...model.journey.stops import Stop
from ...storage.store import Store
from ...view.screens.home import Destination
from ...view.screens.journey.map import MapScreen
from ...view.theme import look
from .. import places
from ..navigator import Navigator
from ..who import last_player


def show_map(nav: Navigator, store: Store, came_from: Stop | None = None) -> None:
    name = last_player(store).name
    look.land = None
    screen = MapScreen(store.travels(name), store.players.look_of(name), came_from)
    screen.chose.connect(lambda stop: nav.go(places.JourneyStop(stop)))
    screen.opened_chest.connect(nav.to(places.Chest(Destination.JOURNEY)))
    nav.show(screen, Destination.HOME)
