"""One person at a station: their hand, their hints, and what is said to them. There can be four."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from enum import Enum, auto
from functools import partial
from typing import Protocol

from ...model.play.devices import KEYS, MOUSE, PADS, hands_at
from ...model.puzzle.build import Build, Move
from ...model.puzzle.card import Card
from ...model.puzzle.geometry import QuarterTurn
from ...model.skill.hands import Hands
from ...model.solver.hints import Advice
from ...station.feedback import Feedback
from ...station.intents import Do, Intent, Point, Stroke
from ...station.station import Station
from ...station.team_station import TeamStation
from ..offers import Choice
from ..phrases import Words, phrase, sentences
from ..picture import CHEERING, NOTICING, Built, Cheer, Controls, StationPicture, Tip
from ..services import Services
from .coaching import coaching, needed_coaching
from .hinting import Hinting

LAST_LOOK = 2.0  # seconds for which the build stays in view when the sand has run out (H20)
LAST_GRAIN = 0.01  # a piece that fits as the sand runs out goes down this long before (H21)
_SHOWING_STEP = 1.3
_PRACTISED = 10  # solves, after which a player is taken to know the controls
_CARRYING = (Feedback.PICKED_UP, Feedback.AIMED, Feedback.LAID_DOWN)
_TIPS = {
    Feedback.PLACED: Tip.MOVE,
    Feedback.TUMBLED: Tip.TUMBLE,
    Feedback.SPUN: Tip.SPIN,
    Feedback.ORBITED: Tip.LOOK,
}
_BESIDE_THE_MOUSE = (*QuarterTurn, Do.ANOTHER_WAY, Do.HINT)


class State(Enum):
    BUILDING = auto()
    SHOWING = auto()  # "Show me" builds the rest
    CHEERING = auto()
    TIME_UP = auto()
    DONE = auto()


class Judge(Protocol):
    """Owns the build. A builder only proposes moves, and follows what comes of them."""

    @property
    def now(self) -> float: ...

    def play(self, builder: Builder, move: Move) -> bool: ...

    def grants_hint(self, builder: Builder) -> bool: ...


class Builder:
    """With no `own` device it builds alone, and any device at the computer works it.

    One that `waits` keeps its finished build in view until the player goes on (H20).
    """

    def __init__(
        self,
        services: Services,
        judge: Judge,
        player: str,
        card: Card,
        build: Build,
        own: int | None = None,
        hints: bool = False,
        waits: bool = False,
        station: Callable[..., Station] = Station,
    ) -> None:
        self._services, self._judge, self.player, self.build = services, judge, player, build
        self.own, self.hints, self.waits = own, hints, waits
        self.device = (services.pads.in_use or MOUSE) if own is None else own  # the one that was used last
        self.state, self.stopped_at = State.BUILDING, math.inf
        self.was_shown = False  # finished by "Show me", which is no solve
        self.said: Words = ""  # stands in place of the coaching, until the hand makes it untrue
        self.used: set[Feedback] = set()
        self.station = station(card, build, services.clock.monotonic, partial(judge.play, self), self._acted)
        self.hinting = Hinting(self.station, partial(services.search, self))
        self._practised = services.store.results.solves(player) >= _PRACTISED
        number = services.store.players.named(player).id
        self._tips_key = f"tips used {number}" if number else ""
        used = services.store.settings.get(self._tips_key, list[str]())
        self._tips = frozenset(tip for tip in Tip if tip.value not in used and not self._practised)
        self._feedback: Feedback | None = None
        self._felt: tuple[int, Feedback] | None = None
        self._moves, self._since, self._until = len(build.moves), 0.0, math.inf
        self._to_show: Sequence[Move] = ()
        self.read_settings()
        self._use(self.device)

    def read_settings(self) -> None:
        players = self._services.store.players
        self.station.offers_ways = players.wants_another_way(self.player)
        self.cannot_read = players.named(self.player).read_aloud

    @property
    def at_work(self) -> bool:
        return self.state is State.BUILDING

    @property
    def hands(self) -> Hands:
        """What the last piece was moved with."""
        return Hands.FINGER if self.station.by_finger else hands_at(self.device)

    @property
    def has_mouse(self) -> bool:
        return self.own in (None, MOUSE)

    # Input

    def obey(self, device: int, intent: Intent) -> None:
        acts = intent.stroke is Stroke.DOWN if isinstance(intent, Point) else intent is not Do.LET_GO
        if self.state in (State.SHOWING, State.CHEERING):
            # The last piece goes in by itself, and the press that was meant for it must not skip the call.
            noticed = self.state is State.SHOWING or self._judge.now >= self._since + NOTICING
            if acts and noticed and isinstance(intent, Point | Do):
                self.skip()
        elif self.at_work:
            # Many who carry pieces with the mouse turn them, or ask for a hint, with the keys.
            helps_mouse = device == KEYS and self.station.pointer is not None and intent in _BESIDE_THE_MOUSE
            if acts and not helps_mouse:
                self._use(device)
            self.hint() if intent is Do.HINT and self.hints else self.station.obey(intent)

    def _use(self, device: int) -> None:
        """A lone builder may change hands at any time, and the legend and the words follow."""
        station, self.device = self.station, device
        station.scene.by_pad = device in PADS
        station.scene.numbered = device == KEYS
        if device in PADS and (station.pointer is not None or station.by_finger):
            station.use_finger(False)
            station.obey(Point(Stroke.LEAVE))

    def follow_pads(self) -> bool:
        """True if a lone builder's pad has just been pulled out in mid-turn. The mouse takes over."""
        gone = self.own is None and self.device in PADS and self.device not in self._services.pads.plugged
        if gone:
            self._use(MOUSE)
        return gone and self.at_work

    def _acted(self, feedback: Feedback) -> None:
        self.used.add(feedback)
        self._has_used(Tip.KEYS if self.device == KEYS else _TIPS.get(feedback))
        if feedback is Feedback.ORBITED:
            return
        if feedback is not Feedback.AIMED:
            self._felt = (self._felt[0] + 1 if self._felt else 1), feedback
        # A hint's words stand while its piece is on its way. A turn or a refusal makes them untrue (H20).
        scene, self._feedback = self.station.scene, feedback
        arrived = scene.ghost and scene.guide and scene.ghost.placement == scene.guide.placement
        if arrived or scene.hinted is None or feedback not in _CARRYING:
            self.said = ""

    def _has_used(self, tip: Tip | None) -> None:
        if tip in self._tips and self.device not in PADS:
            self._tips -= {tip}
            if self._tips_key:
                self._services.store.settings.set(
                    self._tips_key, [each.value for each in Tip if each not in self._tips]
                )

    # The course of the turn

    @property
    def due(self) -> float | None:
        return None if self._until == math.inf else max(self._until - self._judge.now, 0.0)

    def advance(self) -> bool:
        """Follows the build and the time. True if the build has changed."""
        while self.state is State.SHOWING and self._to_show and self._judge.now >= self._until:
            move, *self._to_show = self._to_show
            self._until += _SHOWING_STEP
            self.station.play(move, Feedback.PLACED)
        if moved := len(self.build.moves) != self._moves:
            self._moves, self.said = len(self.build.moves), ""
            self.station.follow_build()
            self.hinting.forget()
            if self.build.solved:
                self._enter(State.CHEERING, math.inf if self.waits else CHEERING + 0.3)
        if self._judge.now >= self._until:
            self.finish()
        return moved

    def time_up(self) -> None:
        """Clicks and keys were meant for the build, so none cuts the last look short."""
        if self.at_work:
            self._enter(State.TIME_UP, LAST_LOOK)

    def finish(self) -> None:
        self._enter(State.DONE, math.inf)

    def skip(self) -> None:
        """To the end of a solution that is being shown, or of the call."""
        self._until = -math.inf

    def _enter(self, state: State, lasting: float) -> None:
        now = self._since = self._judge.now
        self.state, self._until, self.stopped_at = state, now + lasting, min(self.stopped_at, now)
        self.hinting.forget()
        self.station.let_go()

    # Help

    def hint(self) -> None:
        if self.at_work and self.hints and self._judge.grants_hint(self):
            self.hinting.hint(partial(setattr, self, "said"), at_once=self.cannot_read)

    def show_solution(self) -> None:
        def show(advice: Advice) -> None:
            self._enter(State.SHOWING, _SHOWING_STEP / 2)
            self.was_shown, self._to_show = True, advice.moves

        self.hinting.think(show, partial(setattr, self, "said"))

    @property
    def hint_choice(self) -> Choice | None:
        return Choice(phrase("Hint"), self.hint, "hint") if self.hints else None

    @property
    def clear_choice(self) -> Choice:
        #: A button: take all the pieces off the card.
        return Choice(phrase("Clear the card"), self.station.clear, "clear")

    # The picture

    @property
    def controls(self) -> Controls:
        return Controls(
            self.own,
            self.device,
            self._services.pads.plugged.get(self.device),
            self.station.by_finger,
            self.station.offers_ways,
            self.hints,
            self._tips,
            self.at_work,
            self.station.fits,
            self._felt,
            self.hinting.pointing(self.device) if self.at_work else None,
            isinstance(self.station, TeamStation),
        )

    def picture(self, instruction: Words = "") -> StationPicture:
        """An `instruction` is said in place of the usual coaching."""
        return StationPicture(
            built=Built(self.build.task, self.build.placements, self.station.scene.card.level),
            controls=self.controls,
            caption=self._caption(instruction),
            player=self.player,
            cheer=Cheer.FACE if self.build.solved and not self.was_shown else None,
            ran_out=self.state is State.TIME_UP,
        )

    def coaching(self) -> Words:
        return coaching(self.station, self._feedback)

    @property
    def needed_words(self) -> Words:
        """Why something has not worked, if it has not."""
        return needed_coaching(self.station, self._feedback) if self.at_work else ""

    def _caption(self, instruction: Words) -> Words:
        by_pad = self.station.scene.by_pad
        if self.at_work:
            # Several at one screen have little room for words, and a practised player has no need of them.
            terse = self.own is not None or self._practised
            said = self.said and sentences(self.said, self.hinting.how_to_take_out(self.device))
            needed = said or self.needed_words or instruction
            return needed or ("" if terse else self.coaching())
        if self.state is State.SHOWING and by_pad:
            return phrase("Watch: the lowest piece goes in first.")
        if self.state is State.SHOWING:
            return phrase("Watch: the lowest piece goes in first. Click to skip.")
        return phrase("The sand has run out.") if self.state is State.TIME_UP else ""


def builder_at(builders: Iterable[Builder], device: int) -> Builder | None:
    return next((builder for builder in builders if builder.own in (None, device)), None)
