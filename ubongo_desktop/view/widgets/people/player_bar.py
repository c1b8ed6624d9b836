"""Who plays alone, with which cards, and on which level."""

from collections.abc import Mapping
from dataclasses import dataclass

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from ....model.play.faces import Avatar
from ....model.puzzle.card import LEVELS
from ... import kit, words
from ...language import tr
from ..buttons.face_button import FaceButton


@dataclass(frozen=True)
class Who:
    name: str
    game: str
    level: int


def level_chooser(level: int) -> kit.Chooser:
    chooser = kit.named(kit.Chooser({each: str(each) for each in LEVELS}, level), tr("Level"))
    for each in LEVELS:
        kit.named(chooser.option(each), words.level_name(each))
    return chooser


class PlayerBar(QWidget):
    changed = Signal()
    asked_who = Signal()

    def __init__(self, who: Who, look: Avatar, games: Mapping[str, str]) -> None:
        super().__init__()
        self.face = FaceButton(who.name, look, 42)
        self.face.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the button beside it does the same
        self.face.clicked.connect(self.asked_who)
        self.name = kit.NameLabel(who.name, "heading")
        self.game = kit.named(kit.Picker(games, who.game), tr("Cards"))
        self.level = level_chooser(who.level)
        for level in LEVELS:
            kit.sized(self.level.option(level), width=38)
        self._levels = kit.holding(kit.row(kit.label(tr("Level"), "strong"), self.level))
        kit.keep_room(self._levels)
        for signal in (self.game.currentIndexChanged, self.level.changed):
            signal.connect(self.changed)
        choices = kit.row(
            kit.button(tr("Change player"), self.asked_who.emit, "tight"),
            kit.label(tr("Cards"), "strong"),
            self.game,
            self._levels,
            margin=6,
        )
        line = kit.row(self.face, (self.name, 1), choices, gap=4, margin=2)
        self.setLayout(kit.column(kit.panel(line)))

    @property
    def who(self) -> Who:
        return Who(self.name.text(), self.game.value, self.level.value)

    def offer_levels(self, offered: bool) -> None:
        """Some kinds of cards, such as one's own, have no level."""
        self._levels.setVisible(offered)

    def show_player(self, name: str, look: Avatar, level: int) -> None:
        self.name.setText(name)
        kit.named(self.face, name).show_look(look)
        self.level.choose(level)
        self.changed.emit()
