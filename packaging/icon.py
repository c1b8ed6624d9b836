"""The game's icon, in the formats of Windows and macOS."""

from pathlib import Path

from PIL import Image
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from ubongo_desktop.resources import asset
from ubongo_desktop.storage.places import APP_ID
from ubongo_desktop.view.theme import ACCENT


def _drawn(side: int) -> Image.Image:
    image = QImage(side, side, QImage.Format.Format_RGBA8888)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(asset("icons", f"{APP_ID}.svg"))).render(painter)
    return Image.frombytes("RGBA", (side, side), bytes(image.constBits()))


def write_icon(path: Path) -> Path:
    """The suffix, `.ico` or `.icns`, gives the format. Either holds every size that its system asks for."""
    _drawn(1024).save(path)
    return path


def write_side_picture(path: Path) -> Path:
    """For the installer's first and last page, at twice their size for sharp screens."""
    picture, icon = Image.new("RGB", (328, 628), ACCENT.name()), _drawn(248)
    picture.paste(icon, (40, 60), icon)
    picture.save(path)
    return path
