"""The pads that are plugged in. Importing this loads SDL, which is slow, or raises `ImportError`."""

from __future__ import annotations

import sdl2dll  # noqa: F401  (first, or PySDL2 prints where it has found SDL)

# isort: split
import sdl2

from ..model.play.devices import PADS
from .buttons import Button, Make, Press, Rumble
from .presses import LEFT_STICK, RIGHT_STICK, Repeater, Stick, is_pulled

VERSION = ".".join(map(str, sdl2.dll.version_tuple))

_BUTTONS = {
    sdl2.SDL_CONTROLLER_BUTTON_A: Button.A,
    sdl2.SDL_CONTROLLER_BUTTON_B: Button.B,
    sdl2.SDL_CONTROLLER_BUTTON_X: Button.X,
    sdl2.SDL_CONTROLLER_BUTTON_Y: Button.Y,
    sdl2.SDL_CONTROLLER_BUTTON_DPAD_LEFT: Button.LEFT,
    sdl2.SDL_CONTROLLER_BUTTON_DPAD_RIGHT: Button.RIGHT,
    sdl2.SDL_CONTROLLER_BUTTON_DPAD_UP: Button.UP,
    sdl2.SDL_CONTROLLER_BUTTON_DPAD_DOWN: Button.DOWN,
    sdl2.SDL_CONTROLLER_BUTTON_LEFTSHOULDER: Button.LEFT_SHOULDER,
    sdl2.SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: Button.RIGHT_SHOULDER,
    sdl2.SDL_CONTROLLER_BUTTON_BACK: Button.SELECT,
    sdl2.SDL_CONTROLLER_BUTTON_START: Button.START,
}
_TRIGGERS = {
    sdl2.SDL_CONTROLLER_AXIS_TRIGGERLEFT: Button.LEFT_TRIGGER,
    sdl2.SDL_CONTROLLER_AXIS_TRIGGERRIGHT: Button.RIGHT_TRIGGER,
}
_MAKES = {
    sdl2.SDL_CONTROLLER_TYPE_XBOX360: Make.XBOX_360,
    sdl2.SDL_CONTROLLER_TYPE_PS3: Make.PLAYSTATION_3,
    sdl2.SDL_CONTROLLER_TYPE_PS4: Make.PLAYSTATION_4,
    sdl2.SDL_CONTROLLER_TYPE_PS5: Make.PLAYSTATION_5,
    sdl2.SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO: Make.NINTENDO,
    sdl2.SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_LEFT: Make.NINTENDO,
    sdl2.SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT: Make.NINTENDO,
    sdl2.SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR: Make.NINTENDO,
}
_FULL_PUSH, _FULL_RUMBLE = 0x7FFF, 0xFFFF


def _text(said: bytes | None) -> str:
    return (said or b"").decode(errors="replace")


class Pad:
    def __init__(self, controller: object) -> None:
        self.controller = controller
        joystick = sdl2.SDL_GameControllerGetJoystick(controller)
        self.instance: int = sdl2.SDL_JoystickInstanceID(joystick)
        self.name = _text(sdl2.SDL_GameControllerName(controller))
        self.make = _MAKES.get(sdl2.SDL_GameControllerGetType(controller), Make.XBOX)
        # The same when it is plugged in again. Pads of one model with no serial number share it.
        self.identity = self.name, _text(sdl2.SDL_GameControllerGetSerial(controller))
        self.repeater = Repeater()
        self.moved = False  # whether a stick or trigger has, since `pushes`
        self._sticks = Stick(LEFT_STICK), Stick(RIGHT_STICK)
        self._pushed: set[Button] = set()

    def pushes(self, now: float) -> list[Button]:
        """The sticks and triggers that have just been pushed. Both axes of a stick are read together."""
        axes = [sdl2.SDL_GameControllerGetAxis(self.controller, axis) / _FULL_PUSH for axis in range(6)]
        ways = (stick.pointing((axes[2 * n], axes[2 * n + 1]), now) for n, stick in enumerate(self._sticks))
        pushed = {way for way in ways if way is not None}
        pushed |= {each for axis, each in _TRIGGERS.items() if is_pulled(axes[axis], each in self._pushed)}
        before, self._pushed = self._pushed, pushed
        # A push that was taken for a stick springing back may be held with no further event.
        self.moved = max(map(abs, axes[:4])) > 0.5
        for button in before - pushed:
            self.repeater.released(button)
        return [button for button in Button if button in pushed - before] if pushed - before else []

    def rumble(self, rumble: Rumble) -> None:
        heavy, light, milliseconds = rumble.value
        strengths = round(heavy * _FULL_RUMBLE), round(light * _FULL_RUMBLE)
        sdl2.SDL_GameControllerRumble(self.controller, *strengths, milliseconds)


