"""What the model's things are called on screen."""

from datetime import date

from PySide6.QtCore import QDate, QLocale

from ..model.cards.games import CLASSIC, DECK, ENDLESS, FIGURES, FIVE_PIECES, THREE_LAYERS
from ..model.play.gems import Gem
from ..model.play.names import shortened
from ..model.play.solo import Form, Result, RunType
from ..model.puzzle.geometry import QuarterTurn
from ..table import phrases
from .language import tr, tr_n
from .phrasing import decimal, say


def duration(seconds: float) -> str:
    return say(phrases.duration(seconds))


def short_date(day: date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), QLocale.FormatType.ShortFormat)


def level_name(level: int) -> str:
    return tr("Level {level}", level=level)


def points(count: int) -> str:
    return tr_n("{n} point", "{n} points", count)


def tasks(count: int) -> str:
    return tr_n("{n} task", "{n} tasks", count)


def challenged_by(name: str) -> str:
    return tr("{name} challenges you!", name=shortened(name))


def gem_name(gem: Gem) -> str:
    names = {
        Gem.RUBY: tr("ruby"),
        Gem.SAPPHIRE: tr("sapphire"),
        Gem.EMERALD: tr("emerald"),
        Gem.AMBER: tr("amber"),
    }
    return names[gem]


def game_names() -> dict[str, str]:
    return {
        #: The game's own 144 cards.
        DECK.key: tr("The deck"),
        FIGURES.key: tr("Figures"),
        ENDLESS.key: tr("Endless cards"),
        #: A kind of cards, whose tasks have five pieces.
        FIVE_PIECES.key: tr("Five pieces"),
        #: A kind of cards, whose tasks are three layers high.
        THREE_LAYERS.key: tr("Three layers"),
        CLASSIC.key: tr("Classic pieces"),
    }


def turn_name(turn: QuarterTurn) -> str:
    return {
        QuarterTurn.SPIN_LEFT: tr("Spin left"),
        QuarterTurn.SPIN_RIGHT: tr("Spin right"),
        #: Roll the piece over, away from the player.
        QuarterTurn.TIP_AWAY: tr("Tip away"),
        QuarterTurn.TIP_TOWARDS: tr("Tip towards you"),
        QuarterTurn.TIP_LEFT: tr("Tip left"),
        QuarterTurn.TIP_RIGHT: tr("Tip right"),
    }[turn]


def length_name(form: Form, length: int) -> str:
    return tr_n("{n} minute", "{n} minutes", length) if form is Form.MOST else tasks(length)


def run_name(run_type: RunType) -> str:
    return say(phrases.run_name(run_type))


def result_text(run_type: RunType, result: Result) -> str:
    if run_type.form is Form.MOST:
        return tasks(len(result.splits))
    minutes, tenths = divmod(round(result.splits[-1] * 10), 600)
    return f"{minutes}:{decimal(tenths / 10):0>4}"


def notice() -> str:
    return tr(
        "This is an unofficial fan project. Ubongo 3D Family is a game by Grzegorz Rejchtman, and Ubongo is "
        "a trademark of its publisher, KOSMOS. Neither has any part in this program. Its cards, pictures, "
        "sounds and words are its own."
    )
