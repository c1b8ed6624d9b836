"""The settings."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QSlider, QWidget

from ...content.box import box_set
from ...model.play.faces import Avatar
from ...model.puzzle.geometry import QuarterTurn, quarter_turn
from .. import kit
from ..art.cubes import draw_piece, draw_turn
from ..art.faces import draw_face
from ..language import languages, tr, translator_credit
from ..shortcuts import Shortcut
from ..theme import WHITE
from .screen import Screen

_FACES = Avatar("owl", "yellow"), Avatar("frog", "pink")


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


def _block(name: str, colour: str, picture: kit.Paint, *controls: QWidget) -> QWidget:
    words = kit.column(kit.STRETCH, kit.label(name, "title"), *controls, kit.STRETCH, gap=8)
    inside = kit.row(kit.sized(kit.Picture(96, 130, picture), width=96), (words, 1), gap=16, margin=14)
    return kit.sized(kit.panel(inside, f"block {colour}"), width=484)


class SettingsScreen(Screen):
    changed = Signal(Preferences)

    def __init__(
        self, preferences: Preferences, full_screen: bool, another_way: QCheckBox, aloud: QCheckBox
    ) -> None:
        super().__init__()
        #: In the list of languages: the same one as the computer.
        self.language = kit.Picker({"": tr("Like the system")} | languages(), preferences.language)
        self.volume = volume_slider(preferences.volume)
        self.muted = kit.tick_box(tr("Mute ({keys})", keys=Shortcut.MUTE.label), preferences.muted)
        #: A tick box: fewer animations.
        self.calm = kit.tick_box(tr("Less motion"), preferences.calm)
        #: A tick box: the whole game in black, with light words and clear edges.
        self.dark = kit.tick_box(tr("Dark, with high contrast"), preferences.dark)
        keys = Shortcut.FULL_SCREEN.label
        self.full_screen = kit.tick_box(tr("Full screen ({keys})", keys=keys), full_screen)
        boxes = (self.muted.clicked, self.calm.clicked, self.dark.clicked)
        for signal in (self.language.currentIndexChanged, self.volume.valueChanged, *boxes):
            signal.connect(self._changed)
        kit.named(self.language, tr("Language"))
        pieces = box_set("family").pick(["yellow4", "green3"])
        speaking, singing = (partial(draw_face, look=each, mood="cheering") for each in _FACES)
        turning = partial(
            draw_turn, rotation=quarter_turn(QuarterTurn.SPIN_LEFT), colour=WHITE, piece=pieces[0]
        )
        piece = partial(draw_piece, piece=pieces[1])
        blocks = [
            _block(tr("Language"), "blue", speaking, self.language, aloud),
            _block(tr("Sound"), "green", singing, self.volume, self.muted),
            _block(tr("Window"), "purple", piece, self.dark, self.full_screen, self.calm),
            #: In the settings: how pieces are turned.
            _block(tr("Turning"), "red", turning, another_way),
        ]
        self.first = kit.button(tr("Done"), self.back.emit, "main")
        remark = translator_credit()
        notes = [kit.label(remark, "faint", wrap=True, centre=True)] if remark else []
        advice = tr("Change what you like. It takes effect at once.")
        grid = kit.centred(kit.grid(*kit.in_rows(blocks, 2), gap=14))
        self.lay_out(tr("Settings"), advice, kit.STRETCH, grid, *notes, kit.centred(self.first), kit.STRETCH)

    def _changed(self) -> None:
        ticks = (box.isChecked() for box in (self.muted, self.calm, self.dark))
        self.changed.emit(Preferences(self.language.value, self.volume.value(), *ticks))
