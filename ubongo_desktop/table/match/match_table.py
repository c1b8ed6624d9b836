"""A match at the table, with guests or without. It follows the session, and judges nothing."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from ...model.play.commands import HOST, ComeBack, GoOnWithout, Pause, Resume
from ...model.play.devices import BUZZERS, KEYS, MOUSE, PADS
from ...model.play.state import Phase
from ...model.play.team_session import TeamSession
from ...model.play.views import View
from ...station.intents import Do, Intent, Point, Stroke
from ...storage.saving.saves import SavedMatch
from .. import seat_words
from ..building.builder import Builder, builder_at
from ..offers import Choice, Offers
from ..phrases import Words, phrase
from ..picture import Picture, Sheet
from ..services import Services
from ..table import Exit, Table, soonest
from .check import Check
from .match_link import Guests, MatchLink, drop_out_question
from .part import Part
from .podium import Podium, ranks_at
from .race import RACING, Race
from .round_end import RoundEnd
from .team import Team


@dataclass(frozen=True)
class MatchExits:
    """`final_choices` gives the podium's buttons. `levels` opens the screen of the players' levels."""

    leave: Exit
    final_choices: Callable[[], Sequence[Choice]]
    levels: Exit | None = None


class MatchTable(Table):
    leave_question = phrase("Leave the match?")

    def __init__(
        self, services: Services, saved: SavedMatch, exits: MatchExits, guests: Guests | None = None
    ) -> None:
        super().__init__(services, exits.leave)
        self.saved, self._exits, self._state = saved, exits, saved.session.state
        self.link = MatchLink(services, saved, guests, self._stopwatch.read)
        self._ranks_before = ranks_at(self.link)
        self._counted_round = 0  # the last one after which the podium was asked for
        self._without_pads: set[int] = set()  # seats that have gone over to the mouse
        self.link.runner.advance()
        self._resumed_after = self.link.view().round if self.link.view().round_is_over else 0
        self.part: Part = self._new_part(self.link.view())

    @property
    def players(self) -> list[str]:
        return [seat.name for seat in self.saved.match.seats if seat.builds_here]

    @property
    def builders(self) -> Mapping[int, Builder]:
        return self.part.builders

    @property
    def is_timed(self) -> bool:
        state = self._state
        building = state.phase is Phase.BUILDING and bool(state.under_way) and not state.gathering
        return building or state.phase is Phase.LOOK

    @property
    def is_busy(self) -> bool:
        here = any(self.saved.match.seats[seat].builds_here for seat in self._state.under_way)
        return not self._state.paused and (here or bool(self.builders))

    @property
    def held(self) -> bool:
        return super().held or bool(self._missing_pads)

    def _devices(self) -> Iterable[int]:
        return [*super()._devices(), *self.link.devices]

    # Following the session

    def _advance(self) -> None:
        link, state = self.link, self._state
        link.now = self.now
        self._follow_pads()
        if not state.paused:
            self.part.last_grain()
        if self.held and not state.paused and state.phase is not Phase.OVER:
            link.ask(HOST, Pause())
        elif state.paused and not (self.held or state.gathering):
            link.ask(HOST, Resume())
        link.runner.advance()
        self.part.advance(link.view())
        while not self._suits(self.part, link.view()):
            self.part = self._new_part(link.view())
            self.part.advance(link.view())

    def _kind_for(self, view: View) -> type[Part]:
        if view.team:
            return Team
        if view.phase in RACING:
            return Race
        if view.phase is Phase.CHECK:
            return Check
        return Podium if view.walkover or view.round == self._counted_round else RoundEnd

    def _suits(self, part: Part, view: View) -> bool:
        lingers = isinstance(part, Race) and part.lingers
        return part.round == view.round and (lingers or isinstance(part, self._kind_for(view)))

    def _new_part(self, view: View) -> Part:
        kind = self._kind_for(view)
        if isinstance(session := self.saved.session, TeamSession):
            return Team(self.link, session, self._exits.final_choices)
        if kind is Podium:
            return Podium(self.link, self._ranks_before, self._exits.final_choices, self.leave_choice)
        if kind is RoundEnd:
            return RoundEnd(
                self.link,
                partial(setattr, self, "_counted_round", view.round),
                view.round == self._resumed_after,
            )
        return Race(self.link) if kind is Race else Check(self.link)

    def _due(self) -> float | None:
        return soonest(self.link.runner.due, self.part.due)

    def without_sand(self, slow: Callable[[], object]) -> None:
        """Other devices' sand is never held."""
        slow() if self.link.guests else super().without_sand(slow)

    def look_away(self) -> None:
        """A hidden window stops no guest's sand (D16)."""
        if self.link.guests is None:
            super().look_away()

    # Input

    def _obey(self, device: int, intent: Intent) -> None:
        if self._buzz(device, intent):
            return
        # The keys go with the mouse until a seat takes them.
        stands_in = MOUSE if device == KEYS and KEYS not in self.link.devices else device
        builder = None if self._state.paused else builder_at(self.builders.values(), stands_in)
        if self._wants_pause(intent, builder):
            is_over = self.saved.match.over and self.part.is_final and self.part.due is None
            self.leave() if is_over else self.pause()
        elif builder is not None and intent is not Do.PAUSE_OR_GO_ON:
            builder.obey(device, intent)
        elif intent in (Do.TAKE_OR_PUT, Do.PAUSE_OR_GO_ON):
            self.part.go_on(device)
        elif isinstance(intent, Point) and intent.stroke is Stroke.DOWN:
            self.part.click()

    def _buzz(self, device: int, intent: Intent) -> bool:
        """A buzzer does what its sign says. False if the intent is for somebody else."""
        if intent in (Do.TAKE_OR_PUT, Do.UNDO) and any(
            each.has_real_pieces for each in self.saved.match.seats
        ):
            for seat, station in enumerate(self._paint(offers := Offers()).stations):
                real = station.real if self.saved.match.seats[seat].builds_here else None
                offer = real and (real.main if intent is Do.TAKE_OR_PUT else real.second)
                if offer and self.link.own_device(seat) in (None, device):
                    offers.does[offer.id]()
                    return True
        return device in BUZZERS and intent is not Do.TAKE_OR_PUT

    # The picture

    def _paint(self, offers: Offers) -> Picture:
        picture = self.part.picture(self.link.view(), offers)
        return replace(
            picture,
            can_pause=not self.part.is_final,
            keys_are_seated=self.link.keys_are_seated,
            buzzers=tuple(device for device in BUZZERS if device in self.link.devices),
        )

    def _shown(self, offers: Offers) -> Picture | Sheet:
        return (
            self._ask_for_pads(offers) if self._missing_pads and not self.leaving else super()._shown(offers)
        )

    def _pause_sheet(self, offers: Offers) -> Sheet:
        view, guests = self.link.view(), self.link.guests
        how_to_rejoin: Words = ""
        if guests is not None and guests.invites:
            invite = guests.invites[0]
            how_to_rejoin = phrase(
                "To bring a phone back, open {address} on it and type {code}.",
                address=invite.place,
                code=invite.code,
            )
        sheet = self._plain_pause(offers, seat_words.round_name(view), self._menu(view), how_to_rejoin)
        if guests is not None and len(guests.invites) > 1:
            another = offers.add(Choice(phrase("Try another address"), guests.try_another_address))
            return replace(sheet, menu=(*sheet.menu, another))
        return sheet

    def _menu(self, view: View) -> Iterator[Choice]:
        at_work = [builder for builder in self.builders.values() if builder.at_work]
        yield from self.part.menu(view)
        if len(at_work) == 1:
            yield at_work[0].clear_choice
        if self._exits.levels and view.phase is Phase.ROUND_END and view.display:
            #: A button: change the players' levels.
            yield Choice(phrase("Levels"), self._exits.levels)
        if (guests := self.link.guests) is not None and view.phase is not Phase.OVER:
            yield from self._guest_menu(view, guests)

    def _guest_menu(self, view: View, guests: Guests) -> Iterator[Choice]:
        """One button for each guest: stop waiting for one who holds the table up, or else send them away."""
        awaited = replace(self._state, paused=False).awaited
        for index, seat in enumerate(view.seats):
            if not seat.seat.is_guest or seat.removed:
                continue
            if index in awaited or (seat.away and not seat.excused):
                label = phrase("Go on without {names}", names=seat_words.name(view, index))
                without = partial(self.link.ask, HOST, GoOnWithout(index))
                yield Choice(label, without, "next", drop_out_question(view, [index]), index)
            else:
                #: A button: take this guest off the table.
                label = phrase("Send {name} away", name=seat_words.name(view, index))
                #: A button asks this, and takes a second click: the guest cannot come back into this match.
                question = drop_out_question(view, [index]) or phrase("Out for good?")
                yield Choice(label, partial(guests.remove, index), "close", question, index)

    # Pads that are not plugged in (H23)

    def _unplugged(self) -> list[int]:
        seats, plugged = self.saved.match.seats, self.services.pads.plugged
        return [n for n in self._state.people if seats[n].device in PADS and seats[n].device not in plugged]

    @property
    def _missing_pads(self) -> list[int]:
        """The seats that the match waits for."""
        waited_for = [
            seat for seat in self._unplugged() if seat not in self._state.excused | self._without_pads
        ]
        return [] if self._state.phase is Phase.OVER else waited_for

    def _follow_pads(self) -> None:
        unplugged = set(self._unplugged())
        self._without_pads &= unplugged
        for seat in self._state.excused - unplugged:
            if self.saved.match.seats[seat].device in PADS:
                self.link.ask(seat, ComeBack())
        # Sand that ran does not start again by itself.
        self.paused |= bool(self._missing_pads) and self.is_timed

    @property
    def seated_pads(self) -> list[int]:
        return [seat.device for seat in self.saved.match.seats if seat.builds_here and seat.device in PADS]

    def seat_for(self, pad: int) -> int | None:
        free = self._missing_pads or self._unplugged()
        return self.saved.match.seats[free[0]].device if free and pad not in self.link.devices else None

    def _ask_for_pads(self, offers: Offers) -> Sheet:
        """For one seat at a time, so that it is plain whose seat the next press takes."""
        view, seat = self.link.view(), self._missing_pads[0]
        names, choice = seat_words.names(view, [seat]), None

        def go_on_without() -> None:
            self.link.ask(HOST, GoOnWithout(seat))
            self._resume()

        def use_the_mouse() -> None:
            self._without_pads |= set(self._missing_pads)
            self._resume()

        if len(self.link.devices) == 1:  # so the mouse and the keys are theirs as well
            buttons = offers.row(Choice(phrase("Use the mouse"), use_the_mouse), self.leave_choice)
        else:
            if set(self._state.present) - set(self._missing_pads):
                label = phrase("Go on without {names}", names=names)
                choice = Choice(label, go_on_without, question=drop_out_question(view, [seat]))
            # The others are still pressing buttons, and no such press may go on without anybody.
            buttons = offers.row(None, choice, self.leave_choice)
        return Sheet(
            phrase("Plug in a gamepad for {names}.", names=names),
            phrase("Any free gamepad can take the seat: press one of its buttons."),
            buttons,
            buttons[-1].id,
            seat_words.round_name(view),
            wants_pad=True,
        )

    # Leaving

    def leave(self) -> None:
        """A match that is decided has nothing to keep, and shows its winner first."""
        if not self.saved.match.over:
            super().leave()
        elif self.part.is_final:
            self.exit(self._leave)
        else:
            self.paused, self._counted_round = False, self.saved.match.round.number

    def _keep(self) -> None:
        self.link.runner.keep()

    def _end(self) -> None:
        self.link.runner.end()
