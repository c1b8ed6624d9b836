"""A table that guests can join: their requests become seats and commands, and each change new views.

It belongs to one thread, that of the store. The server reaches it only through that thread.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Protocol

from msgspec import structs

from ..model.cards.games import Game
from ..model.play import commands
from ..model.play.commands import HOST
from ..model.play.events import Event
from ..model.play.faces import avatar_of, fresh_look, seat_avatar
from ..model.play.match import Rules, Seat
from ..model.play.names import clean_name, known_as, name_key, told_apart
from ..model.play.views import Stage, View
from ..model.puzzle.build import Clear, Lift, Move, Place, Redo, Undo
from ..model.puzzle.card import Task
from ..model.puzzle.geometry import Cube
from ..model.puzzle.pieces import Placement
from ..model.solver import solutions
from ..model.solver.hints import advise
from ..runner import MatchRunner
from ..storage.saving.saves import Hosting, SavedMatch
from ..storage.store import Store
from . import messages
from .guest_view import GuestHint, Placed
from .lobby import Guest, Lobby, new_code, new_token
from .messages import CONFLICT, FORBIDDEN, MALFORMED, Refusal
from .posted_views import PostedView, PostedViews
from .view_data import hint_data, lobby_data, match_data, placed_data

_PLAIN_MOVES: dict[type, Move] = {
    messages.UndoAct: Undo(),
    messages.RedoAct: Redo(),
    messages.ClearAct: Clear(),
}


class Dealer(Protocol):
    def __call__(self, seats: Sequence[Seat], rules: Rules, game: Game) -> SavedMatch: ...


class Room:
    """`listeners` hear of changes to the seats and to who is away. The match has listeners of its own."""

    def __init__(self, store: Store, lobby: Lobby, hosting: Hosting | None = None) -> None:
        self.lobby, self._store = lobby, store
        self.hosting = hosting or Hosting(new_code(), 0, {})
        self.views = PostedViews(self.hosting.sittings)
        self.runner: MatchRunner | None = None
        self.listeners: list[Callable[[], None]] = []
        self._hints: dict[int, tuple[tuple[int, int], GuestHint]] = {}
        self._solutions: dict[int, tuple[Task, list[Placed]]] = {}

    @classmethod
    def of(cls, store: Store, saved: SavedMatch) -> Room:
        """The table of a kept match, whose guests' tokens still hold. It waits for `play`."""
        hosting, match = saved.hosting, saved.match
        assert hosting is not None
        hosting.sittings += 1
        seats = dict(enumerate(match.seats))
        wants = store.players.wants_another_way
        guests = [
            Guest(seats[n].device, token, away=True, another_way=wants(seats[n].name))
            for n, token in hosting.tokens.items()
            if n in seats
        ]
        return cls(store, Lobby(match.rules, saved.game, len(seats), list(match.seats), guests), hosting)

    def view_for(self, seat: int | None) -> View:
        """The session's, with who is away."""
        assert self.runner is not None
        view, away = self.runner.session.view_for(seat), self.lobby.away()
        seats = (
            replace(each, away=True, removed=self.lobby.guest_at(index) is None) if index in away else each
            for index, each in enumerate(view.seats)
        )
        return replace(view, seats=tuple(seats)) if away else view

    # The host

    def deal(self, dealer: Dealer) -> SavedMatch:
        """Only now do guests become players, so that a mistyped name leaves nothing behind."""
        lobby, players = self.lobby, self._store.players
        for seat in lobby.seats:
            if seat.is_person:
                players.dress(seat.name, seat_avatar(seat))
        lobby.seats = [players.enrolled(seat) if seat.is_person else seat for seat in lobby.seats]
        for guest in lobby.guests:
            self._note_another_way(guest)
        saved = dealer(lobby.seats, lobby.rules, lobby.game)
        saved.hosting = self.hosting
        self._note_tokens()
        return saved

    def play(self, runner: MatchRunner) -> None:
        self.runner, self._hints, self._solutions = runner, {}, {}
        runner.listeners.insert(0, self._follow)
        self.changed()

    def back_to_lobby(self) -> None:
        """With the same people, but for those who have gone."""
        lobby = self.lobby
        if self.runner is not None:
            lobby.seats = list(self.runner.saved.match.seats)
        self.runner = None
        lobby.guests = [guest for guest in lobby.guests if not guest.left]
        lobby.keep_only(s for n, s in enumerate(lobby.seats) if not s.is_guest or lobby.guest_at(n))
        for guest in lobby.guests:
            guest.ready = not guest.away
        self.changed()

    def remove(self, seat: int) -> None:
        """In a match the seat stays, with its gems, and the table goes on without it."""
        lobby = self.lobby
        if self.runner is None:
            lobby.keep_only(each for index, each in enumerate(lobby.seats) if index != seat)
        else:
            lobby.guests = [guest for guest in lobby.guests if guest is not lobby.guest_at(seat)]
            self._note_tokens()
            self.runner.ask(HOST, commands.GoOnWithout(seat))
            self.runner.keep()
        self.changed()

    def changed(self) -> None:
        self._publish()
        for listener in list(self.listeners):
            listener()

    # Guests

    def join(self, join: messages.Join) -> dict[str, str | int]:
        """The server has checked the code."""
        lobby, name = self.lobby, clean_name(join.name)
        if not name:
            raise Refusal(MALFORMED, "a name is needed", "name")
        named = (
            each for each in lobby.guests if name_key(lobby.seats[lobby.seat_of(each)].name) == name_key(name)
        )
        if guest := next((each for each in named if each.away), None):
            guest.token = new_token()  # on another phone, or in a browser that forgot its seat
            self._note_tokens()
            self._welcome(guest)
            if self.runner is not None:
                self.runner.keep()
        elif self.runner is not None:
            raise Refusal(CONFLICT, "the match has begun", "started")
        elif lobby.full:
            raise Refusal(CONFLICT, "every seat is taken", "full")
        else:
            seat = self._new_seat(name, join, lobby.free_device())
            guest = Guest(seat.device, another_way=self._store.players.wants_another_way(seat.name))
            lobby.seats.append(seat)
            lobby.guests.append(guest)
        self.changed()
        return {"token": guest.token, "seat": lobby.seat_of(guest)}

    def act(self, token: str, act: messages.Act) -> None:
        guest = self._guest(token)
        seat = self.lobby.seat_of(guest)
        if isinstance(act, messages.LeaveAct):
            self._leave(guest, seat)
        elif isinstance(act, messages.AnotherWayAct):
            guest.another_way = act.wanted
            self._note_another_way(guest)
            self._publish()
        elif self.runner is None:
            self._act_in_lobby(guest, seat, act)
        else:
            self._act_in_match(self.runner, seat, act)

    def heard_from(self, token: str, here: bool) -> None:
        for guest in self.lobby.guests:
            if guest.token == token and guest.away == here:
                guest.away = True
                if here:
                    self._welcome(guest)
                self.changed()

    def _guest(self, token: str) -> Guest:
        if guest := next((each for each in self.lobby.guests if each.token == token), None):
            return guest
        raise Refusal(FORBIDDEN, "that token has no seat here", "removed")

    def _welcome(self, guest: Guest) -> None:
        guest.away = guest.left = False
        if self.runner is not None:
            self.runner.ask(self.lobby.seat_of(guest), commands.ComeBack())

    def _new_seat(self, name: str, join: messages.Join, device: int) -> Seat:
        known = self._store.players.looks()
        seated = (seat.name for seat in self.lobby.seats if seat.is_person)
        name = told_apart([*seated, known_as(name, known)], known)[-1]
        usual = known.get(name) or fresh_look([seat_avatar(seat) for seat in self.lobby.seats])
        look = avatar_of(name, join.face or usual.face, join.colour or usual.colour)
        return Seat(name, join.level, device=device, face=look.face, colour=look.colour)

    def _note_tokens(self) -> None:
        self.hosting.tokens = {self.lobby.seat_of(guest): guest.token for guest in self.lobby.guests}

    def _note_another_way(self, guest: Guest) -> None:
        """H17. A guest is no player until the first deal."""
        players, seat = self._store.players, self.lobby.seats[self.lobby.seat_of(guest)]
        if player := players.by_id(seat.player):
            players.offer_another_way(player.name, guest.another_way)

    def _leave(self, guest: Guest, seat: int) -> None:
        """In a match they can join again by their name."""
        if self.runner is None:
            self.remove(seat)
        else:
            guest.away, guest.left, guest.token = True, True, new_token()
            self._note_tokens()
            self.runner.ask(HOST, commands.GoOnWithout(seat))
            self.changed()

    def _act_in_lobby(self, guest: Guest, seat: int, act: messages.Act) -> None:
        seats = self.lobby.seats
        if isinstance(act, messages.ReadyAct):
            guest.ready = True
        elif isinstance(act, messages.LookAct):
            look = avatar_of(seats[seat].name, act.face, act.colour)
            seats[seat] = replace(seats[seat], face=look.face, colour=look.colour)
        else:
            raise Refusal(CONFLICT, "the match has not begun")
        self.changed()

    def _act_in_match(self, runner: MatchRunner, seat: int, act: messages.Act) -> None:
        command: commands.Command
        match act:
            case messages.ReadyAct(round=round):
                if round in (None, runner.saved.match.round.number):
                    # Saying it twice, or when it is not needed, does no harm.
                    runner.ask(seat, commands.ComeBack())
                    runner.ask(seat, commands.Ready(round))
                    return
                command = commands.Ready(round)
            case messages.MoveAct():
                runner.advance()
                move = _move(act, runner.session.view_for(seat).seats[seat].task)
                command = commands.Play(act.round, move, act.seconds, act.after)
            case messages.GiveUpAct():
                command = commands.GiveUp(act.round)
            case messages.HintAct():
                command = commands.TakeHint(act.round)
            case messages.ComeBackAct():
                command = commands.ComeBack()
            case _:
                raise Refusal(CONFLICT, "the match has begun")
        if refused := runner.ask(seat, command):
            raise Refusal(CONFLICT, str(refused.why))
        if isinstance(act, messages.HintAct):
            self._give_hint(runner.session.view_for(seat), seat)

    def _give_hint(self, view: View, seat: int) -> None:
        own = view.seats[seat]
        if own.task is not None and (advice := advise(own.task, own.placements)):
            self._hints[seat] = (view.round, len(own.moves)), hint_data(advice)
            self._publish()

    # Views

    def _follow(self, events: list[Event]) -> None:
        if events:
            self._publish()

    def _publish(self) -> None:
        self.views.post({guest.token: self._notice(guest) for guest in self.lobby.guests})

    def _notice(self, guest: Guest) -> PostedView:
        lobby, runner, seat = self.lobby, self.runner, self.lobby.seat_of(guest)
        if runner is None:
            data = structs.replace(lobby_data(lobby, seat), another_way=guest.another_way)
            return PostedView(data, 0.0, lobby.rules.hourglass)
        view = self.view_for(seat)
        asked_at, hint = self._hints.get(seat, (None, None))
        data = structs.replace(
            match_data(view),
            match=runner.saved.id,
            hint=hint if view.card and asked_at == (view.round, len(view.seats[seat].moves)) else None,
            solution=self._solution(runner, view, seat),
            another_way=guest.another_way,
        )
        return PostedView(data, max(view.seconds, runner.seconds(seat)), view.sand_ends_at)

    def _solution(self, runner: MatchRunner, view: View, seat: int) -> list[Placed] | None:
        """For a seat that did not solve, once the round is over."""
        own = view.seats[seat]
        if not view.round_is_over or own.task is None or own.stage is Stage.SOLVED:
            return None
        if seat not in self._solutions or self._solutions[seat][0] != own.task:
            self._solutions[seat] = own.task, placed_data(next(solutions(own.task)))
            runner.show_solution(seat, own.seat.device)
        return self._solutions[seat][1]


def _move(act: messages.MoveAct, task: Task | None) -> Move:
    if not isinstance(act, messages.PlaceAct | messages.LiftAct):
        return _PLAIN_MOVES[type(act)]
    if task is None:
        raise Refusal(CONFLICT, "D2: that seat's sand is not running")
    piece = next((each for each in task.pieces if each.name == act.piece), None)
    if piece is None:
        raise Refusal(CONFLICT, f"R2: the task's pieces are {', '.join(task.names)}")
    if isinstance(act, messages.LiftAct):
        return Lift(piece)
    if len(act.cubes) != piece.size:
        raise Refusal(CONFLICT, f"R1: {piece.name} has {piece.size} cubes")
    return Place(Placement(piece, frozenset(Cube(*cube) for cube in act.cubes)))
