"""Choosing who plays, and a player's name, picture, colour and age."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QLineEdit, QScrollArea, QWidget

from ...model.play.faces import COLOURS, MATCHED_LOOK, RIVAL_LOOKS, Avatar
from ...model.play.match import MATCHED_STRENGTH, STRENGTHS
from ...model.play.names import LONGEST_NAME, shortened
from ...model.skill.start import Start
from .. import face_words, kit
from ..language import tr
from ..phrasing import rival_name
from ..widgets.buttons.face_button import ColourButton, FaceButton, RoundButton
from ..widgets.people.face import Face
from ..widgets.people.start_chooser import StartChooser
from .screen import Screen

_ACROSS, _TILE = 6, 150


def _player(name: str, look: Avatar, size: int, *notes: str) -> FaceButton:
    return FaceButton(name, look, size, shortened(name), *notes, width=_TILE)


def _rows(buttons: Sequence[QWidget], across: int, gap: int) -> QLayout:
    rows = (kit.row(kit.STRETCH, *row, kit.STRETCH, gap=gap) for row in kit.in_rows(buttons, across))
    return kit.column(*rows, gap=gap)


def _panel(heading: str, tiles: Sequence[QWidget]) -> QWidget:
    return kit.panel(kit.column(kit.label(heading, "heading"), _rows(tiles, _ACROSS, 4), gap=2, margin=12))


def _scrolling(faces: QLayout, *below: QWidget) -> QScrollArea:
    scroll = QScrollArea(widgetResizable=True)
    scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    scroll.setFrameShape(QScrollArea.Shape.NoFrame)
    scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    scroll.setWidget(kit.holding(kit.column(kit.STRETCH, faces, kit.STRETCH, *below, gap=0)))
    return scroll


class FacesScreen(Screen):
    """Below the people, it offers to bring back those who were `removed`: each a name, a look and a note."""

    chose = Signal(str)
    chose_removed = Signal(int)

    def __init__(
        self, title: str, people: Mapping[str, Avatar], removed: Sequence[tuple[str, Avatar, str]] = ()
    ) -> None:
        super().__init__()
        buttons = [_player(name, look, 138) for name, look in people.items()]
        for name, button in zip(people, buttons, strict=True):
            button.clicked.connect(partial(self.chose.emit, name))
        advice = tr("Click a face.") if people else tr("There are no players yet.")
        tiles = [_player(name, look, 76, note) for name, look, note in removed]
        for index, tile in enumerate(tiles):
            tile.setAccessibleDescription(tile.lines[1])
            tile.clicked.connect(partial(self.chose_removed.emit, index))
        #: A heading over the faces of removed players.
        below = [_panel(tr("Bring a player back"), tiles)] if tiles else []
        self.lay_out(title, advice, (_scrolling(_rows(buttons, _ACROSS, 4), *below), 1))


class ChooserScreen(Screen):
    """Those who are `taken` sit elsewhere. With `rivals`, the computer’s are on offer too."""

    chose = Signal(str)
    chose_rival = Signal(int, bool)  # and whether it keeps pace with the player
    asked_new = Signal()
    asked_change = Signal()

    def __init__(
        self, people: Mapping[str, Avatar], current: str | None, taken: Collection[str], rivals: bool
    ) -> None:
        super().__init__()
        size = 84 if len(people) >= _ACROSS and rivals else 138
        new = FaceButton(tr("New player"), None, size, tr("New player"), width=_TILE)
        new.clicked.connect(self.asked_new)
        self.people = {name: _player(name, look, size) for name, look in people.items()}
        for name, button in self.people.items():
            button.setEnabled(name not in taken)
            button.setCheckable(name == current)
            button.setChecked(name == current)
            button.clicked.connect(partial(self.chose.emit, name))
        self.first = new if current is None else self.people[current]
        faces = _scrolling(_rows([new, *self.people.values()], _ACROSS, 4))
        title, below = (tr("Who sits here?"), [self._rivals()]) if rivals else (tr("Who are you?"), [])
        self.lay_out(title, tr("Click a face."), (faces, 1), *below)
        if current is not None:
            self.heading.addWidget(
                kit.button(tr("Name, picture and age"), self.asked_change.emit, icon="workshop")
            )

    def _rivals(self) -> QWidget:
        def tile(name: str, note: str, strength: int, keeps_pace: bool) -> QWidget:
            look = MATCHED_LOOK if keeps_pace else RIVAL_LOOKS[strength - 1]
            button = FaceButton(name, look, 76, name, note, width=_TILE)
            button.setAccessibleDescription(note)
            button.clicked.connect(lambda: self.chose_rival.emit(strength, keeps_pace))
            return button

        tiles = [tile(rival_name(each), face_words.pace(each), each, False) for each in STRENGTHS]
        #: Said of a computer rival.
        tiles.append(tile(face_words.as_good_as_me(), tr("Keeps pace with you"), MATCHED_STRENGTH, True))
        return _panel(tr("Computer rivals"), tiles)


class LookScreen(Screen):
    """An empty name stands for `placeholder`. With no `age`, none is chosen at first."""

    done = Signal()

    def __init__(self, title: str, name: str, placeholder: str, look: Avatar, age: Start | None) -> None:
        super().__init__()
        self.look = look
        self._portrait = Face(look, 230)
        # Qt counts an emoji as two.
        self.name = QLineEdit(
            name, placeholderText=placeholder, maxLength=2 * LONGEST_NAME, alignment=kit.CENTRE
        )
        kit.named(self.name, tr("Name")).setProperty("role", "large")
        self.problem = kit.label("", "problem", wrap=True, centre=True)
        self.name.textEdited.connect(self.problem.clear)
        self._faces = {
            face: FaceButton(called, Avatar(face, look.colour), 84)
            for face, called in face_words.face_names().items()
        }
        colours = {
            key: ColourButton(called, COLOURS[key], 46) for key, called in face_words.colour_names().items()
        }
        self._one_of(self._faces, "face")
        self._one_of(colours, "colour")
        #: A button that closes the screen.
        self.first = kit.button(tr("Done"), self.done.emit, "main", "tick")
        self.start = StartChooser(age)
        me = kit.column(
            kit.STRETCH,
            kit.centred(self._portrait),
            kit.label(tr("Name"), "strong", centre=True),
            self.name,
            self.problem,
            self.start,
            kit.STRETCH,
            self.first,
            gap=5,
            margin=14,
        )
        faces = list(self._faces.values())
        for button in faces:
            button.let_grow()
        gallery = kit.grid(*kit.in_rows(faces, 4), gap=2)
        choices = kit.column((gallery, 1), _rows(list(colours.values()), len(colours), 8), margin=4)
        self.lay_out(
            title,
            tr("Type your name, and pick a picture and a colour."),
            (kit.row(kit.sized(kit.panel(me), width=370), (choices, 1)), 1),
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Typing goes into the name, also after a click on a picture has taken the focus."""
        if event.text().isalnum() or event.key() == Qt.Key.Key_Backspace:
            self.name.setFocus()
            self.name.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def _one_of(self, buttons: Mapping[str, RoundButton], part: str) -> None:
        kit.one_of(self, buttons.values())
        for key, button in buttons.items():
            kit.tip(button, button.accessibleName())
            button.setChecked(key in self.look)
            button.toggled.connect(partial(self._pick, {part: key}))

    def _pick(self, change: dict[str, str], picked: bool) -> None:
        if picked:
            self.look = self.look._replace(**change)
            self._portrait.show_look(self.look)
            self._portrait.feel("calm")
            self._portrait.feel("cheering")
            for face, button in self._faces.items():
                button.show_look(Avatar(face, self.look.colour))
