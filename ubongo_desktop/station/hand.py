"""The piece in hand. It is the interface's state: the build changes only when it is dropped."""

from dataclasses import dataclass
from itertools import count

import numpy as np

from ..model.puzzle.drawing import Square
from ..model.puzzle.geometry import Cube, Rotation, corner, seat_axes
from ..model.puzzle.pieces import Placement
from ..model.puzzle.ways import Way, open_squares, ways_over
from .aiming import Aim, Landing
from .camera import Camera, Vectors
from .layout import in_view
from .picking import Hit
from .pixels import Pixel
from .poses import Pose, column_tops, placed, point, runs_into
from .scene import Ghost
from .tabletop import Tabletop

_CARRIED = 0.4  # above the bare table
_HOVERING = 0.2  # above a place where it does not fit
_LEANING = 0.25  # of the way from such a place to the pointer


@dataclass
class Ways:
    """The ways that "Another way" offers (H17). `number` counts from 1. `nowhere` is if no square has one."""

    square: Square
    ways: list[Way]
    number: int = 0
    nowhere: bool = False


class Hand:
    """It follows `pointer`, or stands over `column`, or with neither is still where it waited.

    Once `parked`, it stays where the turn pad left it while the mouse comes back.
    """

    def __init__(self, hit: Hit, table: Tabletop, camera: Camera, pointer: Pixel | None) -> None:
        self.piece, self._grip, self._offset = hit.piece, hit.cube, hit.offset
        self._table, self._build, self._camera = table, table.build, camera
        self._origin = table.poses[self.piece]
        self._placed = self._build.placement_of(self.piece)
        self.pointer = self._picked_at = pointer
        self.column: Square | None = None
        self._height: int | None = None  # of the grabbed cube, where a figure offers several
        self._moved = self.parked = False
        self.turn(self._origin.rotation)
        if pointer is None:
            self.go_back()

    def bring_to_card(self) -> None:
        self.column = self.column or self._middle

    @property
    def unchanged(self) -> bool:
        """Whether putting the piece down now would leave it as it was before it was lifted (H2)."""
        on_its_spot = self.column is None or self._placed is not None
        return on_its_spot and not self._moved and self.rotation == self._origin.rotation

    def turn(self, rotation: Rotation) -> None:
        self.rotation = rotation
        self.ways: Ways | None = None
        self._aim = Aim(self._build, self.piece, rotation, self._grip)

    def follow(self, pointer: Pixel) -> None:
        self._moved = self._moved or self._picked_at is None or (pointer - self._picked_at).beyond_click
        self.pointer, self.column, self.ways, self.parked = pointer, None, None, False

    def stay(self, ghost: Ghost | None) -> None:
        """Stops following the pointer, and stays where the ghost is. With no ghost, it goes back."""
        if ghost is not None:
            grip = self._grip_in(ghost.pose)
            self.pointer, self.column, self._height = None, grip[:2], grip.z
        else:
            self.go_back()

    def go_back(self) -> None:
        """Returns the piece to where it was taken from, turned as it is now."""
        self.pointer, self._picked_at, self._moved, self.ways = None, None, False, None
        grip = self._grip_in(self._origin)
        self.column, self._height = (grip[:2], grip.z) if self._placed else (None, None)

    def take_hold(self, pointer: Pixel) -> None:
        """Grips the piece again, by the cube nearest the pointer. If none is near, the piece jumps there."""
        pose, ghost = self.shown()
        ray = self._camera.ray(pointer.x, pointer.y)
        centres = (ghost.pose if ghost else pose).centres(self.piece)
        along = (centres - ray.origin) @ ray.direction / (ray.direction @ ray.direction)
        offsets = (ray.origin + np.outer(along, ray.direction) - centres) / pose.scale
        nearest = int(np.linalg.norm(offsets, axis=1).argmin())
        if np.linalg.norm(offsets[nearest]) < 1.5:
            self._grip, self._offset = self.piece.cubes[nearest], offsets[nearest]
            self.turn(self.rotation)
        self._moved, self._picked_at = self._moved or ghost is not None, pointer
        self.follow(pointer)

    def nudge(self, right: int, away: int) -> None:
        self.stay(self.shown()[1])
        step, area = seat_axes(self._camera.side)(Cube(right, away, 0)), self._build.task.area
        x, y = (self.column[0] + step.x, self.column[1] + step.y) if self.column else self._middle
        # The grabbed cube must end on the area, so there is nothing further out.
        self._stand_over((min(max(x, 0), area.width - 1), min(max(y, 1 - area.depth), 0)))

    def go_to(self, spot: Square | Cube) -> None:
        grip = self._aim.over(spot).grip
        self._stand_over(grip[:2], grip.z)

    def another_way(self, pointed_at: Square | None) -> bool:
        """Turns the piece to the next way that fits its square, or `pointed_at`. False if none does."""
        self.ways = ways = self.ways or self._find_ways(pointed_at)
        if not ways.ways:
            return False
        ways.number = ways.number % len(ways.ways) + 1
        way = ways.ways[ways.number - 1]
        pose = placed(way.placement, way.rotation)
        cubes = dict(
            zip(map(tuple, np.rint(pose.centres(self.piece)[:, :2]).tolist()), self.piece.cubes, strict=True)
        )
        self._grip, self._offset = cubes[ways.square], np.zeros(3)
        self.turn(way.rotation)
        self._stand_over(ways.square, self._grip_in(pose).z)
        self.ways = ways
        return True

    def _find_ways(self, pointed_at: Square | None) -> Ways:
        landing = self.landing()
        guide = self._table.scene.guide
        hinted = guide.placement if guide and guide.placement.piece == self.piece else None
        near = landing.grip[:2] if landing else min(hinted.cubes)[:2] if hinted else pointed_at
        squares = open_squares(self._build, self.piece, near or self._middle)
        # From off the card, so that no way counts as the one that it is held in.
        held = (landing or self._aim.in_column((99, 0))).placement
        for square in squares[:1] if near else squares:
            if ways := ways_over(self._build, held, self.rotation, square):
                # It must not lead away from a hint, so the hinted placement comes first.
                return Ways(square, sorted(ways, key=lambda way: way.placement != hinted or hinted == held))
        elsewhere = any(ways_over(self._build, held, self.rotation, square) for square in squares[1:])
        return Ways(squares[0], [], nowhere=not elsewhere)

    def landing(self) -> Landing | None:
        if self.unchanged and self._placed:
            return Landing(self._placed, self._grip_in(self._origin), frozenset())
        if self.column is not None:
            return self._aim.in_column(self.column, self._height)
        if self.pointer is None or not (self._moved or self._placed):
            return None
        return self._aim.aimed_at(self._camera.ray(self.pointer.x, self.pointer.y), self._offset)

    def shown(self) -> tuple[Pose, Ghost | None]:
        """Over the card the piece stands at its landing. Where it does not fit, it rides on top (H14)."""
        landing = self.landing()
        if landing is None:
            return self._off_the_card(), None
        spot = np.add(landing.grip, (0, 0, 0.5))
        ghost = Ghost(landing.placement, self._pose(spot), landing.faults)
        if not landing.faults:
            return ghost.pose, ghost
        built = self._build.taken(but=self.piece)
        tops = column_tops(built)
        rise = max(0, *(tops.get((x, y), 0) - z for x, y, z in landing.placement.cubes))
        if self._build.task.space.is_figure:  # it stays under an overhang, if there is room to hover
            cubes = landing.placement.cubes
            rise = next(
                z for z in count() if not any(c.moved(0, 0, z + up) in built for c in cubes for up in (0, 1))
            )
        riding = spot + np.array([0, 0, rise + _HOVERING])
        pose = self._pose(riding)
        if self.pointer is not None:
            leaning = self._pose(riding + np.clip(self._under_pointer(spot[2]) - spot, -1, 1) * _LEANING)
            if not runs_into(leaning.centres(self.piece), built):
                pose = leaning
        return in_view(self._camera, self.piece, pose, built), ghost

    def grabbed_spot(self) -> Pixel:
        """Where the grabbed point is on the screen, once the piece has snapped."""
        pose, ghost = self.shown()
        at = (ghost.pose if ghost else pose).centres(self.piece)[self.piece.cubes.index(self._grip)]
        return Pixel(*self._camera.project(at + self._offset * pose.scale))

    def spot_for(self, goal: Placement) -> Pixel:
        """Where the pointer must be for the piece, turned as it is, to stand there."""
        at = placed(goal, self.rotation).centres(self.piece)[self.piece.cubes.index(self._grip)]
        return Pixel(*self._camera.project(at + self._offset))

    @property
    def _middle(self) -> Square:
        area = self._build.task.area
        return area.width // 2, -(area.depth // 2)

    def _stand_over(self, column: Square, height: int | None = None) -> None:
        self.pointer, self.column, self.ways, self._moved = None, column, None, True
        self._height = height

    def _off_the_card(self) -> Pose:
        if self.pointer is None:
            return self._table.waiting(self.piece, self.rotation)
        scale = 1.0 if self._moved else self._origin.scale
        below = self.rotation(self._grip).z - corner(map(self.rotation, self.piece.cubes)).z
        return self._pose(self._under_pointer((below + 0.5) * scale + _CARRIED, scale), scale)

    def _under_pointer(self, z: float, scale: float = 1.0) -> Vectors:
        assert self.pointer is not None
        ray, offset = self._camera.ray(self.pointer.x, self.pointer.y), self._offset * scale
        return ray.at_height(z + offset[2]) - offset

    def _pose(self, grip_at: Vectors, scale: float = 1.0) -> Pose:
        return Pose(self.rotation, point(self._grip), point(grip_at), scale)

    def _grip_in(self, pose: Pose) -> Cube:
        x, y, z = pose.centres(self.piece)[self.piece.cubes.index(self._grip)]
        return Cube(round(x), round(y), round(z - 0.5))
