"""The store of a command. What happens to the database is told on standard error."""

import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager

from ..model.errors import quoted
from ..storage.database import Database
from ..storage.places import database_file
from ..storage.safety.troubles import Incident, Trouble
from ..storage.store import Store
from .streams import NotSaved, tell

_LOOK_AGAIN = 0.5
_TEXTS = {
    Trouble.DAMAGED: "the file of results was damaged, and is mended; the old one is kept as {path}",
    Trouble.UNREADABLE: "a damaged item among the {source} is passed over",
    Trouble.SET_ASIDE: "a change that waited no longer fits, and is set aside",
    Trouble.LATER_RELEASE: "{path} is from a later version of the game, so nothing is read or saved",
    Trouble.BUSY: "another program holds {path}; saving waits for it",
    Trouble.DISK_FULL: "the disk with {path} is full; saving waits for room",
    Trouble.CANNOT_SAVE: "{path} cannot be written; saving waits until it can",
    Trouble.SAVED_AGAIN: "everything is saved now",
}


@contextmanager
def open_store() -> Iterator[Store]:
    store = Store(database_file())
    with closing(store.database):
        _report_incidents(store.database)
        yield store


@contextmanager
def store_for_play() -> Iterator[Store]:
    """Does not end quietly while results exist only in memory. At a terminal, it waits for the disk."""
    with open_store() as store:
        unsaved = store.database.link.would_lose_changes
        try:
            yield store
            if unsaved() and sys.stderr and sys.stderr.isatty():
                tell("the match is not saved yet: this ends as soon as it is, and Ctrl-C gives it up")
                while unsaved():
                    time.sleep(_LOOK_AGAIN)
        finally:
            if lost := unsaved():
                tell("the match could not be saved, and is lost")
        if lost:
            raise NotSaved


def _report_incidents(database: Database) -> None:
    def tell_all() -> None:
        while database.incidents:
            tell(_text_of(database.incidents.pop(0)))

    with database.link.guard:
        database.on_incident = tell_all
        tell_all()


def _text_of(incident: Incident) -> str:
    text = _TEXTS[incident.trouble].format(path=quoted(incident.path, 200), source=incident.source)
    return f"{text} ({quoted(incident.name)})" if incident.name else text
