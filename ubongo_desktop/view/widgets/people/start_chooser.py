"""Three pictures, by which a player says how old they are."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from ....model.skill.start import Start
from ... import kit
from ...art.icons import draw_icon
from ...art.pens import around, pen, rounded
from ...language import tr
from ...theme import INK, WHITE, px
from ..buttons.face_button import RoundButton


def start_names() -> dict[Start, str]:
    return {
        #: A player of about four to seven, who may not read yet.
        Start.SMALL: tr("Small child"),
        Start.CHILD: tr("Child"),
        Start.ADULT: tr("Grown-up"),
    }


class _StartButton(RoundButton):
    def __init__(self, start: Start, name: str, size: int) -> None:
        super().__init__(name, size, name, width=size + 20)
        self._icon = f"start-{start.value}"

    def draw(self, painter: QPainter, disc: QRectF) -> None:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        rounded(painter, around(disc.center(), disc.width() - 2), disc.width(), WHITE, pen(INK, px(2)))
        draw_icon(painter, disc, self._icon)


class StartChooser(QWidget):
    def __init__(self, value: Start | None) -> None:
        super().__init__()
        self.buttons = {start: _StartButton(start, name, 68) for start, name in start_names().items()}
        kit.one_of(self, self.buttons.values())
        if value:
            self.buttons[value].setChecked(True)
        self.setLayout(kit.row(kit.STRETCH, *self.buttons.values(), kit.STRETCH, gap=0))

    @property
    def value(self) -> Start | None:
        return next((start for start, button in self.buttons.items() if button.isChecked()), None)
