"""What is dropped on the window or pasted into it: a challenge's file, or a reply."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from ...model.errors import BadInput
from ...storage.files.challenge_file import read_challenge_file
from ...storage.files.reply_text import has_reply_mark
from ...storage.records.challenges import Duel
from ...view import words
from ...view.language import sentence, sentences, tr
from ...view.screens.message import Action, MessageScreen
from ..choosing import welcome_player
from ..shell import Shell
from .duel import watch
from .racing import invite
from .side_by_side import SideBySide


class _Refusal(MessageScreen):
    takes_arrivals = True


def _is_free(shell: Shell) -> bool:
    """Anywhere else a game or a form is under way. What arrives there is kept, and only announced."""
    return shell.window.page.takes_arrivals or isinstance(shell.table, SideBySide)


def _refuse(shell: Shell, title: str, error: BadInput) -> None:
    window = shell.window
    if isinstance(window.page, _Refusal):
        window.uncover()
    if _is_free(shell):
        window.show_over(_Refusal(title, sentence(error), [Action(tr("Back"), window.uncover)]))
    else:
        window.tell(sentence(error), "challenge")


def take_file(shell: Shell, path: Path, teach: Callable[[str], None]) -> None:
    """A newcomer is asked for a name and goes to `teach`, while the challenge waits for them."""
    try:
        challenge = read_challenge_file(path)
    except BadInput as error:
        _refuse(shell, tr("Open a challenge"), error)
        return
    store = shell.store

    def keep_for(player: str) -> None:
        if store.challenges.was_sent_by(player, challenge):
            news = tr("This is your own challenge.")
        elif store.challenges.raced_by(player, challenge):
            news = tr("You have raced this one already.")
        else:
            store.challenges.receive(player, challenge, shell.clock.today())
            #: Follows "Ema challenges you!"
            news = sentences(words.challenged_by(challenge.name), tr("It waits on the home screen."))
        shell.window.tell(news, "challenge")

    def welcomed(name: str) -> None:
        teach(name)
        keep_for(name)

    if not store.players.all():
        shell.go_home()
        welcome_player(shell, welcomed)
    elif _is_free(shell):
        invite(shell, challenge)
    else:
        keep_for(shell.who.name)


def take_text(shell: Shell, text: str) -> None:
    """In the midst of something else, a text that is no reply was not meant for us."""
    if not (_is_free(shell) or has_reply_mark(text)):
        return
    try:
        taken = shell.store.challenges.take_replies(text, shell.clock.today())
    except BadInput as error:
        _refuse(shell, tr("Paste a reply"), error)
        return
    # A chat's thread may hold old replies too.
    new = [duel for duel, is_new in taken if is_new]
    last = (new or [duel for duel, _ in taken])[-1]
    if not _is_free(shell):
        news = tr("The reply from {name} is kept under “Challenges”.", name=words.short(last.opponent))
        shell.window.tell(news, "challenge")
    elif new:
        _watch_each(shell, new)
    else:
        watch(shell, last, tr("This reply was counted already."))


def _watch_each(shell: Shell, duels: Sequence[Duel]) -> None:
    onward = [Action(tr("Next reply"), partial(_watch_each, shell, duels[1:]))] if duels[1:] else []
    watch(shell, duels[0], more=onward)
