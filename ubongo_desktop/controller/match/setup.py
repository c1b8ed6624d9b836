"""Set-up, which remembers the last table."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from ...model.cards.games import DECK, EVEN_RACE, MATCH_GAMES
from ...model.errors import UbongoError
from ...model.luck import Luck
from ...model.play.faces import fresh_look, seat_avatar
from ...model.play.match import MOST_SEATS, Match, Rules, Seat
from ...model.play.odds import of_unlike_pace, strength_like
from ...model.play.seating import TablePlan
from ...model.skill.ranks import rank
from ...view import pace_words
from ...view.language import tr
from ...view.screens.match.setup import SetupScreen
from ...view.screens.message import Action
from ..choosing import change_seat, choose_seat, free_name, seated
from ..shell import Shell
from .match import MatchController


def start_unnamed(shell: Shell, plan: TablePlan) -> None:
    """The first person is whoever last played here, and the others get names such as "Player 2"."""
    seats, players = list(plan.seats), shell.store.players
    first = next(place for place, seat in enumerate(seats) if seat.is_person)
    seats[first] = replace(seats[first], name=shell.who.name)
    seats = list(_named(shell, seats))
    for seat in seats:
        if seat.is_person:
            players.dress(seat.name, seat_avatar(seat))
    seats = [players.enrolled(seat) if seat.is_person else seat for seat in seats]
    MatchController.start(shell, seats, plan.rules, plan.game)


def _named(shell: Shell, seats: Iterable[Seat]) -> tuple[Seat, ...]:
    """Everybody gets a name of their own; and a face of their own, unless they have chosen one."""
    listed = list(seats)
    for place, seat in enumerate(listed):
        if not seat.is_person:
            continue
        before = [each for each in listed[:place] if each.is_person]
        if not isinstance(seat.name, str) or seat.name in ("", *(each.name for each in before)):
            seat = replace(seat, name=free_name([str(each.name) for each in listed], place))
        seat, looks = seated(shell, seat), [seat_avatar(each) for each in before]
        look = seat_avatar(seat)
        if not seat.face and any(set(look) & set(other) for other in looks):
            look = fresh_look(looks)
        listed[place] = replace(seat, face=look.face, colour=look.colour)
    return tuple(listed)


class SetupController:
    def __init__(self, shell: Shell) -> None:
        self._shell, self._store = shell, shell.store
        shell.activity = self
        last = self._last_table()
        self._screen = screen = SetupScreen(
            replace(last, seats=_named(shell, last.seats)), shell.match_cards()
        )
        seating = screen.table
        seating.asked_who.connect(
            lambda place: choose_seat(shell, seating.seats, place, partial(self._sit, place))
        )
        seating.asked_look.connect(
            lambda place: change_seat(shell, seating.seats, place, partial(self._sit, place))
        )
        seating.changed.connect(self._seats_changed)
        screen.started.connect(self._start)
        screen.offer(Action(tr("Play together on phones"), self._open_table, "together"))
        self._people: list[str] = []
        # Those who chose the printed game when the even race was offered are not talked round again.
        self._declined = self._store.settings.get("even_declined", False) and last.game is not EVEN_RACE
        self._unlike = False
        self._wanted_even = screen.rules.even
        self._seats_changed()
        screen.rules.race_changed.connect(self._race_changed)
        shell.show(screen, shell.go_home)

    def _last_table(self) -> TablePlan:
        stored = self._store.settings.get("table", dict[str, Any]())
        try:
            seats = tuple(Seat(**seat) for seat in stored["seats"])
            plan = TablePlan(seats, Rules(**stored["rules"]), MATCH_GAMES[stored["game"]])
            Match(plan.seats, plan.rules, self._store.pile(DECK), Luck(0))
        except (KeyError, TypeError, UbongoError):
            return TablePlan((Seat(self._shell.who.name, self._shell.who.level), Seat("", 1)), Rules(), DECK)
        return plan

    def _sit(self, place: int, seat: Seat) -> None:
        self._screen.table.sit(place, seat)
        self._screen.first.setFocus()

    def _seats_changed(self) -> None:
        seating, rules = self._screen.table, self._screen.rules
        seating.show_notes([self._rank_of(seat) for seat in seating.taken])
        people = [seat.name for seat in seating.taken if seat.is_person]
        if people == self._people:
            return
        self._people = people
        ratings = [self._store.ratings.pace(seat) for seat in seating.taken if seat.is_person]
        self._unlike = of_unlike_pace(ratings)
        rules.suit_pace(ratings)
        rules.put_first(even=self._unlike)
        wanted, declined = self._wanted_even, self._declined
        rules.race.choose(wanted or (self._unlike and not declined))
        self._wanted_even, self._declined = wanted, declined  # that was no choice of theirs
        for place, seat in enumerate(seating.seats):
            if seat and seat.matched and ratings:
                seating.sit(place, replace(seat, strength=strength_like(ratings[0])))

    def _rank_of(self, seat: Seat) -> str:
        held = rank(self._shell.rating_of(seat.name)) if seat.is_person else None
        return pace_words.rank_name(held) if held else ""

    def _race_changed(self, even: bool) -> None:
        self._wanted_even, self._declined = even, self._unlike and not even

    def _start(self, plan: TablePlan) -> None:
        MatchController.start(self._shell, self._settled(plan), plan.rules, plan.game)

    def _open_table(self) -> None:
        """The first person stays at the computer. The others are likely to come back on their phones."""
        from .lobby import open_table

        plan = self._screen.plan
        first = next((seat for seat in plan.seats if seat.is_person), None)
        seats = tuple(seat for seat in plan.seats if seat is first or not seat.is_person)
        open_table(
            self._shell, TablePlan(seats[: MOST_SEATS - 1], replace(plan.rules, youngest=0), plan.game)
        )

    def _settled(self, plan: TablePlan) -> list[Seat]:
        """Remembers the table, and gives its seats with their players in them."""
        settings, players, rules = self._store.settings, self._store.players, plan.rules
        seats = [
            {"name": s.name, "level": s.level, "strength": s.strength, "hints": s.hints, "matched": s.matched}
            for s in plan.seats
        ]
        kept = {
            "hourglass": rules.hourglass,
            "rounds": rules.rounds,
            "luck": rules.luck,
            "youngest": rules.youngest,
        }
        settings.set("table", {"seats": seats, "rules": kept, "game": plan.game.key})
        settings.set("even_declined", self._declined)
        for seat in plan.seats:
            if seat.is_person:
                players.dress(seat.name, seat_avatar(seat))
                players.allow_hints(seat.name, seat.hints)
                settings.set("player", settings.get("player", "") or seat.name)
        return [players.enrolled(seat) if seat.is_person else seat for seat in plan.seats]
