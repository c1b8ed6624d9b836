"""The `ubongo` command. A subcommand's module is imported only when it runs, so most never load Qt."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from ..model.errors import BadInput
from ..startup.system import CannotStart
from .arguments import parser

CANNOT_START = 1
BAD_INPUT = 2
INTERRUPTED = 130
PIPE_CLOSED = 141


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        options = parser().parse_args(arguments)
        status: int = import_module(f"{__name__}.{options.module}").run(options)
        if sys.stdout:
            sys.stdout.flush()
        return status
    except BadInput as error:
        print(f"ubongo: {error}", file=sys.stderr)
        return BAD_INPUT
    except CannotStart as error:
        print(f"ubongo: {error}", file=sys.stderr)
        return CANNOT_START
    except MemoryError:
        print("ubongo: this machine ran out of memory: try fewer pieces or squares", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # Python flushes once more as it exits, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
