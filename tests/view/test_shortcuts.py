import re
import sys
from pathlib import Path

from PySide6.QtGui import QKeySequence

import ubongo_desktop
from ubongo_desktop.view.shortcuts import Shortcut


def test_a_mac_keeps_its_own_keys(qapp, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    ours = [QKeySequence(shortcut.keys) for shortcut in Shortcut]
    assert not any(keys.isEmpty() or keys.toString() in ("Ctrl+M", "Ctrl+H", "F11") for keys in ours)


def test_no_view_spells_a_key_that_a_mac_calls_otherwise():
    views = (Path(ubongo_desktop.__file__).parent / "view").rglob("*.py")
    spelled = re.compile(r'^[^#\n]*"[^"\n]*(Ctrl\+|F11)[^"\n]*"(?!")', re.MULTILINE)
    assert [path.name for path in views if spelled.search(path.read_text("utf-8"))] == ["shortcuts.py"]
