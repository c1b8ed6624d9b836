"""H13: whether words stand out from their ground, by the WCAG's measure."""

import numpy as np
from PySide6.QtWidgets import QWidget

from tests.driver import pixels


def linear(rgb):
    values = np.asarray(rgb)[..., :3] / 255
    return np.where(values < 0.04045, values / 12.92, ((values + 0.055) / 1.055) ** 2.4)


def contrast(picture):
    lights = linear(picture) @ (0.2126, 0.7152, 0.0722) + 0.05
    return lights.max() / lights.min()


def faint(game):
    picture, found = pixels(game.window.grab().toImage()), []
    for widget in game.window.findChildren(QWidget):
        text = str(widget.property("text") or "").strip() if hasattr(widget, "text") else ""
        if text and widget.isVisible() and widget.isEnabled():
            x, y = widget.mapTo(game.window, widget.rect().topLeft()).toTuple()
            width, height = widget.size().toTuple()
            inside = picture[y + height // 4 : y + height * 3 // 4 + 1, x + 3 : x + width - 3]
            found += [f"faint: {text}"] * bool(contrast(inside) < 4.5)
    return found
