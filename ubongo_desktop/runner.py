"""A match under way: its session, with all that happens stored before anyone is told."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date

from .model.cards.games import TEAM, Game
from .model.luck import Luck
from .model.play.attempt import Attempt
from .model.play.commands import Command, Reseat
from .model.play.devices import is_here
from .model.play.events import Dealt, Event, Moved, Refused, Replayed, SandRanOut, TurnEnded, Won
from .model.play.match import Match, Rules, Seat
from .model.play.session import Session
from .model.play.state import Phase
from .model.play.team import TeamMatch, first_step
from .model.play.team_session import TeamSession
from .model.skill.start import Start
from .storage.records import attempts, keepsakes, players, results
from .storage.safety.connections import Change
from .storage.saving import saves
from .storage.saving.saves import SavedMatch
from .storage.saving.teams import record_key
from .storage.store import Store

# Seconds between two saves of the clocks while sand runs.
_SAVE_EVERY = 1.0


def new_match(
    store: Store, seats: Sequence[Seat], rules: Rules, game: Game, luck: Luck, today: date
) -> SavedMatch:
    if game is TEAM:
        ages = [store.players.named(seat.name).start or seat.start for seat in seats]
        small = [index for index, age in enumerate(ages) if age is Start.SMALL]
        step = first_step([store.ratings.pace(seat, today) for seat in seats])
        people = tuple(replace(seat, real=False, box_cards=False) for seat in seats)
        return SavedMatch(
            TeamSession.first(TeamMatch(people, rules, store.pile(game), luck, step, small)), game
        )
    match = Match(tuple(seats), rules, store.pile(game), luck, store.ratings.at_table(seats, today))
    return SavedMatch(Session.begin(match), game)


class MatchRunner:
    """The window and `ubongo host` both play through this. Its owner calls `advance` when `due` says."""

    def __init__(
        self, store: Store, saved: SavedMatch, now: Callable[[], float], today: Callable[[], date]
    ) -> None:
        self.saved, self.session = saved, saved.session
        self.listeners: list[Callable[[list[Event]], None]] = []
        self._store, self.now, self._today = store, now, today
        self._stored_at, self._ended = now(), False
        # Solutions seen in a check are stored after it, or the solves that it confirms would count as helped.
        self._seen_in_check = Change()
        store.ownership.claim(saved.id)
        if isinstance(saved.match, TeamMatch):
            saved.match.record = store.settings.get(record_key(saved.match), 0)

    @property
    def due(self) -> float | None:
        """In how many seconds `advance` is wanted."""
        deadline = self.session.next_deadline
        return (
            None if deadline is None else max(min(deadline, self._stored_at + _SAVE_EVERY) - self.now(), 0.0)
        )

    @property
    def unfinished(self) -> bool:
        """Whether the match could be taken up again."""
        return not (self.session.match.over or self._ended)

    def seconds(self, seat: int | None) -> float:
        """The seat's clock at this very moment. Nothing is advanced, so nothing is reported."""
        return self.session.seconds(seat, self.now())

    def advance(self) -> None:
        self._tell(self.session.advance(self.now()))

    def ask(self, seat: int | None, command: Command, late_by: float = 0.0) -> Refused | None:
        """`late_by` is how long ago it was meant, for a piece that went down with the last grain."""
        events = self.session.handle(seat, command, self.now() - late_by)
        refused = next((event for event in events if isinstance(event, Refused)), None)
        if isinstance(command, Reseat) and not refused and (name := self._name(command.seat)):
            self._store.players.allow_hints(name, command.hints)
        self._tell(events)
        return refused

    def show_solution(self, seat: int, device: int) -> None:
        """Notes that everyone at the device sees a solution of that seat's task."""
        match, change = self.session.match, Change()
        for _, other, name in self._players():
            if other.device == device or (is_here(device) and not other.is_guest):
                change += attempts.solution_seen(name, match.round.task(seat), self._today())
        if self.session.state.phase is Phase.CHECK:
            self._seen_in_check += change
        else:
            self._store.database.write(change)

    def keep(self) -> None:
        if self.unfinished:
            self._store.database.write(saves.saved_whole(self.saved))

    def end(self) -> None:
        """Ends the match for good. The turns under way are stored as attempts, and gems stay won."""
        state, change = self.session.state, saves.discarded(self.saved)
        self._ended = True
        if isinstance(state.match, TeamMatch):
            self._store.database.write(self._change(SandRanOut()))
            return
        for seat in state.under_way:
            change += self._attempted(seat, state.match.round.number, state.turns[seat].attempt)
        if state.match.winner is None:
            for seat, _, name in self._players():
                change += keepsakes.awarded(name, f"match {self.saved.id}", state.match.gems(seat))
        self._store.database.write(change)

    def _tell(self, events: list[Event]) -> None:
        events = [event for event in events if not isinstance(event, Refused)]
        self._write(events)
        for listener in list(self.listeners):
            listener(events)

    def _write(self, events: list[Event]) -> None:
        database, saved, now = self._store.database, self.saved, self.now()
        if lasting := [event for event in events if not isinstance(event, Moved | Replayed)]:
            change = [statement for event in lasting for statement in self._change(event)]
            if self.session.state.phase is not Phase.CHECK:
                change, self._seen_in_check = change + self._seen_in_check, Change()
            database.write(change + ([] if saved.match.over else saves.saved_whole(saved)))
        elif any(isinstance(event, Moved) for event in events) or now >= self._stored_at + _SAVE_EVERY:
            database.write_if_free(saves.saved_turn(saved))
        else:
            return
        self._stored_at = now

    def _change(self, event: Event) -> Change:
        """What the event adds to the records."""
        match, game, change = self.session.match, self.saved.game, Change()
        if isinstance(event, TurnEnded):
            return self._attempted(event.seat, event.round, event.attempt)
        if isinstance(event, SandRanOut) and isinstance(match, TeamMatch):
            if len(match.built) > self._store.settings.get(key := record_key(match), 0):
                self._store.settings.set(key, len(match.built))
            return saves.discarded(self.saved)
        if isinstance(event, Won):
            for index, _, name in self._players():
                change += results.match_ended(name, match, index, game.key, self._today())
            return change + saves.discarded(self.saved)
        if isinstance(event, Dealt) and game.recipes:
            for index, seat, name in self._players():
                if index in match.round.cards and not seat.box_cards:
                    change += players.meeting(name, game.key, seat.level, match.round.task(index))
        return change

    def _attempted(self, seat: int, round: int, attempt: Attempt) -> Change:
        match, name = self.session.match, self._name(seat)
        if not name or match.seats[seat].box_cards or not attempt.seconds + len(attempt.moves):
            return []
        where = (self.saved.game.key, match.seats[seat].level, results.Mode.MATCH, self._today())
        key = f"{match.luck.seed}/{round}/{seat}"
        return self._store.attempts.stored(
            attempts.AttemptRecord(name, attempt, *where, key, hands=match.seats[seat].hands)
        )

    def _players(self) -> list[tuple[int, Seat, str]]:
        """Each seat that has a player: its index, itself, and the player's present name."""
        seats = enumerate(self.session.match.seats)
        return [(index, seat, name) for index, seat in seats if (name := self._name(index))]

    def _name(self, seat: int) -> str:
        """The player's present name. A rival has none, and nor has a player who was removed."""
        player = self._store.players.by_id(self.session.match.seats[seat].player)
        return player.name if player else ""
