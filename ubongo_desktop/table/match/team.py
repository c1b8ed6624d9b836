"""One card of a team game: a large station that all share, and each player beside it. Then the game's end."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from ...model.play.commands import HOST, GiveUp, Play, PointAt, Resume
from ...model.play.devices import MOUSE, PADS
from ...model.play.faces import seat_avatar
from ...model.play.state import Phase
from ...model.play.team_session import TeamSession
from ...model.play.views import TeamView, View
from ...model.puzzle.build import Move
from ...model.puzzle.card import Task
from ...station.team_station import TeamStation
from .. import seat_words, team_words
from ..building.builder import LAST_GRAIN, Builder, State
from ..offers import Choice, Offers
from ..phrases import Words, phrase
from ..picture import (
    SAND_BEAT,
    WARNING_SECONDS,
    Built,
    Cheer,
    Cover,
    Glass,
    Picture,
    Plate,
    Sand,
    StationPicture,
)
from ..table import until_beat
from .match_link import MatchLink
from .part import Part

_STUCK = 45.0  # seconds at one card, after which the team is told that it can skip it


class Team(Part):
    """Each device at the computer has one builder. The mouse's comes first, and its station is drawn."""

    def __init__(
        self, match: MatchLink, session: TeamSession, final_choices: Callable[[], Sequence[Choice]]
    ) -> None:
        super().__init__(match)
        self._session, self._final_choices = session, final_choices
        self._builders: dict[int, Builder] = {}  # by the first seat at the device
        self._final: Sequence[Choice] = ()
        # The one caption is for all, so it is read aloud if anybody here wants that.
        here = (seat.name for seat in session.match.seats if seat.builds_here)
        self._listener = next(
            (name for name in here if match.services.store.players.named(name).read_aloud), ""
        )
        self._glass_holds = max(
            match.view().sand_ends_at - session.turn.seconds, session.match.rules.hourglass
        )

    @property
    def builders(self) -> Mapping[int, Builder]:
        """The first is at the shared station, and the others are known by their players' stations."""
        return {seat + 1 if place else 0: each for place, (seat, each) in enumerate(self._builders.items())}

    @property
    def is_final(self) -> bool:
        return bool(self._final)

    @property
    def due(self) -> float | None:
        return until_beat(self._match.runner.seconds(None)) if self._match.view().sand_runs else None

    def play(self, builder: Builder, move: Move) -> bool:
        seat = next(seat for seat, each in self._builders.items() if each is builder)
        return not self._match.ask(seat, Play(self.round, move))

    def grants_hint(self, builder: Builder) -> bool:
        return self._match.view().sand_runs

    def last_grain(self) -> None:
        left = self._session.match.sand - self._match.runner.seconds(None)
        if left <= SAND_BEAT + LAST_GRAIN and self._match.view().sand_runs:
            for builder in self._builders.values():
                builder.advance()  # another hand may just have taken the place
                builder.station.put_down_if_it_fits()

    def advance(self, view: View) -> None:
        if view.round != self.round or (team := view.team) is None:
            return
        if view.sand_runs and not self._builders:
            self._seat_builders(view)
        for seat, builder in self._builders.items():
            builder.advance()
            station = builder.station
            assert isinstance(station, TeamStation)
            undoable = self._session.last_move(seat) is not None
            station.follow_team(self._session.pieces_of(seat), undoable, dict(team.points).get(seat))
            if station.scene.hinted != team.blocker and (team.blocker or not builder.hinting.is_on):
                station.scene.hinted = team.blocker
                station.show()
            if view.phase is Phase.OVER:
                builder.time_up()
        if view.phase is Phase.OVER and all(each.state is State.DONE for each in self._builders.values()):
            self._builders, self._final = {}, self._final or self._final_choices()

    def _seat_builders(self, view: View) -> None:
        match, first = self._match, None
        seats = {
            each.seat.device: n for n, each in reversed(list(enumerate(view.seats))) if each.seat.builds_here
        }
        for device, seat in sorted(seats.items(), reverse=True):
            card, name = match.state.match.round.cards[seat], view.seats[seat].seat.name
            station = partial(TeamStation, partial(self._point, seat), first)
            self._builders[seat] = builder = Builder(
                match.services,
                self,
                name,
                card,
                self._session.turn.build,
                match.own_device(seat),
                any(each.seat.hints for each in view.seats if each.seat.device == device),
                station=station,
            )
            first = first or builder.station

    def _point(self, seat: int, square: tuple[int, ...]) -> None:
        self._match.ask(seat, PointAt(self.round, square))

    def go_on(self, device: int) -> None:
        view = self._match.view()
        if self._final:
            self._final[0].do()
        elif view.paused and not view.awaited:
            self._match.ask(HOST, Resume())
        elif view.awaited or view.phase is Phase.ROLL:
            self._match.ready(device)

    def menu(self, view: View) -> Iterator[Choice]:
        if view.team and self._builders and view.phase is Phase.BUILDING and not view.gathering:
            aside = partial(self._match.ask, next(iter(self._builders)), GiveUp(self.round))
            #: "Really?": A button asks this, and takes a second click.
            yield Choice(team_words.set_aside(view.team), aside, "give-up", phrase("Really?"))

    # The picture

    def picture(self, view: View, offers: Offers) -> Picture:
        team = view.team
        assert team is not None
        players = list(self._players(view, team))
        if self._final:
            builds = [StationPicture(built=Built(task, placements)) for task, placements in team.builds]
            title, ran_out = team_words.score(team), phrase("The sand has run out.")
            record = team_words.record(team, over=True) or ran_out
            result = StationPicture(cards_built=len(builds), caption=title if builds else ran_out)
            return Picture(
                "team's end",
                title,
                record,
                (*players, result, *builds),
                offers.row(*self._final),
                in_a_row=True,
            )
        seconds, ends = self._match.runner.seconds(None), view.sand_ends_at
        warning = view.sand_runs and ends - seconds <= WARNING_SECONDS
        sand = Sand(min(ends - self._glass_holds, seconds), ends)
        return Picture(
            ("team", self.round),
            self._title(view, team),
            team_words.record(team),
            (replace(self._station(view, team), warning=warning, player=self._listener), *players),
            offers.row(*self._choices(view)),
            glass=Glass(sand, seconds, view.sand_runs),
        )

    def _title(self, view: View, team: TeamView) -> Words:
        if view.paused or view.phase is Phase.LOOK:
            return seat_words.heading(view)
        return team_words.score(team) if team.builds else phrase("As a team")

    def _choices(self, view: View) -> Sequence[Choice | None]:
        without = self._match.going_on_without(view)
        here = not view.awaited or any(seat.awaited and seat.seat.builds_here for seat in view.seats)
        if here and (view.paused or view.phase is Phase.ROLL):
            label = phrase("Go on") if view.paused else phrase("Turn the hourglass")
            return Choice(label, partial(self.go_on, MOUSE)), without
        return without, *(
            each.hint_choice for each in self._builders.values() if each.has_mouse and view.sand_runs
        )

    def _station(self, view: View, team: TeamView) -> StationPicture:
        task, placements = view.seats[0].task, view.seats[0].placements
        if task is None:
            return StationPicture(cover=Cover(0), caption="" if view.paused else team_words.GOAL)
        shown = StationPicture(built=Built(task, placements, wrong=team.blocker))
        news = team_words.news(view, team)
        if self._builders:
            first, *others = self._builders.values()
            needed = next(
                filter(None, (each.said or each.needed_words for each in self._builders.values())), ""
            )
            news = (
                (team.blocker and news) or needed or news or self._instruction(task, team, bool(placements))
            )
            shown = replace(first.picture(), other_hands=tuple(each.controls for each in others))
        looks = [seat_avatar(each.seat) for each in view.seats]
        solved = view.phase is Phase.ROUND_END
        return replace(
            shown,
            caption=phrase("The sand has run out.") if view.phase is Phase.OVER else news,
            cheer=Cheer.WORD if solved else None,
            owners=() if solved else tuple((piece, looks[seat]) for piece, seat in team.owners.items()),
            points=tuple((square, looks[seat]) for seat, square in team.points),
        )

    def _players(self, view: View, team: TeamView) -> Iterator[StationPicture]:
        waiting = [] if self._final else team_words.waiting_pieces(view, team)
        # The plate is lit of whoever must act: their piece is in the way, or is the last.
        needed = {team.owners[piece] for piece in (team.blocker, team_words.last_piece(view, team)) if piece}
        cheers = view.phase is Phase.ROUND_END or bool(self._final and team.builds)
        for index, seat in enumerate(view.seats):
            own = tuple(piece for piece in waiting if team.owners[piece] == index)
            mood = "cheering" if cheers else "thinking" if own else "calm"
            name, note = seat_words.name(view, index), seat_words.absence(seat)
            yield StationPicture(
                Plate(name, seat_avatar(seat.seat), mood, note=note, lit=index in needed),
                large=False,
                to_place=own,
                cheer=Cheer.COLOUR if cheers else None,
                way_back=None if self._final else self._match.way_back(view, index),
            )

    def _instruction(self, task: Task, team: TeamView, begun: bool) -> Words:
        if self.now - self._began > _STUCK:
            return phrase("Stuck? You can skip this card from the pause.")
        if not begun and team.after_skip:
            return team_words.skipped(team)
        if not begun and (self.round == 1 or task.space.is_figure):
            return phrase("Fill the shape together. Move the pieces that show your animal.")
        if self.round > 1:
            return ""
        if any(each.device in PADS and not each.hints for each in self._builders.values()):
            return phrase("Point at a place: click it, or press P or the pad’s Select button.")
        return phrase("To show the others a place, click it or press P.")
