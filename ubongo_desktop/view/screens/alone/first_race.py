"""What the tutorial's race shows: what is at stake, and the gems that were won."""

from functools import partial

from PySide6.QtWidgets import QWidget

from ....model.play.faces import RIVAL_LOOKS, Avatar
from ....model.play.gems import Gem
from ... import kit, words
from ...art.faces import draw_face
from ...art.gems import draw_gem
from ...language import tr
from ..message import hourglass_picture


def _gem(gem: Gem, size: int, caption: str) -> kit.Item:
    return kit.column(
        kit.Picture(size, size, partial(draw_gem, gem=gem)),
        kit.label(words.points(gem.value), "strong", centre=True),
        kit.label(caption, wrap=True, centre=True),
        gap=3,
    )


def stakes(player: Avatar) -> QWidget:
    """The two who race, with the hourglass and the prize between them."""
    faces = [
        kit.Picture(130, 130, partial(draw_face, look=look, mood="calm")) for look in (player, RIVAL_LOOKS[0])
    ]
    prize = kit.Picture(80, 80, partial(draw_gem, gem=Gem.SAPPHIRE))
    return kit.holding(kit.centred(faces[0], hourglass_picture(0.0), prize, faces[1]))


def winnings(for_speed: Gem, drawn: Gem) -> QWidget:
    return kit.holding(
        #: "For the fastest": Stands by the gem that the fastest player wins.
        #: "From the bag, for solving": Stands by a gem.
        kit.row(_gem(for_speed, 84, tr("For the fastest")), _gem(drawn, 84, tr("From the bag, for solving")))
    )
