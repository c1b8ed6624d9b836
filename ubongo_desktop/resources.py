"""Finds the files in `assets/`."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel or a bundle carries the assets inside the package; a checkout has them beside it.
_ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"


def asset(*parts: str) -> Path:
    return _ASSETS.joinpath(*parts)
