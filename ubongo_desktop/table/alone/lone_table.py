"""One builder with the table to themselves: what practice, runs, stops and challenges have in common."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date

from ...content import box
from ...model.cards.codes import task_code
from ...model.play.attempt import Attempt
from ...model.puzzle.build import Build, Move
from ...model.puzzle.card import Card
from ...station.intents import Do, Intent
from ...storage.records.attempts import AttemptRecord, solution_seen
from ...storage.records.results import Mode
from ...storage.safety.connections import Change
from ..building.builder import LAST_GRAIN, Builder, State
from ..building.miss import Miss
from ..offers import Choice, Offers
from ..phrases import Words, phrase, sentences
from ..picture import WARNING_SECONDS, Glass, Picture, Plate, Sand, Sheet
from ..replay import Pacemaker
from ..services import Services
from ..table import Exit, Table, until_beat

STUCK = 30  # seconds with no move, after which the hand points to "Hint" for those who cannot read
COUNTING_UP = Sand(0, 60, limits=False)


@dataclass(frozen=True)
class Exits:
    """`done` is taken when the last card is over, and `leave` when the player goes before that."""

    done: Exit
    leave: Exit


class LoneTable(Table):
    """A subclass calls `_deal` for each card, and fills in what it stores and says.

    If it `shows_miss`, an unsolved card stays on the table (D21). The player may then finish a copy of the
    build, which `counts` for nothing: no subclass hears of it.
    """

    heading: tuple[Words, Words] = ("", "")
    pacemaker: Pacemaker | None = None
    shows_solution = True  # whether "Show me" comes with the hints
    shows_miss = False
    miss: Miss | None = None
    counts = True

    def __init__(self, services: Services, player: str, exits: Exits) -> None:
        super().__init__(services, exits.leave)
        self.player, self._done, self._cards = player, exits.done, 0
        self._look = services.store.players.look_of(player)

    def _deal(
        self, card: Card, build: Build, seconds: float = 0.0, sand: Sand | None = None, hints: bool = True
    ) -> None:
        """`seconds` is what the clock reads as the card turns up."""
        self.builder = Builder(self.services, self, self.player, card, build, hints=hints, waits=sand is None)
        self.sand, self._began, self._second = sand, self.now - seconds, math.floor(seconds)
        self._cards, self._has_ended, self._card, self.miss = self._cards + 1, False, card, None

    # What a subclass fills in

    def _moved(self) -> None:
        """After each move but the last."""

    def _save(self) -> None:
        """After each move but the last, after each second, and at a pause."""

    def _ended(self) -> None:
        """At the very moment when the card is solved, given up or out of sand."""

    def _go_on(self) -> None:
        """After `_ended`, and after any cheering."""
        self.exit(self._done)

    def _allows_hint(self) -> bool:
        """Asked before every hint, and before "Show me"."""
        return True

    def _miss_choices(self) -> list[Choice]:
        """The first is the gold button."""
        return [self._onward_choice, self._finish_choice, Choice(phrase("Show me"), self._show_rest, "show")]

    def _finish(self) -> None:
        """Goes on from a miss, with no clock."""
        build, self.counts, self.pacemaker = self.builder.build, False, None
        self._deal(self._card, Build(build.task, build.moves, build.terms), self.seconds)

    def _instruction(self) -> Words:
        return ""

    def _own_choices(self) -> list[Choice]:
        """They come before the hints. The first choice stands beside the table, the rest in the pause."""
        return []

    def _show_me_choice(self) -> Choice:
        #: "Show me": A button: show the whole solution.
        return Choice(phrase("Show me"), self._show_me, "show", phrase("See the answer?"))

    def _stored(self, attempt: Attempt, game: str, level: int, mode: Mode, day: date | None = None) -> Change:
        """The change that stores an attempt at this card."""
        where = game, level, mode, day or self.services.clock.today()
        return self.store.attempts.stored(
            AttemptRecord(self.player, attempt, *where, hands=self.builder.hands)
        )

    # The turn

    @property
    def players(self) -> list[str]:
        return [self.player]

    @property
    def builders(self) -> Mapping[int, Builder]:
        return {} if self.miss else {0: self.builder}

    @property
    def is_timed(self) -> bool:
        return self.builder.at_work

    @property
    def _time_matters(self) -> bool:
        return self.sand is not None

    @property
    def seconds(self) -> float:
        return min(min(self.now, self.builder.stopped_at) - self._began, self._limit)

    @property
    def _limit(self) -> float:
        return self.sand.empty_at if self.sand is not None and self.sand.limits else math.inf

    def play(self, builder: Builder, move: Move) -> bool:
        builder.build.play(move, max(min(self.seconds, self._limit - LAST_GRAIN), builder.build.seconds))
        return True

    def grants_hint(self, builder: Builder) -> bool:
        if not self.counts:
            self.store.database.write(
                solution_seen(self.player, builder.build.task, self.services.clock.today())
            )
        return not self.counts or self._allows_hint()

    def _show_me(self) -> None:
        if self.grants_hint(self.builder):
            self.builder.show_solution()

    def _show_rest(self) -> None:
        if self.miss:
            self._finish()
        LoneTable._show_me(self)

    def _advance(self) -> None:
        if self.counts:
            self._follow_turn()
        else:
            self.builder.advance()
        if self.builder.state is State.DONE and not self.miss:
            if self.counts and not self.builder.build.solved and self.shows_miss:
                self.miss = Miss(self.services, self.builder.build, self._card.level)
            else:
                self._go_on()

    def _follow_turn(self) -> None:
        builder = self.builder
        ran_out = builder.at_work and self.seconds >= self._limit
        if ran_out:
            builder.station.put_down_if_it_fits()
        moved = builder.advance()
        if ran_out:
            builder.time_up()
        if builder.state in (State.BUILDING, State.SHOWING):
            if moved:
                self._moved()
            if moved or math.floor(self.seconds) != self._second or (self.held and not self._was_held):
                self._second = math.floor(self.seconds)
                self._save()
            self._offer_help()
        elif not self._has_ended:
            self._has_ended = True
            self._ended()

    def _offer_help(self) -> None:
        builder = self.builder
        stuck = self.seconds - builder.build.seconds >= STUCK and builder.hinting.wanted is None
        if stuck and builder.hints and builder.cannot_read and not self._own_choices():
            builder.hinting.wanted = Do.HINT

    def _due(self) -> float | None:
        if not self.builder.at_work:
            return None
        return until_beat(self.seconds) if self.sand or self.pacemaker else until_beat(self.seconds, 1.0)

    def _obey(self, device: int, intent: Intent) -> None:
        may_pause = self.builder.at_work or self.miss or intent is Do.PAUSE
        if may_pause and self._wants_pause(intent, self.builder):
            self.pause()
        else:
            self.builder.obey(device, intent)

    # The picture

    @property
    def _onward_choice(self) -> Choice:
        return Choice(phrase("Go on"), self._go_on, "next")

    @property
    def _finish_choice(self) -> Choice:
        return Choice(phrase("Keep building"), self._finish, "move")

    def _choices(self) -> list[Choice]:
        if not self.builder.at_work:
            return []
        hints = [hint] if (hint := self.builder.hint_choice) else []
        if not self.counts:
            return [*hints, Choice(phrase("Show me"), self._show_rest, "show")]
        shows = [self._show_me_choice()] if hints and self.shows_solution else []
        return [*self._own_choices(), *hints, *shows]

    def _paint(self, offers: Offers) -> Picture:
        builder, sand, seconds = self.builder, self.sand, self.seconds
        if self.miss:
            missed = self.miss.picture()
            why = phrase("The sand has run out.") if seconds >= self._limit else ""
            missed = replace(missed, player=self.player, caption=sentences(why, missed.caption))
            buttons = offers.row(*self._miss_choices())
            return Picture("miss", *self.heading, (missed,), buttons, can_pause=True)
        own = builder.picture(self._instruction())
        own = replace(own, warning=builder.at_work and self._limit - seconds <= WARNING_SECONDS)
        row = [None, *self._choices()[:1], None if self.counts else self._onward_choice]
        if builder.state is State.CHEERING and builder.waits:
            own = replace(own, caption=self._how_to_go_on())
            row = [Choice(phrase("Go on"), builder.skip, "next")]
        if self.pacemaker is not None:
            own = replace(own, plate=self._plate())
        return Picture(
            self._cards,
            *self.heading,
            (own,) if self.pacemaker is None else (own, self.pacemaker.picture(seconds)),
            offers.row(*row),
            glass=None if sand is None else Glass(sand, seconds, builder.at_work),
            can_pause=True,
        )

    def _plate(self) -> Plate:
        return Plate(self.player, self._look)

    def _how_to_go_on(self) -> Words:
        station = self.builder.station
        shown = self.builder.was_shown
        said = phrase("That is how it goes.") if shown else phrase("Ubongo! Every piece fits.")
        if station.scene.by_pad:
            return sentences(said, phrase("Press a button to go on."))
        return sentences(
            said, phrase("Tap the table to go on.") if station.by_finger else phrase("Click to go on.")
        )

    def _pause_sheet(self, offers: Offers) -> Sheet:
        choices = self._choices()
        # The first choice stands beside the table, where a pad cannot reach it.
        menu = choices if self.services.pads.in_use else choices[1:]
        if not self.counts and self.services.pads.in_use:
            menu.append(self._onward_choice._replace(label=phrase("Done")))
        if self.builder.at_work:
            menu.append(self.builder.clear_choice)
        # With a code, Practice would solve a task that is being timed.
        code = "" if self.sand else task_code(self.builder.build.task, box.box_sets())
        return self._plain_pause(offers, self.heading[0], menu, code=code)
