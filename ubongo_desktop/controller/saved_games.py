"""The unfinished games that the home screen offers, each under a name of its own."""

import math
from collections import Counter
from dataclasses import dataclass

from ..model.play.names import shortened
from ..storage.saving.exercises import SavedBuild
from ..storage.saving.saves import SavedMatch, SavedRun
from ..storage.store import Store
from ..table.phrases import minutes_and_seconds
from ..table.seat_words import round_name
from ..table.team_words import score
from ..view import words
from ..view.language import isolated, tr
from ..view.phrasing import card_name, say, seat_names
from ..view.screens.home import Destination
from ..view.screens.message import Action
from . import places
from .long_lists import LINES, show_list
from .navigator import Navigator


@dataclass(frozen=True)
class SavedGameRow:
    name: str
    game: SavedMatch | SavedRun | SavedBuild


def saved_games(store: Store, start: int = 0) -> list[SavedGameRow]:
    """One page of the list, and one more: matches and runs, the latest first, and then builds in practice."""
    end = start + LINES + 1
    games = [*store.latest_saves(end), *store.builds.offered(end)][start:end]
    seen: Counter[str] = Counter()
    rows = []
    # Of games that look alike, the oldest has no number, so that a new game changes no other's name.
    for game in reversed(games):
        seen[name := " · ".join(_facts(game))] += 1
        numbered = name if seen[name] == 1 else f"{name} · #{seen[name]}"
        rows.append(SavedGameRow(numbered, game))
    return rows[::-1]


def count_games(store: Store, first_page: list[SavedGameRow]) -> int:
    """Those beyond the first page are counted without being read."""
    return len(first_page) if len(first_page) <= LINES else store.count_kept_games()


def continue_game(nav: Navigator, store: Store) -> None:
    """Resumes the one kept game, or lets the player pick among several."""
    games = saved_games(store)

    def choices_from(start: int) -> list[Action]:
        return [Action(row.name, nav.to(places.Resume(row.game))) for row in saved_games(store, start)]

    if len(games) > 1:
        show_list(nav, tr("Continue"), tr("Pick a game."), choices_from, nav.home)
    else:  # with none, another copy of the game has finished it
        nav.go(places.Resume(games[0].game) if games else Destination.HOME)


def _name(name: str, most: int = 12) -> str:
    """Each is isolated by itself, so that a Hebrew or Arabic name moves nothing that stands beside it."""
    return isolated(shortened(name, most))


def _facts(game: SavedMatch | SavedRun | SavedBuild) -> list[str]:
    if isinstance(game, SavedMatch):
        view = game.session.view_for(None)
        whole = seat_names(game.match.seats)
        room = 24 + 2 * len(whole)  # in letters, for all the names
        names = (_name(name, room if len("".join(whole)) <= room else room // len(whole)) for name in whole)
        if view.team:
            return [say(round_name(view)), ", ".join(names), say(score(view.team))]
        scores = (f"{name}: {seat.score}" for name, seat in zip(names, view.seats, strict=True))
        return [say(round_name(view)), ", ".join(scores)]
    if isinstance(game, SavedRun):
        run = game.run
        what = (words.run_name(run.type), words.level_name(run.type.level))
        if (limit := run.type.time_limit) is None:
            return [_name(run.player), *what, minutes_and_seconds(game.seconds)]
        #: {time} is such as 4:00, on the clock of a run that counts down.
        left = tr("{time} left", time=minutes_and_seconds(max(math.ceil(limit - game.seconds), 0)))
        return [_name(run.player), *what, left]
    card, day = game.exercise.card, game.exercise.day
    if day is None:
        return [_name(game.player), tr("Practice"), *filter(None, [_name(card_name(card))])]
    return [_name(game.player), tr("Task of the day"), words.short_date(day)]
