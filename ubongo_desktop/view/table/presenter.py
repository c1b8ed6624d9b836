"""Draws a table's picture, and animates and sounds what differs from the one before."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from ...model.play.devices import KEYS, MOUSE
from ...model.puzzle.geometry import QuarterTurn
from ...pads.buttons import Press, Rumble
from ...station.feedback import Feedback
from ...station.intents import Do
from ...station.pixels import Pixel
from ...station.station import Station
from ...table.picture import WARNING_SECONDS, Controls, Glass, Guide, Picture, Sheet, StationPicture
from .. import kit
from ..art.pad_legend import draw_start_buttons
from ..phrasing import say
from ..screens.journey.guide import beside_table
from ..screens.screen import Screen
from ..screens.table.sheet import sheet_screen
from ..sounds import Sound, Sounds
from ..theme import px
from ..widgets.building.run_board import RunBoard
from ..window import Window
from . import narration
from .legend import gesture_for, legends_for
from .middle import MiddlePane
from .pane import Pane
from .table_input import TableInput
from .tableau import Tableau

_NOTHING = Picture(None, "")
_SOUNDS = {
    Feedback.PICKED_UP: Sound.PICK_UP,
    **dict.fromkeys((Feedback.SPUN, Feedback.TIPPED, Feedback.TUMBLED, Feedback.FOUND_WAY), Sound.TURN),
    **dict.fromkeys((Feedback.PLACED, Feedback.LAID_DOWN, Feedback.TOOK_OFF), Sound.DROP),
    **dict.fromkeys((Feedback.FOUND_NO_WAY, Feedback.REFUSED), Sound.REFUSAL),
}
_TUMBLE_DRAGS = {
    QuarterTurn.TIP_AWAY: (0, -1),
    QuarterTurn.TIP_TOWARDS: (0, 1),
    QuarterTurn.TIP_LEFT: (-1, 0),
    QuarterTurn.TIP_RIGHT: (1, 0),
}


class Presenter(QObject):
    """It owns every widget, sprite and animation of the table, and knows no rule.

    `settings_for` makes the pause's switches for some players. `on_pad` is offered each press of a pad.
    """

    chose = Signal(str)  # an offer's id
    rumbled = Signal(int, Rumble)

    def __init__(self, window: Window, sounds: Sounds, now: Callable[[], float]) -> None:
        super().__init__(window)
        self._window, self._page, self._sounds, self._now = window, window.play, sounds, now
        self._page.viewport.now = window.late_input.now = now
        self.input = TableInput(window, self.chose.emit)
        self.settings_for: Callable[[Sequence[str]], list[QWidget]] = lambda _players: []
        self.on_pad: Callable[[Press], bool] = lambda _press: False
        self._page.rail.chose.connect(self.chose)
        self.clear()

    def clear(self) -> None:
        """The next picture is another table's, and takes the place of whatever screen is there."""
        self._screen: Screen | None = None
        self._sheet: Sheet | None = None
        self._picture, self._changes = _NOTHING, dict[Station, int]()
        self._stations: Mapping[int, Station] = {}

    @property
    def is_clear(self) -> bool:
        """Whether nothing has been shown since `clear`."""
        return self._screen is None

    @property
    def is_covered(self) -> bool:
        return self._screen is not None and self._window.page is not self._screen

    def show(self, picture: Picture | Sheet, stations: Mapping[int, Station]) -> bool:
        """`stations` are the builders'. True if a card has just come into view under running sand."""
        if isinstance(picture, Sheet):
            if picture != self._sheet:
                settings = self.settings_for(picture.players)
                screen = sheet_screen(picture, settings, self._page.turn_pad.letters, self.chose.emit)
                screen.on_pad = lambda press: picture.wants_pad and self.on_pad(press)
                self._put_up(screen)
            self._sheet = picture
            return False
        before, self._picture, self._sheet = self._picture, picture, None
        turned_up = self._screen is not self._page or not set(stations.values()) <= set(self._changes)
        if picture != before:
            self._show_table(picture, before, stations)
            self._show_widgets(picture, before)
        self._stations = stations
        self.follow_hands()
        if self._screen is not self._page:
            self._put_up(self._page)
        return turned_up and picture.glass is not None and picture.glass.flowing

    def _put_up(self, screen: Screen) -> None:
        show = self._window.show_screen if self._screen is None else self._window.show_beneath
        self._screen = screen
        show(screen)

    # In the viewport

    def _show_table(self, picture: Picture, before: Picture, stations: Mapping[int, Station]) -> None:
        viewport, now = self._page.viewport, self._now()
        if (picture.setting, len(picture.stations)) != (before.setting, len(before.stations)):
            dealing = picture.middle is not None and picture.middle.die is None
            panes = [Pane(now if dealing else -math.inf) for _ in picture.stations]
            viewport.tableau = Tableau(
                panes, MiddlePane(picture.middle, panes) if picture.middle else None, picture.in_a_row
            )
            before = _NOTHING
        tableau, changed = viewport.tableau, picture.stations != before.stations
        tableau.sand_runs = picture.glass is not None and picture.glass.flowing
        if tableau.middle is not None and picture.middle is not None:
            last_seconds = _last_seconds(picture.glass)
            changed |= (picture.middle, last_seconds) != (before.middle, tableau.middle.last_seconds)
            tableau.middle.last_seconds = last_seconds
            for sound in tableau.middle.follow(picture.middle, now):
                self._sounds.play(sound)
        for index, (pane, shown) in enumerate(zip(tableau.panes, picture.stations, strict=True)):
            if shown != pane.shown:
                self._show_station(pane, shown, stations.get(index), picture.live)
        if changed:
            viewport.arrange()
            self.input.follow(picture)

    def _show_station(self, pane: Pane, shown: StationPicture, builder: Station | None, live: bool) -> None:
        before, caption, controls, page = pane.shown, pane.caption, shown.controls, self._page
        pane.follow(shown, builder, self._now, live)
        pieces = len(shown.built.task.pieces) if shown.built else 0
        pane.legends = legends_for(shown.hands, pieces, page.turn_pad.letters)
        if pane.caption != caption:
            page.announce(pane.caption)
            page.said.emit(pane.caption, shown.player)
        if _pointed(controls) != _pointed(before.controls):
            gesture = gesture_for(controls, builder.camera, page.turn_pad) if controls and builder else None
            pane.pointing = (gesture, self._now()) if gesture else None
            if (either := controls or before.controls) and either.has_mouse:
                self._point_at_rail(controls)
        for now, earlier in zip(shown.hands, before.hands, strict=False):
            self._sound_and_rumble(now, earlier)
        if shown.cheer and not before.cheer and pane.cheered_for(self._now()) is not None:
            self._sounds.play(Sound.UBONGO, shown.plate.avatar.colour if shown.plate else "")
            for device in [each.device for each in (*shown.hands, shown.real) if each]:
                self.rumbled.emit(device, Rumble.CALL)
        if shown.ran_out and not before.ran_out:
            self._sounds.play(Sound.REFUSAL)
        if shown.pillar and before.pillar and shown.pillar != before.pillar and not shown.cheer:
            self._sounds.play(Sound.DROP)

    def _sound_and_rumble(self, controls: Controls, before: Controls) -> None:
        """A pad ticks as the piece in hand comes to fit, and as it goes down."""
        feedback = controls.felt[1] if controls.felt and controls.felt != before.felt else None
        if feedback in _SOUNDS:
            self._sounds.play(_SOUNDS[feedback])
        if controls.at_work and (feedback is Feedback.PLACED or (controls.fits and not before.fits)):
            self.rumbled.emit(controls.device, Rumble.FIT)

    def follow_hands(self) -> None:
        """A hand and a camera move with every frame, so they are read from the stations themselves."""
        picture, stations = self._picture, self._stations
        changes = {station: station.changes for station in stations.values()}
        if changes != self._changes:
            self._changes = changes
            self._page.viewport.redraw()
        by_mouse = None
        for index, station in stations.items():
            if (controls := picture.stations[index].controls) is None:
                continue
            # A lone builder's tools stay between two cards, or the rail would blink.
            if controls.has_mouse and (controls.at_work or picture.middle is None):
                by_mouse = station
            if controls.own in (None, KEYS):
                self._page.narrate(station.scene)
        self._page.show_station(by_mouse)
        self._page.rail.standings.setVisible(picture.standings is not None and by_mouse is None)

    # Round the viewport

    def _show_widgets(self, picture: Picture, before: Picture) -> None:
        page, rail, anew = self._page, self._page.rail, before is _NOTHING
        if (picture.title, picture.subtitle) != (before.title, before.subtitle):
            page.title.setText(title := say(picture.title, longest_name=26))
            page.subtitle.setText(subtitle := say(picture.subtitle))
            page.announce(subtitle if picture.title == before.title else title)
            if picture.title != before.title:
                page.headed.emit(title)
        if anew or picture.middle != before.middle:
            page.title.setAccessibleDescription(
                narration.about_the_middle(picture.middle) if picture.middle else ""
            )
        if anew or picture.side != before.side:
            side = picture.side
            page.show_side(
                beside_table(side) if isinstance(side, Guide) else RunBoard(side) if side else None
            )
        if picture.standings is not None and picture.standings != before.standings:
            rail.standings.show_standings(picture.standings, moving=before.standings is not None)
        if anew:
            self._point_at_rail(next((each.controls for each in picture.stations if each.controls), None))
            page.turn_pad.show_keys(not picture.keys_are_seated)
            page.gestures.buzzers = picture.buzzers
        rail.tools[Do.PAUSE].setVisible(picture.can_pause)
        self._show_glass(picture.glass, before.glass)
        rail.leave_gap(picture.waits_for_others)
        if anew or (picture.offers, picture.skip_with) != (before.offers, before.skip_with):
            starts = partial(draw_start_buttons, makes=picture.skip_with)
            rail.offer(
                picture.offers,
                kit.sized(kit.Picture(170, 32, starts), 170, 32) if picture.skip_with else None,
            )
            # Enter presses the gold button, unless somebody builds or has the keys for a seat.
            keys_are_free = not (picture.keys_are_seated or any(each.controls for each in picture.stations))
            page.first = rail.main if rail.main and keys_are_free else page.viewport
            if page.isVisible():
                page.first.setFocus()
            self.input.follow(picture)

    def _show_glass(self, glass: Glass | None, before: Glass | None) -> None:
        hourglass = self._page.hourglass
        hourglass.setVisible(glass is not None)
        if glass is None:
            return
        if glass.flowing and not (before and before.flowing) and glass.seconds < glass.sand.turned_at + 1:
            hourglass.flip()
        if glass.flowing != hourglass.flowing:
            hourglass.flowing = glass.flowing
            hourglass.update()
        hourglass.show_time(glass.sand, glass.seconds)
        if _last_seconds(glass) not in (0, _last_seconds(before)):
            self._sounds.play(Sound.LAST_SECONDS)

    def _point_at_rail(self, controls: Controls | None) -> None:
        rail, pointing = self._page.rail, controls.pointing if controls and controls.has_mouse else None
        step = pointing and pointing.step
        turn = step if isinstance(step, QuarterTurn) else None
        rail.turn_pad.suggest(turn)
        if controls is None or pointing is None or controls.device != MOUSE:
            rail.hand.point_at(None)
        elif turn is None:
            rail.hand.point_at(
                rail.first_offer if step is Do.HINT else rail.another_way if step is Do.ANOTHER_WAY else None
            )
        elif pointing.by_tumbling and turn in _TUMBLE_DRAGS:
            rail.hand.point_at(rail.turn_pad.stage, Pixel(*(px(60) * each for each in _TUMBLE_DRAGS[turn])))
        else:
            rail.hand.point_at(rail.turn_pad.buttons[turn])


def _pointed(controls: Controls | None) -> object:
    return (controls.pointing, controls.device) if controls and controls.pointing else None


def _last_seconds(glass: Glass | None) -> int:
    """The count that is shown and heard as the sand runs out; 0 at any other time."""
    left = glass.left if glass and glass.flowing else None
    return math.ceil(left) if left is not None and left <= WARNING_SECONDS else 0
