"""The pads that are plugged in. Importing this loads SDL, which is slow, or raises `ImportError`."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

import sdl2dll  # noqa: F401  (first, or PySDL2 prints where it has found SDL)

# isort: split
import sdl2

from .buttons import Button, Make, Rumble
from .presses import LEFT_STICK, RIGHT_STICK, Repeater, Stick, TipChord, is_pulled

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
_BUTTON_EVENTS = sdl2.SDL_CONTROLLERBUTTONDOWN, sdl2.SDL_CONTROLLERBUTTONUP
_FULL_PUSH, _FULL_RUMBLE = 0x7FFF, 0xFFFF


def _text(said: bytes | None) -> str:
    return (said or b"").decode(errors="replace")


class Pad:
    """`press` is told of each press, and whether it is a repeat."""

    def __init__(self, controller: object, press: Callable[[Button, bool], object]) -> None:
        self.controller, self._press = controller, press
        self.name = _text(sdl2.SDL_GameControllerName(controller))
        self.make = _MAKES.get(sdl2.SDL_GameControllerGetType(controller), Make.XBOX)
        self._chord: TipChord | None = None
        if not sdl2.SDL_GameControllerHasAxis(controller, sdl2.SDL_CONTROLLER_AXIS_RIGHTX):
            self.make, self._chord = Make.JOY_CON if self.make is Make.NINTENDO else Make.PLAIN, TipChord()
        self.moved = False  # whether a stick or trigger has, since `follow`
        self._repeater = Repeater()
        self._sticks = Stick(LEFT_STICK), Stick(RIGHT_STICK)
        self._pushed: set[Button] = set()

    def set(self, button: Button, down: bool, now: float) -> None:
        if not down:
            self._repeater.released(button)
            if self._chord and self._chord.released(button):
                self._press(button, False)
        elif meant := self._chord.pressed(button) if self._chord else button:
            self._repeater.pressed(meant, now)
            self._press(meant, False)

    def follow(self, now: float) -> None:
        """Reads the sticks and triggers, and repeats a held direction. A stick's axes are read together."""
        if self.moved:
            axes = [sdl2.SDL_GameControllerGetAxis(self.controller, axis) / _FULL_PUSH for axis in range(6)]
            ways = (
                stick.pointing((axes[2 * n], axes[2 * n + 1]), now) for n, stick in enumerate(self._sticks)
            )
            pushed = {way for way in ways if way is not None}
            pushed |= {
                each for axis, each in _TRIGGERS.items() if is_pulled(axes[axis], each in self._pushed)
            }
            changed, self._pushed = self._pushed ^ pushed, pushed
            # A push that was taken for a stick springing back may be held with no further event.
            self.moved = max(map(abs, axes[:4])) > 0.5
            for button in sorted(changed, key=lambda each: each.value):
                self.set(button, button in pushed, now)
        if held := self._repeater.due(now):
            self._press(held, True)

    def rumble(self, rumble: Rumble) -> None:
        # PlayStation pads rumble over Bluetooth only with these. They change the pad for other programs too,
        # until it is switched off, so they wait until somebody plays with one.
        if self.make is Make.PLAYSTATION_4:
            sdl2.SDL_SetHint(sdl2.SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, b"1")
        elif self.make is Make.PLAYSTATION_5:
            sdl2.SDL_SetHint(sdl2.SDL_HINT_JOYSTICK_HIDAPI_PS5_RUMBLE, b"1")
        heavy, light, milliseconds = rumble.value
        strengths = round(heavy * _FULL_RUMBLE), round(light * _FULL_RUMBLE)
        sdl2.SDL_GameControllerRumble(self.controller, *strengths, milliseconds)


class Hub:
    """The pads, by SDL's instance numbers. Raises `OSError` if SDL cannot start.

    It tells `pads`, with each one's instance and make, whenever they change; and `press`, with the instance,
    the button and whether it is a repeat.
    """

    def __init__(self, tell: Callable[[str, Any], object]) -> None:
        # SDL has no window here, so it would take every press for one in the background.
        sdl2.SDL_SetHint(sdl2.SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, b"1")
        sdl2.SDL_SetHint(sdl2.SDL_HINT_NO_SIGNAL_HANDLERS, b"1")
        if sdl2.SDL_InitSubSystem(sdl2.SDL_INIT_GAMECONTROLLER):
            raise OSError(_text(sdl2.SDL_GetError()))
        self.pads: dict[int, Pad] = {}
        self._now = self.pressed_at = -math.inf
        self._tell, self._event = tell, sdl2.SDL_Event()
        self._look_for_pads()

    def close(self) -> None:
        sdl2.SDL_QuitSubSystem(sdl2.SDL_INIT_GAMECONTROLLER)

    def poll(self, now: float) -> None:
        self._now, event = now, self._event
        while sdl2.SDL_PollEvent(event):
            kind, pad = event.type, self.pads.get(event.cdevice.which)
            if kind in (sdl2.SDL_CONTROLLERDEVICEADDED, sdl2.SDL_CONTROLLERDEVICEREMOVED):
                self._look_for_pads()
            elif pad and kind == sdl2.SDL_CONTROLLERAXISMOTION:
                pad.moved = True
            elif pad and kind in _BUTTON_EVENTS and event.cbutton.button in _BUTTONS:
                pad.set(_BUTTONS[event.cbutton.button], bool(event.cbutton.state), now)
        for pad in self.pads.values():
            pad.follow(now)

    def obey(self, word: str, order: Any) -> None:
        """An order is an instance with a `Rumble`'s name, for `rumble`, or a player's index, for `light`."""
        instance, value = order
        if (pad := self.pads.get(instance)) and word == "rumble":
            pad.rumble(Rumble[value])
        elif pad:
            sdl2.SDL_GameControllerSetPlayerIndex(pad.controller, value)

    def unknown_joysticks(self) -> list[str]:
        """The names of the joysticks whose buttons SDL does not know."""
        found = range(sdl2.SDL_NumJoysticks())
        return [_text(sdl2.SDL_JoystickNameForIndex(n)) for n in found if not sdl2.SDL_IsGameController(n)]

    def _press(self, instance: int, button: Button, repeated: bool) -> None:
        self.pressed_at = self._now
        self._tell("press", [instance, button.name, repeated])

    def _look_for_pads(self) -> None:
        for instance, pad in list(self.pads.items()):
            if not sdl2.SDL_GameControllerGetAttached(pad.controller):
                sdl2.SDL_GameControllerClose(self.pads.pop(instance).controller)
        for index in range(sdl2.SDL_NumJoysticks()):
            instance = sdl2.SDL_JoystickGetDeviceInstanceID(index)
            if instance not in self.pads and (controller := sdl2.SDL_GameControllerOpen(index)):
                self.pads[instance] = Pad(controller, partial(self._press, instance))
        self._tell("pads", [[instance, pad.make.name] for instance, pad in self.pads.items()])