class Hub:
    """Up to four pads, by their device numbers. A fifth waits until a number is free.

    Raises `OSError` if SDL cannot start.
    """

    def __init__(self) -> None:
        # SDL has no window here, so it would take every press for one in the background.
        sdl2.SDL_SetHint(sdl2.SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, b"1")
        sdl2.SDL_SetHint(sdl2.SDL_HINT_NO_SIGNAL_HANDLERS, b"1")
        # Without these, PlayStation pads do not rumble over Bluetooth.
        sdl2.SDL_SetHint(sdl2.SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, b"1")
        sdl2.SDL_SetHint(sdl2.SDL_HINT_JOYSTICK_HIDAPI_PS5_RUMBLE, b"1")
        if sdl2.SDL_InitSubSystem(sdl2.SDL_INIT_GAMECONTROLLER):
            raise OSError(_text(sdl2.SDL_GetError()))
        self.pads: dict[int, Pad] = {}
        self._last_holders: dict[int, tuple[str, str]] = {}
        self._event = sdl2.SDL_Event()
        self._look_for_pads()

    def close(self) -> None:
        self.pads = {}
        sdl2.SDL_QuitSubSystem(sdl2.SDL_INIT_GAMECONTROLLER)

    def poll(self, now: float) -> list[Press]:
        """The presses since the last poll. `pads` becomes a new dictionary whenever it changes."""
        presses: list[Press] = []
        event = self._event
        while sdl2.SDL_PollEvent(event):
            kind = event.type
            if kind in (sdl2.SDL_CONTROLLERDEVICEADDED, sdl2.SDL_CONTROLLERDEVICEREMOVED):
                self._look_for_pads()
            elif kind == sdl2.SDL_CONTROLLERAXISMOTION:
                for pad in self.pads.values():
                    pad.moved |= pad.instance == event.caxis.which
            elif kind in (sdl2.SDL_CONTROLLERBUTTONDOWN, sdl2.SDL_CONTROLLERBUTTONUP):
                presses += self._button_moved(event.cbutton, now)
        for device, pad in self.pads.items():
            for button in pad.pushes(now) if pad.moved else ():
                pad.repeater.pressed(button, now)
                presses.append(Press(device, button))
            if held := pad.repeater.due(now):
                presses.append(Press(device, held, repeated=True))
        return presses

    def renumber(self, device: int, free: int) -> None:
        """Gives a pad a number that no pad has."""
        pad = self.pads[device]
        self.pads = {number: each for number, each in self.pads.items() if each is not pad}
        del self._last_holders[device]
        self._number(pad, free)

    def strangers(self) -> list[str]:
        """The names of the joysticks whose buttons SDL does not know."""
        found = range(sdl2.SDL_NumJoysticks())
        return [_text(sdl2.SDL_JoystickNameForIndex(n)) for n in found if not sdl2.SDL_IsGameController(n)]

    def _button_moved(self, event: sdl2.SDL_ControllerButtonEvent, now: float) -> list[Press]:
        button = _BUTTONS.get(event.button)
        for device, pad in self.pads.items():
            if button is not None and pad.instance == event.which:
                if event.state:
                    pad.repeater.pressed(button, now)
                    return [Press(device, button)]
                pad.repeater.released(button)
        return []

    def _look_for_pads(self) -> None:
        for device, pad in self.pads.items():
            if not sdl2.SDL_GameControllerGetAttached(pad.controller):
                sdl2.SDL_GameControllerClose(pad.controller)
                self.pads = {number: each for number, each in self.pads.items() if number != device}
        for index in range(sdl2.SDL_NumJoysticks()):
            free = [device for device in PADS if device not in self.pads]
            known = {pad.instance for pad in self.pads.values()}
            new = free and sdl2.SDL_JoystickGetDeviceInstanceID(index) not in known
            if new and (controller := sdl2.SDL_GameControllerOpen(index)):
                pad = Pad(controller)
                own = (device for device in free if self._last_holders.get(device) == pad.identity)
                self._number(pad, next(own, free[0]))

    def _number(self, pad: Pad, device: int) -> None:
        self.pads = self.pads | {device: pad}
        self._last_holders[device] = pad.identity
        sdl2.SDL_GameControllerSetPlayerIndex(pad.controller, PADS.index(device))  # its lights show it
