"""The tables and trims, each with the points that open it."""

from PySide6.QtCore import QPointF, QRectF, QSize, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QButtonGroup, QFrame

from ...model.journey.looks import Cloth, Looks, Trim
from .. import kit, words
from ..art.icons import draw_icon
from ..art.looks import draw_swatch
from ..art.pens import around, pen, rounded, unit_box, write
from ..language import tr
from ..theme import GOLD, INK, PAPER, SOFT, TEXT, WHITE, faded
from .buttons.drawn_button import DrawnButton


def look_name(look: Cloth | Trim) -> str:
    return {
        #: A look for the table.
        Cloth.WOOD: tr("Wood"),
        Cloth.BEACH: tr("Beach"),
        Cloth.STONE: tr("Castle"),
        Cloth.CARPET: tr("Magic carpet"),
        Cloth.NIGHT: tr("Starry sky"),
        #: A look for the pieces: no decoration.
        Trim.PLAIN: tr("Plain"),
        #: A look for the pieces.
        Trim.STITCHED: tr("Stitches"),
        #: A look for the pieces: a rivet in each corner.
        Trim.STUDDED: tr("Rivets"),
        #: A look for the pieces.
        Trim.FRAMED: tr("Frames"),
        #: A look for the pieces.
        Trim.JEWELLED: tr("Jewels"),
    }[look]


class LookButton(DrawnButton):
    def __init__(self, look: Cloth | Trim) -> None:
        super().__init__(look_name(look), QSize(78, 104))
        self.look = look
        self.setCheckable(True)
        self.setAccessibleDescription(words.points(look.value))

    def draw(self, painter: QPainter) -> None:
        with unit_box(painter, QRectF(self.rect()), 78, 104):
            patch = QRectF(-34, -47, 68, 68)
            draw_swatch(painter, patch, self.look)
            if self.isChecked():
                rounded(painter, patch.adjusted(-2, -2, 2, 2), 12, faded(WHITE, 0), pen(GOLD, 5))
            if not self.isEnabled():
                rounded(painter, QRectF(-31, -3, 62, 21), 10, faded(PAPER, 0.95))
                draw_icon(painter, around(QPointF(-19, 7), 15), "lock")
                write(painter, QRectF(-10, -3, 38, 21), str(self.look.value), 14, INK)
            ink = TEXT if self.isEnabled() else SOFT
            write(painter, QRectF(-39, 27, 78, 20), self.accessibleName(), 12.5, ink)


class LookChooser(QFrame):
    changed = Signal(Looks)

    def __init__(self, looks: Looks, points: int) -> None:
        super().__init__()
        self.setProperty("role", "paper")
        self.buttons: dict[Cloth | Trim, LookButton] = {}
        column = kit.column(kit.STRETCH, gap=4, margin=12)
        #: "Tables": Looks for the table that is played on.
        for caption, every in ((tr("Tables"), list(Cloth)), (tr("Pieces"), list(Trim))):
            group = QButtonGroup(self)
            for look in every:
                self.buttons[look] = button = LookButton(look)
                group.addButton(button)
            group.buttonClicked.connect(self._chosen)
            column.addWidget(kit.label(caption, "heading"))
            column.addLayout(kit.row(*group.buttons(), gap=2))
        column.addWidget(
            #: "These" are new looks for the table and the pieces.
            kit.label(tr("Points open these. You never have to pay with gems."), "faint", wrap=True)
        )
        column.addStretch(1)
        self.setLayout(column)
        self.show_points(points)
        self.show_looks(looks)

    def show_looks(self, looks: Looks) -> None:
        for look in (looks.cloth, looks.trim):
            self.buttons[look].setChecked(True)

    def show_points(self, points: int) -> None:
        for look, button in self.buttons.items():
            button.setEnabled(points >= look.value)

    def _chosen(self) -> None:
        cloth = next(each for each in Cloth if self.buttons[each].isChecked())
        self.changed.emit(Looks(cloth, next(each for each in Trim if self.buttons[each].isChecked())))
