"""The QR code that leads a phone to the table."""

from functools import lru_cache

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter

from ...table.picture import Invite
from ..language import tr
from ..theme import INK, PAPER
from .pens import rounded, write

# Readers need this many modules of white round the code.
_QUIET = 4
_SMALLEST = 76  # pixels, below which no phone reads the code, so the words get its room


def code_line(invite: Invite) -> str:
    #: The four letters that a guest types to join the table.
    return tr("Code: {code}", code=invite.code)


@lru_cache(maxsize=1)
def _modules(link: str) -> tuple[bytearray, ...]:
    import segno

    # `make` could give a Micro QR, which phones do not read.
    return tuple(segno.make_qr(link, error="m").matrix)


def draw_qr(painter: QPainter, rect: QRectF, link: str) -> None:
    """In whole pixels of the screen, so that no seam shows between the modules."""
    rows, ratio = _modules(link), painter.deviceTransform().m11()
    count = len(rows) + 2 * _QUIET
    x, y, width, height = (int(each * ratio) for each in (rect.x(), rect.y(), rect.width(), rect.height()))
    module = max(min(width, height) // count, 1)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.scale(1 / ratio, 1 / ratio)
    painter.translate(x + (width - module * count) // 2, y + (height - module * count) // 2)
    painter.fillRect(QRect(0, 0, module * count, module * count), Qt.GlobalColor.white)
    for down, row in enumerate(rows, _QUIET):
        for across, dark in enumerate(row, _QUIET):
            if dark:
                painter.fillRect(QRect(across * module, down * module, module, module), Qt.GlobalColor.black)
    painter.restore()


def draw_way_back(painter: QPainter, rect: QRectF, invite: Invite) -> None:
    """A card for the station of a guest who is away. Its words are beside the code, or under it."""
    wide = rect.width() > 1.6 * rect.height()
    side = min(rect.height(), rect.width() / 2.1) if wide else min(rect.width(), rect.height() / 1.25)
    if side < _SMALLEST:
        card = QRectF(0, 0, rect.width(), min(rect.height(), rect.width() / 2.5))
    else:
        card = QRectF(0, 0, side * (2.1 if wide else 1), side * (1 if wide else 1.25))
    card.moveCenter(rect.center())
    rounded(painter, card, side / 16, PAPER)
    edge = side / 40
    if side < _SMALLEST:
        line = card.adjusted(4, 2, -4, -card.height() / 2)
    else:
        draw_qr(
            painter, QRectF(card.x() + edge, card.y() + edge, side - 2 * edge, side - 2 * edge), invite.link
        )
        beside = QRectF(card.x() + side, card.center().y() - side * 0.16, side * 1.1 - edge, side * 0.16)
        line = beside if wide else QRectF(card.x() + edge, card.y() + side, side - 2 * edge, side * 0.11)
    for number, words in enumerate((invite.place, code_line(invite))):
        write(painter, line.translated(0, number * line.height()), words, line.height() * 0.8, INK)
