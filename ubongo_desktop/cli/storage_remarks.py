"""What has happened to the database, as remarks on standard error."""

from ..model.errors import quoted
from ..storage.database import Database, Notice, Trouble
from .streams import tell

_TEXTS = {
    Trouble.DAMAGED: "the file of results was damaged, and is mended; the old one is kept as {path}",
    Trouble.SET_ASIDE: "a damaged item in {source} is set aside",
    Trouble.MENDED: "a damaged item in {source} is mended",
    Trouble.LATER_RELEASE: "{path} is from a later version of the game, so nothing is read or saved",
    Trouble.BUSY: "another program holds {path}; saving waits for it",
    Trouble.DISK_FULL: "the disk with {path} is full; saving waits for room",
    Trouble.CANNOT_SAVE: "{path} cannot be written; saving waits until it can",
    Trouble.SAVED_AGAIN: "everything is saved now",
}


def remark_on(database: Database) -> None:
    """On what has happened so far, and from now on."""

    def tell_all() -> None:
        while database.notices:
            tell(_remark(database.notices.pop(0)))

    with database.link.guard:
        database.on_notice = tell_all
        tell_all()


def _remark(notice: Notice) -> str:
    text = _TEXTS[notice.trouble].format(path=quoted(notice.path, 200), source=notice.source or "the results")
    return f"{text} ({quoted(notice.name)})" if notice.name else text
