"""The table in words, for screen readers. A square is named as on a map: A1 is at the card's back left."""

from collections.abc import Iterable

from ...model.puzzle.geometry import Cube
from ...model.puzzle.pieces import Piece
from ...station.scene import Scene
from ...table.picture import Middle
from ..art.marks import has_second_shade
from ..art.plates import layer_name
from ..language import sentences, tr, tr_n


def about_the_middle(middle: Middle) -> str:
    die = tr("The die shows {face}.", face=middle.die) if middle.die else ""
    gems = tr("On display: {display} of each. In the bag: {bag}.", display=middle.display, bag=middle.bag)
    return die if middle.bag is None else sentences(die, gems)


def about_the_hand(scene: Scene) -> str:
    if scene.held is None:
        return tr("Your hand is empty.")
    held = tr("In your hand: {piece}.", piece=_name(scene, scene.held))
    if (ghost := scene.ghost) is None:
        return sentences(held, tr("It is beside the card."))
    inside = ghost.placement.cubes & scene.task.room
    #: {squares} is a list such as "bottom: A1 B1; top: A1".
    where = tr("It is at {squares}.", squares=_places(scene, inside)) if inside else ""
    misfit = tr_n("{n} cube does not fit.", "{n} cubes do not fit.", len(ghost.faults))
    return sentences(held, where, misfit if ghost.faults else tr("It fits here."))


def about_the_rest(scene: Scene) -> str:
    empty = scene.task.room.difference(*(placed.cubes for placed in scene.built))
    waiting = "; ".join(_name(scene, piece) for piece in sorted(scene.loose) if piece != scene.held)
    return sentences(
        tr("Left to fill: {squares}.", squares=_places(scene, empty)) if empty else tr("The area is full."),
        tr("On the table: {pieces}.", pieces=waiting) if waiting else "",
    )


def _name(scene: Scene, piece: Piece) -> str:
    #: The colours of pieces.
    shades = {
        #: "red": The colour of a piece, for screen readers, as in "piece 2, red, 4 cubes".
        "red": (tr("red"), tr("dark red")),
        "green": (tr("green"), tr("pale green")),
        "blue": (tr("blue"), tr("dark blue")),
        "yellow": (tr("yellow"), tr("pale yellow")),
    }
    return tr_n(
        "piece {number}, {colour}, {n} cube",
        "piece {number}, {colour}, {n} cubes",
        piece.size,
        number=scene.task.pieces.index(piece) + 1,
        colour=shades[piece.colour][has_second_shade(piece)],
    )


def _places(scene: Scene, cubes: Iterable[Cube]) -> str:
    layers: dict[int, list[str]] = {}
    for x, y, z in sorted(cubes, key=lambda cube: (cube.z, -cube.y, cube.x)):
        layers.setdefault(z, []).append(f"{chr(ord('A') + x)}{1 - y}")
    return "; ".join(f"{layer_name(z, scene.task.layers)}: {' '.join(names)}" for z, names in layers.items())
