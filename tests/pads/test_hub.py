"""From SDL's virtual pads to presses, with no window."""

from contextlib import closing

import pytest

from tests.virtual_pads import VirtualPad, sdl2
from ubongo_desktop.helpers import pads as polling
from ubongo_desktop.pads import diagnosis
from ubongo_desktop.pads.buttons import Button, Make, Rumble
from ubongo_desktop.pads.presses import FIRST_REPEAT, REPEAT
from ubongo_desktop.pads.sdl import Hub


class Listener(Hub):
    def __init__(self):
        self.now, self.presses, self.makes = 0.0, [], []
        super().__init__(self._hear)

    def _hear(self, word, value):
        if word == "pads":
            self.makes = [Make[make] for _, make in value]
        else:
            self.presses.append((list(self.pads).index(value[0]), Button[value[1]], value[2]))

    def notice(self, seconds=0.07):
        self.now += seconds
        self.poll(self.now)

    def heard(self):
        presses, self.presses = self.presses, []
        return [button for _, button, _ in presses]


@pytest.fixture
def hub():
    with closing(Listener()) as hub:
        yield hub


def test_every_button_of_every_pad_comes_once_with_its_own_number(hub):
    pads = [VirtualPad(hub.notice) for _ in range(5)]
    assert hub.presses == []
    for pad in pads:
        pad.press(*Button)
    assert hub.presses == [(pad, button, False) for pad in range(5) for button in Button]


@pytest.mark.parametrize(
    ("make", "marks"),
    [
        (Make.XBOX, "A LB ≡"), (Make.XBOX_360, "A LB Start"), (Make.NINTENDO, "A L +"),
        (Make.PLAYSTATION_3, "✕ L1 Start"), (Make.PLAYSTATION_4, "✕ L1 Options"),
        (Make.PLAYSTATION_5, "✕ L1 Options"), (Make.PLAIN, "A L Start"), (Make.JOY_CON, "A SL +"),
    ],
)  # fmt: skip
def test_each_make_has_its_own_marks(hub, make, marks):
    VirtualPad(hub.notice, make)
    assert hub.makes == [make]
    assert " ".join(map(make.mark, (Button.A, Button.LEFT_SHOULDER, Button.START))) == marks


@pytest.mark.parametrize("make", [Make.PLAIN, Make.JOY_CON])
def test_a_pad_with_no_right_stick_tips_while_y_is_held(hub, make):
    pad = VirtualPad(hub.notice, make)
    pad.set(Button.Y, True)
    hub.notice()
    pad.press(Button.UP, Button.LEFT)
    pad.set_axis(0, 1)
    hub.notice()
    hub.notice(1)
    pad.set_axis(0, 0)
    pad.set(Button.Y, False)
    hub.notice()
    assert hub.heard() == [Button.TIP_UP, Button.TIP_LEFT, Button.TIP_RIGHT]
    pad.press(Button.Y, Button.UP)
    assert hub.heard() == [Button.Y, Button.UP]


@pytest.mark.parametrize("rest", [0.36, 0.48])
def test_a_worn_stick_that_rests_off_centre_does_not_run_on(hub, rest):
    pad = VirtualPad(hub.notice)
    for position in (rest, 1, rest, rest, 1, rest):
        pad.set_axis(0, position)
        hub.notice(0.3)
    hub.notice(1)
    assert hub.heard() == [Button.RIGHT, Button.RIGHT]


def test_a_stick_ignores_drift_flutter_slant_and_its_spring(hub):
    pad = VirtualPad(hub.notice)
    path = [(0.1, 0), (0.3, -0.2), (0.65, 0.5), (0.55, 0.5), (0.7, 0.72), (0, 0), (-0.7, 0), (0, 0)]
    for position in path:
        for axis in (0, 1):
            pad.set_axis(axis, position[axis])
        hub.notice(0.01)
    assert hub.heard() == [Button.RIGHT]
    for position in (1, -1):  # thrown to the other side, and held there
        pad.set_axis(0, position)
        hub.notice(0.01)
    hub.notice(0.1)
    assert hub.heard() == [Button.RIGHT, Button.LEFT]


