"""What all screens share: the ground, a heading that says what to do, Esc, Enter, and skipping."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import TypeGuard

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QBrush,
    QColor,
    QKeyEvent,
    QLinearGradient,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QRadialGradient,
    QTransform,
)
from PySide6.QtWidgets import QAbstractButton, QLabel, QLayout, QWidget

from ...model.journey.ideas import Idea
from ...model.journey.looks import Cloth
from ...pads.buttons import Press
from .. import kit
from ..art.lands import paint_land
from ..art.looks import cloth_image
from ..language import tr
from ..motion import Motion
from ..theme import BLACK, Backdrop, faded, look
from ..widgets.box.confetti import Confetti

# The ground is soft, so a larger window stretches it rather than holding all its pixels.
_LARGEST_GROUND = 1920
_NIGHT = QColor("#140d2e")


@lru_cache(maxsize=2)
def _ground(width: int, height: int, scale: float, cloth: Backdrop, shade: float) -> QPixmap:
    pixmap = QPixmap(width, height)
    pixmap.fill(BLACK)
    if cloth is None:
        return pixmap
    with QPainter(pixmap) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        if isinstance(cloth, Idea):
            paint_land(painter, QRectF(pixmap.rect()), cloth)
            dusk = QLinearGradient(0, 0, 0, height)
            for down, dark in ((0, 0.72), (0.13, 0.62), (0.3, 0.25), (1, 0.25)):  # darkest behind the heading
                dusk.setColorAt(down, faded(_NIGHT, dark * shade))
            painter.fillRect(pixmap.rect(), dusk)
        else:
            planks = QBrush(cloth_image(cloth))
            planks.setTransform(QTransform.fromScale(2 * scale, (0.8 if cloth is Cloth.WOOD else 2) * scale))
            painter.fillRect(pixmap.rect(), planks)
            lamp = QRadialGradient(QPointF(width / 2, height / 2), max(width, height) * 0.62)
            lamp.setColorAt(0, QColor(34, 14, 4, 70))
            lamp.setColorAt(1, QColor(34, 14, 4, 185))
            painter.fillRect(pixmap.rect(), lamp)
    return pixmap


def _worth_pressing(widget: QWidget | None) -> TypeGuard[QAbstractButton]:
    """Whether Enter would press it: any button but the chosen one of a row of choices."""
    return isinstance(widget, QAbstractButton) and not (widget.isChecked() and widget.group() is not None)


class Screen(QWidget):
    """`first` gets the focus, and is what Enter presses.

    `on_pad` is offered each press of a gamepad. If it answers False, the press moves the focus or works it.
    """

    back = Signal()
    reworded = Signal()
    dropped = Signal(Path)
    pasted = Signal(str)
    takes_drops = False  # whether `dropped` and `pasted` are sent here, in place of the window's
    kept = False  # whether it outlasts being replaced, to be shown again
    spoken = ""  # what is read aloud as it shows
    takes_arrivals = False  # whether a challenge or a reply that arrives may take its place
    land: Idea | None = None  # the land that is its background, in place of the table
    shade = 1.0  # how much a land is dimmed behind the words
    title: QLabel

    def __init__(self) -> None:
        super().__init__()
        self.first: QWidget = self
        self.on_pad: Callable[[Press], bool] = lambda _press: False
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def lay_out(self, title: str, advice: str, *body: kit.Item) -> None:
        self.title = kit.NameLabel(title, "title")
        self.spoken = self.spoken or f"{title}\n{advice}"
        self.advice = kit.label(advice, wrap=True)
        back = kit.button(tr("Back"), self.back.emit, icon="back")
        self.heading = kit.row(back, (kit.column(self.title, self.advice, gap=0), 1), gap=16)
        if not advice:
            self.advice.hide()
        self.setLayout(kit.column(self.heading, *body, gap=10, margin=16))

    def reword(self, label: QLabel, text: str) -> None:
        """New words on a screen that shows already. They are read aloud too."""
        label.setText(text)
        self.spoken = text
        self.reworded.emit()

    def set_body(self, body: QLayout, cheer: bool) -> None:
        """For a screen with no heading. To `cheer`, confetti falls over it."""
        stacked = kit.grid()
        stacked.addLayout(body, 0, 0)
        self.setLayout(stacked)
        if cheer:
            stacked.addWidget(confetti := Confetti(), 0, 0)
            confetti.falling.play()

    def skip(self) -> None:
        """Ends every animation."""
        for motion in self.findChildren(Motion):
            motion.skip()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.paint_ground(painter)

    def paint_ground(self, painter: QPainter) -> None:
        shrink = min(1, _LARGEST_GROUND / max(self.width(), self.height(), 1))
        ground = _ground(
            round(self.width() * shrink) or 1,
            round(self.height() * shrink) or 1,
            look.scale * shrink,
            self.land if self.land and not look.dark else look.cloth,
            self.shade,
        )
        painter.drawPixmap(self.rect(), ground)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.skip()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat():
            return
        if event.key() == Qt.Key.Key_Escape:
            self.skip()
            self.back.emit()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if button := next(filter(_worth_pressing, (self.focusWidget(), self.first)), None):
                button.click()
        else:
            super().keyPressEvent(event)
