"""Who plays alone, with which cards, and on which level."""

from collections.abc import Mapping
from dataclasses import dataclass

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QSizePolicy, QStyledItemDelegate, QWidget

from ...model.play.names import LONGEST_NAME, known_as
from ...model.puzzle.card import LEVELS
from .. import kit, words
from ..language import tr


@dataclass(frozen=True)
class Who:
    name: str
    game: str
    level: int


class NameBox(QComboBox):
    """Type a name, or pick a remembered one. `known` gives each one's level."""

    recognised = Signal(int)

    def __init__(self, known: Mapping[str, int], name: str, placeholder: str) -> None:
        super().__init__()
        self._known, self._placeholder = known, placeholder
        self.setEditable(True)
        self.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setItemDelegate(QStyledItemDelegate(self))
        self.addItems(list(known))
        self.setEditText(name)
        edit = self.lineEdit()
        assert edit is not None
        # Completing would turn a new Ann into the Anna who played before.
        edit.setCompleter(None)  # type: ignore[arg-type]
        edit.setPlaceholderText(placeholder)
        edit.setMaxLength(2 * LONGEST_NAME)  # Qt counts an emoji as two
        edit.setCursorPosition(0)
        self.editTextChanged.connect(self._edited)

    @property
    def name(self) -> str:
        return known_as(self.currentText(), self._known) or known_as(self._placeholder, self._known)

    def _edited(self) -> None:
        if self.name in self._known:
            self.recognised.emit(self._known[self.name])


def level_chooser(level: int) -> kit.Chooser:
    chooser = kit.named(kit.Chooser({each: str(each) for each in LEVELS}, level), tr("Level"))
    for each in LEVELS:
        kit.sized(kit.named(chooser.option(each), words.level_name(each)), width=38)
    return chooser


class PlayerBar(QWidget):
    changed = Signal()

    def __init__(self, known: Mapping[str, int], who: Who, games: Mapping[str, str]) -> None:
        super().__init__()
        self.name = kit.named(NameBox(known, who.name, words.default_name(0)), tr("Player"))
        self.game = kit.named(kit.Picker(games, who.game), tr("Cards"))
        self.level = level_chooser(who.level)
        self.name.recognised.connect(self.level.choose)
        for signal in (self.name.editTextChanged, self.game.currentIndexChanged, self.level.changed):
            signal.connect(self._changed)
        line = kit.row(
            kit.label(tr("Player"), "strong"),
            (self.name, 1),
            kit.label(tr("Cards"), "strong"),
            self.game,
            kit.label(tr("Level"), "strong"),
            self.level,
            margin=10,
        )
        self.setLayout(kit.column(kit.panel(line)))

    @property
    def who(self) -> Who:
        return Who(self.name.name, self.game.value, self.level.value)

    def _changed(self) -> None:
        self.changed.emit()
