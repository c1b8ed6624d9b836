"""Puts the table's phrases into the player's language."""

from collections.abc import Sequence

from PySide6.QtCore import QLocale

from ..content.figures import figure_in
from ..model.play.faces import OWL
from ..model.play.match import Seat
from ..model.play.names import shortened, told_apart
from ..model.puzzle.card import Card
from ..table.phrases import Phrase, SeatName, Sentences, Value, Words
from .language import listed, sentences, tr, tr_as, tr_n


def say(words: Words, longest_name: int = 18) -> str:
    match words:
        case Phrase(key, values, one):
            filled = {name: _in_a_sentence(value, longest_name) for name, value in values}
            return tr_n(one, key, int(filled.pop("n")), **filled) if one else tr(key, **filled)
        case SeatName(seats, index):
            return seat_names(seats)[index]
        case Sentences(parts):
            return sentences(*map(say, parts))
    return words


def _in_a_sentence(value: Value, longest_name: int) -> str | int:
    if isinstance(value, tuple):
        return listed(str(_in_a_sentence(each, longest_name)) for each in value)
    if isinstance(value, SeatName):
        return shortened(say(value), longest_name)
    if isinstance(value, float):
        return decimal(value)
    return say(value) if isinstance(value, Phrase) else value


def decimal(value: float) -> str:
    return QLocale().toString(float(value), "f", 1)


def figure_word(english: str) -> str:
    """A figure's name or theme."""
    return tr_as("figure", english)


def card_name(card: Card) -> str:
    """Its ID, but for a figure of the collection its name."""
    figure = figure_in(card.space)
    return figure_word(figure.name) if figure and figure.id == card.id else card.id


def default_name(seat: int) -> str:
    return tr("Player {number}", number=seat + 1)


def rival_name(strength: int, face: str = "") -> str:
    if face == OWL.face:
        return tr("Owl")
    #: "Tortoise": The name of the slowest computer rival. The other four are animals too.
    return [tr("Tortoise"), tr("Warthog"), tr("Zebra"), tr("Gazelle"), tr("Cheetah")][strength - 1]


def seat_names(seats: Sequence[Seat]) -> list[str]:
    """People keep their names: it is a rival of the same name who gets a number."""
    own = [
        rival_name(s.strength, s.face) if s.strength else s.name or default_name(n)
        for n, s in enumerate(seats)
    ]
    order = sorted(range(len(seats)), key=lambda index: not seats[index].name)
    names = dict(zip(order, told_apart(own[index] for index in order), strict=True))
    return [names[index] for index in range(len(seats))]
