"""Writes the page's types for a guest's view and its picture from the host's, so that `tsc` checks both."""

import json
from collections.abc import Sequence
from types import NoneType
from typing import Any, Literal, get_args, get_origin, get_type_hints

from msgspec import Raw

from ubongo_desktop.network.guest_view import GuestView, JoinOffer
from ubongo_desktop.resources import asset
from ubongo_desktop.table.guest_picture import GuestPicture
from ubongo_desktop.table.phrases import Words

TYPES_FILE = asset("web", "link", "guest-view.d.ts")
# The page translates a picture as it arrives, so its words are strings there.
_PLAIN: dict[object, str] = {
    **{int: "number", float: "number", bool: "boolean", NoneType: "null"},
    **{str: "string", Words: "string", Any: "any", Raw: "any"},
}


def declarations() -> str:
    interfaces: dict[str, str] = {}

    def spelled(kind: Any) -> str:
        origin, parts = get_origin(kind), get_args(kind)
        if kind in _PLAIN:
            return _PLAIN[kind]
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin in (Sequence, tuple):
            item = spelled(parts[0])
            return f"({item})[]" if " | " in item else f"{item}[]"
        if origin is dict:
            return f"Record<string, {spelled(parts[1])}>"
        if origin is not None:
            return " | ".join(map(spelled, parts))
        if kind.__name__ not in interfaces:
            interfaces[kind.__name__] = ""  # it may hold one of its own kind
            fields = get_type_hints(kind).items()
            interfaces[kind.__name__] = "".join(f"  {name}: {spelled(each)};\n" for name, each in fields)
        return str(kind.__name__)

    for kind in (GuestView, GuestPicture, JoinOffer):
        spelled(kind)
    written = (f"export interface {name} {{\n{fields}}}\n" for name, fields in interfaces.items())
    return "\n".join(["// Written by packaging/make_view_types.py.\n", *written])


if __name__ == "__main__":
    TYPES_FILE.write_text(declarations(), encoding="utf-8", newline="\n")
