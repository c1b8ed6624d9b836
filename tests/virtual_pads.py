"""SDL's virtual pads, which the game cannot tell from real ones."""

import ctypes
import time
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QAbstractSlider, QAbstractSpinBox

from tests.player import Player
from ubongo_desktop.model.puzzle.geometry import QuarterTurn
from ubongo_desktop.model.solver import solutions
from ubongo_desktop.pads import sdl
from ubongo_desktop.pads.buttons import DIRECTIONS, Button, Make, Press
from ubongo_desktop.station.intents import Do, Nudge, Take
from ubongo_desktop.station.pad import push_towards
from ubongo_desktop.table.building.builder import builder_at
from ubongo_desktop.view.sofa.stops import next_stop, stops_in

sdl2 = sdl.sdl2
_Description = sdl2.SDL_VirtualJoystickDesc
_RUMBLE = dict(_Description._fields_)["Rumble"]
# The makers' own USB numbers, by which SDL knows a pad.
_USB = {
    Make.XBOX: (0x045E, 0x02EA), Make.XBOX_360: (0x045E, 0x028E), Make.NINTENDO: (0x057E, 0x2009),
    Make.PLAYSTATION_3: (0x054C, 0x0268), Make.PLAYSTATION_4: (0x054C, 0x05C4),
    Make.PLAYSTATION_5: (0x054C, 0x0CE6), Make.PLAIN: (0x0079, 0x0011), Make.JOY_CON: (0x057E, 0x2006),
}  # fmt: skip
# As a virtual pad numbers them. They are written out, so that a slip in the game's own table shows.
BUTTONS = {
    Button.A: 0, Button.B: 1, Button.X: 2, Button.Y: 3, Button.SELECT: 4, Button.START: 6,
    Button.LEFT_SHOULDER: 9, Button.RIGHT_SHOULDER: 10,
    Button.UP: 11, Button.DOWN: 12, Button.LEFT: 13, Button.RIGHT: 14,
}  # fmt: skip
AXES = {
    Button.TIP_LEFT: (2, -1), Button.TIP_RIGHT: (2, 1), Button.TIP_UP: (3, -1), Button.TIP_DOWN: (3, 1),
    Button.LEFT_TRIGGER: (4, 1), Button.RIGHT_TRIGGER: (5, 1),
}  # fmt: skip
PRESSES = {
    Nudge(-1, 0): Button.LEFT, Nudge(1, 0): Button.RIGHT, Nudge(0, 1): Button.UP, Nudge(0, -1): Button.DOWN,
    QuarterTurn.SPIN_LEFT: Button.LEFT_SHOULDER, QuarterTurn.SPIN_RIGHT: Button.RIGHT_SHOULDER,
    QuarterTurn.TIP_AWAY: Button.TIP_UP, QuarterTurn.TIP_TOWARDS: Button.TIP_DOWN,
    QuarterTurn.TIP_LEFT: Button.TIP_LEFT, QuarterTurn.TIP_RIGHT: Button.TIP_RIGHT, Do.TAKE_OR_PUT: Button.A,
}  # fmt: skip
_MADE = []  # SDL calls a pad's rumble for as long as it is plugged in, whoever still holds the pad


class VirtualPad:
    """Needs SDL started. `notice` lets the game poll, and `rumbles` lists the motors' strengths."""

    def __init__(self, notice, make=Make.XBOX):
        self._notice, self.rumbles = notice, []
        vendor, product = _USB[make]
        self._description = _Description(
            version=1, type=sdl2.SDL_JOYSTICK_TYPE_GAMECONTROLLER, nbuttons=15, nhats=0,
            naxes=6 if make.has_right_stick else 2,
            vendor_id=vendor, product_id=product, name=make.name.encode(), Rumble=_RUMBLE(self._rumble),
        )  # fmt: skip
        _MADE.append(self._description)
        self.plug_in()

    def _rumble(self, _data, heavy, light):
        if heavy or light:
            self.rumbles.append((round(heavy / 0xFFFF, 2), round(light / 0xFFFF, 2)))
        return 0

    def plug_in(self):
        index = sdl2.SDL_JoystickAttachVirtualEx(ctypes.byref(self._description))
        self._joystick = sdl2.SDL_JoystickOpen(index)
        assert self._joystick, sdl2.SDL_GetError()
        self._notice()

    def pull_out(self):
        instance = sdl2.SDL_JoystickInstanceID(self._joystick)
        found = map(sdl2.SDL_JoystickGetDeviceInstanceID, range(sdl2.SDL_NumJoysticks()))
        assert sdl2.SDL_JoystickDetachVirtual(list(found).index(instance)) == 0
        sdl2.SDL_JoystickClose(self._joystick)
        self._notice()

    def set_axis(self, axis, position):
        """A stick's runs from -1 to 1, and a trigger's from 0 to 1."""
        position = 2 * position - 1 if axis >= 4 else position
        sdl2.SDL_JoystickSetVirtualAxis(self._joystick, axis, round(position * 0x7FFF))

    def set(self, button, down):
        if button in BUTTONS:
            sdl2.SDL_JoystickSetVirtualButton(self._joystick, BUTTONS[button], down)
        else:
            axis, way = AXES[button]
            self.set_axis(axis, way * down)

    def look(self, button):
        """Before a press."""

    def press(self, *buttons):
        for button in buttons:
            self.look(button)
            for down in (True, False):
                self.set(button, down)
                self._notice()