def test_only_a_direction_repeats_and_only_while_it_is_held(hub):
    pad = VirtualPad(hub.notice)
    for button in (Button.DOWN, Button.A, Button.TIP_UP):
        pad.set(button, True)
    hub.notice()
    assert set(hub.heard()) == {Button.DOWN, Button.A, Button.TIP_UP}
    for seconds in (FIRST_REPEAT - 0.01, 0.02, REPEAT - 0.01, 0.02):
        hub.notice(seconds)
    assert hub.presses == 2 * [(0, Button.DOWN, True)]
    pad.set(Button.DOWN, False)
    hub.notice(1)
    pad.set(Button.UP, True)
    hub.notice()
    pad.pull_out()
    hub.notice(1)
    assert hub.heard()[2:] == [Button.UP]


def test_rumble_reaches_that_pad_alone(hub):
    quiet, shaken = VirtualPad(hub.notice), VirtualPad(hub.notice)
    hub.obey("rumble", [list(hub.pads)[1], "CALL"])
    assert (quiet.rumbles, shaken.rumbles) == ([], [Rumble.CALL.value[:2]])


def test_a_playstation_pad_is_not_changed_until_it_is_to_rumble(hub):
    hint = sdl2.SDL_HINT_JOYSTICK_HIDAPI_PS5_RUMBLE
    sdl2.SDL_ResetHint(hint)
    hub.close()
    hub.__init__()
    VirtualPad(hub.notice, Make.PLAYSTATION_5).press(Button.A)
    assert not sdl2.SDL_GetHint(hint)
    hub.obey("rumble", [*hub.pads, "FIT"])
    assert sdl2.SDL_GetHint(hint) == b"1"


def test_pads_are_polled_no_more_than_is_needed(hub):
    intervals = [polling.interval(hub, hub.now)]
    pad = VirtualPad(hub.notice)
    intervals.append(polling.interval(hub, hub.now))
    pad.press(Button.A)
    intervals += [polling.interval(hub, hub.now + seconds) for seconds in (10, 30)]
    assert intervals == [polling.NONE_PLUGGED, polling.AT_REST, polling.IN_USE, polling.AT_REST]


LISTING = """\
I: Bus=0011 Vendor=0001 Product=0001 Version=ab41
N: Name="AT Translated Set 2 keyboard"
H: Handlers=sysrq kbd event0 leds
B: KEY=402000000 3803078f800d001 feffffdfffefffff fffffffffffffffe

I: Bus=0003 Vendor=045e Product=028e Version=0114
N: Name="Microsoft X-Box 360 pad"
H: Handlers=event7 js0
B: KEY=7cdb000000000000 0 0 0 0

I: Bus=0003 Vendor=054c Product=05c4 Version=8111
N: Name="Wireless Controller"
H: Handlers=event9 js1
B: KEY=7fdb000000000000 0 0 0 0

"""


def test_the_report_names_each_pad_and_why_one_cannot_be_used(hub, tmp_path, monkeypatch):
    (tmp_path / "devices").write_text(LISTING)
    (tmp_path / "event9").touch()
    monkeypatch.setattr(diagnosis, "_LISTING", tmp_path / "devices")
    monkeypatch.setattr(diagnosis, "_NODES", tmp_path)
    VirtualPad(hub.notice, Make.NINTENDO)
    sdl2.SDL_JoystickAttachVirtual(sdl2.SDL_JOYSTICK_TYPE_WHEEL, 1, 2, 0)
    version, pad, wheel, forbidden = diagnosis.report(hub)
    assert (version[:6], pad) == ("SDL 2.", "NINTENDO") and "does not know its buttons" in wheel
    assert forbidden.startswith(f"Microsoft X-Box 360 pad: no permission to read {tmp_path / 'event7'}")
