"""The one look of every screen. It does not follow the desktop's theme, so it reads the same in all."""

import json
import re
from dataclasses import dataclass, field
from string import Template

from PySide6.QtGui import QColor, QFont, QPalette

from ..model.journey.ideas import Idea
from ..model.journey.looks import Cloth, Looks
from ..resources import asset

_PALETTE = json.loads(asset("palette.json").read_bytes())  # the page for phones is served the same one
INK = QColor(_PALETTE["ink"])
FAINT = QColor(_PALETTE["faint"])
PAPER = QColor(_PALETTE["paper"])
WHITE = QColor(_PALETTE["white"])
LINE = QColor(_PALETTE["line"])
GOLD = QColor(_PALETTE["gold"])
ACCENT = QColor(_PALETTE["accent"])
DEEP = QColor(_PALETTE["deep"])
ALARM = QColor(_PALETTE["alarm"])
WOOD = QColor(_PALETTE["wood"])

# Apart in lightness as well as hue, so that they stay apart for colour-blind eyes.
PIECE_COLOURS = {
    "red": QColor("#d8382b"),
    "green": QColor("#3fc08a"),
    "blue": QColor("#2f6be0"),
    "yellow": QColor("#ffd02e"),
}

# Of large buttons and panels. Light words stand out on each.
BLOCK_COLOURS = {
    "red": QColor("#c23a2b"),
    "purple": QColor("#6a3fc0"),
    "blue": QColor("#1d62c4"),
    "green": QColor("#177a4a"),
    "teal": QColor("#0f7584"),
}

SMALLEST_WINDOW = (900, 480)
# Lengths are written for this window. A smaller one draws them at 7/8, so a screen must fit in 1028 x 548.
_PLAIN_WINDOW = (1024, 640)
_SMALLEST_SCALE = 7 / 8
_SMALLEST_TEXT = 11


# Every ground and panel is dark, so words are light. INK is for outlines, and for words on gold or white.
TEXT, SOFT, BLACK = WHITE, QColor("#e9d7b2"), QColor("black")
# Round whatever the keys or a pad have reached. No button, panel or piece has this colour.
RING = QColor("#3fe0ff")
# How much the dark look dims a land.
DUSK = 0.68

# What the game is played on: a chosen table, a land of the journey, or nothing in the dark look.
Backdrop = Cloth | Idea | None


@dataclass(frozen=True)
class Colours:
    """Of the surfaces that carry light words. `well` is sunk into a panel, as a list or a field is."""

    panel: QColor
    rim: QColor
    well: QColor
    button: QColor
    edge: QColor


_WARM = Colours(*map(QColor, ("#f512394a", "#5a8fe3e0", "#0b2531", "#116660", "#45bdb0")))
_DARK = Colours(*map(QColor, ("#101013", "#8d8d96", "#000000", "#26262c", "#e8e8ee")))


@dataclass
class _Look:
    scale: float = 1.0
    calm: bool = False  # the "less motion" setting
    dark: bool = False  # the "dark look" setting
    chosen: Looks = field(default_factory=Looks)  # by the player, from what their gems have opened
    land: Idea | None = None  # while a stop of the journey is played

    @property
    def colours(self) -> Colours:
        return _DARK if self.dark else _WARM

    @property
    def cloth(self) -> Backdrop:
        return None if self.dark else self.land or self.chosen.cloth


look = _Look()


def px(size: float) -> int:
    """A length in the plain window, scaled to today's."""
    return round(size * look.scale)


def scale_for(width: int, height: int) -> float:
    """A little less than the window has grown, so the table gains most; in steps, so resizing is cheap."""
    grown = min(width / _PLAIN_WINDOW[0], height / _PLAIN_WINDOW[1])
    if grown >= 1:
        return 1 + int((grown - 1) * 6.5) / 8
    # A screen that lacks even the smallest window's room gets all of it, smaller still.
    short = min(width / SMALLEST_WINDOW[0], height / SMALLEST_WINDOW[1], 1)
    return max(int(_SMALLEST_SCALE * short * 16) / 16, 0.5)


def font(size: float, bold: bool = True) -> QFont:
    made = QFont()
    made.setPixelSize(max(1, round(size)))
    made.setBold(bold)
    return made


def faded(colour: QColor, opacity: float) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), round(255 * opacity))


def shaded(colour: QColor, light: float) -> QColor:
    """Below 1 towards black, above 1 towards white."""
    parts = (colour.redF(), colour.greenF(), colour.blueF())
    return QColor.fromRgbF(*(p * light if light <= 1 else p + (1 - p) * min(light - 1, 1) for p in parts))


def _scaled(length: re.Match[str]) -> str:
    kind, size = length[1] or "", int(length[2])
    # Letters must stay readable, and the border that shows the focus must stay plain to see.
    least = {"font-size: ": _SMALLEST_TEXT, "border: ": size}.get(kind, 0)
    return f"{kind}{max(int(size * look.scale), least)}px"


def style_sheet() -> str:
    sheet = asset("style.qss").read_text(encoding="utf-8")
    sheet = re.sub(r"(font-size: |border: )?(\d+)px", _scaled, sheet)
    colours = {name.lower(): value for name, value in globals().items() if isinstance(value, QColor)}
    button = look.colours.button
    colours |= vars(look.colours) | {"shine": button.lighter(125), "hover": button.lighter(122)}
    colours |= {name: _DARK.panel if look.dark else colour for name, colour in BLOCK_COLOURS.items()}
    names = {name: colour.name(QColor.NameFormat.HexArgb) for name, colour in colours.items()}
    return Template(sheet).substitute(names, icons=asset("icons").as_posix())


def palette() -> QPalette:
    """For what the style sheet does not reach."""
    made = QPalette(_WARM.button, _WARM.well)
    role = QPalette.ColorRole
    for colour, roles in (
        (TEXT, (role.WindowText, role.Text, role.ButtonText)),
        (_WARM.well, (role.Base, role.AlternateBase)),
        (INK, (role.HighlightedText, role.ToolTipText)),
        (PAPER, (role.ToolTipBase,)),
        (LINE, (role.PlaceholderText,)),
        (GOLD, (role.Highlight, role.Link)),
    ):
        for each in roles:
            made.setColor(each, colour)
    return made
