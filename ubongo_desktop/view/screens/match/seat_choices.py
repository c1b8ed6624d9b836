"""The questions about one seat of the set-up table: its hands, its buzzer, and its cards."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QLayout

from ....model.play.faces import seat_avatar
from ....model.play.match import Seat
from ....model.play.names import shortened
from ....model.puzzle.card import LEVELS
from ....model.skill.hands import Hands
from ....model.skill.ladder import STEPS
from ... import kit, pace_words, words
from ...art.faces import colour_of
from ...art.hands import draw_hands
from ...hands_words import hands_name
from ...language import tr
from ...phrasing import rival_name
from ...widgets.buttons.token import Token
from ...widgets.people.face import Face
from ...widgets.people.seat_card import draw_card_back
from ..screen import Screen


class _Question(Screen):
    """The player's face over a row of answers in their colour."""

    def __init__(self, seat: Seat) -> None:
        super().__init__()
        self._look = seat_avatar(seat)
        self._name = rival_name(seat.strength) if seat.strength else shortened(seat.name)

    def _answer(
        self, paint: kit.Paint, caption: str, chosen: bool, choose: Callable[[], object], width: int
    ) -> Token:
        token = kit.sized(Token(width, width), width, min(width + 24, 164))
        token.show_thing(paint, caption, colour_of(self._look))
        token.setCheckable(chosen)
        token.setChecked(chosen)
        token.clicked.connect(lambda: choose())
        if chosen:
            self.first = token
        return token

    def _hands(self, hands: Hands, chosen: bool, choose: Callable[[], object]) -> Token:
        return self._answer(partial(draw_hands, hands=hands), hands_name(hands), chosen, choose, 172)

    def _ask(self, title: str, advice: str, answers: QLayout, boxes: Sequence[QCheckBox] = ()) -> None:
        more = [kit.centred(kit.panel(kit.row(*boxes, gap=30, margin=12)))] if boxes else []
        face = kit.centred(Face(self._look, 130, "thinking"))
        self.lay_out(title, advice, kit.STRETCH, face, answers, *more, kit.STRETCH)


class HandsScreen(_Question):
    chose = Signal(Hands)

    def __init__(self, seat: Seat) -> None:
        super().__init__(seat)
        answers = (self._hands(each, each is seat.hands, partial(self.chose.emit, each)) for each in Hands)
        self._ask(tr("What does {name} build with?", name=self._name), "", kit.centred(*answers))


class BuzzerScreen(_Question):
    """For a seat with real pieces. `Hands.REAL` stands for a key of its own."""

    chose = Signal(Hands)

    def __init__(self, seat: Seat, even: bool) -> None:
        super().__init__(seat)
        now = replace(seat, real=False).hands
        now = now if now in (Hands.PAD, Hands.FINGER) else Hands.REAL
        pictures = {Hands.REAL: Hands.KEYS, Hands.PAD: Hands.PAD, Hands.FINGER: Hands.FINGER}
        answers = (
            self._hands(shown, hands is now, partial(self.chose.emit, hands))
            for hands, shown in pictures.items()
        )
        #: A tick box: the player takes the board game's printed cards, and the screen shows only the die.
        self.box_cards = kit.tick_box(tr("Use the cards from the box"), seat.box_cards and not even)
        self._ask(
            tr("What does {name} call “Ubongo!” with?", name=self._name),
            tr("Build with your own pieces, and press your button when you are done."),
            kit.centred(*answers),
            # The box's cards cannot be dealt to suit a player's pace.
            [] if even else [self.box_cards],
        )


class DealScreen(_Question):
    """A seat's level, or its step in an even race, where 0 leaves it to the game."""

    chose = Signal(int)

    def __init__(self, seat: Seat, even: bool, youngest: bool) -> None:
        super().__init__(seat)
        self.hints = kit.tick_box(tr("Allow hints"), seat.hints)
        #: A tick box about one player.
        self.youngest = kit.tick_box(tr("Youngest: rolls first"), youngest)
        self.youngest.setEnabled(not youngest)
        self._ask(
            tr("Which cards does {name} get?", name=self._name),
            pace_words.about_steps() if even else tr("Everyone picks a level. Level 1 is the easiest."),
            self._steps(seat) if even else self._levels(seat),
            [self.hints, self.youngest] if seat.is_person else [],
        )

    def _levels(self, seat: Seat) -> QLayout:
        def card(level: int) -> Token:
            paint, caption = partial(draw_card_back, sign=str(level), level=level), words.level_name(level)
            return self._answer(paint, caption, level == seat.level, partial(self.chose.emit, level), 140)

        return kit.centred(*map(card, LEVELS))

    def _steps(self, seat: Seat) -> QLayout:
        def card(step: int, sign: str, caption: str, width: int) -> Token:
            paint, choose = partial(draw_card_back, sign=sign), partial(self.chose.emit, step)
            return self._answer(paint, caption, step == (seat.step or 0), choose, width)

        steps = [card(step, str(step), pace_words.step_name(step), 84) for step in STEPS]
        half = len(steps) // 2
        return kit.centred(card(0, "=", tr("Own pace"), 150), kit.grid(steps[:half], steps[half:], gap=2))
