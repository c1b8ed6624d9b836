"""The editor: draw an area or a figure, see what fills it, and make a card of it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence, QPainter
from PySide6.QtWidgets import QLineEdit

from ....model.play.names import LONGEST_NAME
from ....model.puzzle.card import Task
from ....model.puzzle.space import MOST_LAYERS, TALLEST, Space
from ... import kit
from ...art.cards import LEVEL_COLOURS, draw_space_in
from ...art.cubes import draw_figure
from ...art.pens import rounded
from ...language import tr
from ...theme import px
from ...widgets.building.build_view import BuildView
from ...widgets.cards.area_grid import AreaGrid
from ...widgets.cards.card_grid import TaskButton
from ...widgets.cards.choice_list import ChoiceList
from ..screen import Screen

FIGURE = 0  # stands for a figure, in place of an area's height


def _advice(figure: bool) -> str:
    if figure:
        return tr("Pick a layer and draw it. Layer 1 is the bottom, and the others stand on it.")
    return tr("Draw an area on the squares. Pick what fills it, then play it or put it on a card.")


class WorkshopScreen(Screen):
    kept = True  # a drawing outlasts a try at the table
    takes_drops = True

    changed = Signal()
    asked_open = Signal()
    stepped = Signal(int)
    played = Signal()
    added = Signal()
    removed = Signal(int)
    saved = Signal()
    asked_own = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.grid = kit.named(AreaGrid(), tr("The area: arrows move, Space draws"))
        self.first = self.grid
        #: "Area": What is drawn: a flat area, to be filled so many layers high.
        #: "Figure": What is drawn: a shape in which each layer is drawn by itself.
        self.kind = kit.Chooser({False: tr("Area"), True: tr("Figure")})
        self.height_in_layers = kit.Chooser({count: str(count) for count in range(1, MOST_LAYERS + 1)}, 2)
        self.layer = kit.Chooser({z: str(z + 1) for z in range(TALLEST)})
        #: Before the numbers 1 to 4: how many layers high the area is filled.
        self._for_area = kit.holding(kit.form((tr("Layers"), self.height_in_layers)))
        #: Before the numbers 1 to 8: which layer of a figure is being drawn. There is little room.
        self._for_figure = kit.holding(kit.form((tr("Layer"), self.layer)))
        for signal in (self.kind.changed, self.layer.changed):
            signal.connect(self._show_layer)
        self.kind.changed.connect(self._keep_height)
        #: "Family set": A set of pieces.
        #: "Classic set": A set of pieces.
        self.set = kit.Picker({"family": tr("Family set"), "classic": tr("Classic set"), "soma": "Soma"})
        choosers = self.kind.changed, self.height_in_layers.changed
        for signal in (self.grid.changed, *choosers, self.set.currentIndexChanged):
            signal.connect(self.changed)
        self.undo = kit.icon_button("undo", tr("Undo"), self.grid.undo, "tight")
        files = kit.row(
            #: A button: open a file. There is little room.
            kit.button(tr("Open"), self.asked_open.emit, "tight"),
            #: A button: paste from the clipboard. There is little room.
            kit.button(tr("Paste"), self._paste, "tight"),
            #: A button: rub out the whole drawing. There is little room.
            kit.button(tr("Wipe"), self.grid.wipe, "tight"),
            self.undo,
            gap=4,
        )
        options = self.kind, self._for_area, self._for_figure, kit.form((tr("Pieces"), self.set))
        left = kit.column((self.grid, 1), *options, files, gap=6)

        self.status = kit.sized(kit.label("", "strong", wrap=True), height=58)
        self.choices = kit.named(ChoiceList(), tr("Choices of pieces"))
        middle = kit.column(self.status, (self.choices, 1), gap=6, margin=10)

        self.view = kit.named(BuildView(200, 120, turnable=True), tr("A solution"))
        self._figure: Space | None = None
        self._sketch = kit.named(kit.Picture(200, 120, self._draw_figure, grows=True), tr("Figure"))
        self.count = kit.label("", "strong", centre=True)
        #: "Pieces apart": A tick box: draw the solution with gaps between its pieces.
        apart = kit.tick_box(tr("Pieces apart"), toggled=self.view.pull_apart)
        apart.setChecked(True)
        earlier = kit.icon_button("back", tr("Previous solution"), partial(self.stepped.emit, -1), "tight")
        later = kit.icon_button("next", tr("Next solution"), partial(self.stepped.emit, 1), "tight")
        self.add = kit.button(tr("Add to card"), self.added.emit, "tight")
        #: A button: play this task. There is little room.
        play = kit.button(tr("Play it"), self.played.emit, "main tight")
        self._ask = kit.button(tr("Show a solution"), partial(self.stepped.emit, 0), "tight", "view")
        self._of_choice = (self._ask, play, self.add)
        stepping = kit.row(earlier, (self.count, 1), later)
        self._solutions = kit.holding(kit.column(stepping, kit.centred(apart), gap=6))
        uses = kit.row(play, self.add, gap=4)
        right = kit.column((self.view, 1), (self._sketch, 1), self._ask, self._solutions, uses, gap=6)

        self.name = kit.named(
            QLineEdit(maxLength=LONGEST_NAME, placeholderText=tr("My card")), tr("The card’s name")
        )
        self._tasks = kit.row(gap=4)
        self._save = kit.button(tr("Save card"), self.saved.emit, "tight")
        own = kit.button(tr("My cards"), self.asked_own.emit, "tight")
        self._space: Space | None = None
        self._outline = kit.sized(kit.Picture(56, 50, self._draw_outline), 56, 50)
        card = kit.row(
            kit.sized(self.name, width=120), self._outline, (self._tasks, 1), self._save, own, gap=6, margin=8
        )
        body = kit.row((left, 7), (kit.panel(middle), 7), (right, 6), gap=14)
        self.lay_out(tr("Workshop"), _advice(False), (body, 1), kit.panel(card))
        self._show_layer()
        self.show_card([])

    @property
    def layers(self) -> int:
        """How high the area is filled, or `FIGURE`."""
        return FIGURE if self.kind.value else int(self.height_in_layers.value)

    def choose_layers(self, layers: int) -> None:
        self.kind.choose(layers == FIGURE)
        if layers != FIGURE:
            self.height_in_layers.choose(layers)

    def _keep_height(self) -> None:
        """An area that becomes a figure keeps all its layers."""
        if self.kind.value:
            self.grid.raise_to(self.height_in_layers.value)

    def _show_layer(self) -> None:
        """Only one row of numbers shows: an area's height, or the layer of a figure that is being drawn."""
        figure = self.kind.value
        self.grid.layer = self.layer.value if figure else None
        self.grid.update()
        self._for_area.setVisible(not figure)
        self._for_figure.setVisible(figure)
        self.advice.setText(_advice(figure))

    def show_figure(self, space: Space | None) -> None:
        """It stands in place of the card, until a solution is asked for."""
        self._figure = space
        self._sketch.update()
        self.show_solutions(False)

    def _draw_figure(self, painter: QPainter, rect: QRectF) -> None:
        if self._figure is not None:
            draw_figure(painter, rect.adjusted(0, rect.height() / 6, 0, -rect.height() / 6), self._figure)

    def offer_choice(self, offered: bool) -> None:
        for button in self._of_choice:
            button.setEnabled(offered)
        self.show_solutions(False)

    def show_solutions(self, shown: bool) -> None:
        self._solutions.setVisible(shown)
        self._ask.setVisible(not shown)
        self.view.setVisible(shown or self._figure is None)
        self._sketch.setVisible(self.view.isHidden())

    def show_card(self, tasks: Sequence[Task]) -> None:
        self._space = tasks[0].space if tasks else None
        self._outline.update()
        kit.empty(self._tasks)
        for index, task in enumerate(tasks):
            button = TaskButton(task, [], solved=False, height=50)
            kit.tip(button, tr("Click to take it off the card"))
            button.clicked.connect(partial(self.removed.emit, index))
            self._tasks.addWidget(button, 1)
        if len(tasks) < 6:
            room = kit.label("" if tasks else tr("Your card has room for six tasks."), "faint", centre=True)
            self._tasks.addWidget(kit.sized(room, height=50), 6 - len(tasks))
        self._save.setEnabled(bool(tasks))

    def say(self, text: str, refusal: bool = False) -> None:
        self.status.setText(text)
        if (role := "problem" if refusal else "strong") != self.status.property("role"):
            self.status.setProperty("role", role)
            self.status.style().polish(self.status)

    def _draw_outline(self, painter: QPainter, rect: QRectF) -> None:
        """The card keeps its area while another is being drawn, so it shows which."""
        if self._space is not None:
            rounded(painter, rect, px(6), LEVEL_COLOURS[0])
            draw_space_in(painter, rect.adjusted(px(4), px(4), -px(4), -px(4)), self._space)

    def _paste(self) -> None:
        self.pasted.emit(QGuiApplication.clipboard().text())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Open):
            self.asked_open.emit()
        elif event.matches(QKeySequence.StandardKey.Undo):
            self.grid.undo()
        else:
            super().keyPressEvent(event)
