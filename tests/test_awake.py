"""A stand-in for the desktop's screen saver, on a message bus of the test's own, is asked to wait."""

import subprocess
import threading
from itertools import count

import pytest
from jeepney import HeaderFields, MessageType, new_method_return
from jeepney.bus_messages import message_bus
from jeepney.io.blocking import open_dbus_connection

from tests.guests import hosting
from tests.setting_up import open_to_phones
from tests.virtual_pads import plug_in
from ubongo_desktop.pads.buttons import Button

BUS = """<busconfig><listen>unix:path={socket}</listen><policy context="default">
<allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>"""


class ScreenSaver:
    def __init__(self, connection):
        self.cookies, self.asked = set(), threading.Event()
        self._connection, self._numbers = connection, count(1)
        connection.send_and_get_reply(message_bus.RequestName("org.freedesktop.ScreenSaver"))

    def serve(self):
        try:
            while True:
                self._answer(self._connection.receive())
        except ConnectionError:
            self._connection.close()

    def _answer(self, call):
        if call.header.message_type is not MessageType.method_call:
            return
        if call.header.fields[HeaderFields.member] == "Inhibit":
            self.cookies.add(cookie := next(self._numbers))
            self._connection.send(new_method_return(call, "u", (cookie,)))
            self.asked.set()
        else:
            self._connection.send(new_method_return(call))
            self.cookies.remove(call.body[0])


@pytest.fixture
def saver(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("bus")
    (folder / "bus.conf").write_text(BUS.format(socket=folder / "socket"))
    command = ["dbus-daemon", "--nofork", "--print-address", f"--config-file={folder / 'bus.conf'}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as bus:
        monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", bus.stdout.readline().strip())
        saver = ScreenSaver(open_dbus_connection())
        serving = threading.Thread(target=saver.serve)
        serving.start()
        yield saver
        bus.terminate()
        serving.join()


def test_the_host_command_stays_awake(saver):
    with hosting("--bind", "127.0.0.1", "--port", 0):
        assert saver.asked.wait(60) and saver.cookies


def test_a_pad_in_use_keeps_the_screen_on_for_some_minutes(game, saver):
    pad = plug_in(game)
    pad.press(Button.DOWN)
    game.until(lambda: saver.cookies)
    game.wait(301)
    game.until(lambda: not saver.cookies)


def test_an_open_table_stays_awake_until_it_closes(game, saver):
    open_to_phones(game)
    game.until(lambda: saver.cookies)
    game.click("Back")
    game.until(lambda: not saver.cookies)
