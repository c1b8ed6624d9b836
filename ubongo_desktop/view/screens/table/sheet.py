"""The screen that hides the table for a pause or a question (D2)."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QAbstractButton, QWidget

from ....model.skill.hands import Hands
from ....table.picture import Sheet
from ... import kit
from ...art.hands import draw_hands
from ...art.legends import draw_legends
from ...phrasing import say
from ...table.legend import legends_for
from ...widgets.cards.code_box import CodeBox
from ..message import MessageScreen, hourglass_picture
from .rail import action_button, action_of

_IN_A_ROW = 3


def sheet_screen(
    sheet: Sheet, settings: Sequence[QWidget], turning_keys: str, choose: Callable[[str], object]
) -> MessageScreen:
    buttons = [action_button(action_of(offer, choose)) for offer in sheet.menu]
    settings = [CodeBox(sheet.code), *settings] if sheet.code else settings
    legends = legends_for(sheet.controls, 0, turning_keys)
    # Under a long menu, the lowest window has room for only one line of legends.
    for line in [legends] if legends and len(buttons) > _IN_A_ROW else [(each,) for each in legends]:
        settings = [*settings, kit.sized(kit.Picture(680, 40, partial(draw_legends, legends=line)), 680, 40)]
    picture: QWidget | None = None
    extra = None
    if sheet.wants_pad:
        picture = kit.Picture(150, 110, partial(draw_hands, hands=Hands.PAD))
    elif sheet.is_pause:
        rows = (
            kit.centred(*buttons[start : start + _IN_A_ROW]) for start in range(0, len(buttons), _IN_A_ROW)
        )
        extra = QWidget()
        extra.setLayout(kit.column(*rows, kit.centred(kit.column(*settings, gap=6)), gap=6))
        picture = (
            hourglass_picture(0.0, turned=90, size=110) if len(buttons) + 2 * len(settings) < 9 else None
        )
    actions = [action_of(offer, choose) for offer in sheet.offers]
    screen = MessageScreen(say(sheet.title), say(sheet.text), actions, picture, say(sheet.above), extra)
    if not sheet.offers[0].main:
        screen.first = screen.findChildren(QAbstractButton)[-1]
    screen.back.connect(partial(choose, sheet.back))
    return screen
