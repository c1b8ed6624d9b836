"""Before a round with real pieces is scored, the players hold each call against a solution (D20)."""

from dataclasses import replace
from functools import partial

from ...model.play.commands import HOST, Call, Checked, TakeBack
from ...model.play.devices import BUZZERS, MOUSE
from ...model.play.views import Stage, View
from .. import seat_words
from ..offers import Choice, Offers
from ..phrases import phrase
from ..picture import Built, Cover, Middle, Picture, StationPicture
from .match_link import level_of
from .part import Part

# For so many seconds a pad's A is still taken for the buzzer, and confirms nothing.
_STILL_BUZZING = 2.0


class Check(Part):
    def advance(self, view: View) -> None:
        for seat in view.checking:
            if (task := view.seats[seat].task) is not None:
                self._match.look_for_solution(task)

    def go_on(self, device: int) -> None:
        if device == MOUSE or (device not in BUZZERS and self.now >= self._began + _STILL_BUZZING):
            self._match.ask(HOST, Checked(self.round))

    def picture(self, view: View, offers: Offers) -> Picture:
        return Picture(
            ("check", self.round),
            phrase("Check the builds"),
            seat_words.round_name(view),
            tuple(self._station(view, index, offers) for index in range(len(view.seats))),
            #: A button: the builds with real pieces have been looked at, and the round can be scored.
            offers.row(Choice(phrase("All checked"), partial(self.go_on, MOUSE))),
            Middle(view.rules.rounds, view.display, view.bag, view.roll),
            live=False,
        )

    def _station(self, view: View, index: int, offers: Offers) -> StationPicture:
        match, seat, level = self._match, view.seats[index], level_of(view, index)
        shown = StationPicture(
            replace(seat_words.plate_of(view, index), lit=False), large=index in view.checking
        )
        if index not in view.checking:
            if seat.task is not None and not seat.seat.has_real_pieces:
                return replace(shown, built=Built(seat.task, seat.placements, level))
            return replace(shown, cover=None if seat.stage is Stage.OUT else Cover(level))
        if seat.taken_back:
            #: A button: the call of "Ubongo!" that was taken back counts after all.
            choice = Choice(phrase("It was right"), partial(match.ask, index, Call(self.round)), seat=index)
        else:
            choice = Choice(
                phrase("Take it back"), partial(match.ask, index, TakeBack(self.round)), seat=index
            )
        real = match.real_pieces(view, index, None if seat.task else view.roll, None, offers.add(choice))
        built = Built(seat.task, match.solutions.get(seat.task) or (), level) if seat.task else None
        caption = phrase("Is the area full, with nothing sticking out? Any solution counts.")
        return replace(shown, real=real, built=built, caption=caption, player=seat.seat.name)
