"""The strip beside the table: the hourglass, and under it the mouse's tools or the ways to go on."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QPushButton, QSizePolicy, QWidget

from ....model.puzzle.geometry import UNTURNED
from ....station.intents import Do
from ....station.station import Station
from ....table.offers import Offer
from ... import kit
from ...language import tr
from ...phrasing import say
from ...shortcuts import Shortcut
from ...table.gestures import ANOTHER_WAY_KEY, Gestures
from ...theme import px
from ...widgets.box.hourglass import Hourglass
from ...widgets.building.rail_hand import RailHand
from ...widgets.building.turn_pad import FINGER, TableButton, TurnPad
from ...widgets.buttons.careful_button import CarefulButton
from ...widgets.people.standings_board import StandingsBoard
from ..message import Action

_TOOLS = {Do.UNDO: "undo", Do.REDO: "redo", Do.RESET_VIEW: "view", Do.PAUSE: "pause"}


class _NarrowButton(QPushButton):
    """Its caption breaks in two where the rail is too narrow for it."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        line = ("" if self.icon().isNull() else " ") + " ".join(self.text().split())
        self.setText(line)
        gaps = [index for index, letter in enumerate(line) if index and letter == " "]
        if gaps and self.sizeHint().width() > self.width():
            gap = min(gaps, key=lambda index: abs(index - len(line) / 2))
            self.setText(f"{line[:gap]}\n{line[gap + 1 :]}")


def action_of(offer: Offer, choose: Callable[[str], object]) -> Action:
    return Action(say(offer.label), partial(choose, offer.id), offer.icon, say(offer.question))


def action_button(action: Action, main: bool = False) -> QPushButton:
    button = CarefulButton(action.text, action.question, action.do) if action.question else _NarrowButton()
    if not action.question:
        button.setProperty("role", "main narrow" if main else "tight")
        button.setCursor(Qt.CursorShape.PointingHandCursor)
        kit.set_caption(button, action.text, gap=bool(action.icon))
        button.clicked.connect(lambda: action.do())
    if action.icon:
        kit.with_icon(button, action.icon, 20)
    button.setMinimumHeight(FINGER)
    return button


class Rail(QWidget):
    """`main` is the button of the first way to go on."""

    chose = Signal(str)  # an offer's id

    def __init__(self, gestures: Gestures) -> None:
        super().__init__()
        self.hourglass, self.turn_pad = Hourglass(), TurnPad()
        self.turn_pad.intended.connect(gestures.by_mouse)
        gestures.lettered.connect(self.turn_pad.show_letters)
        self.another_way = action_button(Action("", partial(gestures.by_mouse, Do.ANOTHER_WAY), "ways"))
        self.another_way.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.tools = {intent: TableButton() for intent in _TOOLS}
        for intent, tool in self.tools.items():
            kit.with_icon(tool, _TOOLS[intent], 22)
            tool.clicked.connect(partial(lambda intent, *_: gestures.by_mouse(intent), intent))
        for intent in (Do.REDO, Do.RESET_VIEW):  # they come and go, and must not move the others
            policy = self.tools[intent].sizePolicy()
            policy.setRetainSizeWhenHidden(True)
            self.tools[intent].setSizePolicy(policy)
        self.hourglass.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.hourglass.setMinimumHeight(76)
        self.main: QAbstractButton | None = None
        self.standings = StandingsBoard()
        self._actions, self._space = kit.column(gap=5), QWidget()
        self._space.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        tools = kit.row(*self.tools.values(), gap=3)
        top = (self.hourglass, (self.standings, 9), (self.turn_pad, 9), self.another_way)
        self.setLayout(kit.column(*top, (self._space, 1), self._actions, tools, gap=5))
        self.hand = RailHand(self)
        self.restyle()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.hand.resize(self.size())

    def restyle(self) -> None:
        self.setFixedWidth(max(px(190), 4 * FINGER + 10))
        self.turn_pad.setMaximumHeight(px(300))

    def retranslate(self) -> None:
        names = {
            Do.UNDO: (tr("Undo"), Shortcut.UNDO.label),
            Do.REDO: (tr("Redo"), Shortcut.REDO.label),
            Do.RESET_VIEW: (tr("Reset the view"), "R"),
            #: A button.
            Do.PAUSE: (tr("Pause"), "Esc"),
        }
        for intent, (name, key) in names.items():
            kit.tip(kit.named(self.tools[intent], name), f"{name} ({key})")
        #: A button: it turns the piece in hand to the next way in which it fits where it is held.
        kit.set_caption(self.another_way, tr("Another way"), gap=True)
        how = tr("Turns the piece until it fits where you hold it ({key})", key=ANOTHER_WAY_KEY)
        kit.tip(self.another_way, how)
        kit.named(self.hourglass, tr("Hourglass"))
        self.turn_pad.retranslate()

    def show_station(self, station: Station | None) -> None:
        """The one that the mouse builds at. With none, its tools are put away."""
        self.turn_pad.setVisible(station is not None)
        self.another_way.setVisible(station is not None and station.offers_ways)
        self.tools[Do.UNDO].setVisible(station is not None)
        self.tools[Do.REDO].setVisible(station is not None and station.build.can_redo)
        self.tools[Do.RESET_VIEW].setVisible(
            station is not None and station.camera.angle != station.camera.home
        )
        if station is not None:
            scene = station.scene
            self.turn_pad.setEnabled(unsolved := not station.build.solved)
            self.another_way.setEnabled(unsolved)
            self.tools[Do.UNDO].setEnabled(unsolved and (station.can_undo or scene.held is not None))
            glider = scene.gliders[piece] if (piece := scene.held or scene.chosen) else None
            if glider is not None and glider.tumbled is not None:
                self.turn_pad.stage.show_tumble(glider.tumbled)
            else:
                rotation = glider.pose.rotation if glider else UNTURNED
                self.turn_pad.stage.show_piece(piece, rotation, station.camera.side)

    def offer(self, offers: Sequence[Offer], above: QWidget | None = None) -> None:
        """The first stands lowest, so that the way on is always in the same place (H27)."""
        self.main = None
        kit.empty(self._actions)
        for offer in offers:
            button = action_button(action_of(offer, self.chose.emit), offer.main)
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys with the table
            self._actions.insertWidget(0, button)
            button.show()
            self.main = button if offer.main else self.main
        if above is not None:
            self._actions.insertWidget(0, above, 0, Qt.AlignmentFlag.AlignHCenter)

    def leave_gap(self, wanted: bool) -> None:
        """Under the offers, where the way on was."""
        self._actions.setContentsMargins(0, 0, 0, FINGER + px(10) if wanted else 0)

    @property
    def first_offer(self) -> QWidget | None:
        item = self._actions.itemAt(self._actions.count() - 1)
        return item.widget() if item else None
