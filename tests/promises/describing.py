"""What a program can rely on, as plain data. A release's file in this folder was written from these."""

import argparse
import dataclasses
import enum
import inspect


def parameters(function):
    """As they are written: `name`, `name=` with a default, `*name` or `**name`."""
    stars = {inspect.Parameter.VAR_POSITIONAL: "*", inspect.Parameter.VAR_KEYWORD: "**"}
    return [
        stars.get(each.kind, "") + each.name + "=" * (each.default is not each.empty)
        for each in inspect.signature(function).parameters.values()
    ]


def public_names(module, names):
    """Each function's and method's parameters, each enum member's value, and None for an attribute."""
    found = {}
    for name in names:
        thing = getattr(module, name)
        if isinstance(thing, enum.EnumMeta):
            found |= {f"{name}.{member.name}": member.value for member in thing}
        else:
            plain_error = inspect.isclass(thing) and thing.__init__ is Exception.__init__
            found[name] = None if plain_error else parameters(thing)
        if inspect.isclass(thing):
            fields = dataclasses.fields(thing) if dataclasses.is_dataclass(thing) else ()
            found |= {f"{name}.{each.name}": None for each in fields}
            for member in vars(thing):
                if not member.startswith("_") and f"{name}.{member}" not in found:
                    value = getattr(thing, member)
                    found[f"{name}.{member}"] = parameters(value) if callable(value) else None
    return found


def flags(parser, command="ubongo"):
    """Every flag and argument of every command, with its default and its choices."""
    found = {}
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for name, inner in action.choices.items():
                found |= flags(inner, f"{command} {name}")
        else:
            for name in action.option_strings or [action.dest]:
                found[f"{command} {name}"] = {
                    "required": action.required,
                    "default": None if action.default is argparse.SUPPRESS else action.default,
                    "choices": list(action.choices or ()),
                }
    return found
