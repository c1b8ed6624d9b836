"""Joins the page's modules into one script, since a browser loads no modules from a file on the disk.

It reads only what the page's own modules use: named imports, and `export` before a declaration.
"""

import posixpath
import re
from graphlib import TopologicalSorter

from ..resources import asset

_IMPORT = re.compile(r'^import (\{[\w\s,]*\}) from "([\w./-]+)";', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:async function|function|class|const) (\w+))", re.MULTILINE)
# Only where it fills its lines, so that no string is mistaken for one.
_COMMENT = re.compile(r"^ *(//[^\n]*|/\*(?:(?!\*/).)*\*/)\n", re.MULTILINE | re.DOTALL)
_PADDING = re.compile(r"^ +|/\*\* @type \{.*?\} \*/ ", re.MULTILINE)
_UNREADABLE = re.compile(r"^(import|export)\b.*|.*(</script|<!--).*", re.MULTILINE | re.IGNORECASE)


def one_script(entry: str) -> str:
    """`entry` is an address such as "/main.js". What a module exports is `modules[its address]`."""
    bodies: dict[str, str] = {}
    needs: dict[str, list[str]] = {}
    waiting = [entry]
    while waiting:
        if (url := waiting.pop()) not in bodies:
            bodies[url], needs[url] = _module(url)
            waiting += needs[url]
    order = TopologicalSorter(needs).static_order()
    return '"use strict";\nconst modules = {};\n' + "".join(bodies[url] for url in order)


def slimmed(source: str) -> str:
    """A script or a style sheet without comments and indentation, which are a third of it.

    Each line keeps its number, for the browser's error messages.
    """
    return _PADDING.sub("", _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), source))


def _module(url: str) -> tuple[str, list[str]]:
    """As a function that runs at once, and the modules that must have run before."""
    source = slimmed(asset("web", *url.split("/")).read_text(encoding="utf-8"))
    needs: list[str] = []

    def imported(found: re.Match[str]) -> str:
        needs.append(posixpath.normpath(posixpath.join(posixpath.dirname(url), found[2])))
        return f'const {found[1].replace(" as ", ": ")} = modules["{needs[-1]}"];'

    names = ", ".join(_EXPORT.findall(source))
    body = _EXPORT.sub("", _IMPORT.sub(imported, source))
    if line := _UNREADABLE.search(body):
        raise ValueError(f"{url}: this cannot go into one script: {line[0]}")
    body = re.sub(r"\n\s+", "\n", body)
    return f'modules["{url}"] = (() => {{{body}return {{ {names} }};\n}})();\n', needs
