"""The end of a match: the gems are counted up to a winner or a tie, and everybody gets a cheer."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from ...model.play.devices import MOUSE
from ...model.play.feats import Feat, FeatKind, feats
from ...model.play.gems import score
from ...model.play.views import View
from ...model.skill.ranks import rank
from .. import seat_words
from ..offers import Choice, Offers
from ..phrases import Phrase, Words, duration, phrase, phrase_n
from ..picture import Cheer, Picture, Pillar, StationPicture
from ..ranks import new_rank
from ..table import SHOW_BEAT
from .match_link import MatchLink
from .part import Part

_COUNTING, _A_GEM = 3.0, 0.3  # seconds at most, for all the gems and for one


def ranks_at(match: MatchLink) -> dict[int, int]:
    seats, ratings = match.state.match.seats, match.services.store.ratings
    return {index: rank(ratings.of(seat.name)) or 0 for index, seat in enumerate(seats) if seat.player}


class Podium(Part):
    """`final_choices` gives the buttons once there is a winner. `ranks_before` are by seat."""

    def __init__(
        self,
        match: MatchLink,
        ranks_before: Mapping[int, int],
        final_choices: Callable[[], Sequence[Choice]],
        leave: Choice,
    ) -> None:
        super().__init__(match)
        view = match.view()
        self._ranks_before, self._final_choices, self._leave = ranks_before, final_choices, leave
        most = max(len(seat.gems) for seat in view.seats)
        self._a_gem = min(_A_GEM, _COUNTING / max(most, 1))
        # After a play-off the gems have been counted already.
        at_once = view.play_off or match.services.calm()
        self._counted_at = -math.inf if at_once else self.now + self._a_gem * (most + 3)
        self._cheers: dict[int, Words] = {}
        self._wins_today: Sequence[int] = ()
        self._final: Sequence[Choice] = ()
        self._told_guests = False

    @property
    def counting(self) -> bool:
        return self.now < self._counted_at

    @property
    def is_final(self) -> bool:
        return True

    @property
    def due(self) -> float | None:
        return SHOW_BEAT if self.counting else None

    def advance(self, view: View) -> None:
        if view.winner is not None and not self._final:
            self._final, self._told_guests = self._final_choices(), False
            match, services = self._match.state.match, self._match.services
            self._cheers = dict(enumerate(map(_cheer, feats(match))))
            self._wins_today = services.store.history.tally(match.seats, services.clock.today())
            for seat, held in ranks_at(self._match).items():
                if held > self._ranks_before[seat]:
                    self._cheers[seat] = new_rank(seat_words.name(view, seat), held)
        if (guests := self._match.guests) and not (self.counting or self._told_guests):
            self._told_guests = True
            guests.shown_winner()

    def click(self) -> None:
        self._counted_at = -math.inf

    def go_on(self, device: int) -> None:
        if self.counting:
            self.click()
        elif self._final:
            self._final[0].do()
        else:
            self._match.ready(device)

    def picture(self, view: View, offers: Offers) -> Picture:
        stations = tuple(self._station(view, index) for index in range(len(view.seats)))
        main, *others = self._choices(view)
        return Picture(
            ("podium", self.round), *self._heading(view), stations, offers.row(main, *others), in_a_row=True
        )

    def _choices(self, view: View) -> Sequence[Choice | None]:
        if self.counting:
            #: A button: skip the counting.
            return [Choice(phrase("Skip"), self.click)]
        if _waits_for_guests(view):
            return [self._match.going_on_without(view), self._leave]
        #: A button: begin the play-off.
        return self._final or [Choice(phrase("Play it off"), partial(self.go_on, MOUSE)), self._leave]

    def _station(self, view: View, index: int) -> StationPicture:
        seat, counting = view.seats[index], self.counting
        won = index == view.winner and not counting
        tied = view.winner is None and index in view.leaders and not counting
        # A child who lost is not shown sad.
        mood = "cheering" if won else "thinking" if counting or tied else "calm"
        plate = seat_words.plate_of(view, index)
        note = plate.note if seat.dropped_out else ""
        if sum(self._wins_today) > 1 and (wins := self._wins_today[index]) and not counting:
            #: Under a name on the podium: the matches that this player has won among these people.
            note = note or phrase_n("{n} win today", "{n} wins today", wins)
        gems = tuple(sorted(seat.gems, key=lambda gem: gem.value))
        gems = gems[: int((self.now - self._began) / self._a_gem)] if counting else gems
        return StationPicture(
            replace(plate, mood=mood, points=None, gems=(), note=note, lit=won or tied),
            pillar=Pillar(score(gems), max(view.scores), gems),
            caption="" if counting else self._cheers.get(index, ""),
            player=seat.seat.name,
            cheer=Cheer.COLOUR if won else None,
        )

    def _heading(self, view: View) -> tuple[Words, Words]:
        if self.counting:
            return phrase("Final count"), ""
        if view.winner is None:
            how = phrase("The leaders play it off with one more card each.")
            return phrase("It’s a tie!"), seat_words.waiting_for(view) if _waits_for_guests(view) else how
        title = phrase("{name} wins!", name=seat_words.name(view, view.winner))
        return title, phrase("The play-off decided it.") if view.play_off and not view.walkover else ""


def _waits_for_guests(view: View) -> bool:
    return bool(view.awaited) and not any(view.seats[seat].seat.builds_here for seat in view.awaited)


def _cheer(feat: Feat) -> Phrase:
    time, count = duration(feat.amount), int(feat.amount)
    return {
        FeatKind.COMEBACK: phrase("From last place to first!"),
        #: {time} is such as "12.5 s".
        FeatKind.QUICKEST: phrase("The quickest build: {time}!", time=time),
        FeatKind.ALL_SOLVED: phrase("Every card solved!"),
        FeatKind.FIRSTS: phrase_n("First in {n} round!", "First in {n} rounds!", count),
        FeatKind.RUBIES: phrase("The most rubies!"),
        #: This player's quickest build of the match. {time} is such as "12.5 s".
        FeatKind.BEST_TIME: phrase("Best time: {time}", time=time),
        FeatKind.PLAYED: phrase_n("Played {n} round!", "Played {n} rounds!", count),
    }[feat.kind]
