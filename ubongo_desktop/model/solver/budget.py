"""A search's limit of memory, and its reports of progress."""

from collections.abc import Callable

from ..errors import BadInput

# A callback that gets the share done, many times a second. It can stop the search by raising.
Progress = Callable[[float], None]

# Of 1 GiB, this much is for a search's arrays; the rest is for the program round it.
MOST_BYTES = 750 * 2**20
# How many pairs of a state and a placement are tried at once: few enough to stay in the cache.
BATCH = 1 << 18


def unwatched(_share: float) -> None:
    pass


def afford(size: int) -> None:
    """Raises `BadInput` if the search may not hold `size` bytes in all."""
    if size > MOST_BYTES:
        raise BadInput("the search would pass the limit of 1 GiB of memory: try fewer pieces or squares")
