"""The table's widget. There is only one, made before the window shows: a late one is blank or blinks."""

from __future__ import annotations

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

from ...station.camera import Camera
from ...station.scene import Scene, now
from .frames import Frames
from .gestures import Gestures
from .gl import CannotDraw

_AT_REST_MS = 140
_TOUCH_SCREEN = QInputDevice.DeviceType.TouchScreen


class Viewport(GLViewWidget):  # type: ignore[misc]
    resized = Signal()
    failed = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.camera = Camera()
        self.gestures = Gestures(self)
        self.scene: Scene | None = None
        self.frames: Frames | None = None
        self._at_rest = False
        self._rest = QTimer(self, singleShot=True, interval=_AT_REST_MS)
        self._rest.timeout.connect(self._come_to_rest)
        self.setUpdateBehavior(self.UpdateBehavior.PartialUpdate)  # a drag mends only what it drew over
        self.setMouseTracking(True)
        self.setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        if QGuiApplication.platformName() == "xcb":
            # Otherwise every grain of the hourglass recomposes the whole window. Measured on X11 only.
            self.setAttribute(Qt.WidgetAttribute.WA_DontCreateNativeAncestors)
            self.setAttribute(Qt.WidgetAttribute.WA_NativeWindow)

    def redraw(self) -> None:
        self._at_rest = False
        self.update()

    def initializeGL(self) -> None:
        super().initializeGL()
        try:
            self.frames = Frames(self.camera)
        except CannotDraw as error:
            self.failed.emit(str(error))
        self.context().aboutToBeDestroyed.connect(self.release)

    def resizeGL(self, _width: int, _height: int) -> None:
        if self.frames is not None:
            self.frames.drawn_over = None  # the widget has a new, blank framebuffer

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
        if self.scene is None or self.frames is None:
            GL.glClearColor(0.29, 0.16, 0.08, 1)
            GL.glClear(GL.GL_COLOR_BUFFER_BIT)
            return
        at = now()
        smooth = self._at_rest or not self.frames.in_software
        # Qt rounds the size of the framebuffer but cuts that of the viewport, which can leave a row undrawn.
        size = self.size() * self.devicePixelRatioF()
        GL.glViewport(0, 0, size.width(), size.height())
        self.frames.draw(
            self.scene, at, self.defaultFramebufferObject(), (size.width(), size.height()), smooth
        )
        self._at_rest = False
        if self.scene.moving(at):
            self._rest.stop()
            self.update()
        elif not smooth:
            self._rest.start()

    def _come_to_rest(self) -> None:
        self._at_rest = True
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.camera.width, self.camera.height = max(self.width(), 1), max(self.height(), 1)
        self.resized.emit()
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
        self.gestures.left.emit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason):
            self.gestures.interrupt()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # the page takes the keys, so that they work wherever its focus is

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        event.ignore()
