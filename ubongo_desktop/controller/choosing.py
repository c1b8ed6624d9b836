"""Choosing a player or a rival, over whatever screen is there; and making or changing a player."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import count

from ..model.journey.ideas import Idea
from ..model.play.faces import Avatar, fresh_look, seat_avatar
from ..model.play.match import Seat
from ..model.play.names import fitted, known_as
from ..model.puzzle.card import LEVELS
from ..model.skill.start import Start
from ..storage.store import Store
from ..view.language import tr
from ..view.phrasing import default_name
from ..view.screens.players import ChooserScreen, LookScreen
from ..view.window import Window
from .who import known_players, last_player


def choose_player(window: Window, store: Store, current: str, chosen: Callable[[str], None]) -> None:
    """`chosen` gets the name, once the screen beneath is back."""
    _offer(window, store, store.players.looks() | {current: store.players.look_of(current)}, current, chosen)


def welcome_player(window: Window, store: Store, made: Callable[[str], None]) -> None:
    """Makes the very first player."""
    screen = _edit(window, store, {}, None, made)
    screen.title.setText(tr("Welcome to Ubongo!"))
    screen.land = Idea.STANDING


def choose_another(window: Window, store: Store, player: str, chosen: Callable[[str], None]) -> None:
    """Who shall get something of that player's."""
    screen = _offer(window, store, store.players.looks(), None, chosen, [player])
    #: "It" is a card, given to another player.
    screen.title.setText(tr("Who is it for?"))


def choose_seat(
    window: Window, store: Store, seats: Sequence[Seat | None], index: int, chosen: Callable[[Seat], None]
) -> None:
    """Who shall sit at that place of the table."""
    here = seats[index]
    person = here if here and here.is_person else None
    others = [seat for place, seat in enumerate(seats) if seat and seat.is_person and place != index]
    me = others[0] if others else Seat(last_player(store).name, last_player(store).level)

    only_here = person is not None and person.hints and not store.players.named(person.name).hints

    def seat_person(name: str) -> None:
        level = known_players(store).get(name, LEVELS[0])
        chosen(person if person and name == person.name else seated(store, Seat(name, level)))

    def keep_seat(name: str) -> None:
        # A new age may have changed the player's hints. Only those ticked for this seat alone are kept.
        chosen(seated(store, replace(person or me, name=name, hints=only_here)))

    def seat_rival(strength: int, matched: bool) -> None:
        window.uncover()
        chosen(Seat("", here.level if here and not matched else me.level, strength, matched=matched))

    people = store.players.looks() | _looks(seats)
    current, taken = person.name if person else None, [seat.name for seat in others]
    screen = _offer(window, store, people, current, seat_person, taken, rivals=True, changed=keep_seat)
    screen.chose_rival.connect(seat_rival)


def seated(store: Store, seat: Seat) -> Seat:
    """The seat with its player's hints, and the look that they have chosen, if any."""
    player = store.players.named(seat.name)
    seat = replace(seat, hints=seat.hints or player.hints)
    return replace(seat, face=player.face, colour=player.colour) if player.face else seat


def free_name(names: Collection[str], place: int = 0) -> str:
    """A name such as "Player 2" that nobody has, for somebody who has typed none."""
    return next(name for name in map(default_name, count(place)) if known_as(name, names) not in names)


def _looks(seats: Sequence[Seat | None]) -> dict[str, Avatar]:
    return {seat.name: seat_avatar(seat) for seat in seats if seat and seat.is_person}


def _offer(
    window: Window,
    store: Store,
    people: Mapping[str, Avatar],
    current: str | None,
    chosen: Callable[[str], None],
    taken: Collection[str] = (),
    rivals: bool = False,
    changed: Callable[[str], None] | None = None,
) -> ChooserScreen:
    """`changed` is told in place of `chosen` when the current player gets another name, picture or age."""

    def finish(name: str, tell: Callable[[str], None] = chosen) -> None:
        window.uncover()
        tell(name)

    screen = ChooserScreen(people, current, taken, rivals)
    screen.chose.connect(lambda name: finish(name))
    screen.asked_new.connect(lambda: _edit(window, store, people, None, finish))
    screen.asked_change.connect(
        lambda: _edit(window, store, people, current, partial(finish, tell=changed or chosen))
    )
    window.show_over(screen)
    return screen


def _edit(
    window: Window, store: Store, people: Mapping[str, Avatar], old: str | None, done: Callable[[str], None]
) -> LookScreen:
    """With no `old` name it makes a new player."""
    players, others = store.players, [name for name in people if name != old]
    placeholder = free_name(others) if old is None else old

    def finish() -> None:
        typed = screen.name.text()
        name = old if typed == old else fitted(typed) or placeholder
        if name != old and known_as(name, others) in others:
            screen.problem.setText(tr("Somebody else has that name already."))
            return
        if old is not None and old != name:
            players.rename(old, name)
        players.dress(name, screen.look)
        if (age := screen.start.value) and age is not players.named(name).start:
            players.set_age(name, age)
        window.uncover()
        done(name)

    if old is None:
        screen = LookScreen(tr("New player"), "", placeholder, fresh_look(people.values()), Start.CHILD)
    else:
        # A stand-in such as "Player 1" is there to be typed over.
        typed = old if old in known_players(store) else ""
        age = players.named(old).start
        screen = LookScreen(tr("Name, picture and age"), typed, placeholder, people[old], age)
    screen.done.connect(finish)
    window.show_over(screen)
    screen.name.setFocus()
    screen.name.selectAll()
    return screen
