"""The AREA of a command."""

from ..model.errors import quoted
from ..model.puzzle.card import Area
from ..storage.files.area_file import area_argument
from .streams import tell


def area_from(argument: str) -> Area:
    """Says what it passed over, on standard error, so that scripts read the same output."""
    reading = area_argument(argument)
    for line in reading.titles:
        tell(f"line {line.number} was passed over as a title: {quoted(line.text.strip())}")
    if reading.empty:
        tell(f"empty lines between the rows were passed over: {', '.join(map(str, reading.empty))}")
    return reading.area
