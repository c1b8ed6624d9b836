"""Writes licences/qt-third-party.txt from Qt's manual, which has a page for each piece of others' code.

    python packaging/make_qt_notices.py /usr/share/qt6/doc

Debian has the manual as qt6-base-doc-html, qt6-svg-doc-html and qt6-multimedia-doc-html.
"""

import html
import re
import sys
from pathlib import Path

from licences import KEPT

MODULES = ("qtcore", "qtdbus", "qtgui", "qtmultimedia", "qtnetwork", "qtsvg")
NOT_BUNDLED = re.compile(r"android|ffmpeg|extra-cmake-modules|kwin")


def plain(markup: str) -> str:
    text = html.unescape(re.sub(r"<[^>]+>", "", markup))
    return "\n".join(line.removeprefix(" ").rstrip() for line in text.strip("\n").splitlines())


def notice(page: str) -> str:
    """The name, the holders, the licence's name and its text."""
    title = re.findall(r"<title>(.*?)</title>", page)[0]
    parts = re.findall(r'<pre.*?</pre>|<a href="https://spdx.org/.*?</a>', page, re.DOTALL)
    return "\n\n".join([f"=== {plain(title)} ===", *map(plain, parts)])


def main(manual: Path) -> None:
    pages = [page for module in MODULES for page in sorted((manual / module).glob("*-attribution-*.html"))]
    if missing := set(MODULES) - {page.parent.name for page in pages}:
        raise SystemExit(f"{manual} lacks the manual of {', '.join(sorted(missing))}")
    notices = [notice(page.read_text("utf-8")) for page in pages if not NOT_BUNDLED.search(page.name)]
    (KEPT / "qt-third-party.txt").write_text("\n\n\n".join(notices) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
