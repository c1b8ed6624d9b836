"""The `ubongo` command. A subcommand's module is imported only when it runs, so most never load Qt."""

import sys
from argparse import Namespace
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from ..model.errors import BadInput
from ..startup.system import CannotStart, hide_bundle_from_children
from . import streams
from .arguments import parser

CANNOT_START = 1
BAD_INPUT = 2
CANNOT_WRITE = 74
INTERRUPTED = 130
PIPE_CLOSED = 141


def _options(arguments: Sequence[str]) -> Namespace:
    """A card or a challenge stands alone, which is how a desktop passes a file that the game is to open."""
    if len(arguments) == 1 and arguments[0].lower().endswith((".ubongo", ".html", ".htm")):
        return parser().parse_args([], Namespace(file=Path(arguments[0])))
    return parser().parse_args(arguments, Namespace(file=None))


def main(arguments: Sequence[str] | None = None) -> int:
    hide_bundle_from_children()
    with streams.watched():
        try:
            try:
                options = _options(sys.argv[1:] if arguments is None else arguments)
                status: int = import_module(f"{__name__}.{options.module}").run(options)
                return status
            finally:  # also after --help, which ends by raising
                sys.stdout.flush()
        except BadInput as error:
            streams.tell(str(error))
            return BAD_INPUT
        except CannotStart as error:
            streams.tell(str(error))
            return CANNOT_START
        except MemoryError:
            streams.tell("this machine ran out of memory: try fewer pieces or squares")
            return BAD_INPUT
        except KeyboardInterrupt:
            return INTERRUPTED
        except streams.NotSaved:
            return CANNOT_WRITE
        except streams.CannotWrite as error:
            if isinstance(error.__cause__, BrokenPipeError):
                return PIPE_CLOSED
            streams.tell(f"the output cannot be written ({error})")
            return CANNOT_WRITE
