"""The space and the pieces that a command names."""

from argparse import Namespace

from ..content.box import box_set, set_argument
from ..model.errors import quoted
from ..model.puzzle.pieces import PieceSet
from ..model.puzzle.space import Space
from ..storage.files.area_file import area_argument
from ..storage.files.figure_file import SOMA_SUFFIX
from .streams import tell


def space_from(options: Namespace) -> Space:
    """Says what it passed over, on standard error, so that scripts read the same output."""
    reading, layers = area_argument(options.area), options.layers
    for line in reading.titles:
        tell(f"line {line.number} was passed over as a title: {quoted(line.text.strip())}")
    if reading.empty:
        tell(f"empty lines between the rows were passed over: {', '.join(map(str, reading.empty))}")
    if reading.figure is None:
        return reading.area.raised(layers)
    return reading.figure.with_layers(layers) if "layers" in options.given else reading.figure


def set_from(options: Namespace, space: Space) -> PieceSet:
    """A `.soma` file with room for just the Soma pieces needs no `--set`."""
    if "set" in options.given:
        return set_argument(options.set)
    soma = box_set("soma")
    named = set(options.pieces or ()) <= {piece.name for piece in soma.pieces}
    filled = len(space.cubes) == sum(piece.size for piece in soma.pieces)
    return soma if options.area.lower().endswith(SOMA_SUFFIX) and named and filled else box_set("family")
