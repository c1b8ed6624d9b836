"""The unfinished games that the home screen offers, each under a name of its own."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QDate, QLocale

from ..model.play.names import told_apart
from ..storage.saving.exercises import SavedBuild
from ..storage.saving.saves import SavedMatch, SavedRun
from ..view import words
from ..view.language import isolated, tr
from ..view.screens.message import Action, MessageScreen
from .shell import Shell

_MOST_OFFERED = 6


@dataclass(frozen=True)
class SavedGameRow:
    name: str
    resume: Callable[[], object]


def saved_games(shell: Shell) -> list[SavedGameRow]:
    """Matches and runs, the latest first; then builds in practice, which their tasks also bring back."""
    store = shell.store
    games = [*store.latest_saves(_MOST_OFFERED), *store.builds.offered(_MOST_OFFERED)][:_MOST_OFFERED]
    # The oldest has no number, so that a new game changes no other's name.
    names = reversed(told_apart(" · ".join(map(isolated, _facts(each))) for each in reversed(games)))
    return [
        SavedGameRow(name, partial(_resume, shell, each)) for name, each in zip(names, games, strict=True)
    ]


def go_on(shell: Shell) -> None:
    """With the one kept game, or with the one that the player picks."""
    games = saved_games(shell)
    if len(games) > 1:
        actions = [*(Action(game.name, game.resume) for game in games), Action(tr("Back"), shell.go_home)]
        shell.show(MessageScreen(tr("Continue"), tr("Pick a game."), actions, listed=True), shell.go_home)
    elif games:
        games[0].resume()
    else:
        shell.go_home()  # another copy of the game has finished it


def _facts(game: SavedMatch | SavedRun | SavedBuild) -> list[str]:
    if isinstance(game, SavedMatch):
        view = game.session.view_for(None)
        names = (words.short(name, 24 // len(view.seats) + 2) for name in words.seat_names(view))
        scores = (f"{isolated(name)}: {seat.score}" for name, seat in zip(names, view.seats, strict=True))
        return [words.round_name(view), ", ".join(scores)]
    if isinstance(game, SavedRun):
        run = game.run
        what = (words.challenge_name(run.challenge), words.level_name(run.challenge.level))
        return [words.short(run.player, 12), *what, words.clock(game.seconds)]
    card, day = game.exercise.card, game.exercise.day
    if day is None:
        return [words.short(game.player, 12), tr("Practice"), *filter(None, [words.short(card.id, 12)])]
    dated = QLocale().toString(QDate(day.year, day.month, day.day), QLocale.FormatType.ShortFormat)
    return [words.short(game.player, 12), tr("Task of the day"), dated]


def _resume(shell: Shell, game: SavedMatch | SavedRun | SavedBuild) -> None:
    from .activities import resume

    resume(shell, game)
