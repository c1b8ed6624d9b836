"""The screen that every stop ends in."""

from PySide6.QtWidgets import QWidget

from ...content.journey_file import journey
from ...model.journey.stops import MOST_STARS, Stop
from ...view import journey_words
from ...view.language import tr
from ...view.screens.journey.stop_end import StopEndScreen
from ...view.screens.message import Action
from .. import places
from ..navigator import Navigator


def show_stars(
    nav: Navigator, stop: Stop, stars: int, title: str, text: str, picture: QWidget, bag: QWidget | None
) -> None:
    actions = [Action(tr("Back to the map"), nav.to(places.Map(stop)), "journey")]
    if after := journey().after(stop):
        #: A button: go straight on to the next stop of the journey.
        actions.insert(0, Action(tr("Next stop"), nav.to(places.JourneyStop(after)), "next"))
    if stars < MOST_STARS:
        actions.append(Action(tr("Try it again"), nav.to(places.JourneyStop(stop)), "undo"))
    above = journey_words.stop_name(journey().number(stop), stop.kind)
    nav.show(StopEndScreen(above, title, text, stars, picture, bag, actions), places.Map(stop))
