"""The settings and the window's habits: applied, remembered, and on their shortcuts."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, replace
from functools import partial

from PySide6.QtCore import QByteArray, QLocale, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QCheckBox, QWidget

from ..model.play.match import MOST_SEATS
from ..model.play.names import known_as, shortened
from ..storage.store import Store
from ..view import kit, language
from ..view.language import tr
from ..view.phrasing import default_name
from ..view.screens.home import Destination
from ..view.screens.settings import Preferences, SettingsScreen, volume_slider
from ..view.shortcuts import Shortcut
from ..view.sounds import Sound, Sounds
from ..view.theme import look
from ..view.widgets.buttons.read_aloud_box import ReadAloudBox
from .navigator import Navigator
from .reading import Reader
from .who import last_player


class SettingsMenu:
    """`language_changed` is told when screens must be made anew."""

    def __init__(
        self,
        nav: Navigator,
        store: Store,
        sounds: Sounds,
        reader: Reader,
        language_changed: Callable[[], None],
    ) -> None:
        self._nav, self._window, self._store, self._settings = nav, nav.window, store, store.settings
        self._sounds, self._reader = sounds, reader
        self._language_changed = language_changed
        self._load()
        self._window.fit_screen(QByteArray.fromHex(self._settings.get("geometry", "").encode()))
        self._window.closing.connect(self._remember_window)
        keys = QKeySequence.StandardKey
        self.shortcut(self._toggle_full_screen, Shortcut.FULL_SCREEN.keys, keys.FullScreen)
        self.shortcut(
            lambda: self._change(replace(self.preferences, muted=not self.preferences.muted)),
            Shortcut.MUTE.keys,
        )
        self.shortcut(self._window.close, "Ctrl+Q", "Ctrl+W", keys.Quit)

    def _load(self) -> None:
        stored = {key: self._settings.get(key, value) for key, value in asdict(Preferences()).items()}
        stored["volume"] = min(max(stored["volume"], 0), 100)
        self.preferences = Preferences(**stored)
        self._apply()
        self._set_language()

    def reload(self) -> None:
        """After a backup was restored."""
        self._load()
        self._window.restyle()
        self._language_changed()

    def shortcut(self, do: Callable[[], object], *keys: str | QKeySequence.StandardKey) -> None:
        bound = (QKeySequence.keyBindings(k) if not isinstance(k, str) else [QKeySequence(k)] for k in keys)
        # A key that is bound twice is ambiguous, and does nothing.
        distinct = {sequence.toString(): sequence for each in bound for sequence in each}
        shortcut = QShortcut(self._window)
        shortcut.setAutoRepeat(False)
        shortcut.setKeys(list(distinct.values()))
        shortcut.activated.connect(lambda: do())

    def _switches(self, name: str) -> tuple[QCheckBox, ReadAloudBox]:
        players = self._store.players
        #: A tick box: whether this player has the button "Another way" beside the table.
        caption = tr("“Another way” for {name}", name=shortened(name, 14))
        ways = kit.tick_box(
            caption, players.wants_another_way(name), partial(players.offer_another_way, name)
        )
        return ways, self._reader.switch_for(name)

    def for_the_pause(self, players: Sequence[str]) -> list[QWidget]:
        """Each builder's own switches, and the volume."""
        volume = volume_slider(self.preferences.volume)
        volume.setMinimumWidth(240)
        volume.valueChanged.connect(
            lambda value: self._change(replace(self.preferences, volume=value, muted=False))
        )
        slider = kit.holding(kit.row(kit.label(tr("Volume")), (volume, 1), gap=16))
        switches = [self._switches(name) for name in players]
        rows = [kit.holding(kit.row(*((box, 1) for box in boxes), gap=24)) for boxes in switches]
        for column in zip(*switches, strict=True):
            for box in column:
                box.setMinimumWidth(max(each.sizeHint().width() for each in column))
        return [*rows, slider]

    def open(self) -> None:
        switches = self._switches(last_player(self._store).name)
        screen = SettingsScreen(self.preferences, self._window.isFullScreen(), *switches)
        screen.changed.connect(self._change)
        screen.full_screen.clicked.connect(lambda: self._toggle_full_screen())
        self._nav.show(screen, Destination.BACK)

    def _toggle_full_screen(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)
        if isinstance(page := self._window.page, SettingsScreen):
            page.full_screen.setChecked(self._window.isFullScreen())

    def _change(self, wanted: Preferences) -> None:
        before, self.preferences = self.preferences, wanted
        for key, value in asdict(wanted).items():
            if value != getattr(before, key):
                self._settings.set(key, value)
        self._apply()
        if wanted.dark != before.dark:
            self._window.restyle()
        if wanted.volume != before.volume:
            self._sounds.play(Sound.GEMS)
        if wanted.language != before.language:
            numbers = range(MOST_SEATS + len(self._store.players.all()))
            old_names = [default_name(number) for number in numbers]
            self._set_language()
            self._rename_players(dict(zip(old_names, map(default_name, numbers), strict=True)))
            self._language_changed()
            self.open()
        elif isinstance(page := self._window.page, SettingsScreen):
            page.muted.setChecked(wanted.muted)

    def _apply(self) -> None:
        look.calm, look.dark = self.preferences.calm, self.preferences.dark
        self._sounds.volume = 0 if self.preferences.muted else self.preferences.volume / 100
        self._reader.speech.volume = self._sounds.volume
        if not self._sounds.volume:
            self._reader.speech.hush()

    def _set_language(self) -> None:
        language.speak(self.preferences.language)
        self._window.setLocale(QLocale())
        self._window.play.retranslate()

    def _rename_players(self, renamed: Mapping[str, str]) -> None:
        """A name that the game gave, such as "Player 1", follows the language if the new one is free."""
        names = self._store.players.looks()
        for old, new in renamed.items():
            if known_as(new, names) not in names:
                self._store.players.rename(old, new)

    def _remember_window(self) -> None:
        self._settings.set("geometry", bytes(self._window.saveGeometry().toHex().data()).decode())
