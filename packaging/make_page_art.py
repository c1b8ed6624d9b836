"""Writes `assets/web/art/` from the window's own art, so that the page looks like the same game."""

import json
from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QGuiApplication, QPainter

from ubongo_desktop.model.play.gems import Gem
from ubongo_desktop.model.puzzle.geometry import Cube
from ubongo_desktop.model.puzzle.pieces import COLOURS, MOST_PIECES, Piece
from ubongo_desktop.resources import asset
from ubongo_desktop.view.art.cards import LEVEL_COLOURS
from ubongo_desktop.view.art.gems import draw_gem
from ubongo_desktop.view.art.lettering import draw_ubongo
from ubongo_desktop.view.art.marks import edge_ink, mark_ink, piece_colour
from ubongo_desktop.view.art.pens import canvas
from ubongo_desktop.view.art.wood import wood
from ubongo_desktop.view.table import pictures


def css(colour: QColor) -> str:
    return f"{colour.name()}{colour.alpha():02x}"


def paints() -> dict[str, Any]:
    """The colour of each level's cards; and of each piece, its sign and its edges, by colour and mark."""
    pieces = {
        name: [Piece("", name, (Cube(0, 0, 0),), mark) for mark in range(MOST_PIECES)] for name in COLOURS
    }
    return {
        "levels": [css(colour) for colour in LEVEL_COLOURS],
        "pieces": {
            name: [[css(paint(piece)) for paint in (piece_colour, mark_ink, edge_ink)] for piece in each]
            for name, each in pieces.items()
        },
    }


def save(name: str, width: int, height: int, draw: Callable[[QPainter, QRectF], None]) -> None:
    with canvas(width, height) as (image, painter):
        draw(painter, QRectF(image.rect()))
    image.save(str(asset("web", "art", f"{name}.webp")), quality=80)


if __name__ == "__main__":
    application = QGuiApplication(["art", "-platform", "offscreen"])
    asset("web", "art", "paints.json").write_text(json.dumps(paints(), separators=(",", ":")) + "\n", "utf-8")
    wood().save(str(asset("web", "art", "wood.webp")), quality=85)
    with QPainter(marks := pictures.marks_image()) as painter:
        # The sheet's last three cells hold the pictures that mark places on the table.
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        for column, image in enumerate(
            (pictures.ring_image(), pictures.gap_image(), pictures.asked_image()), 2
        ):
            painter.drawImage(QRectF(128 * column, 128 * 3, 128, 128), image)
    marks.save(str(asset("web", "art", "marks.webp")), quality=100)
    save("ubongo", 720, 160, draw_ubongo)
    for gem in Gem:
        save(gem.name.lower(), 112, 112, partial(draw_gem, gem=gem))
