"""The server of a table that is open in the window. It is loaded only when one opens."""

from __future__ import annotations

import sys
from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, Signal

from ...awake import Awake
from ...network import addresses
from ...network.room import Room
from ...network.server_thread import ServerThread
from ...view.art.qr import Invite
from ..shell import Shell

# While the window draws, the server would otherwise wait 5 ms for Python's lock at each step of an answer.
_THREADS_TAKE_TURNS = 0.0002


class Host(QObject):
    """Listens from its making until `close`. Raises `BadInput` if it cannot."""

    _posted = Signal(object)

    def __init__(self, shell: Shell, room: Room) -> None:
        super().__init__()
        self.room, self._window, hosting = room, shell.window, room.hosting
        room.has_screen = True
        listener = addresses.listen(addresses.usual_bind(), addresses.usual_ports(hosting.port))
        hosting.port = port = listener.getsockname()[1]
        self.invites = [
            Invite(addresses.place(address, port), addresses.link(address, port, hosting.code), hosting.code)
            for address in addresses.addresses(listener)
        ]
        self._posted.connect(self._run, Qt.ConnectionType.QueuedConnection)
        self._server: ServerThread | None = ServerThread(room, listener, self._posted.emit)
        self._window.closing.connect(self.close)
        self._awake = Awake()
        self._awake.keep(True)
        self._usual_turns = sys.getswitchinterval()
        sys.setswitchinterval(_THREADS_TAKE_TURNS)

    def try_another_address(self) -> None:
        """The first of `invites` is the one that every screen shows."""
        self.invites.append(self.invites.pop(0))

    def close(self) -> None:
        if self._server is not None:
            self.room.close()
            self._server.stop()
            self._server = None
            self._awake.keep(False)
            sys.setswitchinterval(self._usual_turns)
            self.room.listeners.clear()
            self._window.closing.disconnect(self.close)

    def _run(self, job: Callable[[], None]) -> None:
        job()
