"""Writes the page's types for a guest's view from `network/guest_view.py`, so that `tsc` checks both."""

import json

from msgspec import inspect

from ubongo_desktop.network.guest_view import GuestView, Offer
from ubongo_desktop.resources import asset

TYPES_FILE = asset("web", "link", "guest-view.d.ts")
_PLAIN = {
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.StrType: "string",
    inspect.BoolType: "boolean",
    inspect.NoneType: "null",
    inspect.AnyType: "any",
    inspect.RawType: "any",
}


def declarations() -> str:
    interfaces: dict[str, str] = {}

    def spelled(kind: inspect.Type) -> str:
        match kind:
            case inspect.StructType():
                fields = "".join(f"  {field.name}: {spelled(field.type)};\n" for field in kind.fields)
                interfaces[kind.cls.__name__] = fields
                return kind.cls.__name__
            case inspect.UnionType():
                return " | ".join(map(spelled, kind.types))
            case inspect.LiteralType():
                return " | ".join(map(json.dumps, kind.values))
            case inspect.CollectionType():
                return f"{spelled(kind.item_type)}[]"
        return _PLAIN[type(kind)]

    for kind in inspect.multi_type_info([GuestView, Offer]):
        spelled(kind)
    written = (f"export interface {name} {{\n{fields}}}\n" for name, fields in interfaces.items())
    return "\n".join(["// Written by packaging/make_view_types.py.\n", *written])


if __name__ == "__main__":
    TYPES_FILE.write_text(declarations(), encoding="utf-8", newline="\n")