def hub_of(game):
    """In this process and not in a helper, so that the test can plug pads in and poll them."""
    if not hasattr(game, "hub"):
        pads = game.app.pads
        game.hub = sdl.Hub(pads.hear)
        pads.order = game.hub.obey
        game.window.closing.connect(game.hub.close)
    return game.hub


def _look(game, pad, button):
    if (device := game.app.pads._numbers.device_of(sdl2.SDL_JoystickInstanceID(pad._joystick))) is not None:
        game.look(device, Press(device, button, False))


def plug_in(game, make=Make.XBOX):
    """A pad for the window of a `Driver`."""
    hub = hub_of(game)

    def notice():
        game.clock.now += 0.07  # no thumb is quicker, and a stick has sprung back by then
        hub.poll(game.clock.monotonic())
        game.settle()

    pad = VirtualPad(notice, make)
    pad.look = partial(_look, game, pad)
    return pad


def plug_in_and_leave(game):
    """For a game on the real clock. It is polled as often as the helper would."""
    is_first, hub = not hasattr(game, "hub"), hub_of(game)
    if is_first:
        timer = QTimer(game.window, timerType=Qt.TimerType.PreciseTimer)
        timer.timeout.connect(lambda: hub.poll(time.monotonic()))
        game.window.closing.connect(timer.stop)
        timer.start(4)
    return VirtualPad(lambda: hub.poll(time.monotonic()))


class Thumbs(Player):
    """Builds at a station with a pad's buttons, which `push` presses."""

    def __init__(self, station, push):
        self.station, self._push = station, push

    def ring(self, piece):
        for _ in self.build.task.pieces:
            if self.station.ringed != piece:
                self._push(PRESSES[Nudge(*push_towards(self.station, piece))])
        assert self.station.ringed == piece

    def by_key(self, intent):
        if isinstance(intent, Take):
            self.ring(self.build.task.pieces[intent.index])
            self._push(Button.A)
        elif not self.build.solved:
            self._push(PRESSES[intent])

    def solve(self):
        """What is on the card must be the start of a solution."""
        built = set(self.build.placements)
        for placement in next(each for each in solutions(self.build.task) if built <= set(each)):
            if placement not in built:
                self.place_by_keys(placement)
        assert self.build.solved


def thumbs(game, pad, device):
    """For the station at which that device builds now."""
    return Thumbs(builder_at(game.builders, device).station, pad.press)


def routes(start):
    """The directions that lead from a widget to each one that a pad can reach."""
    found, edge = {start: []}, [start]
    for stop in edge:
        for button, step in DIRECTIONS.items():
            adjusts = step[0] and isinstance(stop, QAbstractSlider | QAbstractSpinBox)
            if not adjusts and (onward := next_stop(stop, step)) and onward not in found:
                found[onward] = [*found[stop], button]
                edge.append(onward)
    return found


def out_of_reach(game):
    """The widgets of this screen that the cross cannot come to from its main one."""
    stops = stops_in(game.window)
    if game.page is game.play or not stops:
        return []
    first = game.page.first if game.page.first in stops else stops[0]
    reached = routes(first)
    return [each.accessibleName() or each for each in stops if each not in reached]


def go_to(game, pad, goal):
    pad.press(Button.LEFT_TRIGGER)  # it does nothing but bring up the ring
    for _ in range(40):
        if goal.hasFocus():
            return
        pad.press(routes(game.window.focusWidget())[goal][0])
    raise AssertionError(f"the cross never came to {goal.accessibleName()}")


def choose(game, pad, *targets):
    """Buttons by name, or widgets."""
    for target in targets:
        go_to(game, pad, game.button(target) if isinstance(target, str) else target)
        pad.press(Button.A)
