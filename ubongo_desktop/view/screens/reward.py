"""The moment of a new rank or a new look."""

import math
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QBrush, QPainter, QRadialGradient

from ...model.journey.looks import Cloth, Trim
from ...model.play.faces import Avatar
from ...model.play.names import shortened
from ...station.scene import eased
from .. import kit, pace_words
from ..art.faces import draw_face
from ..art.looks import draw_swatch
from ..art.pens import around, shape
from ..art.ranks import draw_medal
from ..language import tr
from ..motion import Motion
from ..theme import BLACK, GOLD, faded, look
from ..widgets.look_chooser import look_name
from .screen import Screen

# A rank, or a look that gems have opened.
Reward = int | Cloth | Trim
_RAYS = 14


def reward_picture(reward: Reward) -> kit.Paint:
    return partial(draw_medal, rank=reward) if isinstance(reward, int) else partial(draw_swatch, look=reward)


def reward_words(player: str, reward: Reward) -> tuple[str, str]:
    """The news, and the reward's name."""
    if isinstance(reward, int):
        #: Above the name of the rank. {name} is a player.
        return tr("A new rank for {name}!", name=shortened(player)), pace_words.rank_name(reward)
    if isinstance(reward, Cloth):
        #: Above the name of a new top for the table that the game is played on. {name} is a player.
        return tr("A new table for {name}!", name=shortened(player)), look_name(reward)
    #: Above the name of a decoration for the pieces. {name} is a player.
    return tr("A new look for {name}!", name=shortened(player)), look_name(reward)


class _Prize(kit.Drawn):
    """It springs up, and then its winner's face joins it."""

    def __init__(self, picture: kit.Paint, face: Avatar) -> None:
        super().__init__(300, 240, grows=True)
        self._picture, self._face = picture, face
        self._arriving = Motion(self, 1300)
        self._arriving.play()

    def draw(self, painter: QPainter) -> None:
        share, middle = self._arriving.share, QRectF(self.rect()).center()
        size = 0.84 * min(self.width() / 1.6, self.height())
        spring = 1 - (1 - share) ** 4 * math.cos(share * 11)
        self._picture(painter, around(middle, size * spring))
        if (grown := eased(2.5 * share - 1.2)) > 0:
            painter.translate(middle + QPointF(0.5, 0.33) * size)
            painter.scale(grown, grown)
            draw_face(painter, around(QPointF(), size * 0.48), self._face, "cheering")


class RewardScreen(Screen):
    """`tried` is sent before `back` if the player puts a new look on."""

    tried = Signal(object)

    def __init__(self, player: str, face: Avatar, reward: Reward) -> None:
        super().__init__()
        news, name = reward_words(player, reward)
        self.reward, self._prize = reward, _Prize(reward_picture(reward), face)
        self.title = kit.NameLabel(name, "banner", centre=True)
        if isinstance(reward, int):
            #: A button that closes a screen of good news.
            buttons = [kit.button(tr("Hooray!"), self.back.emit, "main")]
        else:
            #: "Use it": A button: play with the new look from now on.
            use = kit.button(tr("Use it"), self._try, "main", "tick")
            buttons = [use, kit.button(tr("Not now"), self.back.emit, icon="close")]
        self.first = buttons[0]
        heading = kit.NameLabel(news, "title", centre=True)
        body = kit.column(heading, (self._prize, 1), self.title, kit.centred(*buttons), margin=26)
        self.set_body(body, cheer=True)

    def _try(self) -> None:
        self.tried.emit(self.reward)
        self.back.emit()

    def paint_ground(self, painter: QPainter) -> None:
        """Rays of light from behind the prize."""
        super().paint_ground(painter)
        painter.fillRect(self.rect(), faded(BLACK, 0.45))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(QRectF(self._prize.geometry()).center())
        reach = 0.6 * max(self.width(), self.height())
        light = QRadialGradient(QPointF(), reach)
        light.setColorAt(0, faded(GOLD, 0.3 if look.dark else 0.65))
        light.setColorAt(0.45, faded(GOLD, 0.14))
        light.setColorAt(1, faded(GOLD, 0))
        for _ in range(_RAYS):
            painter.rotate(360 / _RAYS)
            shape(painter, QBrush(light), (0, 0), (reach, -reach / 8), (reach, reach / 8))
