"""Finds pieces and places as a person's eye does, and plays them. It works with a window or without one."""

from itertools import product

import numpy as np

from ubongo_desktop.model.puzzle.build import Build
from ubongo_desktop.model.puzzle.card import Card
from ubongo_desktop.model.puzzle.geometry import Cube, QuarterTurn, corner, nearest_rotation, seat_axes
from ubongo_desktop.station.intents import Do, Nudge, Point, Stroke, Take, Tumble
from ubongo_desktop.station.picking import pick
from ubongo_desktop.station.pixels import Pixel
from ubongo_desktop.station.station import Station

STROKES = {
    QuarterTurn.TIP_AWAY: (0, -40),
    QuarterTurn.TIP_TOWARDS: (0, 40),
    QuarterTurn.TIP_LEFT: (-40, 0),
    QuarterTurn.TIP_RIGHT: (40, 0),
}
NUDGES = [Nudge(-1, 0), Nudge(1, 0), Nudge(0, 1), Nudge(0, -1)]


class Player:
    """A subclass has the `station`, and `move`, `press`, `release`, `turn_by_mouse` and `by_key`."""

    @property
    def build(self):
        return self.station.build

    @property
    def scene(self):
        return self.station.scene

    @property
    def camera(self):
        return self.station.camera

    def settle(self):
        pass

    def poses(self):
        return {piece: glider.pose for piece, glider in self.scene.gliders.items()}

    def cubes_of(self, piece):
        return self.poses()[piece].centres(piece)

    def on_screen(self, spots):
        return ((spots > 0) & (spots < (self.camera.width, self.camera.height))).all(axis=-1)

    def in_sight(self, piece):
        return self.on_screen(self.camera.project(self.cubes_of(piece))).any()

    def sight(self, spot):
        return pick(self.camera.ray(*spot), self.poses())

    def spot_on(self, piece):
        """A pixel that shows the piece, and what a player sees there."""
        shifts = ((0, 0, 0.3), (0.35, 0.35, 0.45), (-0.35, -0.35, 0.45))
        for shift, centre in product(shifts, self.cubes_of(piece)):
            spot = self.camera.project(centre + shift).round()
            hit = self.sight(spot)
            if hit and hit.piece == piece and self.on_screen(spot):
                return spot, hit
        raise LookupError(f"{piece.name} cannot be seen")

    def bare_spot(self):
        spots = product(range(8, self.camera.width, 40), (self.camera.height - 8, 8))
        return next(spot for spot in spots if self.sight(spot) is None)

    def tap(self, spot=None, *button, **options):
        self.move(self.pointer if spot is None else spot)
        self.press(*button, **options)
        self.release(*button, **options)

    def drag(self, start, end, *button):
        self.move(start)
        self.press(*button)
        self.move(end)
        self.release(*button)

    def orbit_by(self, across, down):
        x, y = self.bare_spot()
        self.drag((x, y), (x + across, y + down))

    def turns_for(self, placement):
        piece, shape = placement.piece, placement.shape
        start = self.poses()[piece].rotation
        return nearest_rotation(start, lambda rotation: piece.turned(rotation) == shape, self.camera.side)

    def target(self, placement, rotation, hit):
        """Where the grabbed point of the piece will be on the screen."""
        shift = np.subtract(corner(placement.cubes), corner(map(rotation, placement.piece.cubes)))
        return self.camera.project(rotation(hit.cube) + shift + (0, 0, 0.5) + hit.offset)

    def carry(self, placement, dragging=False, turn_by=None):
        """Picks the piece up, turns it and holds it over its place. Returns the number of turns."""
        spot, hit = self.spot_on(placement.piece)
        rotation, turns = self.turns_for(placement)
        self.move(spot)
        self.press()
        if not dragging:
            self.release()
        for turn in turns:
            (turn_by or self.turn_by_mouse)(turn)
        self.move(self.target(placement, rotation, hit))
        return len(turns)

    def place(self, placement, dragging=False, turn_by=None):
        """Returns the number of inputs. The last piece goes in with no click (H21)."""
        build = self.build
        turns = self.carry(placement, dragging, turn_by)
        if dragging:
            self.release()
        elif not build.solved:
            self.tap()
        self.settle()
        assert placement in build.placements
        return turns + 2

    def carry_by_keys(self, placement):
        """Returns the number of turns."""
        build, scene, (_, turns) = self.build, self.scene, self.turns_for(placement)
        for intent in (Take(build.task.pieces.index(placement.piece)), *turns):
            self.by_key(intent)
        self.by_key(NUDGES[0]) if scene.ghost is None and not build.solved else None
        for _ in range(24):
            if (
                build.solved
                or not (away := np.subtract(corner(placement.cubes), corner(scene.ghost.placement.cubes)))[
                    :2
                ].any()
            ):
                break
            axes = seat_axes(self.camera.side)
            self.by_key(max(NUDGES, key=lambda nudge: away @ axes(Cube(nudge.right, nudge.away, 0))))
        return len(turns)

    def place_by_keys(self, placement):
        """Returns the number of inputs, arrows aside."""
        build, turns = self.build, self.carry_by_keys(placement)
        if not build.solved:
            self.by_key(Do.TAKE_OR_PUT)
        assert placement in build.placements
        return turns + 2


class Bench(Player):
    """A station with no window. `told` is all its feedback."""

    def __init__(self, task, size=(820, 600), build=None):
        self.now, self.told, self.pointer, self._down_at = 0.0, [], (5, 5), None
        build = build or Build(task)

        def play(move):
            build.play(move, self.now)
            return True

        self.station = Station(Card.of("", 0, [task]), build, lambda: self.now, play, self.told.append)
        self.station.resize(*size)
        self.by_key = self.station.obey

    def move(self, spot):
        self.pointer = tuple(np.round(spot).tolist())
        self.station.obey(Point(Stroke.MOVE, Pixel(*self.pointer)))

    def press(self):
        self._down_at = Pixel(*self.pointer)
        self.station.obey(Point(Stroke.DOWN, self._down_at))

    def release(self):
        at = Pixel(*self.pointer)
        self.station.obey(Point(Stroke.UP, at, dragged=(at - self._down_at).beyond_click))

    def turn_by_mouse(self, turn):
        for intent in [Tumble(Pixel(*STROKES[turn])), Do.SETTLE] if turn in STROKES else [turn]:
            self.station.obey(intent)
