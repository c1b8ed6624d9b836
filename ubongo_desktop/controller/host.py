"""The server of a table that is open in the window. It is loaded only when one opens."""

import sys
from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from ..network import addresses
from ..network.reveal import Reveal
from ..network.room import Room
from ..network.server_thread import ServerThread
from ..runner import MatchRunner
from ..table.picture import Invite
from ..view.window import Window

# While the window draws, the server would otherwise wait 5 ms for Python's lock at each step of an answer.
_SWITCH_INTERVAL = 0.0002
_REREAD_MS = 3000


class Host(QObject):
    """Listens from its making until `close`. Raises `BadInput` if it cannot.

    The room's listeners also hear when the computer joins or leaves a network, which changes `invites`.
    """

    _posted = Signal(object)

    def __init__(self, window: Window, room: Room) -> None:
        super().__init__()
        self.room, self._window, hosting = room, window, room.hosting
        self.view_for, self.go_on, self.remove = room.view_for, room.go_on, room.remove
        room.has_screen = True
        listener = addresses.listen(addresses.usual_bind(), addresses.usual_ports(hosting.port))
        hosting.port = listener.getsockname()[1]
        self._listener, self._found = listener, list[str]()
        self.invites: list[Invite] = []
        self.is_offline = False
        self._read_addresses()
        self._rereading = QTimer(self, interval=_REREAD_MS)
        self._rereading.timeout.connect(self._read_addresses)
        self._rereading.start()
        self._posted.connect(self._run, Qt.ConnectionType.QueuedConnection)
        self._server: ServerThread | None = ServerThread(room, listener, self._posted.emit)
        self._window.closing.connect(self.close)
        self._usual_interval = sys.getswitchinterval()
        sys.setswitchinterval(_SWITCH_INTERVAL)

    def play(self, runner: MatchRunner, changed: Callable[[], None]) -> None:
        self.room.listeners[:] = [changed]
        self.room.play(runner)

    def shown_gems(self) -> None:
        self.room.reveal(Reveal.GEMS)

    def shown_winner(self) -> None:
        self.room.reveal(Reveal.WINNER)

    def try_another_address(self) -> None:
        """The first of `invites` is the one that every screen shows."""
        self.invites.append(self.invites.pop(0))

    def close(self) -> None:
        if self._server is not None:
            self._rereading.stop()
            self.room.close()
            self._server.stop()
            self._server = None
            sys.setswitchinterval(self._usual_interval)
            self.room.listeners.clear()
            self._window.closing.disconnect(self.close)

    def _read_addresses(self) -> None:
        if (found := addresses.addresses(self._listener)) != self._found:
            self._found, self.is_offline = found, addresses.is_offline(self._listener)
            port, code = self.room.hosting.port, self.room.hosting.code
            if not (self.is_offline and self.invites):  # a Wi-Fi that drops out mostly comes back the same
                self.invites = [
                    Invite(addresses.place(each, port), addresses.link(each, port, code), code)
                    for each in found
                ]
            self.room.changed()

    def _run(self, job: Callable[[], None]) -> None:
        job()
