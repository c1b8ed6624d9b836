"""The main window: one screen at a time, and a bar for notices."""

from collections.abc import Callable
from pathlib import Path
from typing import Self

from PySide6.QtCore import QByteArray, QEvent, QObject, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QIcon,
    QKeyEvent,
    QKeySequence,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QLayout, QStackedWidget, QWidget

from ..resources import asset
from . import file_dialogs, kit, theme
from .late_input import LateInput
from .screens.screen import Screen
from .screens.table.play import PlayPage
from .table.keys import send_as_latin
from .widgets.notice_bar import NoticeBar

_FIRST_SIZE = QSize(1280, 800)
_FRAME = QSize(12, 48)  # room for a title bar, whose size is not known until the window shows
_ROOMY_HEIGHT = 640
# Wayland also takes the exposure away for a moment when the compositor is late with a frame.
# It is counted in ticks, so that one slow frame of our own is no more than one.
_TICK_MS, _UNSEEN_TICKS = 150, 4


class Window(QWidget):
    minimised = Signal()
    deactivated = Signal()
    closing = Signal()
    switched = Signal()  # to another screen
    worded = Signal(str)  # what the screen that shows has to be read aloud
    dropped = Signal(Path)
    pasted = Signal(str)  # or dropped, as text

    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle("Ubongo Desktop")
        self.setWindowIcon(QIcon(str(asset("icons", "ubongo-desktop.svg"))))
        self.setAcceptDrops(True)
        self.play = PlayPage()
        self._pages = QStackedWidget()
        self._pages.addWidget(self.play)
        self._beneath: list[Screen] = []
        self._notice_bar = NoticeBar()
        self.may_close: Callable[[], bool] = lambda: True
        self.tell = self._notice_bar.tell
        layout = kit.column(self._notice_bar, (self._pages, 1), gap=0)
        # Everything shrinks with the window, so today's layout must not hold it open.
        layout.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(layout)
        self.setMinimumSize(*theme.SMALLEST_WINDOW)
        self._styled: tuple[float, bool] | None = None
        self.late_input = LateInput(self, self.play.gestures.device_of)
        self.play.viewport.installEventFilter(self.late_input)  # it can be a window of its own
        self._unseen = QTimer(self, interval=_TICK_MS)
        self._unseen.timeout.connect(self._count_unseen)
        self._unseen_ticks = 0
        if QGuiApplication.platformName() == "windows":
            self._keep_border_in_full_screen()

    def _keep_border_in_full_screen(self) -> None:
        """Windows shows no list or dialog over a full-screen OpenGL window, unless that has a border.

        Qt reads the property as it makes the native window. The attribute gives us the QWindow before that.
        """
        self.setAttribute(Qt.WidgetAttribute.WA_NativeWindow)
        self.windowHandle().setProperty("_q_has_border_in_fullscreen", True)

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

    def show_beneath(self, screen: Screen) -> None:
        """In place of the lowest screen. Those that lie over it stay."""
        if self._beneath:
            old, self._beneath[0] = self._beneath[0], screen
            self._discard(old)
        else:
            self.show_screen(screen)

    def uncover(self) -> None:
        if self._beneath:
            top = self.page
            self._switch(self._beneath.pop())
            self._discard(top)

    def _switch(self, screen: Screen) -> None:
        # A screen that comes unasked ignores all input for a moment. The table never does: its sand runs.
        surprise = self.isVisible() and (self.page is self.play or not self.late_input.asked_for)
        if self._pages.indexOf(screen) < 0:
            self._pages.addWidget(screen)
            screen.reworded.connect(self._word)
        self._pages.setCurrentWidget(screen)
        self._word()
        screen.first.setFocus()
        self.late_input.hold(surprise and screen is not self.play)
        if screen is self.play and self.isVisible() and not self.windowHandle().isExposed():
            self._unseen.start()  # no turn may begin out of sight, either
        self.switched.emit()

    def _word(self) -> None:
        self.worded.emit(self.page.spoken)

    def _discard(self, screen: Screen) -> None:
        if screen is not self.play and screen is not self.page:
            self._pages.removeWidget(screen)
            if not screen.kept:
                screen.deleteLater()

    def ask_file_to_open(self, title: str, kinds: str) -> Path | None:
        return file_dialogs.file_to_open(self, title, kinds)

    def ask_file_to_save(self, title: str, name: str) -> Path | None:
        return file_dialogs.file_to_save(self, title, name)

    def fit_screen(self, geometry: QByteArray) -> None:
        """Takes up a saved geometry, or else the first one; never larger than the screen."""
        if not (restored := self.restoreGeometry(geometry)):
            self.resize(_FIRST_SIZE)
        room = self.screen().availableSize() - _FRAME
        self.setMinimumSize(QSize(*theme.SMALLEST_WINDOW).boundedTo(room))
        if not (self.isMaximized() or self.isFullScreen()):
            self.resize(self.size().boundedTo(room))
        if not any(screen.geometry().intersects(self.geometry()) for screen in QGuiApplication.screens()):
            self.move(self.screen().availableGeometry().topLeft())
        if not restored and room.height() < _ROOMY_HEIGHT:
            self.setWindowState(Qt.WindowState.WindowMaximized)
        self.restyle()

    def restyle(self) -> None:
        scale = theme.scale_for(self.width(), self.height())
        if self._styled != (scale, theme.look.dark):
            theme.look.scale, self._styled = scale, (scale, theme.look.dark)
            self.setStyleSheet(theme.style_sheet())
            kit.rescale(self)

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self.late_input)
        self.windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # With an OpenGL child, Qt does not repaint what a closed list has uncovered on X11. On Wayland, the
        # window can turn black as Qt draws its title bar. An update during the event would be dropped.
        if event.type() in (QEvent.Type.Expose, QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            QTimer.singleShot(0, self, self._update_all)
        if event.type() == QEvent.Type.Expose:
            # Wayland never tells a window that it was minimised.
            self._unseen_ticks = 0
            self._unseen.stop() if self.windowHandle().isExposed() else self._unseen.start()
        return isinstance(event, QKeyEvent) and send_as_latin(event, self.focusWidget() or self)

    def _count_unseen(self) -> None:
        self._unseen_ticks += 1
        if self._unseen_ticks >= _UNSEEN_TICKS:
            self._unseen.stop()
            if self.isVisible():
                self.minimised.emit()

    def _update_all(self) -> None:
        self.update()
        for widget in self.findChildren(QWidget):
            if widget.testAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent):
                widget.update()  # its parent's update leaves it out

    @property
    def _receiver(self) -> Screen | Self:
        """Who is told of what is dropped or pasted."""
        return self.page if self.page.takes_drops else self

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste) and not event.isAutoRepeat():
            self._receiver.pasted.emit(QGuiApplication.clipboard().text())
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)  # after a move, the source would delete its file
        event.accept()
        files = [url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()]
        if files:
            self._receiver.dropped.emit(Path(files[0]))
        else:
            self._receiver.pasted.emit(event.mimeData().text())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange and self.isMinimized():
            self.minimised.emit()
        elif event.type() == QEvent.Type.ActivationChange and not self.isActiveWindow():
            self.deactivated.emit()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.may_close():
            event.ignore()
            return
        self.closing.emit()
        self.play.viewport.release()
