"""The window's end of a process in `helpers/`. Only `close` waits for it, and only for a moment."""

import json
from typing import Any

from PySide6.QtCore import QCoreApplication, QProcess, QTimer, Signal

from .. import processes

PATIENCE_MS = 15_000
_FAREWELL_MS = 200


class Helper(QProcess):
    """`told` has each message, as a word and a value.

    The word is `failed` also if the helper crashes, and `silent` if its first message is long in coming.
    """

    told = Signal(str, object)

    def __init__(self, job: str) -> None:
        super().__init__(application := QCoreApplication.instance())
        assert application is not None
        application.aboutToQuit.connect(self.close)
        self._patience = QTimer(self, singleShot=True)
        self._patience.timeout.connect(lambda: self.told.emit("silent", None))
        self._patience.start(PATIENCE_MS)
        self.readyReadStandardOutput.connect(self._read)
        self.errorOccurred.connect(lambda _: self._tell("failed", self.errorString()))
        self.setStandardErrorFile(QProcess.nullDevice())
        self.setWorkingDirectory(str(processes.FOLDER))
        program, *arguments = processes.own_command("--helper", job)
        self.start(program, arguments)

    @property
    def is_running(self) -> bool:
        return self.state() is not QProcess.ProcessState.NotRunning

    def order(self, word: str, value: object = None) -> None:
        if self.is_running:
            self.write(f"{json.dumps([word, value])}\n".encode())

    def close(self) -> None:
        """Nothing more is told."""
        self.blockSignals(True)
        self.closeWriteChannel()
        if self.is_running and not self.waitForFinished(_FAREWELL_MS):
            self.kill()
            self.waitForFinished(_FAREWELL_MS)

    def _read(self) -> None:
        while self.canReadLine():
            self._tell(*json.loads(bytes(self.readLine().data())))

    def _tell(self, word: str, value: Any) -> None:
        self._patience.stop()
        self.told.emit(word, value)
