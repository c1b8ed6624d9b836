"""The map of the journey, one land at a time."""

from functools import partial

from PySide6.QtCore import Signal

from ....model.journey.journey import JourneyProgress, Land
from ....model.journey.stops import Stop
from ....model.play.faces import Avatar
from ... import journey_words, kit
from ...art.treasure import draw_star
from ...language import tr
from ...widgets.land_map import LandMap, LandTab
from ..screen import Screen


class MapScreen(Screen):
    chose = Signal(object)
    opened_chest = Signal()

    def __init__(self, travels: JourneyProgress, face: Avatar, came_from: Stop | None) -> None:
        super().__init__()
        journey, onward = travels.journey, travels.next_stop
        goes_on = onward is not None and (came_from is None or journey.after(came_from) == onward)
        land = journey.land_of((onward if goes_on else came_from) or journey.stops[-1])
        self.map = LandMap(travels, face, land, came_from)
        self.map.chose.connect(self.chose)
        self.tabs = [LandTab(travels, each) for each in journey.lands]
        for tab, each in zip(self.tabs, journey.lands, strict=True):
            tab.setChecked(each is land)
            tab.toggled.connect(partial(self._turn_to, each))

        self.first = self.tabs[journey.lands.index(land)]
        foot = kit.row(*self.tabs, kit.STRETCH, gap=4)
        if onward is not None:
            text = tr("Play stop {number}", number=journey.number(onward))
            self.first = kit.button(text, partial(self.chose.emit, onward), "main", "next")
            foot.addWidget(self.first)

        self.lay_out("", journey_words.motto(land.idea), (self.map, 1), foot)
        if (ahead := travels.head_start) is not None:
            #: Offered to a player who is good already. {land} is a land on the map, such as Mirror Lake.
            text = tr("Jump to {land}", land=journey_words.land_name(ahead.idea))
            self.heading.addWidget(kit.button(text, partial(self.chose.emit, ahead.stops[0]), icon="journey"))
        won = travels.stars_in(journey)[0]
        stars = kit.named(kit.label(str(won), "heading"), journey_words.stars(won))
        self.heading.addLayout(kit.row(kit.Picture(34, 34, draw_star), stars, gap=4))
        #: A treasure chest, for a player's gems.
        self.heading.addWidget(kit.button(tr("Chest"), self.opened_chest.emit, icon="chest"))
        self._name(land)

    def _turn_to(self, land: Land, chosen: bool) -> None:
        if chosen:
            self.map.show_land(land)
            self._name(land)

    def _name(self, land: Land) -> None:
        self.title.setText(journey_words.land_name(land.idea))
        self.advice.setText(journey_words.motto(land.idea))
        self.spoken = self.title.text()
