"""A round's end: a replay if one is needed, the gems, the standings, and a second look at each miss."""

import math
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from ...model.play.devices import KEYS, MOUSE
from ...model.play.gems import score
from ...model.play.views import SeatView, Stage, View
from ...model.puzzle.build import Move
from ...model.puzzle.card import Card
from .. import seat_words
from ..building.builder import Builder, State
from ..building.miss import Miss
from ..offers import Choice, Offer, Offers
from ..phrases import Phrase, phrase
from ..picture import Built, Cheer, Middle, Picture, Plate, StationPicture
from ..replay import OVER, Replay
from ..table import SHOW_BEAT
from .match_link import MatchLink, level_of
from .part import Part
from .payout import Payout
from .standings import standings

REPLAY, _REPLAY_AGAIN = 2.1, 6.0  # seconds
# With nobody at this computer, the count follows the last round's gems by itself.
_BEFORE_THE_COUNT = 2.5


class RoundEnd(Part):
    """If the match was `resumed` here, the gems may have been drawn before, so nobody draws again."""

    def __init__(self, match: MatchLink, to_count: Callable[[], None], resumed: bool) -> None:
        super().__init__(match)
        view, calm = match.view(), match.services.calm()
        self._to_count, self._told_guests = to_count, False
        self._builds = {index: seat.build() for index, seat in enumerate(view.seats) if seat.task}
        self._replay = OVER if calm or _was_watched(match, view) else self._replay_of(view, REPLAY)
        self._payout = Payout(view, self.now + self._replay.lasting, calm, resumed)
        # In the order in which "Keep building" goes round them. Those who have hints come first.
        self._misses = {
            index: Miss(match.services, self._builds[index], level_of(view, index))
            for index, seat in sorted(enumerate(view.seats), key=lambda each: not each[1].seat.hints)
            if _has_missed(seat)
        }
        self._finishing: dict[int, Builder] = {}
        # Whoever has called with real pieces has seen a solution. The others may want to finish first.
        self._compared = {seat for seat in view.finishers if view.seats[seat].seat.has_real_pieces}

    @property
    def builders(self) -> Mapping[int, Builder]:
        return self._finishing

    @property
    def replaying(self) -> bool:
        return self._replay.runs(self.now)

    # The buttons

    def _offers(self, view: View, offers: Offers) -> tuple[Offer, ...]:
        without = None if _is_last(view) else self._match.going_on_without(view)
        onward = self._onward_choice(view, MOUSE) if self._goes_on_from_here(view) else None
        for seat, builder in self._finishing.items():
            if builder.has_mouse and builder.at_work:
                # Others may have a gem to draw, or a card of their own to finish.
                others_wait = self._payout.undrawn or self._unfinished(view)
                back = Choice(phrase("Back"), partial(self._finishing.pop, seat))
                # "Hint" keeps its usual place, or a click from habit would end the try.
                return offers.row(None, builder.hint_choice, back if others_wait else onward or without)
        next_up = self._next_to_finish(view)
        return offers.row(
            onward or without,
            Choice(phrase("Keep building"), partial(self._finish, *next_up)) if next_up else None,
            #: A button: replay the round.
            Choice(phrase("Watch again"), partial(self._watch_again, view)),
        )

    def menu(self, view: View) -> list[Choice]:
        at_work = (each for each in self._finishing.values() if each.has_mouse and each.at_work)
        return [self._show_me_choice(each) for each in at_work]

    def _goes_on_from_here(self, view: View) -> bool:
        """Once the mouse is ready, its button can only start the round, and a phone can hold that up."""
        here = any(view.seats[seat].seat.builds_here for seat in view.awaited)
        held_up = MOUSE in self._match.state.ready and seat_words.awaits_a_phone(view)
        return (here and not held_up) or _is_last(view) or not view.awaited

    def _onward_choice(self, view: View, device: int) -> Choice:
        #: "Final count": A button: go on to count everyone's points.
        label = phrase("Final count") if _is_last(view) else phrase("Next round")
        if device == MOUSE and MOUSE in self._match.state.ready and view.awaited and not _is_last(view):
            #: A button: begin the next round, though somebody at this computer has not said they are ready.
            label = phrase("Start anyway")
        #: Take one from the bag, without looking.
        return Choice(phrase("Draw a gem") if self._payout.undrawn else label, partial(self.go_on, device))

    def _show_me_choice(self, builder: Builder) -> Choice:
        def show() -> None:
            self.grants_hint(builder)
            builder.show_solution()

        return Choice(phrase("Show me"), show, "show")

    # What they do

    def click(self) -> None:
        if self._payout.undrawn and not self.replaying:
            self.go_on(MOUSE)
        else:
            self._skip()

    def go_on(self, device: int) -> None:
        self._skip()
        if self._payout.undrawn:
            self._payout.draw(self.now)
        elif _is_last(self._match.view()):
            self._to_count()
        else:
            self._match.ready(device)

    def _skip(self) -> None:
        """To the end of the replay, which sends the gems at once."""
        self._replay = OVER
        self._payout.send_by(self.now)

    def _replay_of(self, view: View, lasting: float) -> Replay:
        last_moves = (build.seconds for build in self._builds.values())
        longest = max(*last_moves, *(seat.called_at or 0.0 for seat in view.seats))
        return Replay(self.now, lasting, longest * 1.15)

    def _watch_again(self, view: View) -> None:
        self._skip()
        self._finishing, self._replay = {}, self._replay_of(view, _REPLAY_AGAIN)

    def _unfinished(self, view: View) -> list[int]:
        """The seats at this computer whose missed cards nobody is building on."""
        missed = (seat for seat, miss in self._misses.items() if not miss.build.solved)
        return [seat for seat in missed if view.seats[seat].seat.builds_here and seat not in self._finishing]

    def _next_to_finish(self, view: View) -> list[int]:
        """One seat for each device that is free. Those who share one finish in turn."""
        busy, first = {view.seats[seat].seat.device for seat in self._finishing}, dict[int, int]()
        for seat in self._unfinished(view):
            first.setdefault(view.seats[seat].seat.device, seat)
        return [seat for device, seat in first.items() if device not in busy]

    def _finish(self, *seats: int) -> None:
        match, view = self._match, self._match.view()
        self._skip()
        for seat in seats:
            miss, player, own = self._misses.pop(seat), view.seats[seat].seat.name, match.own_device(seat)
            self._misses[seat] = miss  # now the last in turn
            self._finishing = {n: each for n, each in self._finishing.items() if each.own != own}
            card = Card.of("", miss.level, [miss.build.task])
            self._finishing[seat] = Builder(match.services, self, player, card, miss.build, own, hints=True)

    def _compare(self, seat: int) -> None:
        self._match.runner.show_solution(seat, MOUSE)
        self._compared.add(seat)

    def play(self, builder: Builder, move: Move) -> bool:
        builder.build.play(move, builder.build.seconds)
        return True

    def grants_hint(self, builder: Builder) -> bool:
        seat = next(seat for seat, each in self._finishing.items() if each is builder)
        self._match.runner.show_solution(seat, MOUSE)
        return True

    # Time

    def advance(self, view: View) -> None:
        for seat, builder in list(self._finishing.items()):
            builder.advance()
            if builder.state is State.DONE:
                del self._finishing[seat]
        for seat in self._compared:
            if (task := view.seats[seat].task) is not None:
                self._match.look_for_solution(task)
        if (guests := self._match.guests) and not self._told_guests and self.now >= self._payout.landed_at:
            self._told_guests = True
            guests.shown_gems()
        if self.now >= self._counts_at(view):
            self._to_count()

    def _counts_at(self, view: View) -> float:
        unattended = not (view.display or self._match.devices)
        return self._payout.landed_at + _BEFORE_THE_COUNT if unattended else math.inf

    @property
    def due(self) -> float | None:
        if self.replaying or self.now < self._payout.landed_at:
            return SHOW_BEAT
        counts_at = self._counts_at(self._match.view())
        return None if counts_at == math.inf else max(counts_at - self.now, 0.0)

    # The picture

    def picture(self, view: View, offers: Offers) -> Picture:
        payout, now, buttons = self._payout, self.now, self._offers(view, offers)
        return Picture(
            ("round end", self.round),
            self._heading(view),
            seat_words.round_name(view),
            tuple(self._station(view, index, offers) for index in range(len(view.seats))),
            buttons,
            Middle(view.rules.rounds, *payout.display_and_bag(now), view.roll, flights=payout.flights(now)),
            standings=None if view.play_off else standings(view, partial(payout.landed, now)),
            waits_for_others=not (self._finishing or any(each.main for each in buttons)),
            live=self.replaying or bool(self._finishing),
        )

    def _heading(self, view: View) -> Phrase:
        if self.replaying and view.finishers:
            return phrase("Who was fastest?")
        if self._some_wait(view):
            return seat_words.waiting_for(view)
        if self._finishing:
            #: A heading, while somebody goes on building after the round has ended.
            return phrase("Just for fun: no clock, no gems")
        if not view.finishers:
            return phrase("Nobody solved this one")
        return phrase("First to finish: {name}", name=seat_words.name(view, view.finishers[0]))

    def _some_wait(self, view: View) -> bool:
        """Whether some are ready for the next round, and others are not."""
        return bool(view.awaited) and any(self._is_ready(view, n) for n in self._match.state.people)

    def _is_ready(self, view: View, index: int) -> bool:
        seat = view.seats[index].seat
        return seat.is_person and seat.device in self._match.state.ready and not _is_last(view)

    def _plate(self, view: View, index: int, called: bool) -> Plate:
        seat, plate = view.seats[index], seat_words.plate_of(view, index)
        gems = (*seat.gems[: len(seat.gems) - len(seat.won)], *self._payout.landed(self.now, index))
        plate = replace(plate, gems=gems, points=score(gems))
        if self.replaying:
            return plate if called or seat.stage is Stage.OUT else replace(plate, mood="thinking", note="")
        plate = replace(plate, lit=seat.awaited and self._some_wait(view))
        if plate.lit and seat.seat.device == KEYS and not self._finishing:
            #: Under a player's name: the key with which they say that they are ready.
            return replace(plate, note=phrase("Press Enter"))
        return replace(plate, note=phrase("Ready")) if self._is_ready(view, index) else plate

    def _station(self, view: View, index: int, offers: Offers) -> StationPicture:
        seat, seconds = view.seats[index], self._replay.seconds(self.now)
        called = seat.called_at is not None and seat.called_at <= seconds
        if index in self._finishing:
            shown = self._finishing[index].picture()
        elif seat.seat.has_real_pieces:
            shown = self._real_station(view, index, offers)
        elif index in self._misses and not self.replaying:
            shown = self._misses[index].picture()
        elif (build := self._builds.get(index)) is not None:
            shown = StationPicture(
                built=Built(build.task, build.placements_at(seconds), level_of(view, index))
            )
        else:
            shown = StationPicture()
        if self._payout.undrawn[:1] == [index] and not self.replaying:
            shown = replace(shown, caption=phrase("Reach into the bag, and draw a gem!"))
        large = index in self._finishing if self._finishing else seat.seat.is_person
        plate, on_click = self._plate(view, index, called), None
        if self._finishing and index in self._unfinished(view):
            #: Under a player's name, on their small card: they can finish it. There is little room.
            on_click = offers.add(Choice(phrase("Click to build"), partial(self._finish, index), seat=index))
            plate = replace(plate, note=on_click.label)
        return replace(
            shown,
            caption=shown.caption if large else "",
            plate=plate,
            on_click=on_click,
            large=large,
            player=seat.seat.name,
            cheer=Cheer.WORD if called else shown.cheer,
            way_back=None if self.replaying else self._match.way_back(view, index),
        )

    def _real_station(self, view: View, index: int, offers: Offers) -> StationPicture:
        """Nothing was built on the screen, so the card stays until a solution takes its place."""
        match, seat, main, second = self._match, view.seats[index], None, None
        solution = match.solutions.get(seat.task) if seat.task and index in self._compared else None
        if seat.seat.builds_here:
            if seat.task and index not in self._compared and not self.replaying:
                second = offers.add(
                    Choice(phrase("See a solution"), partial(self._compare, index), seat=index)
                )
            if seat.awaited or _is_last(view):
                main = offers.add(self._onward_choice(view, seat.seat.device)._replace(seat=index))
        if seat.task and solution and not self.replaying:
            real = match.real_pieces(view, index, None, main, second)
            built = Built(seat.task, solution, level_of(view, index))
            return StationPicture(built=built, real=real, caption=phrase("A solution"))
        card = None if seat.stage is Stage.OUT else seat.task or view.roll
        return StationPicture(real=match.real_pieces(view, index, card, main, second))


def _has_missed(seat: SeatView) -> bool:
    """Whether a person had a go at a card on a screen, and did not solve it."""
    on_screen = seat.seat.is_person and not seat.seat.has_real_pieces
    return (
        on_screen
        and seat.task is not None
        and seat.called_at is None
        and (bool(seat.moves) or not seat.excused)
    )


def _is_last(view: View) -> bool:
    return not view.display or view.play_off


def _was_watched(match: MatchLink, view: View) -> bool:
    """Whether everybody has seen every call: nobody took turns, and no rival called after the last person."""
    at_once = all(map(match.state.sits_alone, match.state.people))
    return at_once and all((seat.called_at or 0.0) <= view.seconds for seat in view.seats)
