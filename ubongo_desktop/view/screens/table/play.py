"""The page with the table on it. It lives as long as the window, and every activity uses it."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from ....station.scene import Scene
from ....station.station import Station
from ... import kit
from ...art.lands import rim_colour
from ...language import sentences, tr
from ...table import narration
from ...table.viewport import Viewport
from ...theme import look
from ..screen import Screen
from .rail import Rail

_PRESSING = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class PlayPage(Screen):
    said = Signal(str, str)  # a station's new caption, and whose it is
    headed = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.viewport = Viewport()
        self.first = self.viewport
        self.gestures = self.viewport.gestures
        self.rail = Rail(self.gestures)
        self.hourglass, self.turn_pad = self.rail.hourglass, self.rail.turn_pad
        self.title = kit.NameLabel("", "heading")
        self.subtitle = kit.label("", "strong faint")
        self.side = kit.sized(QWidget(), width=162)
        self._side_layout = kit.column()
        self.side.setLayout(self._side_layout)
        self._narrated: object = None
        self._told = ("", "")
        heading = kit.row((self.title, 1), self.subtitle, margin=2)
        table = kit.column(heading, (self.viewport, 1), gap=2)
        row = kit.row(self.side, (table, 1), self.rail, gap=6, margin=6)
        self.setLayout(row)
        self.retranslate()

    def retranslate(self) -> None:
        self.rail.retranslate()
        #: The 3D table with the card on it, for screen readers.
        kit.named(self.viewport, tr("The table"))
        self._narrated = None

    def show_side(self, side: QWidget | None) -> None:
        kit.empty(self._side_layout)
        self.side.setVisible(side is not None)
        if side is not None:
            self._side_layout.addWidget(side)

    def announce(self, text: str) -> None:
        """To a screen reader."""
        if QAccessible.isActive():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self.viewport, text))

    def show_station(self, station: Station | None) -> None:
        """Brings the tools and the cursor up to the station that the mouse builds at."""
        self.rail.show_station(station)
        shapes, cursor = Qt.CursorShape, Qt.CursorShape.ArrowCursor
        if station is not None and station.hand is not None and not station.hand.parked:
            cursor = shapes.ClosedHandCursor
        elif station is not None and (station.hand or station.scene.hovered):
            cursor = shapes.OpenHandCursor
        if self.viewport.cursor().shape() != cursor:
            self.viewport.setCursor(cursor)

    def narrate(self, scene: Scene) -> None:
        if (state := (scene.task, scene.held, scene.ghost, scene.built)) != self._narrated:
            told = narration.about_the_hand(scene), narration.about_the_rest(scene)
            self.viewport.setAccessibleDescription(sentences(*told))
            if news := sentences(*(new for new, old in zip(told, self._told, strict=True) if new != old)):
                self.announce(news)
            self._narrated, self._told = state, told

    def changeEvent(self, event: QEvent) -> None:
        # The window sets its scale after it has resized its pages.
        if event.type() == QEvent.Type.StyleChange:
            self.rail.restyle()
            self.viewport.arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), rim_colour(look.land, look.dark))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        on_button = isinstance(self.focusWidget(), QAbstractButton) and event.key() in _PRESSING
        if on_button or not self.gestures.key(event):
            super().keyPressEvent(event)
        elif self.isVisible() and self.rail.main is None:  # the key may have brought another screen
            self.viewport.setFocus()
