"""From SDL's virtual pads to presses, with no window."""

from contextlib import closing

import pytest

from tests.virtual_pads import VirtualPad, sdl2
from ubongo_desktop.model.play.devices import PADS
from ubongo_desktop.pads import diagnosis
from ubongo_desktop.pads.buttons import Button, Make, Press, Rumble
from ubongo_desktop.pads.presses import FIRST_REPEAT, REPEAT
from ubongo_desktop.pads.sdl import Hub


class Listener(Hub):
    def __init__(self):
        super().__init__()
        self.now, self.presses = 0.0, []

    def notice(self, seconds=0.07):
        self.now += seconds
        self.presses += self.poll(self.now)

    def heard(self):
        presses, self.presses = self.presses, []
        return [press.button for press in presses]

    def makes(self):
        return [self.pads[device].make if device in self.pads else None for device in PADS]


@pytest.fixture
def hub():
    with closing(Listener()) as hub:
        yield hub


def test_every_button_of_every_pad_comes_once_with_its_own_number(hub):
    pads = [VirtualPad(hub.notice) for _ in PADS]
    assert hub.presses == []
    for pad in pads:
        pad.press(*Button)
    assert hub.presses == [Press(device, button) for device in PADS for button in Button]


@pytest.mark.parametrize(
    ("make", "marks"),
    [
        (Make.XBOX, "A LB ≡"), (Make.XBOX_360, "A LB Start"), (Make.NINTENDO, "A L +"),
        (Make.PLAYSTATION_3, "✕ L1 Start"), (Make.PLAYSTATION_4, "✕ L1 Options"),
        (Make.PLAYSTATION_5, "✕ L1 Options"),
    ],
)  # fmt: skip
def test_each_make_has_its_own_marks(hub, make, marks):
    VirtualPad(hub.notice, make)
    assert hub.pads[PADS[0]].make is make
    assert " ".join(map(make.mark, (Button.A, Button.LEFT_SHOULDER, Button.START))) == marks


def test_pads_that_come_back_get_their_own_numbers_and_a_fifth_waits(hub):
    makes = [Make.XBOX, Make.NINTENDO, Make.PLAYSTATION_4, Make.PLAYSTATION_5]
    first, second, third, _ = [VirtualPad(hub.notice, make) for make in makes]
    first.pull_out()
    second.pull_out()
    assert hub.makes() == [None, None, *makes[2:]]
    second.plug_in()
    first.plug_in()
    fifth = VirtualPad(hub.notice, Make.XBOX_360)
    fifth.press(Button.A)
    assert (hub.makes(), hub.presses) == (makes, [])
    third.pull_out()
    fifth.press(Button.A)
    assert hub.presses == [Press(PADS[2], Button.A)]


def test_a_pad_can_take_a_free_number(hub):
    pad = VirtualPad(hub.notice)
    hub.renumber(PADS[0], PADS[2])
    pad.pull_out()
    pad.plug_in()
    pad.press(Button.X)
    assert hub.presses == [Press(PADS[2], Button.X)]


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
    assert hub.presses == 2 * [Press(PADS[0], Button.DOWN, repeated=True)]
    pad.set(Button.DOWN, False)
    hub.notice(1)
    pad.set(Button.UP, True)
    hub.notice()
    pad.pull_out()
    hub.notice(1)
    assert hub.heard()[2:] == [Button.UP]


def test_rumble_reaches_that_pad_alone(hub):
    quiet, shaken = VirtualPad(hub.notice), VirtualPad(hub.notice)
    hub.pads[PADS[1]].rumble(Rumble.CALL)
    assert (quiet.rumbles, shaken.rumbles) == ([], [Rumble.CALL.value[:2]])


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
    version, pad, wheel, forbidden = diagnosis.report()
    assert (version[:6], pad) == ("SDL 2.", "NINTENDO") and "does not know its buttons" in wheel
    assert forbidden.startswith(f"Microsoft X-Box 360 pad: no permission to read {tmp_path / 'event7'}")
