"""The table's widget. There is only one, made before the window shows: a late one is blank or blinks."""

import math
import time
from collections.abc import Callable

from OpenGL import GL
from pyqtgraph.opengl import GLViewWidget
from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QGuiApplication,
    QInputDevice,
    QKeyEvent,
    QMouseEvent,
    QResizeEvent,
    QTouchEvent,
    QWheelEvent,
)

from ..theme import look
from .frames import Frames
from .gestures import Gestures
from .gl import CannotDraw
from .tableau import Tableau

# After so long without a frame the computer may have slept, and some drivers lose their buffers then.
_STALE_SECONDS = 5
_AT_REST_MS = 140
_ASIDE_MS = 50  # between frames in software, while only rivals' and guests' pieces move
_TOUCH_SCREEN = QInputDevice.DeviceType.TouchScreen


class Viewport(GLViewWidget):  # type: ignore[misc]
    failed = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.now: Callable[[], float] = time.monotonic  # the game sets it to its clock
        self.gestures = Gestures(self)
        self.tableau = Tableau()
        self.frames: Frames | None = None
        self._at_rest, self._drawn_at = False, 0.0
        self._rest = QTimer(self, singleShot=True, interval=_AT_REST_MS)
        self._rest.timeout.connect(self._come_to_rest)
        self._aside = QTimer(self, singleShot=True, interval=_ASIDE_MS)
        self._aside.timeout.connect(self.update)
        self.setUpdateBehavior(self.UpdateBehavior.PartialUpdate)  # a drag mends only what it drew over
        self.setMouseTracking(True)
        self.setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        if QGuiApplication.platformName() == "xcb":
            # Otherwise every grain of the hourglass recomposes the whole window. Measured on X11 only.
            self.setAttribute(Qt.WidgetAttribute.WA_DontCreateNativeAncestors)
            self.setAttribute(Qt.WidgetAttribute.WA_NativeWindow)

    def arrange(self) -> None:
        self.tableau.arrange(max(self.width(), 1), max(self.height(), 1))
        self.redraw()

    def redraw(self) -> None:
        self._at_rest = False
        self.update()

    def initializeGL(self) -> None:
        super().initializeGL()
        try:
            self.frames = Frames()
        except CannotDraw as error:
            self.failed.emit(str(error))
        self.context().aboutToBeDestroyed.connect(self.release)

    def resizeGL(self, _width: int, _height: int) -> None:
        if self.frames is not None:
            self.frames.forget()  # the widget has a new, blank framebuffer

    def draw_now(self) -> None:
        """A card's first frame is slow, above all while a driver compiles shaders. It must cost no sand."""
        if self.isValid():
            self.grabFramebuffer()

    def release(self) -> None:
        if self.frames is not None:
            self.makeCurrent()
            self.frames.delete()
            self.frames = None
            self.doneCurrent()

    def paintGL(self) -> None:
        if not self.tableau.panes or self.frames is None:
            GL.glClearColor(0.29, 0.16, 0.08, 1)
            GL.glClear(GL.GL_COLOR_BUFFER_BIT)
            return
        if abs(time.time() - self._drawn_at) > _STALE_SECONDS and not self.frames.in_software:
            self.frames.forget()
        self._drawn_at = time.time()
        at = math.inf if look.calm else self.now()  # with less motion, everything has arrived
        smooth, ratio = self._at_rest or not self.frames.in_software, self.devicePixelRatioF()
        size = self.size() * ratio  # rounded, as Qt rounds the framebuffer's
        self.frames.draw(
            self.tableau, at, self.defaultFramebufferObject(), (size.width(), size.height()), ratio, smooth
        )
        self._at_rest = False
        self._aside.stop()
        if self.tableau.moving(at):
            self._rest.stop()
            self.ask_for_next_frame(self.frames.in_software and self.tableau.moves_only_aside(at))
        elif self.frames.rough:
            self._rest.start()

    def ask_for_next_frame(self, aside: bool) -> None:
        self._aside.start() if aside else self.update()

    def _come_to_rest(self) -> None:
        self._at_rest = True
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()
        super().resizeEvent(event)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QTouchEvent) and event.deviceType() == _TOUCH_SCREEN:
            self.gestures.touch(event)
            return True
        if isinstance(event, QMouseEvent) and event.deviceType() == _TOUCH_SCREEN:
            return True  # some systems send each touch again, as a click
        return bool(super().event(event))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.gestures.press(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.gestures.move(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.gestures.release(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.gestures.wheel(event)

    def leaveEvent(self, event: QEvent) -> None:
        self.gestures.leave()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason):
            self.gestures.interrupt()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # the page takes the keys, so that they work wherever its focus is

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        event.ignore()
