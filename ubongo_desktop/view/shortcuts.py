"""The keys that differ between systems, and what each system calls them."""

import sys
from enum import Enum

from PySide6.QtGui import QKeySequence


class Shortcut(Enum):
    """The keys on a PC and on a Mac, where Qt reads Ctrl as Cmd, and Meta as Control."""

    UNDO = "Ctrl+Z", "Ctrl+Z"
    REDO = "Ctrl+Y", "Ctrl+Shift+Z"
    MUTE = "Ctrl+M", "Ctrl+Shift+M"  # Cmd+M minimises
    FULL_SCREEN = "F11", "Ctrl+Meta+F"  # F11 shows the desktop

    @property
    def keys(self) -> str:
        pc, mac = self.value
        return str(mac if sys.platform == "darwin" else pc)

    @property
    def label(self) -> str:
        """As the keyboard has it: ⌘Z on a Mac, and Strg+Z in German."""
        return QKeySequence(self.keys).toString(QKeySequence.SequenceFormat.NativeText)
