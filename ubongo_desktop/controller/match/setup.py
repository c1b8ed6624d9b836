"""The set-up table: the host's choices and the guests' arrivals meet in one set of seats."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from ...model.cards.games import OWN_CARDS
from ...model.errors import BadInput
from ...model.play.match import MOST_SEATS, Seat
from ...model.play.odds import of_unlike_pace
from ...model.play.seating import ANY_PHONE, INVITED, Seating, TablePlan
from ...model.skill.hands import Hands
from ...model.skill.rating import Rating
from ...model.skill.start import youngest_of
from ...pads.buttons import Press, Rumble
from ...storage.store import Store
from ...view.language import sentence, tr
from ...view.phrasing import default_name
from ...view.screens.match.seat_choices import BuzzerScreen, DealScreen, HandsScreen
from ...view.screens.match.setup import SetupScreen
from ...view.sounds import Sound, Sounds
from ...view.words import game_names
from ..choosing import choose_seat
from ..gamepads import Gamepads
from ..navigator import Navigator
from ..places import NewMatch, TryPads
from .last_table import last_table, named, remember_table
from .phones import Phones

if TYPE_CHECKING:
    from ..host import Host

# After so many seconds with no guest, the invitation says what may be wrong.
_HELP_AFTER = 30.0
_LOOK_AGAIN_AFTER = 2.0


class MatchSetup:
    """With a `host` it goes on from that open table, and otherwise from the last one."""

    def __init__(
        self, nav: Navigator, store: Store, pads: Gamepads, sounds: Sounds, host: Host | None = None
    ) -> None:
        self._nav, self._window, self._store, self._pads, self._sounds = nav, nav.window, store, pads, sounds
        lobby = host and host.room.lobby
        plan = TablePlan(tuple(lobby.seats), lobby.rules, lobby.game) if lobby else last_table(store)
        self.seating = Seating(plan.seats, plan.rules.youngest)
        self._phones = Phones(nav, store, host, self._follow_guests)
        own_cards = {OWN_CARDS.key: tr("My cards")} if store.own_cards.all() else {}
        self._screen = screen = SetupScreen(plan, game_names() | own_cards, self._paces())
        # Those who chose the printed game when the even race was offered are not talked round again.
        self._declined = store.settings.get("even_declined", False) and not plan.game.even
        self._youngest = ""  # whom the host has named so, whatever the ages say
        self._wanted_even, self._showing = screen.rules.even, False
        screen.asked_who.connect(self._ask_who)
        screen.asked_hands.connect(self._ask_hands)
        screen.asked_deal.connect(self._ask_deal)
        screen.freed.connect(self._free)
        screen.took_suggestion.connect(self._take_suggestion)
        screen.asked_turns.connect(self._take_turns)
        screen.asked_rules.connect(lambda: self._window.show_over(screen.rules_screen))
        screen.rules.race.changed.connect(self._choose_race)
        screen.rules.changed.connect(self._show)
        screen.invitation.asked_another.connect(self._try_another_address)
        screen.started.connect(self._start)
        # Each pad takes a seat once, so that it can still be used as a remote control by somebody with none.
        self._pads_met: set[int] = set()
        # At a first table that was opened from the sofa, nobody really sits at the mouse.
        self._from_sofa = pads.presser is not None and not store.settings.get("table", {})
        screen.on_pad = self._hear_pad
        pads.changed.connect(screen.pads_changed)  # by way of the screen, so that it ends with it
        screen.pads_changed.connect(self._show)

    def open(self) -> None:
        self._nav.show(self._screen, self._leave)
        self._show()
        if self._pads.presser is not None:
            self._seat_pad(self._pads.presser, leads=True)

    @property
    def host(self) -> Host | None:
        return self._phones.host

    @property
    def plan(self) -> TablePlan:
        """The match as it would start now, without the seats that still wait for somebody."""
        rules = self._screen.rules
        plan = self.seating.plan(rules.rules, rules.game)
        if not rules.even:
            return plan
        return replace(plan, seats=tuple(replace(seat, box_cards=False) for seat in plan.seats))

    def _leave(self) -> None:
        self._phones.close()
        self._nav.home()

    def _start(self) -> None:
        plan, settings, panel = self.plan, self._store.settings, self._screen.rules
        # A team has a glass of its own, and the chosen one is kept for the next race.
        glass = panel.hourglass.value if panel.glass_is_chosen else plan.rules.hourglass
        remember_table(self._store, replace(plan, rules=replace(plan.rules, hourglass=glass)))
        settings.set("even_declined", self._declined)
        for seat in plan.seats:
            if seat.is_person and not seat.hints:
                self._store.players.allow_hints(seat.name, False)
        if here := [seat.name for seat in plan.seats if seat.builds_here]:
            settings.set("player", settings.get("player", "") or here[0])
        if self.host and self._phones.guests:
            self._nav.go(NewMatch(plan, self.host))
        else:
            self._phones.close()
            start, new = NewMatch(plan), self._new_to_pads(plan)
            self._nav.go(TryPads(new, start) if new else start)

    def _new_to_pads(self, plan: TablePlan) -> dict[int, Seat]:
        seats = [seat for seat in plan.seats if seat.is_person and seat.hands is Hands.PAD]
        has_used = self._store.attempts.has_used
        return {seat.device: seat for seat in seats if not has_used(seat.name, Hands.PAD)}

    # Questions about a seat

    def _ask_who(self, place: int) -> None:
        seats = [None if seat == ANY_PHONE else seat for seat in self.seating.places]
        choose_seat(self._window, self._store, seats, place, partial(self._sit, place))

    def _sit(self, place: int, seat: Seat) -> None:
        """A person takes over the hands of the one who sat there."""
        places, before = self.seating.places, self.seating.places[place]
        if any(guest.name == seat.name for guest in self._phones.guests):
            return  # they have joined by phone while the host was choosing
        if before in self._phones.guests:  # a guest took this place while the host was choosing
            if None not in places:
                return
            place, before = places.index(None), None
        if before and before.is_person and seat.is_person:
            seat = replace(seat, device=before.device, real=before.real, box_cards=before.box_cards)
        places[place] = seat
        self._show()
        self._screen.focus_start()

    def _ask_hands(self, place: int) -> None:
        seat = self.seating.places[place]
        if seat is None:
            self.seating.places[place] = ANY_PHONE
            self._show()
        elif place in self.seating.people:
            screen = HandsScreen(seat)
            screen.chose.connect(partial(self._give_hands, seat))
            self._window.show_over(screen)
        else:
            self._ask_who(place)

    def _give_hands(self, seat: Seat, hands: Hands) -> None:
        if hands is Hands.REAL:
            screen = BuzzerScreen(seat, self._screen.rules.even)
            screen.chose.connect(lambda buzzer: self._give_buzzer(seat, buzzer, screen.box_cards.isChecked()))
            self._window.show_over(screen)
        elif (place := self._answered(seat)) is not None:
            self.seating.give(place, hands)
            self._show()

    def _give_buzzer(self, seat: Seat, buzzer: Hands, box_cards: bool) -> None:
        self._window.uncover()
        if (place := self._answered(seat)) is not None:
            self.seating.give(place, buzzer, real=True, box_cards=box_cards)
            self._show()

    def _ask_deal(self, place: int) -> None:
        seating, even = self.seating, self._screen.rules.even
        seat = seating.taken[place]
        screen = DealScreen(seat, even, place == seating.youngest)

        def change(**changes: object) -> None:
            if (now := seating.places[place]) and now.name == seat.name:
                seating.places[place] = replace(now, **changes)  # type: ignore[arg-type]
                self._show()

        def choose(number: int) -> None:
            change(**({"step": number or None} if even else {"level": number}))
            self._window.uncover()

        def name_youngest(ticked: bool) -> None:
            self._youngest, seating.youngest = (seat.name, place) if ticked else before
            self._show()

        before = self._youngest, seating.youngest
        screen.chose.connect(choose)
        screen.hints.toggled.connect(lambda allowed: change(hints=allowed))
        screen.youngest.toggled.connect(name_youngest)
        self._window.show_over(screen)

    def _answered(self, seat: Seat) -> int | None:
        """Closes the question, and finds the person that it was about. A guest may have gone meanwhile."""
        self._window.uncover()
        return next((place for place, each in self.seating.people.items() if each.name == seat.name), None)

    # Changes in one click

    def _free(self, place: int) -> None:
        sent_away = self.seating.places[place] in self._phones.guests
        self.seating.places[place] = None
        if sent_away:
            self._keep_inviting()
        self._show()

    def _take_suggestion(self) -> None:
        if suggested := self.seating.suggestion():
            self.seating.give(*suggested)
            self._show()
            self._screen.focus_start()

    def _take_turns(self) -> None:
        self.seating.take_turns()
        self._show()
        self._screen.focus_start()

    def _choose_race(self) -> None:
        if not self._showing:
            self._wanted_even, self._screen.race_is_suggested = self._screen.rules.even, False
            self._declined = self._declined if self._screen.rules.team else not self._wanted_even
            self._show()

    # Pads

    def _hear_pad(self, press: Press) -> bool:
        at_mouse = any(seat.hands is Hands.MOUSE for seat in self.seating.people.values())
        return self._seat_pad(press.device, leads=self._from_sofa and at_mouse)

    def _seat_pad(self, device: int, leads: bool) -> bool:
        """False if the pad has a seat already, or finds none."""
        seating, is_new = self.seating, device not in self._pads_met
        self._pads_met.add(device)
        has_seat = any(seat.device == device for seat in seating.people.values())
        if has_seat or not is_new or (place := seating.place_for_pad(leads)) is None:
            return False
        seat = seating.places[place] or named(self._store, [*seating.people.values(), Seat("", 1)])[-1]
        seating.places[place] = replace(seat, device=device)
        self._pads.rumble(device, Rumble.HELLO)
        self._sounds.play(Sound.GEMS)
        self._show()
        return True

    # Guests

    def _follow_guests(self) -> None:
        before = {seat.device for seat in self.seating.taken.values()}
        self.seating.seat_guests(self._phones.guests, [default_name(n) for n in range(MOST_SEATS)])
        if any(seat.device not in before for seat in self._phones.guests):
            self._sounds.play(Sound.GEMS)
        self._keep_inviting()
        self._show()

    def _keep_inviting(self) -> None:
        """The code stays good when the last guest goes, since they may well come back."""
        places = self.seating.places
        if not self.seating.wants_phones and None in places:
            places[places.index(None)] = ANY_PHONE

    def _open_or_close(self) -> None:
        if not self.seating.wants_phones:
            self._phones.close()
        elif self.host is None:
            try:
                self._phones.open(self.plan)
            except BadInput as error:
                self._window.tell(sentence(error))
                for place, seat in self.seating.taken.items():
                    if seat == ANY_PHONE:
                        self.seating.places[place] = None
                    elif seat.device == INVITED:
                        self.seating.give(place, Hands.MOUSE)
            else:
                self._nav.timer.start(_HELP_AFTER, self._offer_help)

    def _offer_help(self) -> None:
        """A phone that is filling in its form needs none."""
        if self.host and not self._phones.guests:
            self._screen.invitation.show_help(not self.host.room.has_newcomer)
            self._nav.timer.start(_LOOK_AGAIN_AFTER, self._offer_help)

    def _try_another_address(self) -> None:
        if self.host:
            self.host.try_another_address()
            self._show()

    # Showing

    def _show(self) -> None:
        if self._showing:
            return
        self._showing = True
        self.seating.pads = self._pads.plugged
        self._open_or_close()
        self._suit_pace()
        self._find_youngest()
        self._phones.post(self.plan)
        invites, offline = (self.host.invites, self.host.is_offline) if self.host else ([], False)
        self._screen.invitation.show_invites(invites, offline)
        if self._phones.guests or not self.host:
            self._screen.invitation.show_help(False)
        self._screen.show_table(self.seating, self._phones.states)
        self._showing = False

    def _find_youngest(self) -> None:
        seating, players = self.seating, self._store.players
        ages = {place: players.named(seat.name).start or seat.start for place, seat in seating.people.items()}
        chosen = (place for place, seat in seating.people.items() if seat.name == self._youngest)
        seating.youngest = next(chosen, youngest_of(ages, seating.youngest))

    def _paces(self) -> list[Rating]:
        return [self._store.ratings.pace(seat) for seat in self.seating.people.values()]

    def _suit_pace(self) -> None:
        """The kind of race and the glass follow the people at the table."""
        seating, rules = self.seating, self._screen.rules
        ratings = self._paces()
        # An even race cannot use the box's cards, so it is not pressed on those who have asked for them.
        declined = self._declined or any(seat.box_cards for seat in seating.taken.values())
        if not rules.team:
            before = rules.even
            rules.race.choose(self._wanted_even or (of_unlike_pace(ratings) and not declined))
            self._screen.race_is_suggested |= rules.even != before
        rules.suit(max((seat.level for seat in seating.taken.values()), default=1), ratings)
