"""The page with the table on it. It lives as long as the window, and every activity uses it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractButton, QBoxLayout, QPushButton, QSizePolicy, QWidget

from ....model.puzzle.build import Build
from ....model.puzzle.geometry import UNTURNED
from ....station.camera import Vectors
from ....station.scene import Scene
from ... import kit
from ...language import sentences, tr
from ...shortcuts import Shortcut
from ...table import narration
from ...table.gestures import ANOTHER_WAY_KEY, Command
from ...table.viewport import Viewport
from ...theme import WOOD, px
from ...widgets.box.die import Die
from ...widgets.box.hourglass import Hourglass
from ...widgets.building.layer_map import LayerMap, Layers
from ...widgets.building.legend import Legend
from ...widgets.building.turn_pad import FINGER, TableButton, TurnPad
from ...widgets.buttons.careful_button import CarefulButton
from ..message import Action
from ..screen import Screen

_TOOLS = {Command.UNDO: "undo", Command.REDO: "redo", Command.CLEAR: "clear", Command.RESET_VIEW: "view"}


class PlayPage(Screen):
    def __init__(self) -> None:
        super().__init__()
        self.viewport = Viewport()
        self.first = self.viewport
        self.gestures = self.viewport.gestures
        self.hourglass, self.die = Hourglass(), Die(72)
        self.layer_map, self.turn_pad, self.legend = LayerMap(), TurnPad(), Legend()
        self.turn_pad.turned.connect(self.gestures.turned)
        self.gestures.lettered.connect(self.turn_pad.show_letters)
        self.turn_pad.stage.tumbled.connect(self.gestures.tumbled)
        self.turn_pad.stage.settled.connect(self.gestures.settled)
        self.title = kit.NameLabel("", "heading light")
        self.subtitle = kit.label("", "strong light")
        self.coach = kit.label("", "coach", wrap=True)
        self.coach.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.tools = {command: self._tool(command, icon) for command, icon in _TOOLS.items()}
        self.another_way = self._commanding(Command.ANOTHER_WAY, "ways")
        self._pause = self._commanding(Command.PAUSE, "pause")
        self._actions = kit.column(gap=3)
        self._ways_out = kit.column(self._actions, self._pause, gap=3)
        self._side = kit.sized(QWidget(), width=162)
        self._side_layout = kit.column()
        self._side.setLayout(self._side_layout)
        self._offered: list[QPushButton] = []
        self._narrated: object = None
        self._told = ("", "")

        for widget, least in ((self.hourglass, 76), (self.layer_map, 62)):  # they give way in a low window
            widget.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
            widget.setMinimumHeight(least)
        clock = kit.row(self.hourglass, gap=0)
        clock.addWidget(self.die, 0, Qt.AlignmentFlag.AlignVCenter)
        self._tools = kit.column(
            clock,
            self.layer_map,
            self.turn_pad,
            self.another_way,
            kit.row(*self.tools.values(), gap=3),
            gap=4,
            margin=7,
        )
        self._panel = kit.panel(self._tools)
        self._foot = kit.row(self.legend, gap=4)
        heading = kit.column(kit.row((self.title, 1), self.subtitle), kit.sized(self.coach, height=44), gap=2)
        middle = kit.column(heading, (self.viewport, 1), self._foot, gap=4)
        self.setLayout(kit.row(self._side, (middle, 1), self._panel, gap=6, margin=6))
        self._arrange()
        self.retranslate()

    def _tool(self, command: Command, icon: str) -> TableButton:
        tool = TableButton()
        kit.with_icon(tool, icon, 22)
        tool.clicked.connect(lambda: self.gestures.commanded.emit(command))
        return tool

    def _commanding(self, command: Command, icon: str) -> QPushButton:
        return _for_fingers(kit.button("", partial(self.gestures.commanded.emit, command), "tight", icon))

    def _arrange(self) -> None:
        """The activity's buttons stand under the tools, or in a low window under the table."""
        self._panel.setFixedWidth(max(px(204), 4 * FINGER + 22))
        tall = max(FINGER, px(36))
        for button in (self.another_way, self._pause, *self._offered):
            button.setMinimumHeight(tall)
        low = self.height() < px(500) + tall * (self._actions.count() + 1)
        for holder in (self._tools, self._foot):
            holder.removeItem(self._ways_out)
        self._ways_out.setParent(None)
        for box in (self._ways_out, self._actions):
            box.setDirection(QBoxLayout.Direction.LeftToRight if low else QBoxLayout.Direction.TopToBottom)
        (self._foot if low else self._tools).addLayout(self._ways_out)

    def retranslate(self) -> None:
        names = {
            Command.UNDO: (tr("Undo"), Shortcut.UNDO.label),
            Command.REDO: (tr("Redo"), Shortcut.REDO.label),
            #: A button: take all the pieces off the card.
            Command.CLEAR: (tr("Clear the card"), "C"),
            Command.RESET_VIEW: (tr("Reset the view"), "R"),
        }
        for command, (name, key) in names.items():
            kit.tip(kit.named(self.tools[command], name), f"{name} ({key})")
        #: A button.
        kit.set_caption(self._pause, tr("Pause"), gap=True)
        #: A button: it turns the piece in hand to the next way in which it fits where it is held.
        kit.set_caption(self.another_way, tr("Another way"), gap=True)
        kit.tip(
            self.another_way,
            tr("Turns the piece until it fits where you hold it ({key})", key=ANOTHER_WAY_KEY),
        )
        self.turn_pad.retranslate()
        #: The 3D table with the card on it, for screen readers.
        kit.named(self.viewport, tr("The table"))
        kit.named(self.hourglass, tr("Hourglass"))
        kit.named(self.layer_map, tr("The layers, seen from above"))
        self.legend.retranslate()
        self._narrated = None

    def dress(self, title: str, subtitle: str, side: QWidget | None, actions: Sequence[Action]) -> None:
        self.title.setText(title)
        self.subtitle.setText(subtitle)
        self.show_side(side)
        kit.empty(self._actions)
        self._offered = []
        for action in actions:
            button = (
                CarefulButton(action.text, action.question, action.do)
                if action.question
                else kit.button(action.text, action.do, "tight", action.icon)
            )
            self._actions.addWidget(_for_fingers(button))
            self._offered.append(button)
        self._arrange()

    def show_side(self, side: QWidget | None) -> None:
        kit.empty(self._side_layout)
        self._side.setVisible(side is not None)
        if side is not None:
            self._side_layout.addWidget(side)

    def say(self, text: str) -> None:
        if text != self.coach.text():
            self.coach.setText(text)
            self.announce(text)

    def announce(self, text: str) -> None:
        """To a screen reader."""
        if QAccessible.isActive():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self.viewport, text))

    def show_table(self, build: Build, parked: bool) -> None:
        """Brings the table, and all that stands beside it, up to the viewport's scene."""
        scene, side, shapes = self.viewport.scene, self.viewport.camera.side, Qt.CursorShape
        assert scene is not None
        self.viewport.redraw()
        empty = shapes.OpenHandCursor if scene.hovered or parked else shapes.ArrowCursor
        cursor = shapes.ClosedHandCursor if scene.held and not parked else empty
        if self.viewport.cursor().shape() != cursor:
            self.viewport.setCursor(cursor)
        mapped = scene.ghost or scene.guide
        landing, faults = (mapped.placement, mapped.faults) if mapped else (None, frozenset())
        self.layer_map.show_layers(Layers(build.task, scene.built, landing, faults, side, scene.marked))
        piece = scene.held or scene.chosen
        rotation = scene.figures[piece].pose.rotation if piece else UNTURNED
        self.turn_pad.stage.show_piece(piece, rotation, side)
        self.tools[Command.UNDO].setEnabled(build.can_undo)
        self.tools[Command.REDO].setEnabled(build.can_redo)
        self.tools[Command.CLEAR].setEnabled(build.placements != build.terms.start)
        self._narrate(scene)

    def show_tumble(self, turned: Vectors) -> None:
        self.viewport.redraw()
        self.turn_pad.stage.show_tumble(turned)

    def _narrate(self, scene: Scene) -> None:
        if (state := (scene.task, scene.held, scene.ghost, scene.built)) != self._narrated:
            told = narration.about_the_hand(scene), narration.about_the_rest(scene)
            self.viewport.setAccessibleDescription(sentences(*told))
            if news := sentences(*(new for new, old in zip(told, self._told, strict=True) if new != old)):
                self.announce(news)
            self._narrated, self._told = state, told

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def changeEvent(self, event: QEvent) -> None:
        if (
            event.type() == QEvent.Type.StyleChange
        ):  # the window sets its scale after it has resized its pages
            self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), WOOD)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        on_button = isinstance(self.focusWidget(), QAbstractButton) and event.key() == Qt.Key.Key_Return
        if on_button or not self.gestures.key(event):
            super().keyPressEvent(event)
        elif self.isVisible():  # the key may have brought another screen, which must keep the focus
            self.viewport.setFocus()


def _for_fingers(button: QPushButton) -> QPushButton:
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return button
