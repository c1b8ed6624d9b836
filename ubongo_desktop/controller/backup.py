"""Backing everything up to one file, and bringing it back."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QDate, QLocale

from ..model.errors import BadInput
from ..model.play.names import shortened
from ..storage.files.backup_file import (
    Backup,
    count_solves,
    earlier_states,
    read_backup,
    restore,
    write_backup,
)
from ..storage.safety.backups import SUFFIX, Occasion, OwnBackup
from ..storage.store import Store
from ..view import words
from ..view.language import listed, sentence, sentences, tr, tr_n
from ..view.screens.home import Destination
from ..view.screens.message import Action, MessageScreen
from .long_lists import LINES, show_list
from .navigator import Navigator

T = TypeVar("T")
_MOST_NAMED = 6


def _name_of(backup: OwnBackup) -> str:
    assert backup.day is not None
    day = backup.day
    if backup.occasion is Occasion.DAY:
        when = QLocale().toString(QDate(day.year, day.month, day.day))
    else:
        #: In a list of backups: how everything was before another backup was restored. {day} is a date.
        when = tr("Before restoring on {day}", day=words.short_date(day))
    solves = count_solves(backup.path)
    return when if solves is None else " · ".join([when, tr_n("{n} solved task", "{n} solved tasks", solves)])


class BackupMenu:
    """`restored` is told when all that was read from the store is out of date."""

    def __init__(self, nav: Navigator, store: Store, restored: Callable[[], None]) -> None:
        self._nav, self._store, self._database = nav, store, store.database
        self._back, self._restored = nav.to(Destination.BACK), restored

    def open(self, news: str = "") -> None:
        text = tr(
            "One file holds all your players, results, cards and kept games. "
            "Keep it somewhere safe, or take it to a new computer."
        )
        actions = [
            Action(tr("Back up everything"), self._back_up),
            Action(tr("Restore a backup"), self._choose),
            *([Action(tr("Go back to an earlier day"), self._choose_day)] if self._earlier() else []),
            Action(tr("Back"), self._back),
        ]
        self._nav.show(MessageScreen(tr("Backup"), news or text, actions, listed=True), self._back)

    def _back_up(self) -> None:
        name = f"ubongo-{self._store.today().isoformat()}{SUFFIX}"
        if path := self._nav.window.ask_file_to_save(tr("Back up everything"), name):
            self._work(
                lambda: write_backup(self._database, path),
                lambda _: self.open(tr("Saved as {file}.", file=shortened(path.name, 60))),
            )

    def _choose(self) -> None:
        #: The kind of file, in a file dialog.
        kinds = f"{tr('Backups')} (*{SUFFIX})"
        if path := self._nav.window.ask_file_to_open(tr("Restore a backup"), kinds):
            self._open(path)

    def _earlier(self) -> list[OwnBackup]:
        return earlier_states(self._database)

    def _choose_day(self) -> None:
        def choices_from(start: int) -> list[Action]:
            page = self._earlier()[start : start + LINES + 1]
            return [Action(_name_of(each), partial(self._open, each.path)) for each in page]

        text = tr("The game keeps how everything was at the end of your last days of play.")
        show_list(self._nav, tr("Go back to an earlier day"), text, choices_from, self.open)

    def _open(self, path: Path) -> None:
        self._work(lambda: read_backup(self._database, path), self._ask)

    def _ask(self, backup: Backup) -> None:
        names = [shortened(name, 14) for name in backup.players[:_MOST_NAMED]]
        if more := len(backup.players) - len(names):
            #: Ends a list of names: "Ema, Kuba and 3 others".
            names.append(tr_n("{n} other", "{n} others", more))
        text = sentences(
            tr("This backup is damaged, so a part of it may be missing.") if backup.was_damaged else "",
            tr_n("It holds {n} solved task.", "It holds {n} solved tasks.", backup.solves),
            tr("Its players: {names}.", names=listed(names)) if names else "",
            tr("It takes the place of everything that is here now."),
        )
        self.open()
        #: A button: bring the backup back.
        go = Action(tr("Restore"), lambda: self._restore(backup))
        self._nav.ask(tr("Restore this backup?"), text, tr("Cancel"), go)

    def _restore(self, backup: Backup) -> None:
        if self._store.ownership.others_are_playing():
            self.open(tr("A game is being played in another window. Close that one first."))
        else:
            self._work(lambda: restore(self._database, backup), self._done)

    def _done(self, earlier: Path) -> None:
        self._restored()
        text = tr("What was here before is kept as {file}.", file=earlier)
        home = self._nav.home
        #: "Home": A button: go to the game's first screen.
        actions = [Action(tr("Home"), home), Action(tr("Undo"), partial(self._open, earlier))]
        self._nav.show(MessageScreen(tr("Everything is back"), text, actions), home)

    def _work(self, job: Callable[[], T], done: Callable[[T], object]) -> None:
        """Runs the job on another thread, since the file may be on a slow stick."""

        def refused(error: BadInput) -> None:
            self.open(sentence(error))

        #: "Backup": A heading, and a noun.
        waiting = MessageScreen(tr("Backup"), tr("One moment…"), [Action(tr("Back"), self._back)])
        waiting.first.hide()
        self._nav.show(waiting)
        self._nav.worker.start(lambda _: [job()], done, refused)
