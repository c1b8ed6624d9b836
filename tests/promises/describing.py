"""What a program can rely on, as plain data. A release's file in this folder was written from these."""

import argparse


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
