"""How to join a table: the QR code, and the address and code for those who type."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFrame

from ....table.picture import Invite
from ... import kit
from ...art.qr import code_line, draw_qr
from ...language import tr


class QrCode(kit.Drawn):
    def __init__(self, size: int) -> None:
        super().__init__(size, size, grows=True)
        self.link = ""

    def draw(self, painter: QPainter) -> None:
        draw_qr(painter, QRectF(self.rect()), self.link)


class Invitation(QFrame):
    asked_another = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "paper")
        self.qr = kit.named(QrCode(200), tr("QR code to join the table"))
        self._advice = kit.label("", "strong", wrap=True, centre=True)
        self.place = kit.NameLabel("", "heading", centre=True)
        self.code = kit.label("", "heading", centre=True)
        #: A button. The address is this computer's, on the network.
        self.other = kit.button(tr("Try another address"), self.asked_another.emit, "tiny")
        self._typing = kit.label(tr("Or type this into a browser:"), "small faint", wrap=True, centre=True)
        lines = (self._advice, (self.qr, 1), self._typing, self.place, self.code, self.other)
        self.setLayout(kit.column(*lines, gap=3, margin=12))
        self._offline = self._lonely = False
        self.show_help(False)

    def show_invites(self, invites: Sequence[Invite], offline: bool) -> None:
        """One for each of the computer's addresses, the likeliest first. With none it hides."""
        self.setVisible(bool(invites))
        self._offline = offline
        for widget in (self.qr, self._typing, self.place, self.code):
            widget.setVisible(not offline)
        self.other.setVisible(len(invites) > 1 and not offline)
        self.show_help(self._lonely)
        if invites and invites[0].link != self.qr.link:
            self.qr.link = invites[0].link
            self.qr.update()
            self.place.setText(invites[0].place)
            self.code.setText(code_line(invites[0]))

    def show_help(self, lonely: bool) -> None:
        """It is `lonely` if nobody has come for a good while."""
        self._lonely = lonely
        if self._offline:
            self._advice.setText(tr("This computer is not on a network. Connect it to the phones’ Wi-Fi."))
            return
        network = tr(
            "Nobody yet? Phones must be on this computer’s Wi-Fi, not a guest one, "
            "and the firewall must let the game in."
        )
        #: "Nearby devices" is Android's name for a permission. Safari warns that the page is not secure.
        asking = tr("If a phone asks about “Nearby devices”, or warns you, let it go on.")
        self._advice.setText(
            "\n".join([network, asking]) if lonely else tr("Scan this with a phone on the same Wi-Fi.")
        )
