"""Asking which file to open, and where to save one."""

from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from .language import tr


def file_to_open(parent: QWidget, title: str, kinds: str) -> Path | None:
    name, _ = QFileDialog.getOpenFileName(parent, title, str(_documents()), f"{kinds};;{tr('All files')} (*)")
    return Path(name) if name else None


def file_to_save(parent: QWidget, title: str, name: str) -> Path | None:
    """Adds the suffix of `name` to whatever is typed without it. No file is replaced unasked."""
    offered, suffix = _documents() / name, Path(name).suffix
    while typed := QFileDialog.getSaveFileName(parent, title, str(offered), f"*{suffix}")[0]:
        if typed.lower().endswith(suffix):
            return Path(typed)
        # The system's dialog has asked only about the name as it was typed.
        offered = Path(typed.rstrip(".") + suffix)
        if not offered.exists() or _may_replace(parent, title, offered):
            return offered
    return None


def _may_replace(parent: QWidget, title: str, path: Path) -> bool:
    box = QMessageBox(parent)
    box.setWindowTitle(title)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(tr("There is a file called {name} already. Replace it?", name=path.name))
    replace = box.addButton(tr("Replace it"), QMessageBox.ButtonRole.DestructiveRole)
    box.setDefaultButton(box.addButton(tr("Choose another name"), QMessageBox.ButtonRole.RejectRole))
    box.exec()
    box.deleteLater()
    return box.clickedButton() is replace


def _documents() -> Path:
    folder = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    return folder if folder.is_dir() else Path.home()
