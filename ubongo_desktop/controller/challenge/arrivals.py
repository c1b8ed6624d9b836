"""What is dropped on the window or pasted into it: a challenge's file, or a reply."""

from pathlib import Path

from ...model.errors import BadInput
from ...model.play.names import shortened
from ...storage.files.challenge_file import read_challenge_file
from ...storage.files.reply_text import has_reply_mark
from ...storage.store import Store
from ...table.alone.duel import DuelTable
from ...view import words
from ...view.language import sentence, sentences, tr
from ...view.screens.home import Destination
from ...view.screens.message import Action, MessageScreen
from .. import places
from ..choosing import welcome_player
from ..navigator import Navigator
from ..who import last_player


class _Refusal(MessageScreen):
    takes_arrivals = True


def _is_free(nav: Navigator) -> bool:
    """Whether what arrives may take the screen. During a game or a form it is only kept and announced."""
    return nav.window.page.takes_arrivals or isinstance(nav.table, DuelTable)


def _refuse(nav: Navigator, title: str, why: str) -> None:
    window = nav.window
    if isinstance(window.page, _Refusal):
        window.uncover()
    if _is_free(nav):
        window.show_over(_Refusal(title, why, [Action(tr("Back"), window.uncover)]))
    else:
        window.tell(why, "challenge")


def take_file(nav: Navigator, store: Store, path: Path) -> None:
    """A newcomer is asked for a name and goes to the tutorial, while the challenge waits for them."""
    try:
        challenge = read_challenge_file(path)
    except BadInput as error:
        _refuse(nav, tr("Open a challenge"), sentence(error))
        return

    def keep_for(player: str) -> None:
        if store.challenges.was_sent_by(player, challenge):
            news = tr("This is your own challenge.")
        elif store.challenges.raced_by(player, challenge):
            news = tr("You have raced this one already.")
        else:
            store.challenges.receive(player, challenge, store.today())
            #: Follows "Ema challenges you!"
            news = sentences(words.challenged_by(challenge.name), tr("It waits on the home screen."))
        nav.window.tell(news, "challenge")

    def welcomed(name: str) -> None:
        store.settings.set("player", name)
        nav.go(Destination.TUTORIAL)
        keep_for(name)

    if not store.players.all():
        nav.home()
        welcome_player(nav.window, store, welcomed)
    elif _is_free(nav):
        nav.go(places.ReceivedChallenge(challenge))
    else:
        keep_for(last_player(store).name)


def take_text(nav: Navigator, store: Store, text: str) -> None:
    """Takes in a pasted reply. During a game, text that has no reply in it is ignored."""
    if not (_is_free(nav) or has_reply_mark(text)):
        return
    if not text.strip():
        _refuse(nav, tr("Paste a reply"), tr("Nothing is copied yet. Copy the reply in your chat first."))
        return
    try:
        taken = store.challenges.take_replies(text, store.today())
    except BadInput as error:
        _refuse(nav, tr("Paste a reply"), sentence(error))
        return
    # A chat's thread may hold old replies too.
    new = [duel for duel, is_new in taken if is_new]
    last = (new or [duel for duel, _ in taken])[-1]
    if not _is_free(nav):
        news = tr("The reply from {name} is kept under “Challenges”.", name=shortened(last.opponent))
        nav.window.tell(news, "challenge")
    elif new:
        nav.go(places.Duels(new))
    else:
        nav.go(places.Duels([last], tr("This reply was counted already.")))
