"""Reads the game's words aloud, to the players who have asked for that."""

from collections.abc import Callable, Sequence
from functools import partial

from ..storage.store import Store
from ..view.language import sentences
from ..view.speech import Speech
from ..view.widgets.buttons.read_aloud_box import ReadAloudBox
from ..view.window import Window

_HEADING, _SCREEN = object(), object()


class Reader:
    """`audience` names those at the computer now. A station's words are read only for its own player."""

    def __init__(self, window: Window, store: Store, audience: Callable[[], Sequence[str]]) -> None:
        self._window, self._store, self._audience = window, store, audience
        self.speech = Speech()
        # What has come up and not been read yet, by where it stands; and where the last words read stood.
        self._fresh: dict[object, str] = {}
        self._read: set[object] = set()
        window.play.said.connect(self._said)
        window.play.headed.connect(partial(self._note, _HEADING, ""))
        window.worded.connect(self._screen_says)
        window.closing.connect(self.speech.close)
        self.speech.saying.connect(self._being_read)

    def switch_for(self, player: str) -> ReadAloudBox:
        wanted = self._store.players.named(player).read_aloud
        return ReadAloudBox(player, wanted, partial(self._store.players.read_aloud_to, player), self.speech)

    def _said(self, text: str, player: str) -> None:
        player = player or next(iter(self._audience()), "")
        self._note(player, player, text)

    def _screen_says(self, text: str) -> None:
        if self._window.page is not self._window.play:
            self._fresh = {}
        self._read = {_SCREEN}
        self._note(_SCREEN, "", text)

    def _note(self, place: object, player: str, text: str) -> None:
        listeners = [player] if player else self._audience()
        if text and any(self._store.players.named(name).read_aloud for name in listeners):
            self._fresh[place] = text
        elif self._fresh.pop(place, None) is None and place not in self._read:
            return  # another station's words cut nobody's short
        at_table = self._window.page is self._window.play
        if at_table or place is _SCREEN:  # the table's first words come just before the table does
            places = sorted(self._fresh, key=lambda each: each is not _HEADING)
            self.speech.say(sentences(*(_stopped(self._fresh[each]) for each in places)))

    def _being_read(self) -> None:
        self._read, self._fresh = set(self._fresh), {}


def _stopped(text: str) -> str:
    """Ends each line with a full stop, or a voice would run a heading into the next sentence."""
    return sentences(*(f"{line}." if line[-1].isalnum() else line for line in text.splitlines() if line))
