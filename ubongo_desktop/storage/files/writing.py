"""Writes a file whole or not at all."""

import os
import uuid
from contextlib import suppress
from pathlib import Path

from ...model.errors import BadInput, quoted


def check_target(path: Path, replace: bool) -> None:
    name = quoted(path.name or path, 80)
    if os.path.isdir(path):  # noqa: PTH112  (false, not an error, for a name that no file can have)
        raise BadInput("{file} is a folder", file=name)
    if not replace and os.path.lexists(path):
        raise BadInput("{file} is there already: pick another name, or add --force", file=name)


def write_whole(path: Path, data: bytes, replace: bool) -> None:
    check_target(path, replace)
    draft = path.with_name(f".ubongo-{uuid.uuid4().hex}.part")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        check_target(path, replace)
        draft.replace(path)
    except OSError as error:
        raise BadInput(
            "{file} cannot be written ({why})", file=quoted(path, 120), why=error.strerror
        ) from None
    finally:
        with suppress(OSError):
            draft.unlink()
