"""The settings and the window's habits: applied, remembered, and on their shortcuts."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import asdict, replace
from functools import partial

from PySide6.QtCore import QByteArray, QLocale, Qt
from PySide6.QtGui import QKeySequence, QShortcut

from ..view import language
from ..view.screens.settings import Preferences, SettingsScreen
from ..view.shortcuts import Shortcut
from ..view.sounds import Sound
from ..view.theme import look
from ..view.widgets.buttons.another_way_box import AnotherWayBox
from .shell import Shell


class PreferencesController:
    """`language_changed` is told when screens must be made anew."""

    def __init__(self, shell: Shell, language_changed: Callable[[], None]) -> None:
        self._shell, self._window, self._settings = shell, shell.window, shell.store.settings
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
        self._speak()

    def open_backup(self) -> None:
        from .backup import BackupController  # late, for a quick start

        BackupController(self._shell, self._shell.go_home, self._restored)

    def _restored(self) -> None:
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

    def show(self) -> None:
        players, name = self._shell.store.players, self._shell.who.name
        ways = AnotherWayBox(name, players.wants_another_way(name), partial(players.offer_another_way, name))
        aloud = self._shell.reader.switch_for(name)
        screen = SettingsScreen(self.preferences, self._window.isFullScreen(), ways, aloud)
        screen.changed.connect(self._change)
        screen.full_screen.clicked.connect(lambda: self._toggle_full_screen())
        self._shell.show(screen, self._shell.go_home)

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
            self._shell.sounds.play(Sound.GEMS)
        if wanted.language != before.language:
            self._speak()
            self._language_changed()
            self.show()
        elif isinstance(page := self._window.page, SettingsScreen):
            page.muted.setChecked(wanted.muted)

    def _apply(self) -> None:
        look.calm, look.dark = self.preferences.calm, self.preferences.dark
        self._shell.sounds.volume = 0 if self.preferences.muted else self.preferences.volume / 100
        self._shell.reader.speech.volume = self._shell.sounds.volume
        if not self._shell.sounds.volume:
            self._shell.reader.speech.hush()

    def _speak(self) -> None:
        language.speak(self.preferences.language)
        if lacking := language.missing_font(self.preferences.language):
            self._window.tell(language.sentence(lacking), "font")
        self._window.setLocale(QLocale())
        self._window.play.retranslate()

    def _remember_window(self) -> None:
        self._settings.set("geometry", bytes(self._window.saveGeometry().toHex().data()).decode())
