"""The unfinished games that the home screen offers, each under a name of its own."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QDate, QLocale

from ..storage.saving.exercises import SavedBuild
from ..storage.saving.saves import SavedMatch, SavedRun
from ..view import words
from ..view.language import isolated, tr
from ..view.screens.message import Action
from .long_lists import LINES, show_list
from .shell import Shell


@dataclass(frozen=True)
class SavedGameRow:
    name: str
    resume: Callable[[], object]


def saved_games(shell: Shell, start: int = 0) -> list[SavedGameRow]:
    """One page of the list, and one more: matches and runs, the latest first, and then builds in practice."""
    store, end = shell.store, start + LINES + 1
    games = [*store.latest_saves(end), *store.builds.offered(end)][start:end]
    seen: Counter[str] = Counter()
    rows = []
    # Of games that look alike, the oldest has no number, so that a new game changes no other's name.
    for game in reversed(games):
        seen[name := " · ".join(_facts(game))] += 1
        numbered = name if seen[name] == 1 else f"{name} ({seen[name]})"
        rows.append(SavedGameRow(numbered, partial(_resume, shell, game)))
    return rows[::-1]


def count_games(shell: Shell, first_page: list[SavedGameRow]) -> int:
    """Those beyond the first page are counted without being read."""
    return len(first_page) if len(first_page) <= LINES else shell.store.count_kept_games()


def go_on(shell: Shell) -> None:
    """Resumes the one kept game, or lets the player pick among several."""

    def choices_from(start: int) -> list[Action]:
        return [Action(game.name, game.resume) for game in saved_games(shell, start)]

    games = saved_games(shell)
    if len(games) > 1:
        show_list(shell, tr("Continue"), tr("Pick a game."), choices_from, shell.go_home)
    elif games:
        games[0].resume()
    else:
        shell.go_home()  # another copy of the game has finished it


def _name(name: str, most: int = 12) -> str:
    """Each is isolated by itself, so that a Hebrew or Arabic name moves nothing that stands beside it."""
    return isolated(words.short(name, most))


def _facts(game: SavedMatch | SavedRun | SavedBuild) -> list[str]:
    if isinstance(game, SavedMatch):
        view = game.session.view_for(None)
        names = (_name(name, 24 // len(view.seats) + 2) for name in words.seat_names(view))
        scores = (f"{name}: {seat.score}" for name, seat in zip(names, view.seats, strict=True))
        return [words.round_name(view), ", ".join(scores)]
    if isinstance(game, SavedRun):
        run = game.run
        what = (words.challenge_name(run.challenge), words.level_name(run.challenge.level))
        return [_name(run.player), *what, words.clock(game.seconds)]
    card, day = game.exercise.card, game.exercise.day
    if day is None:
        return [_name(game.player), tr("Practice"), *filter(None, [_name(card.id)])]
    dated = QLocale().toString(QDate(day.year, day.month, day.day), QLocale.FormatType.ShortFormat)
    return [_name(game.player), tr("Task of the day"), dated]


def _resume(shell: Shell, game: SavedMatch | SavedRun | SavedBuild) -> None:
    from .activities import resume

    resume(shell, game)
