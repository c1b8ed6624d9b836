"""How to join a table: the QR code, and the address and code for those who type."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFrame

from ... import kit
from ...language import tr

# Readers need this many modules of white round the code.
_QUIET = 4


@dataclass(frozen=True)
class Invite:
    """`place` is the address with its port."""

    place: str
    link: str
    code: str


class QrCode(kit.Drawn):
    def __init__(self, size: int) -> None:
        super().__init__(size, size, grows=True)
        self._rows: Sequence[Sequence[int]] = ()

    def show_link(self, link: str) -> None:
        import segno

        # `make` could give a Micro QR, which phones do not read.
        self._rows = segno.make_qr(link, error="m").matrix
        self.update()

    def draw(self, painter: QPainter) -> None:
        """In whole pixels of the screen, so that no seam shows between the modules."""
        ratio, count = self.devicePixelRatioF(), len(self._rows) + 2 * _QUIET
        width, height = int(self.width() * ratio), int(self.height() * ratio)
        module = max(min(width, height) // count, 1)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.scale(1 / ratio, 1 / ratio)
        painter.translate((width - module * count) // 2, (height - module * count) // 2)
        painter.fillRect(QRect(0, 0, module * count, module * count), Qt.GlobalColor.white)
        for y, row in enumerate(self._rows, _QUIET):
            for x, dark in enumerate(row, _QUIET):
                if dark:
                    painter.fillRect(QRect(x * module, y * module, module, module), Qt.GlobalColor.black)


class Invitation(QFrame):
    asked_another = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "paper")
        self._link = ""
        self.qr = kit.named(QrCode(200), tr("QR code to join the table"))
        self._advice = kit.label("", "strong", wrap=True, centre=True)
        self.place = kit.NameLabel("", "heading", centre=True)
        self.code = kit.label("", "heading", centre=True)
        #: A button. The address is this computer's, on the network.
        self.other = kit.button(tr("Try another address"), self.asked_another.emit, "tiny")
        typing = kit.label(tr("Or type this into a browser:"), "small faint", wrap=True, centre=True)
        lines = (self._advice, (self.qr, 1), typing, self.place, self.code, self.other)
        self.setLayout(kit.column(*lines, gap=3, margin=12))
        self.show_help(False)

    def show_invites(self, invites: Sequence[Invite]) -> None:
        """One for each of the computer's addresses, the likeliest first. With none it hides."""
        self.setVisible(bool(invites))
        self.other.setVisible(len(invites) > 1)
        if invites and invites[0].link != self._link:
            self._link = invites[0].link
            self.qr.show_link(self._link)
            self.place.setText(invites[0].place)
            #: The four letters that a guest types to join the table.
            self.code.setText(tr("Code: {code}", code=invites[0].code))

    def show_help(self, lonely: bool) -> None:
        """It is `lonely` if nobody has come for a good while."""
        network = tr(
            "Nobody yet? Phones must be on this computer’s Wi-Fi, not a guest one, "
            "and the firewall must let the game in."
        )
        #: "Nearby devices" is Android's name for a permission. Safari warns that the page is not secure.
        asking = tr("If a phone asks about “Nearby devices”, or warns you, let it go on.")
        self._advice.setText(
            "\n".join([network, asking]) if lonely else tr("Scan this with a phone on the same Wi-Fi.")
        )
