"""The settings."""

from dataclasses import dataclass

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QSlider

from .. import kit
from ..language import languages, tr, translator_credit
from ..shortcuts import Shortcut
from .screen import Screen


@dataclass(frozen=True)
class Preferences:
    """An empty `language` is the system's."""

    language: str = ""
    volume: int = 70
    muted: bool = False
    calm: bool = False
    dark: bool = False


def volume_slider(volume: int) -> QSlider:
    slider = kit.named(QSlider(Qt.Orientation.Horizontal), tr("Volume"))
    slider.setRange(0, 100)
    slider.setSingleStep(5)
    slider.setTracking(False)
    slider.setValue(volume)
    return slider


class SettingsScreen(Screen):
    changed = Signal(Preferences)

    def __init__(
        self, preferences: Preferences, full_screen: bool, another_way: QCheckBox, aloud: QCheckBox
    ) -> None:
        super().__init__()
        #: In the list of languages: the same one as the computer.
        self.language = kit.Picker({"": tr("Like the system")} | languages(), preferences.language)
        self.volume = volume_slider(preferences.volume)
        self.muted = QCheckBox(tr("Mute ({keys})", keys=Shortcut.MUTE.label))
        #: A tick box: fewer animations.
        self.calm = QCheckBox(tr("Less motion"))
        #: A tick box: the whole game in black, with light words and clear edges.
        self.dark = QCheckBox(tr("Dark, with high contrast"))
        self.full_screen = QCheckBox(tr("Full screen ({keys})", keys=Shortcut.FULL_SCREEN.label))
        self.muted.setChecked(preferences.muted)
        self.calm.setChecked(preferences.calm)
        self.dark.setChecked(preferences.dark)
        self.full_screen.setChecked(full_screen)
        boxes = (self.muted.clicked, self.calm.clicked, self.dark.clicked)
        for signal in (self.language.currentIndexChanged, self.volume.valueChanged, *boxes):
            signal.connect(self._changed)
        fields = kit.form(
            (tr("Language"), self.language),
            (tr("Volume"), self.volume),
            (tr("Sound"), self.muted),
            #: In the settings: the computer's voice, which reads aloud.
            (tr("Voice"), aloud),
            (tr("Animation"), self.calm),
            #: In the settings: the colours of the game.
            (tr("Colours"), self.dark),
            (tr("Window"), self.full_screen),
            #: In the settings: how pieces are turned.
            (tr("Turning"), another_way),
        )
        self.first = kit.button(tr("Done"), self.back.emit, "main")
        remark = translator_credit()
        notes = [kit.label(remark, "faint", wrap=True, centre=True)] if remark else []
        sheet = kit.column(kit.spaced(fields, 10), *notes, kit.centred(self.first), gap=16, margin=24)
        self.lay_out(
            tr("Settings"),
            tr("Change what you like. It takes effect at once."),
            kit.STRETCH,
            kit.centred(kit.sized(kit.panel(sheet), width=560)),
            kit.STRETCH,
        )

    def _changed(self) -> None:
        ticks = (box.isChecked() for box in (self.muted, self.calm, self.dark))
        self.changed.emit(Preferences(self.language.value, self.volume.value(), *ticks))
