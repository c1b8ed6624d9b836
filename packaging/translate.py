"""Updates `assets/translations/*.ts` from the source with lupdate, and compiles them with lrelease.

`python packaging/translate.py de` starts a new language.
"""

import ast
import json
import subprocess
import sys
import tempfile
from pathlib import Path

import ubongo_desktop
from ubongo_desktop.network.page_words import page_texts
from ubongo_desktop.resources import asset

CONTEXT = "Ubongo"
_PACKAGE = Path(ubongo_desktop.__file__).parent
# The argument that holds the text, for each call that is translated.
_MARKERS = {"tr": 0, "tr_n": 1, "BadInput": 0}


def texts() -> dict[str, bool]:
    """Every text of the window and the page, and whether it has plurals. Commands are in English."""
    found = {}
    for path in sorted(set(_PACKAGE.rglob("*.py")) - set(_PACKAGE.glob("cli/*.py"))):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in _MARKERS:
                text = node.args[_MARKERS[node.func.id]]
                if isinstance(text, ast.Constant) and isinstance(text.value, str):
                    found[text.value] = node.func.id == "tr_n"
                elif path.name != "language.py":
                    raise SystemExit(f"{path}:{node.lineno}: only a plain string can be translated")
    return found | {each.text: each.plural for each in page_texts()}


def qt_tool(name: str, *arguments: object) -> None:
    subprocess.run(
        [Path(sys.executable).with_name(f"pyside6-{name}"), "-silent", *map(str, arguments)], check=True
    )


def main(new_languages: list[str]) -> None:
    folder = asset("translations")
    with tempfile.TemporaryDirectory() as scratch:
        # lupdate knows only Qt's own calls, so it is shown the texts in those.
        listing = Path(scratch, "texts.cpp")
        calls = (
            f'QCoreApplication::translate("{CONTEXT}", {json.dumps(text, ensure_ascii=False)}'
            + (", 0, n);" if plural else ");")
            for text, plural in texts().items()
        )
        listing.write_text("\n".join(calls), encoding="utf-8")
        for code in sorted({path.stem for path in folder.glob("*.ts")} | set(new_languages)):
            source = folder / f"{code}.ts"
            qt_tool(
                "lupdate",
                listing,
                "-locations",
                "none",
                "-no-obsolete",
                "-target-language",
                code,
                "-ts",
                source,
            )
            qt_tool("lrelease", source, "-qm", source.with_suffix(".qm"))


if __name__ == "__main__":
    main(sys.argv[1:])
