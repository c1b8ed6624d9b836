"""Tells the player what has happened to their stored things."""

from PySide6.QtCore import QObject, Signal

from ..model.play.names import shortened
from ..storage.safety.troubles import Incident, Trouble
from ..storage.store import Store
from ..view.language import sentences, tr
from ..view.screens.message import Action, MessageScreen
from .navigator import Navigator

_ABOUT_SAVING = (Trouble.BUSY, Trouble.DISK_FULL, Trouble.CANNOT_SAVE, Trouble.SAVED_AGAIN)


class StorageNotices(QObject):
    # The database may have news on its own thread.
    _noticed = Signal()

    def __init__(self, nav: Navigator, store: Store) -> None:
        super().__init__(nav.window)
        database = store.database
        self._store, self._window, self._incidents = store, nav.window, database.incidents
        self._question: MessageScreen | None = None
        self._window.may_close = self._may_close
        self._noticed.connect(self._tell)
        database.on_incident = self._noticed.emit
        self._tell()

    def _tell(self) -> None:
        while self._incidents:
            incident = self._incidents.pop(0)
            self._window.tell(_wording(incident), "saving" if incident.trouble in _ABOUT_SAVING else "")

    def _may_close(self) -> bool:
        """Asks first if results would be lost. Closing the window a second time counts as yes."""
        window = self._window
        if window.page is self._question or not self._store.database.link.would_lose_changes():
            return True
        text = tr(
            "If you quit now, your latest results are lost. Make room on the disk first, "
            "or put a backup somewhere else: it is under “More”."
        )
        actions = [Action(tr("Stay"), window.uncover), Action(tr("Quit anyway"), window.close)]
        self._question = MessageScreen(tr("Not everything is saved"), text, actions)
        window.show_over(self._question)
        return False


def _wording(incident: Incident) -> str:
    folder = incident.path.parent
    match incident.trouble:
        case Trouble.DAMAGED:
            return tr(
                "The file with your results was damaged. All that could be rescued is back. "
                "The old file is kept as {file}.",
                file=incident.path,
            )
        case Trouble.SET_ASIDE:
            #: Follows a sentence such as "One of your cards was damaged."
            return sentences(_damaged(incident), tr("It is put aside, and all the rest is safe."))
        case Trouble.UNREADABLE:
            #: Follows a sentence such as "One of your cards was damaged."
            return sentences(_damaged(incident), tr("The game leaves it out, and all the rest is safe."))
        case Trouble.LATER_RELEASE:
            return tr(
                "Your results are from a later version of the game, "
                "so this one leaves them alone and saves nothing."
            )
        case Trouble.BUSY:
            return tr("Another program is using your results. Play on: they are saved as soon as it is done.")
        case Trouble.DISK_FULL:
            return tr("The disk is full. Play on, but make some room before you quit: then it is all saved.")
        case Trouble.CANNOT_SAVE:
            return tr(
                "Nothing can be saved in {folder} just now: it may be read-only. "
                "Play on, and the game keeps trying.",
                folder=folder,
            )
        case Trouble.SAVED_AGAIN:
            return tr("Everything is saved now.")


def _damaged(incident: Incident) -> str:
    name = shortened(incident.name)
    match incident.source:
        case "saves" if name:
            return tr("A game that {name} kept for later was damaged.", name=name)
        case "saves":
            return tr("A game that was kept for later was damaged.")
        case "builds" if name:
            return tr("A task that {name} had not finished was damaged.", name=name)
        case "turns":
            return tr("The last turn of a kept game was damaged, and begins again.")
        case "settings":
            #: {name} is the setting's inner name, in English, such as "volume".
            return tr("The setting “{name}” was damaged.", name=name)
        case "cards":
            return tr("One of your own cards was damaged.")
        case "players" if name:
            return tr("The entry of the player {name} was damaged.", name=name)
        case _ if name:
            return tr("One of the results of {name} was damaged.", name=name)
    return tr("One of the stored results was damaged.")
