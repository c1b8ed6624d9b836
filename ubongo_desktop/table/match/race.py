"""A round from the deal until the last station is done."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial

from ...model.play.attempt import Outcome
from ...model.play.commands import HOST, Call, GiveUp, Play, Ready, Resume, TakeBack, TakeHint
from ...model.play.devices import KEYS, MOUSE
from ...model.play.names import shortened
from ...model.play.session import BOUNCE
from ...model.play.state import Phase
from ...model.play.views import Stage, View, views_of
from ...model.puzzle.build import Move
from ...model.puzzle.card import Card
from .. import seat_words
from ..building.builder import LAST_GRAIN, Builder, State
from ..offers import Choice, Offer, Offers
from ..phrases import Phrase, Words, minutes_and_seconds, phrase
from ..picture import (
    CHEERING,
    DEALING,
    WARNING_SECONDS,
    Built,
    Cheer,
    Cover,
    Glass,
    Listed,
    Middle,
    Picture,
    Plate,
    Sand,
    StationPicture,
)
from ..table import soonest, until_beat
from .match_link import MatchLink, level_of
from .part import Part
from .standings import standings

RACING = (Phase.ROLL, Phase.LOOK, Phase.BUILDING)


class Race(Part):
    """It `lingers` after the session has moved on, for the last call and the last look at a build."""

    def __init__(self, match: MatchLink) -> None:
        super().__init__(match)
        self._builders: dict[int, Builder] = {}
        self._in_second_chance: dict[int, bool] = {}  # when each builder was made
        self._last_seen, self._last_call_ends = match.view(), -math.inf

    @property
    def builders(self) -> Mapping[int, Builder]:
        return self._builders

    @property
    def lingers(self) -> bool:
        return bool(self._builders) or self.now < self._last_call_ends

    # Judging the builders' moves

    def _seat_of(self, builder: Builder) -> int:
        return next(seat for seat, each in self._builders.items() if each is builder)

    def play(self, builder: Builder, move: Move) -> bool:
        seat = self._seat_of(builder)
        seconds = self._match.runner.seconds(seat)
        at = min(seconds, self._last_seen.sand_ends_at - LAST_GRAIN)
        return not self._match.ask(seat, Play(self.round, move, at), late_by=seconds - at)

    def grants_hint(self, builder: Builder) -> bool:
        return not self._match.ask(self._seat_of(builder), TakeHint(self.round))

    def last_grain(self) -> None:
        for seat, builder in self._builders.items():
            if (
                builder.at_work
                and self._match.runner.seconds(seat) >= self._last_seen.sand_ends_at - LAST_GRAIN
            ):
                builder.station.put_down_if_it_fits()

    # Following the session

    def advance(self, view: View) -> None:
        for seat, builder in list(self._builders.items()):
            builder.advance()
            turn = self._match.state.turns.get(seat)
            if turn is None or not turn.under_way or self._in_second_chance[seat] != view.second_chance:
                builder.finish() if self._match.outcomes.get(seat) is Outcome.GAVE_UP else builder.time_up()
            # The builds can be checked without a seat that the table has gone on without.
            if builder.state is State.DONE or (builder.at_work and view.phase is Phase.CHECK):
                del self._builders[seat]
        if view.round != self.round:
            return
        if view.phase in RACING:
            self._seat_builders(view)
            self._last_seen = self._viewers_view(view)
            if (roll_at := self._rolls_at(view)) is not None and self.now >= roll_at:
                self._match.ask(next(iter(view.awaited), HOST), Ready(self.round))
        elif self._last_call_ends == -math.inf and not self._match.services.calm():
            before = self._last_seen
            news = [n for n in view.finishers if view.seats[n].seat.is_guest and n not in before.finishers]
            self._last_call_ends = self.now + (CHEERING if news else 0)

    def _seat_builders(self, view: View) -> None:
        match = self._match
        for index, seat in enumerate(view.seats):
            builds = seat.seat.builds_here and seat.under_way and not seat.seat.has_real_pieces
            has_one = index in self._builders and self._in_second_chance[index] == view.second_chance
            if builds and not has_one and (card := match.view(index).card) is not None:
                build, own = match.state.turns[index].build, match.own_device(index)
                # Whoever had the device before has had their last look.
                self._builders = {n: each for n, each in self._builders.items() if each.own != own}
                self._in_second_chance[index] = view.second_chance
                card = replace(card, level=0) if view.even else card
                self._builders[index] = Builder(
                    match.services, self, seat.seat.name, card, build, own, seat.seat.hints
                )

    def _rolls_at(self, view: View) -> float | None:
        """Where everyone has a device, all have just said they are ready, and the die rolls by itself.

        It waits for those with real pieces, who have to lay them out first.
        """
        people = self._match.state.people
        alone = all(
            self._match.state.sits_alone(n) and not view.seats[n].seat.has_real_pieces for n in people
        )
        rolls = view.phase is Phase.ROLL and view.round > 1 and alone and not (view.play_off or view.paused)
        return self._began + DEALING + 0.2 if rolls else None

    @property
    def due(self) -> float | None:
        view = self._match.view()
        moments = (self._rolls_at(view), self._last_call_ends if self.now < self._last_call_ends else None)
        return soonest(
            until_beat(self._match.runner.seconds(self._last_seen.me)) if view.sand_runs else None,
            *(max(moment - self.now, 0.0) for moment in moments if moment is not None),
        )

    # Input

    def click(self) -> None:
        self._last_call_ends = min(self._last_call_ends, self.now)
        if self._match.view().phase is Phase.ROLL:
            self.go_on(MOUSE)

    def go_on(self, device: int) -> None:
        match, view = self._match, self._match.view()
        if view.phase not in RACING or any(each.state is State.TIME_UP for each in self._builders.values()):
            self._last_call_ends = min(self._last_call_ends, self.now)
        elif view.paused and not view.awaited:
            match.ask(HOST, Resume())
        elif view.phase is Phase.LOOK and not view.shared:
            match.ask(match.state.people[0], Ready(view.round))
        elif view.phase is Phase.ROLL or view.awaited:
            match.ready(device)

    def menu(self, view: View) -> Iterator[Choice]:
        state = self._match.state
        for index, seat in enumerate(view.seats):
            if seat.seat.builds_here and seat.under_way and not view.gathering:
                turn = state.turns[index]
                if turn.called is None and turn.seconds >= state.opens_at(index):
                    yield self._give_up_choice(index, longest_name=16)

    def _give_up_choice(self, seat: int, longest_name: int) -> Choice:
        view, builder = self._match.view(), self._builders.get(seat)
        #: A button: this player stops building in this round.
        label = phrase("{name} gives up", name=shortened(view.seats[seat].seat.name, longest_name))
        label = phrase("Give up this turn") if builder and builder.own is None else label

        def give_up() -> None:
            if builder is not None:
                builder.station.put_down_if_it_fits()  # what looks placed is placed (H21)
            if builder is None or not builder.build.solved:
                self._match.ask(seat, GiveUp(self.round))

        return Choice(label, give_up, "give-up", phrase("Really give up?"), seat if label.values else None)

    # The picture

    def _viewers_view(self, view: View) -> View:
        """Whoever takes a turn sees no card before it (D2), and then the others as they were (D3)."""
        here = [index for index, seat in enumerate(view.seats) if seat.seat.builds_here]
        here.sort(key=lambda n: (view.seats[n].may_take_back, view.seats[n].seat.device != MOUSE))
        playing = [index for index in here if view.seats[index].under_way]
        viewers = playing or [*self._builders] or [index for index in here if view.seats[index].awaited]
        return self._match.view(viewers[0]) if viewers else view

    def _with_last_calls(self, over: View) -> View:
        """The gems and the rivals' futures are for the round's end, so only the people's turns are new."""
        seats = tuple(
            replace(new, gems=old.gems, won=(), awaited=False) if new.seat.is_person else old
            for old, new in zip(self._last_seen.seats, over.seats, strict=True)
        )
        finishers = tuple(dict.fromkeys((*over.finishers, *self._last_seen.finishers)))
        return replace(self._last_seen, seats=seats, finishers=finishers, paused=False)

    def _large_seats(self, view: View) -> list[int]:
        """For each device here, the seat with the large station: who builds there, is next, or was last.

        With nobody at this computer, the guests have the room.
        """
        order = [(view.roller + step) % len(view.seats) for step in range(len(view.seats))]
        playing = [seat for seat in order if view.seats[seat].stage is not Stage.OUT]
        large: dict[int, int] = {}
        waiting = sorted(self._match.state.match.round.waiting, key=lambda n: view.seats[n].may_take_back)
        for seat in (*self._builders, *waiting, *reversed(playing), *order):
            if view.seats[seat].seat.builds_here:
                large.setdefault(view.seats[seat].seat.device, seat)
        return list(large.values()) or self._match.state.people

    def picture(self, view: View, offers: Offers) -> Picture:
        racing = view.phase in RACING
        view = self._viewers_view(view) if racing else self._with_last_calls(view)
        large, title, round_name = (
            self._large_seats(view),
            seat_words.heading(view),
            seat_words.round_name(view),
        )
        if not racing or (self._last_looks and not view.paused):
            title = round_name
        glass = self._glass(view, large)
        roller = (
            None
            if view.seats[view.roller].seat.is_guest and view.roller not in large
            else _die_station(view, large)
        )
        return Picture(
            ("race", self.round),
            title,
            self._time_to_beat(view, glass.seconds) or ("" if title == round_name else round_name),
            tuple(self._station(view, index, large, glass, offers) for index in range(len(view.seats))),
            self._offers(view, offers) if racing else (),
            Middle(view.rules.rounds, view.display, view.bag, view.roll, roller),
            glass,
            standings(view, lambda _seat: ()) if any(view.scores) and not view.play_off else None,
        )

    @property
    def _last_looks(self) -> list[int]:
        """The seats whose turn is over, and whose build is still in view."""
        return [seat for seat, builder in self._builders.items() if not builder.at_work]

    def _glass(self, view: View, large: list[int]) -> Glass:
        """Where some take turns it is theirs: it stops with one turn, and stands full before the next."""
        seconds, flowing = self._match.runner.seconds(view.me), view.sand_runs
        between_turns = not view.paused and any(each.awaited and each.seat.builds_here for each in view.seats)
        if self._last_looks and (between_turns or not flowing):
            seat = self._last_looks[-1]
            same_glass = self._in_second_chance[seat] == view.second_chance
            seconds, flowing = self._match.state.turns[seat].seconds if same_glass else math.inf, False
        elif between_turns:
            seconds, flowing = view.sand_starts_at, False
        if not view.shared:  # nobody waits out a head start, so the glass lacks that time from the outset
            seconds = max(seconds, view.seats[large[0]].head_start)
        return Glass(Sand(view.sand_starts_at, view.sand_ends_at), min(seconds, view.sand_ends_at), flowing)

    def _time_to_beat(self, view: View, seconds: float) -> Words:
        """For whoever takes a turn after others: the quickest call that the room has seen."""
        room = self._match.view()
        if view.me is None or view.seats[view.me].called_at is not None or room.phase not in RACING:
            return ""
        best = room.seats[room.finishers[0]].called_at if room.finishers else None
        if best is None or best <= seconds:
            return ""
        time, clock = (
            seat_words.solve_time(view, best),
            minutes_and_seconds(math.ceil(view.sand_ends_at - best)),
        )
        #: The quickest time so far in this round, such as "12.5 s", and what the hourglass reads then.
        return phrase("Time to beat: {time} (at {clock})", time=time, clock=clock)

    def _station(
        self, view: View, index: int, large: list[int], glass: Glass, offers: Offers
    ) -> StationPicture:
        seat, plate, builder = view.seats[index], self._plate(view, index), self._builders.get(index)
        running = seat.under_way and not view.paused
        own_seconds = self._match.runner.seconds(index) if running else 0.0
        left = view.sand_ends_at - own_seconds
        state = self._match.state
        builds = running and seat.seat.builds_here and state.sees_card(index) and index not in state.calls
        # Where some take turns while others build, the one hourglass cannot be everybody's.
        if builds and (abs(own_seconds - glass.seconds) > 1 or not glass.flowing):
            plate = replace(plate, note=minutes_and_seconds(math.ceil(max(left, 0))))
        if seat.seat.has_real_pieces:
            shown = self._real_station(view, index, offers)
        elif builder is not None and not view.paused:
            shown = builder.picture()
        elif seat.task is not None and seat.stage is not Stage.WAITING:
            plate = replace(plate, note=plate.note or seat_words.feeling(seat))
            cheer = Cheer.FACE if seat.stage is Stage.SOLVED else None
            shown = StationPicture(
                built=Built(seat.task, seat.placements, level_of(view, index)), cheer=cheer
            )
        else:
            has_solved = not self._builders and index in self._match.view().finishers
            shown = StationPicture(cheer=Cheer.COLOUR if has_solved and seat.seat.is_person else None)
        if shown.built is None and not (shown.real and shown.real.card) and seat.stage is not Stage.OUT:
            up_next = view.phase is Phase.BUILDING and seat.awaited and not view.paused
            count = max(math.ceil(seat.head_start - own_seconds), 0) if running and not seat.excused else 0
            caption = _under_the_cover(view, index, large, up_next, bool(self._match.view().finishers))
            cover = Cover(level_of(view, index), count, with_face=up_next)
            lists_tasks = not (view.second_chance or view.paused or seat.seat.box_cards or seat.under_way)
            if lists_tasks and index in large and (up_next or view.phase is not Phase.BUILDING):
                cover = replace(
                    cover, tasks=_listed(self._match.state.match.round.cards[index]), roll=view.roll
                )
            shown = replace(shown, cover=cover, caption=caption)
        return replace(
            shown,
            plate=plate,
            large=index in large,
            player=seat.seat.name,
            warning=running and index in large and left <= WARNING_SECONDS and shown.cheer is None,
            way_back=self._match.way_back(view, index),
        )

    def _plate(self, view: View, index: int) -> Plate:
        """It says how a turn has ended, even if the viewer's own clock has not got that far."""
        match, seat, plate = self._match, view.seats[index], seat_words.plate_of(view, index)
        if match.state.phase is not Phase.BUILDING:
            return plate
        if plate.lit and seat.seat.device == KEYS and match.keys_are_seated and not self._last_looks:
            return replace(plate, note=phrase("Press Enter"))
        room = views_of(replace(match.state, paused=False), [None])[0] if view.paused else match.view()
        ended, is_replayed = room.seats[index], seat.stage is Stage.BUILDING
        if ended.called_at is not None and seat.called_at is None:
            if seat.seat.has_real_pieces or not is_replayed:
                return replace(plate, note=seat_words.solve_time(room, ended.called_at), mood="cheering")
        elif ended.stage is Stage.STOPPED and (seat.seat.is_person or not is_replayed):
            note = seat_words.absence(seat) or seat_words.standing(room, index)
            return replace(plate, note=note, mood=plate.mood if is_replayed else "glum")
        return plate

    def _real_station(self, view: View, index: int, offers: Offers) -> StationPicture:
        match, seat, main, second = self._match, view.seats[index], None, None
        if seat.seat.builds_here and seat.under_way:
            seat = match.view(index).seats[index]  # others may be on a clock of their own (D3)
        face_up = seat.stage not in (Stage.WAITING, Stage.OUT)
        if not seat.seat.builds_here or match.view().phase not in RACING:
            pass  # a guest's signs are on their phone
        elif seat.may_take_back:
            take_back = partial(match.ask, index, TakeBack(view.round))
            second = offers.add(Choice(phrase("Take it back"), take_back, seat=index))
        elif seat.under_way and face_up:
            if match.runner.seconds(index) >= match.state.opens_at(index) + BOUNCE:
                call = partial(match.ask, index, Call(view.round))
                main = offers.add(Choice(phrase("Ubongo!"), call, seat=index))
        elif seat_words.is_awaited(view, index):
            onward = phrase("Roll the die") if view.phase is Phase.ROLL else phrase("Turn the hourglass")
            ready = partial(match.ready, seat.seat.device)
            main = offers.add(Choice(phrase("Go on") if view.paused else onward, ready, seat=index))
        return StationPicture(
            real=match.real_pieces(view, index, (seat.task or view.roll) if face_up else None, main, second),
            cheer=Cheer.FACE if seat.stage is Stage.SOLVED else None,
            ran_out=seat.stage is Stage.STOPPED and seat.seat.builds_here,
        )

    def _offers(self, view: View, offers: Offers) -> tuple[Offer, ...]:
        for seat, builder in self._builders.items():
            if builder.has_mouse and builder.at_work and not view.paused:
                return offers.row(None, builder.hint_choice or self._give_up_choice(seat, longest_name=8))
        without = self._match.going_on_without(view)
        onward = Choice(label, partial(self.go_on, MOUSE)) if (label := self._onward_label(view)) else None
        return offers.row(onward or without, (onward and without) or self._end_round_choice(view))

    def _end_round_choice(self, view: View) -> Choice | None:
        """If everybody gave up, nobody has to take a turn in the second chance just to give up again."""
        match = self._match
        people = [seat for seat in match.state.people if seat in match.state.turns]
        all_gave_up = all(match.outcomes.get(seat) is Outcome.GAVE_UP for seat in people)
        begun = match.state.ready or any(match.state.turns[seat].begun for seat in people)
        if view.second_chance and all_gave_up and not (view.paused or begun):
            end = partial(match.ask, HOST, GiveUp(self.round))
            #: A button: do without the second chance.
            return Choice(phrase("End the round"), end, question=phrase("Really give up?"))
        return None

    def _onward_label(self, view: View) -> Phrase | None:
        here = [seat for seat in view.seats if seat.awaited and seat.seat.builds_here]
        if any(builder.state is State.TIME_UP for builder in self._builders.values()):
            return None
        if view.paused:
            return phrase("Go on") if here or not view.awaited else None
        if view.phase is Phase.LOOK:
            #: A button that starts the round.
            return None if view.shared else phrase("Go!")
        if view.phase is Phase.ROLL and (here or not view.awaited):
            #: "Let it roll": A button, when a computer rival rolls the die.
            return phrase("Roll the die") if view.seats[view.roller].seat.is_person else phrase("Let it roll")
        busy = {view.seats[index].seat.device for index in self._builders}
        if all(seat.seat.device in busy for seat in here):
            return None
        if not (view.shared and MOUSE in self._match.state.ready):
            return phrase("Turn the hourglass")
        return None if seat_words.awaits_a_phone(view) else phrase("Start anyway")


def _die_station(view: View, large: list[int]) -> int:
    """The station at which the die is rolled: the roller's, if that is a large one."""
    return view.roller if view.roller in large else min(large)


def _listed(card: Card) -> tuple[Listed, ...]:
    return tuple((tuple(card.faces(task)), task.pieces) for task in card.tasks)


def _under_the_cover(view: View, index: int, large: list[int], up_next: bool, anybody_solved: bool) -> Words:
    """What is said of the roll is for all, so it is said at one station."""
    seat = view.seats[index]
    if view.phase is not Phase.BUILDING and index == _die_station(view, large):
        return seat_words.advice(view)
    if view.gathering and seat.under_way and not view.shared:
        return phrase("Your turn, {name}", name=seat_words.name(view, index))
    if index not in large or view.paused or seat.excused or not (up_next or seat.under_way):
        return ""
    if seat.head_start and not view.second_chance:
        if up_next and not view.shared:
            #: {seconds} is a whole number.
            return phrase(
                "You get {seconds} s less, since you should be quicker with your card.",
                seconds=round(seat.head_start),
            )
        if seat.under_way:
            return phrase("You are likely to finish your card sooner, so this keeps the race even.")
    return seat_words.advice(view, anybody_solved) if up_next else ""
