"""A player on the journey, and what every stop does at its end."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget

from ...content.journey_file import journey
from ...model.journey.journey import Travels
from ...model.journey.stops import MOST_STARS, Stop
from ...model.play.faces import Avatar
from ...storage.records import keepsakes
from ...view import journey_words
from ...view.language import tr
from ...view.screens.journey.stop_end import StopEndScreen
from ...view.screens.message import Action
from ..shell import Shell
from .chest import Drawing


@dataclass(frozen=True)
class Traveller:
    shell: Shell
    name: str
    to_map: Callable[[Stop | None], object]
    play: Callable[[Stop], object]

    @property
    def travels(self) -> Travels:
        return self.shell.store.travels(self.name)

    @property
    def face(self) -> Avatar:
        return self.shell.avatar_of(self.name)

    def reach(self, stop: Stop, stars: int) -> None:
        self.shell.store.database.write(keepsakes.starred(self.name, stop, stars))

    def celebrate(self, stop: Stop, stars: int, title: str, text: str, picture: QWidget) -> None:
        to_map, drawing = partial(self.to_map, stop), Drawing(self.shell, self.name)
        #: A button: go straight on to the next stop of the journey.
        onward = (
            [Action(tr("Next stop"), partial(self.play, after), "next")]
            if (after := journey().after(stop))
            else []
        )
        actions = [*onward, Action(tr("Back to the map"), to_map, "journey")]
        if stars < MOST_STARS:
            actions.append(Action(tr("Try it again"), partial(self.play, stop), "undo"))
        above = journey_words.stop_name(journey().number(stop), stop.kind)
        bag = drawing.panel if drawing.chest.draws else None
        screen = StopEndScreen(above, title, text, stars, picture, bag, actions)
        self.shell.activity = drawing
        self.shell.show(screen, to_map)
