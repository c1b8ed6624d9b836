"""A table that guests can join: their requests become seats and commands, and each change new views.

It belongs to one thread, that of the store. The server reaches it only through that thread.
"""

from __future__ import annotations

import math
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace

from msgspec import structs

from ..model.cards.games import Game
from ..model.play import commands
from ..model.play.commands import HOST
from ..model.play.events import Event
from ..model.play.faces import seat_avatar
from ..model.play.match import Rules, Seat
from ..model.play.views import View
from ..runner import MatchRunner
from ..storage.records.devices import Devices
from ..storage.saving.saves import Hosting, SavedMatch
from ..storage.store import Store
from ..table.guest_lobby import Closed
from . import messages
from .acts import changed_by, perform
from .admission import Admission
from .guest_view import JoinOffer
from .lobby import Lobby, new_code
from .match_views import MatchViews
from .messages import CONFLICT, Refusal
from .posted_views import Loss, PostedView, PostedViews
from .presence import AWAY_AFTER, Guest, HoldUp, Presence
from .reveal import Reveal, Unrevealed
from .view_data import lobby_data


class Room:
    """`listeners` hear of changes to the seats and to who is away. The match has listeners of its own.

    If it `has_screen`, phones wait for that screen to `reveal` the gems and the winner.
    """

    def __init__(
        self,
        store: Store,
        lobby: Lobby,
        hosting: Hosting | None = None,
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        self.lobby, self._store, self._now = lobby, store, now
        self.hosting = hosting or Hosting(new_code(), 0, {})
        self.views = PostedViews(self.hosting.sittings)
        self.runner: MatchRunner | None = None
        self.listeners: list[Callable[[], None]] = []
        self.has_screen = False
        self.closed: Closed | None = None
        self._hold_up = HoldUp()
        self._match_views: MatchViews | None = None
        self._unrevealed: Unrevealed | None = None
        # What guests were last told of the two things that change with time alone.
        self._goes_on_in: int | None = None
        self._held_back: Reveal | None = None
        # The devices whose time is up, and whose turns end as soon as they are heard.
        self._listening_for: Collection[int] = ()
        self._newcomer_seen_at = -math.inf

    @classmethod
    def of(cls, store: Store, saved: SavedMatch, now: Callable[[], float] = time.monotonic) -> Room:
        """The table of a kept match, whose guests' tokens and keys still hold. It waits for `play`."""
        hosting, match = saved.hosting, saved.match
        assert hosting is not None
        hosting.sittings += 1
        guests = [
            Guest(
                seat.device,
                key := hosting.keys.get(index, ""),
                hosting.first_keys.get(index, key),
                hosting.tokens.get(index) or f"left {index}",  # which is no token's fingerprint
                presence=Presence.AWAY if index in hosting.tokens else Presence.LEFT,
                another_way=store.players.wants_another_way(seat.name),
            )
            for index, seat in enumerate(match.seats)
            if index in hosting.tokens or index in hosting.keys
        ]
        lobby = Lobby(match.rules, saved.game, seats=list(match.seats), guests=guests)
        return cls(store, lobby, hosting, now)

    def view_for(self, seat: int | None) -> View:
        """The session's view, with the seats that are away marked."""
        assert self.runner is not None
        return self._with_absences(self.runner.session.view_for(seat))

    def _with_absences(self, view: View) -> View:
        if not (away := self.lobby.away()):
            return view
        seats = list(view.seats)
        for index in away:
            guest = self.lobby.guest_at(index)
            seats[index] = replace(
                seats[index], away=True, left=bool(guest and guest.left), removed=not guest
            )
        return replace(view, seats=tuple(seats), goes_on_in=self._goes_on_in)

    # The host

    def deal(self, dealer: Callable[[Sequence[Seat], Rules, Game], SavedMatch]) -> SavedMatch:
        """Only now do guests become players, so that a mistyped name leaves nothing behind."""
        lobby, players = self.lobby, self._store.players
        for seat in lobby.seats:
            if seat.is_person:
                players.dress(seat.name, seat_avatar(seat))
        lobby.seats = [players.enrolled(seat) if seat.is_person else seat for seat in lobby.seats]
        for guest in lobby.guests:
            self._note_another_way(guest)
            if guest.key and guest.typed:
                name = lobby.seats[lobby.seat_of(guest)].name
                Devices(self._store.database).remember(guest.key, guest.typed, name)
        saved = dealer(lobby.seats, lobby.rules, lobby.game)
        saved.hosting = self.hosting
        self._note_owners()
        return saved

    def play(self, runner: MatchRunner) -> None:
        self.runner, self._match_views = runner, MatchViews(runner, self.has_screen)
        view = runner.session.view_for(None)
        self._unrevealed = Unrevealed(view) if self.has_screen and not view.team else None
        runner.listeners.insert(0, self._follow)
        runner.session.note_away(self.lobby.away())
        self.changed()

    def back_to_lobby(self) -> None:
        """Keeps the seats, except those of guests who have left."""
        lobby = self.lobby
        if self.runner is not None:
            lobby.seats = list(self.runner.saved.match.seats)
        self.runner = self._match_views = self._unrevealed = None
        lobby.guests = [guest for guest in lobby.guests if not guest.left]
        lobby.keep_only(s for n, s in enumerate(lobby.seats) if not s.is_guest or lobby.guest_at(n))
        for guest in lobby.guests:
            guest.ready = not guest.away
            guest.wait_afresh(self._now())
        self.changed()

    def remove(self, seat: int) -> None:
        """In a match the seat stays, with its gems, and the table goes on without it."""
        if guest := self.lobby.guest_at(seat):
            self._unseat(guest, "sent_away")

    def go_on(self) -> bool:
        """Stops waiting for the away; in a match only if they alone hold it up. Returns whether it did."""
        if self.runner is None:
            away = [guest for guest in self.lobby.guests if guest.away]
            for guest in away:
                self._unseat(guest, "freed")
            return bool(away)
        view = self.view_for(None)
        # If all in a tie drop out, the first in turn order wins (D8). So that one goes last.
        for seat in dict.fromkeys([*reversed(view.tied), *view.missed]):
            if seat in view.missed:
                self.runner.ask(HOST, commands.GoOnWithout(seat))
        return bool(view.missed)

    def reveal(self, what: Reveal) -> None:
        if self._unrevealed is not None:
            self._unrevealed.reveal(what)
            self._publish()

    def close(self) -> None:
        """Tells the guests that the table is closing, and whether its match can be taken up again."""
        self.closed = "kept" if self.runner is not None and self.runner.unfinished else "ended"
        self._unrevealed = None
        self._publish()

    def changed(self) -> None:
        self._publish()
        for listener in list(self.listeners):
            listener()

    # Comings and goings

    def offer(self, key: str) -> JoinOffer:
        self.tick()
        offer = Admission(self._store, self.lobby, key, self.runner is not None).offer()
        if not offer.seated:
            self._newcomer_seen_at = self._now()
        over = self.runner is not None and not self.runner.unfinished
        return structs.replace(offer, over=over, again=self.has_screen)

    @property
    def has_newcomer(self) -> bool:
        """Whether a phone with no seat is waiting on the page for joining, and there is room for it."""
        return self._now() - self._newcomer_seen_at < AWAY_AFTER and not self.lobby.full

    def join(self, join: messages.Join) -> dict[str, str | int]:
        """The server has checked the code."""
        self.tick()
        tokens = {guest.device: guest.token for guest in self.lobby.guests}
        guest = Admission(self._store, self.lobby, join.key, self.runner is not None).admit(join)
        if not guest.secret:
            guest.change_token()
        if tokens.get(guest.device, guest.token) != guest.token:
            self.views.note_loss(tokens[guest.device], "moved")
        guest.heard_at = self._now()
        self._set_presence(guest, Presence.HERE)
        self._save_owners()
        self.changed()
        return {"token": guest.secret, "seat": self.lobby.seat_of(guest)}

    def hear(self, token: str, caught_up: bool = True) -> bool:
        """Notes that a request has arrived, and whether its device has sent all its moves (D23).

        Any thread may call this. If it returns True, `tick` should follow at once.
        """
        guest, runner = self._holder(token), self.runner
        if guest is None:
            return False
        guest.heard_at = self._now()
        # A device that comes back looks at the table before it sends what it holds.
        if caught_up and runner is not None and not guest.away:
            guest.caught_up_at = runner.now()
        return guest.away or (caught_up and guest.device in self._listening_for)

    def tick(self) -> None:
        """Notices silent guests and ends the waits that are over. The server calls it every second."""
        now = self._now()
        for guest in list(self.lobby.guests):
            if self.runner is None and not guest.freed_in(now):
                self._unseat(guest, "freed")
            elif (presence := guest.presence_at(now)) is not guest.presence:
                self._set_presence(guest, presence)
                self.changed()
        if self.runner is not None:
            self._pass_on_hearing(self.runner)
        if self._hold_up.seconds_left(now) == 0:
            self.go_on()
        if self._timed(now) != (self._goes_on_in, self._held_back):
            self.changed()

    def _set_presence(self, guest: Guest, presence: Presence) -> None:
        """Every change of presence passes here, so that the match follows it."""
        before, guest.presence = guest.presence, presence
        if self.runner is None or presence is before:
            return
        seat = self.lobby.seat_of(guest)
        self.runner.session.note_away(self.lobby.away())
        if presence is Presence.HERE:
            self.runner.ask(seat, commands.ComeBack())
        elif presence is Presence.LEFT:
            self.runner.ask(HOST, commands.GoOnWithout(seat))
        self.runner.advance()

    def _pass_on_hearing(self, runner: MatchRunner) -> None:
        """Tells the session up to when each phone has sent all its moves."""
        for guest in self.lobby.guests:
            runner.session.hear(self.lobby.seat_of(guest), guest.caught_up_at)
        if self._listening_for:
            runner.advance()

    def _unseat(self, guest: Guest, loss: Loss) -> None:
        """Whoever leaves a match may join it again. Those who are sent away may not."""
        lobby = self.lobby
        self.views.note_loss(guest.token, loss)
        guest.change_token()
        if self.runner is None:
            lobby.keep_only(seat for seat in lobby.seats if seat.device != guest.device)
        else:
            self._set_presence(guest, Presence.LEFT)
            if loss == "sent_away":
                lobby.guests.remove(guest)
            self._save_owners()
        self.changed()

    def _holder(self, token: str) -> Guest | None:
        return next((guest for guest in self.lobby.guests if guest.token == token), None)

    def _note_owners(self) -> None:
        guests = {self.lobby.seat_of(guest): guest for guest in self.lobby.guests}
        self.hosting.keys = {seat: guest.key for seat, guest in guests.items()}
        self.hosting.first_keys = {seat: guest.first_key for seat, guest in guests.items()}
        self.hosting.tokens = {seat: guest.token for seat, guest in guests.items() if not guest.left}

    def _save_owners(self) -> None:
        if self.runner is not None:
            self._note_owners()
            self.runner.keep()

    # Acts

    def act(self, token: str, act: messages.Act) -> None:
        guest = self._holder(token)
        if guest is None:
            raise self.views.no_seat(token)
        if isinstance(act, messages.LeaveAct):
            self._unseat(guest, "left")
        elif isinstance(act, messages.AnotherWayAct):
            guest.another_way = act.wanted
            self._note_another_way(guest)
            self._publish()
        elif isinstance(act, messages.AwayAct):
            guest.heard_at = min(guest.heard_at, self._now() - AWAY_AFTER - 0.001)
            self.tick()
        elif isinstance(act, messages.GoOnAct):
            if not self.go_on():
                raise Refusal(CONFLICT, "D15: the table is not held up by the away alone")
        elif self.runner is None:
            self._act_in_lobby(guest, act)
        else:
            self._act_in_match(self.runner, self.lobby.seat_of(guest), act)

    def _note_another_way(self, guest: Guest) -> None:
        """Stores the guest's setting. A guest is no player until the first deal."""
        players, seat = self._store.players, self.lobby.seats[self.lobby.seat_of(guest)]
        if player := players.by_id(seat.player):
            players.offer_another_way(player.name, guest.another_way)

    def _act_in_lobby(self, guest: Guest, act: messages.Act) -> None:
        if isinstance(act, messages.ReadyAct | messages.NotReadyAct):
            guest.ready = isinstance(act, messages.ReadyAct)
        else:
            seats, seat = self.lobby.seats, self.lobby.seat_of(guest)
            seats[seat] = changed_by(act, seats[seat])
        self.changed()

    def _act_in_match(self, runner: MatchRunner, seat: int, act: messages.Act) -> None:
        self._pass_on_hearing(runner)
        if runner.due == 0:
            runner.advance()
        perform(act, runner, seat)
        if isinstance(act, messages.HintAct) and self._match_views is not None:
            self._match_views.give_hint(seat)
            self._publish()

    # Views

    def _follow(self, events: list[Event]) -> None:
        if events:
            self._publish()

    def _publish(self) -> None:
        now = self._now()
        lobby, missed = self.lobby, False
        self._listening_for = ()
        if self.runner is not None:
            state = self.runner.session.state
            timed_out = set(state.match.round.waiting).difference(state.builders, state.calls)
            self._listening_for = {lobby.seats[seat].device for seat in timed_out}
            missed = bool(lobby.away() and self.view_for(None).missed)
            if self._unrevealed is not None and (self._held_back or not state.match.in_round):
                self._unrevealed.follow(self.view_for(None), now)
        self._hold_up.note(missed, now)
        self._goes_on_in, self._held_back = self._timed(now)
        lobby.frees_in = self._goes_on_in if self.runner is None else None
        self.views.post(dict(self._guests_views()))

    def _timed(self, now: float) -> tuple[int | None, Reveal | None]:
        """The seconds until the table goes on without the away, and what phones must not show yet."""
        if self.runner is None:
            return min((guest.freed_in(now) for guest in self.lobby.guests if guest.away), default=None), None
        if (left := self._hold_up.seconds_left(now)) is not None:
            left = math.ceil(min(left, max(self.runner.session.gives_up_at - self.runner.now(), 0)))
        return left, self._unrevealed.held_back(now) if self._unrevealed else None

    def _guests_views(self) -> Iterator[tuple[str, PostedView]]:
        """Each guest's token and view."""
        lobby, closed = self.lobby, self.closed
        seats = [lobby.seat_of(guest) for guest in lobby.guests]
        if self.runner is None or self._match_views is None:
            for guest, seat in zip(lobby.guests, seats, strict=True):
                data = structs.replace(lobby_data(lobby, seat, closed), another_way=guest.another_way)
                yield guest.token, PostedView(data, 0.0, lobby.rules.hourglass)
            return
        for guest, view in zip(lobby.guests, self.runner.session.views_for(seats), strict=True):
            marked = self._with_absences(view)
            yield guest.token, self._match_views.posted(marked, self._held_back, closed, guest.another_way)
