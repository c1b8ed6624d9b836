"""`ubongo challenge`."""

from argparse import Namespace
from datetime import date
from pathlib import Path

from ..model.errors import BadInput, quoted
from ..model.play.challenge import Challenge
from ..model.play.names import known_as
from ..network.challenge_page import challenge_html
from ..storage.files.writing import check_target, write_whole
from ..storage.places import database_file
from ..storage.store import Store
from .stored import open_store
from .streams import NotSaved, tell


def run(options: Namespace) -> int:
    path = Path(options.out)
    check_target(path, options.force)
    if not database_file().exists():
        raise _nobody()
    with open_store() as store:
        player = _player(store, options.player)
        solves = store.attempts.latest_solves(player, options.tasks)
        challenge = Challenge.of(player, store.players.looks()[player], reversed(solves))
        if challenge is None:
            raise BadInput("{name} has no solve to send: solve a task in the game first", name=quoted(player))
        page = challenge_html(challenge, store.settings.get("language", "") or "en")
        write_whole(path, page.encode(), options.force)
        store.challenges.note_sent(player, challenge, date.today())
        if store.database.link.would_lose_changes():
            tell("the challenge could not be stored, so no reply to it can be read: make it again later")
            raise NotSaved
    print(f"Wrote {path}. Tasks: {len(challenge.builds)}. Send it, and paste the reply into the game.")
    return 0


def _player(store: Store, typed: str | None) -> str:
    """By default, whoever played last."""
    names = [player.name for player in store.players.all()]
    if not names:
        raise _nobody()
    if typed is None:
        last = store.settings.get("player", "")
        return last if last in names else names[0]
    if (name := known_as(typed, names)) not in names:
        raise BadInput("there is no player {name}: 'ubongo players' lists them", name=quoted(typed))
    return name


def _nobody() -> BadInput:
    return BadInput("nobody has played yet: solve a task in the game first")
