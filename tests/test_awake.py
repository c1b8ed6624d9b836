"""A stand-in for the desktop's screen saver, on a message bus of the test's own, is asked to wait."""

import ctypes
import os
import subprocess
import threading
from itertools import count
from types import SimpleNamespace

import pytest
from jeepney import HeaderFields, MessageType, new_method_return
from jeepney.bus_messages import message_bus
from jeepney.io.blocking import open_dbus_connection

from tests.screens import watch
from tests.virtual_pads import plug_in
from ubongo_desktop import awake
from ubongo_desktop.awake import Awake
from ubongo_desktop.pads.buttons import Button
from ubongo_desktop.startup import system

BUS = """<busconfig><listen>unix:path={socket}</listen><policy context="default">
<allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>"""


class ScreenSaver:
    def __init__(self, connection):
        self.cookies = set()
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


def test_the_screen_stays_on_until_nobody_has_done_anything_for_a_while(saver, monkeypatch):
    now = [0]
    monkeypatch.setattr(awake, "time", SimpleNamespace(monotonic=lambda: now[0]))
    monkeypatch.setattr(awake, "_RESET_SECONDS", 0.01)
    wish = Awake()
    for now[0] in (0, 500, 1000):
        wish.extend(600)
        assert watch(lambda: saver.cookies) == {1}
    now[0] = 1601
    watch(lambda: not saver.cookies)
    wish.extend()
    watch(lambda: saver.cookies)
    wish.release()
    watch(lambda: not saver.cookies)


def test_a_bus_is_avoided_only_if_its_service_for_screen_readers_is_stuck(saver, monkeypatch):
    assert (system.avoid_stuck_bus(), os.environ["DBUS_SESSION_BUS_ADDRESS"][:5]) == ("it answers", "unix:")
    monkeypatch.setattr(system, "_SECONDS_FOR_BUS", 0.2)
    with open_dbus_connection() as stuck:
        stuck.send_and_get_reply(message_bus.RequestName("org.a11y.Bus"))
        assert "does not answer" in system.avoid_stuck_bus()
    assert os.environ["DBUS_SESSION_BUS_ADDRESS"] == "disabled:"


def test_a_press_of_a_pad_keeps_the_screen_on(game, saver):
    plug_in(game).press(Button.DOWN)
    game.until(lambda: saver.cookies)


def test_with_no_desktop_the_x_servers_own_screen_saver_is_reset(open_desktop, monkeypatch):
    desktop = open_desktop()
    monkeypatch.setenv("DISPLAY", desktop.display)
    monkeypatch.setattr(awake, "_RESET_SECONDS", 0.01)
    xlib, xss, info = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXss.so.1"), (ctypes.c_long * 6)()
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(xlib.XOpenDisplay(None))

    def is_on():
        xss.XScreenSaverQueryInfo(display, xlib.XDefaultRootWindow(display), info)
        return info[1] & 1

    xlib.XForceScreenSaver(display, 1)
    assert is_on()
    (wish := Awake()).extend()
    watch(lambda: not is_on())
    wish.release()
    xlib.XCloseDisplay(display)
