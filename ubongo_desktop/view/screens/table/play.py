"""The page with the table on it. It lives as long as the window, and every activity uses it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QToolButton, QWidget

from ... import kit
from ...language import tr
from ...shortcuts import Shortcut
from ...table.gestures import Command
from ...table.viewport import Viewport
from ...theme import WOOD
from ...widgets.careful_button import CarefulButton
from ...widgets.die import Die
from ...widgets.hourglass import Hourglass
from ...widgets.layer_map import LayerMap
from ...widgets.legend import Legend, controls
from ...widgets.turn_pad import TurnPad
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
        self.layer_map, self.turn_pad, self._legend = LayerMap(), TurnPad(), Legend()
        self.turn_pad.turned.connect(self.gestures.turned)
        self.title = kit.NameLabel("", "heading light")
        self.subtitle = kit.label("", "strong light")
        self.coach = kit.label("", "coach", wrap=True)
        self.coach.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._pad_caption = kit.label("", "small faint", centre=True)
        self.tools = {command: self._tool(command, icon) for command, icon in _TOOLS.items()}
        self._pause = kit.button("", partial(self.gestures.commanded.emit, Command.PAUSE), "tight", "pause")
        self._pause.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._actions = kit.column(gap=4)
        self._side = kit.sized(QWidget(), width=162)
        self._side_layout = kit.column()
        self._side.setLayout(self._side_layout)

        heading = kit.column(kit.row((self.title, 1), self.subtitle), kit.sized(self.coach, height=44), gap=2)
        tools = kit.column(
            kit.row(self.hourglass, self.die, gap=0),
            self.layer_map,
            self._pad_caption,
            self.turn_pad,
            kit.row(*self.tools.values(), gap=3),
            kit.STRETCH,
            self._actions,
            self._pause,
            gap=4,
            margin=8,
        )
        middle = kit.column(heading, (self.viewport, 1), self._legend, gap=4)
        self.setLayout(
            kit.row(self._side, (middle, 1), kit.sized(kit.panel(tools), width=204), gap=6, margin=6)
        )
        self.retranslate()

    def _tool(self, command: Command, icon: str) -> QToolButton:
        tool = QToolButton()
        kit.with_icon(tool, icon, 22)
        tool.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        tool.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        tool.setCursor(Qt.CursorShape.PointingHandCursor)
        tool.clicked.connect(lambda: self.gestures.commanded.emit(command))
        return kit.sized(tool, height=38)

    def retranslate(self) -> None:
        names = {
            Command.UNDO: (tr("Undo"), Shortcut.UNDO.label),
            Command.REDO: (tr("Redo"), Shortcut.REDO.label),
            Command.CLEAR: (tr("Clear the card"), "C"),
            Command.RESET_VIEW: (tr("Reset the view"), "R"),
        }
        for command, (name, key) in names.items():
            kit.tip(kit.named(self.tools[command], name), f"{name} ({key})")
        kit.set_caption(self._pause, tr("Pause"), gap=True)
        self._pad_caption.setText(tr("Turn the piece"))
        self.turn_pad.retranslate()
        kit.named(self.viewport, tr("The table"))
        kit.named(self.hourglass, tr("Hourglass"))
        kit.named(self.layer_map, tr("The layers, seen from above"))
        kit.named(self._legend, "; ".join(f"{what}: {how}" for _, what, how in controls()))

    def dress(self, title: str, subtitle: str, side: QWidget | None, actions: Sequence[Action]) -> None:
        self.title.setText(title)
        self.subtitle.setText(subtitle)
        self.show_side(side)
        kit.empty(self._actions)
        for action in actions:
            button = (
                CarefulButton(action.text, action.question, action.do)
                if action.question
                else kit.button(action.text, action.do, "tight", action.icon)
            )
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            self._actions.addWidget(button)

    def show_side(self, side: QWidget | None) -> None:
        kit.empty(self._side_layout)
        self._side.setVisible(side is not None)
        if side is not None:
            self._side_layout.addWidget(side)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), WOOD)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        on_button = isinstance(self.focusWidget(), QAbstractButton) and event.key() == Qt.Key.Key_Return
        if on_button or not self.gestures.key(event):
            super().keyPressEvent(event)
        elif self.isVisible():  # the key may have brought another screen, which must keep the focus
            self.viewport.setFocus()
