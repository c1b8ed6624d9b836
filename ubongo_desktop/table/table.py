"""What every table has: one clock, one pause, the question before leaving, and its input."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial

from ..model.play.devices import PADS
from ..station.intents import Do, Intent
from .building.builder import Builder
from .clock import Stopwatch
from .offers import Choice, Offers
from .phrases import Words, phrase
from .picture import SAND_BEAT, Picture, Sheet, Tip
from .services import Services

SHOW_BEAT = 1 / 20  # seconds between two pictures while a replay or a count runs
Exit = Callable[[], object]


def soonest(*waits: float | None) -> float | None:
    return min((wait for wait in waits if wait is not None), default=None)


def until_beat(seconds: float, beat: float = SAND_BEAT) -> float:
    """Beats fall on a clock's whole seconds, so that its digits change on time."""
    return beat - seconds % beat


class Table(ABC):
    """Whoever runs a table calls `advance` when `due` says, and draws its `picture` after every call.

    All that a table does in time follows from `now`, which stands still while the table is `held`.
    So a pause, a question or another screen stops the sand, a replay and a cheer alike.
    """

    leave_question: Words = ""  # if there is one, the game can be kept or ended

    def __init__(self, services: Services, leave: Exit) -> None:
        self.services, self.store, self._leave = services, services.store, leave
        self.now = 0.0
        self.paused = self.leaving = self.hidden = self.closed = False
        self._stopwatch = Stopwatch(services.clock)
        self._was_held = False

    # What each kind of table fills in

    @property
    @abstractmethod
    def players(self) -> list[str]:
        """Those who sit at this computer, in the order of their seats."""

    @property
    def builders(self) -> Mapping[int, Builder]:
        """By the number of their station in the picture."""
        return {}

    @property
    def is_timed(self) -> bool:
        """Whether somebody's clock runs, or would if the table were not held."""
        return False

    @property
    def _time_matters(self) -> bool:
        """If so, the table pauses after the machine has slept or hung. Otherwise it just goes on."""
        return True

    @property
    def is_busy(self) -> bool:
        """Whether anybody at this computer has a card before them. If not, a pad works the buttons."""
        return bool(self.builders)

    @abstractmethod
    def _advance(self) -> None:
        """Brings the table's own state up to `now`."""

    @abstractmethod
    def _due(self) -> float | None: ...

    @abstractmethod
    def _paint(self, offers: Offers) -> Picture: ...

    @abstractmethod
    def _obey(self, device: int, intent: Intent) -> None: ...

    def _pause_sheet(self, offers: Offers) -> Sheet:
        return self._plain_pause(offers, self._paint(Offers()).title)

    def _keep(self) -> None:  # noqa: B027
        """The player leaves, and may come back to this game."""

    def _end(self) -> None:  # noqa: B027
        """The player leaves, and ends this game for good."""

    @property
    def seated_pads(self) -> list[int]:
        """The pads' numbers that seats hold, in the seats' order."""
        return [each.own for each in self.builders.values() if each.own is not None and each.own in PADS]

    def seat_for(self, pad: int) -> int | None:
        """For a pad with no seat: the device of a seat that has lost its pad, if there is one."""
        return None

    # Time

    @property
    def held(self) -> bool:
        return self.paused or self.leaving or self.hidden

    @property
    def due(self) -> float | None:
        """In how many seconds the table next changes by itself."""
        if self.held or self.closed:
            return None
        return soonest(self._due(), *(builder.due for builder in self.builders.values()))

    def advance(self) -> None:
        if self.closed:
            return
        self.now = self._stopwatch.read()
        lost_pads = [builder.follow_pads() for builder in self.builders.values()]
        self.paused |= any(lost_pads) or (self._stopwatch.slept and self._time_matters)
        if self.held and not self._was_held:
            for builder in self.builders.values():
                builder.station.rest()
        self._advance()
        self._was_held = self.held
        self._stopwatch.set(not self.held, self.is_timed)

    def without_sand(self, slow: Callable[[], object]) -> None:
        """For the first frame of a card, which can take long."""
        self._stopwatch.set(False)
        slow()
        self._stopwatch.set(not self.held, self.is_timed)

    # The picture, and what it offers

    def picture(self) -> Picture | Sheet:
        return self._shown(Offers())

    def _shown(self, offers: Offers) -> Picture | Sheet:
        if self.leaving:
            return self._question(offers)
        return self._pause_sheet(offers) if self.paused else self._paint(offers)

    def take(self, offer: str) -> bool:
        """False, with nothing done, if that is on offer no longer."""
        self.advance()
        self._shown(offers := Offers())
        if self.closed or offer not in offers.does:
            return False
        offers.does[offer]()
        self.advance()
        return True

    def obey(self, device: int, intent: Intent) -> bool:
        """True if it led to a move."""
        self.advance()
        moves = [(each.build, len(each.build.moves)) for each in self.builders.values()]
        if not (self.held or self.closed):
            self._obey(device, intent)
        return any(len(build.moves) != count for build, count in moves)

    def _wants_pause(self, intent: Intent, builder: Builder | None) -> bool:
        """Esc first empties the hand, and a pad's Start goes on while no clock runs."""
        holding = builder is not None and builder.station.hand is not None
        wanted = (intent is Do.PUT_BACK and not holding) or (intent is Do.PAUSE_OR_GO_ON and self.is_timed)
        return wanted or intent is Do.PAUSE

    # The pause

    def pause(self) -> None:
        self.advance()
        self.paused = True
        self.advance()

    def hide(self, hidden: bool) -> None:
        """While another screen lies over the table. A clock that ran waits for "Go on" afterwards."""
        if hidden != self.hidden:
            self.advance()
            self.hidden, self.paused = hidden, self.paused or (hidden and self.is_timed)
            self.advance()

    def look_away(self) -> None:
        """The window has gone out of sight."""
        if self.due is not None:
            self.pause()

    def lose_focus(self) -> None:
        """Pads are deaf while another window has the focus."""
        if any(device in PADS for device in self._devices()):
            self.look_away()

    def _devices(self) -> Iterable[int]:
        return [builder.device for builder in self.builders.values()]

    def _resume(self, then: Callable[[], object] = lambda: None) -> None:
        self.paused = False
        for builder in self.builders.values():
            builder.read_settings()
        self.advance()
        then()

    def _plain_pause(
        self, offers: Offers, above: Words, menu: Iterable[Choice] = (), text: Words = "", code: str = ""
    ) -> Sheet:
        #: "Go on": A button: go on after a pause.
        buttons = offers.row(Choice(phrase("Go on"), self._resume, "next"), self.leave_choice)
        at_work = [builder for _, builder in sorted(self.builders.items()) if builder.at_work]
        controls = (each.controls for each in at_work if each.device not in PADS)
        stopped = phrase("The clock has stopped. Go on when you are ready.")
        return Sheet(
            phrase("Paused"),
            text
            or (stopped if self.is_timed and self._time_matters else phrase("Go on when you are ready.")),
            buttons,
            buttons[0].id,
            above,
            tuple(offers.add(each._replace(do=partial(self._resume, each.do))) for each in menu),
            tuple(name for name in self.players if any(each.player == name for each in at_work)),
            code,
            tuple(replace(each, tips=frozenset(Tip)) for each in controls),
            is_pause=True,
        )

    # Leaving

    @property
    def leave_choice(self) -> Choice:
        #: A button: leave this game.
        return Choice(phrase("Leave"), self.leave, "leave")

    def leave(self) -> None:
        if self.leave_question:
            self.leaving = True
        else:
            self._go(self._keep)

    def _question(self, offers: Offers) -> Sheet:
        buttons = offers.row(
            #: A button: do not leave the game after all.
            Choice(phrase("Stay"), partial(setattr, self, "leaving", False)),
            #: A button: leave the match or run, to go on another time.
            Choice(phrase("Keep it for later"), partial(self._go, self._keep), "leave"),
            #: A button: end the match or run for good.
            Choice(phrase("End it"), partial(self._go, self._end), "close"),
        )
        text = phrase("If you keep it, Continue on the home screen brings it back.")
        return Sheet(self.leave_question, text, buttons, buttons[0].id)

    def _go(self, last_thing: Callable[[], None]) -> None:
        last_thing()
        self.exit(self._leave)

    def exit(self, to: Exit) -> None:
        self.close()
        to()

    def close(self) -> None:
        """From now on the table does nothing."""
        self.closed = True
