"""The main window: one screen at a time, and a bar for notices."""

from __future__ import annotations

from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QStandardPaths, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QIcon, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QFileDialog, QLayout, QStackedWidget, QWidget

from ..resources import asset
from . import kit, theme
from .language import tr
from .screens.screen import Screen
from .screens.table.play import PlayPage


class Window(QWidget):
    minimised = Signal()
    deactivated = Signal()
    closing = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle("Ubongo Desktop")
        self.setWindowIcon(QIcon(str(asset("icons", "ubongo-desktop.svg"))))
        self.play = PlayPage()
        self._pages = QStackedWidget()
        self._pages.addWidget(self.play)
        self._beneath: list[Screen] = []
        self.notice = kit.label("", "strong", wrap=True)
        self._dismiss = kit.button("OK", lambda: self._notice_bar.hide(), "tight")
        self._notice_bar = kit.panel(kit.row((self.notice, 1), self._dismiss, margin=6), "notice")
        self._notice_bar.hide()
        layout = kit.column(self._notice_bar, (self._pages, 1), gap=0)
        # Everything shrinks with the window, so today's layout must not hold it open.
        layout.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(layout)
        self.setMinimumSize(*theme.SMALLEST_WINDOW)
        self._styled = False

    @property
    def page(self) -> Screen:
        page = self._pages.currentWidget()
        assert isinstance(page, Screen)
        return page

    def show_screen(self, screen: Screen) -> None:
        """In place of whatever is there. A screen that is `kept` can be shown again later."""
        stale, self._beneath = [*self._beneath, self.page], []
        self._switch(screen)
        for old in stale:
            self._discard(old)

    def show_over(self, screen: Screen) -> None:
        """Until its `back`, which brings the present screen again."""
        self._beneath.append(self.page)
        screen.back.connect(self.uncover)
        self._switch(screen)

    def uncover(self) -> None:
        if self._beneath:
            top = self.page
            self._switch(self._beneath.pop())
            self._discard(top)

    def _switch(self, screen: Screen) -> None:
        if self._pages.indexOf(screen) < 0:
            self._pages.addWidget(screen)
        self._pages.setCurrentWidget(screen)
        screen.first.setFocus()

    def _discard(self, screen: Screen) -> None:
        if screen is not self.play and screen is not self.page:
            self._pages.removeWidget(screen)
            if not screen.kept:
                screen.deleteLater()

    def tell(self, text: str) -> None:
        """A notice that stays until it is dismissed, and stops nothing."""
        self.notice.setText(text if self._notice_bar.isHidden() else f"{self.notice.text()} {text}")
        self._notice_bar.show()

    def ask_file_to_open(self, title: str, kinds: str) -> Path | None:
        name, _ = QFileDialog.getOpenFileName(
            self, title, str(_documents()), f"{kinds};;{tr('All files')} (*)"
        )
        return Path(name) if name else None

    def ask_file_to_save(self, title: str, name: str) -> Path | None:
        """The dialog adds the suffix, and asks before replacing a file."""
        suffix = Path(name).suffix
        dialog = QFileDialog(self, title, str(_documents() / name), f"*{suffix}")
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suffix)
        chosen = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
        dialog.deleteLater()
        return chosen

    def restyle(self) -> None:
        scale = theme.scale_for(self.width(), self.height())
        if scale != theme.look.scale or not self._styled:
            theme.look.scale, self._styled = scale, True
            self.setStyleSheet(theme.style_sheet())
            kit.rescale(self)

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # With an OpenGL child, Qt does not repaint what a closed list has uncovered on X11. On Wayland, the
        # window can turn black as Qt draws its title bar. An update during the event would be dropped.
        if event.type() in (QEvent.Type.Expose, QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            QTimer.singleShot(0, self, self._update_all)
        return False

    def _update_all(self) -> None:
        self.update()
        self.page.update()  # it is opaque, so the window's update leaves it out

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle()

    def changeEvent(self, event: QEvent) -> None:
        if (
            event.type() == QEvent.Type.WindowStateChange
            and self.windowState() & Qt.WindowState.WindowMinimized
        ):
            self.minimised.emit()
        elif event.type() == QEvent.Type.ActivationChange and not self.isActiveWindow():
            self.deactivated.emit()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closing.emit()
        self.play.viewport.release()


def _documents() -> Path:
    folder = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    return folder if folder.is_dir() else Path.home()
