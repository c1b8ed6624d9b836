"""What the model's things are called on screen."""

import math

from PySide6.QtCore import QLocale

from ..model.cards.games import CLASSIC, DECK, ENDLESS, FIVE_PIECES, THREE_LAYERS
from ..model.play.faces import OWL
from ..model.play.gems import Gem
from ..model.play.names import told_apart
from ..model.play.solo import Challenge, Form, Result
from ..model.play.views import View
from ..model.puzzle.geometry import QuarterTurn
from .language import tr, tr_n


def short(name: str, most: int = 18) -> str:
    """A name that fits in a sentence."""
    return name if len(name) <= most else name[: most - 1] + "…"


def clock(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(math.floor(seconds), 60))


def decimal(value: float, places: int = 1) -> str:
    return QLocale().toString(float(value), "f", places)


def duration(seconds: float) -> str:
    #: Seconds, as short as can be.
    return tr("{seconds} s", seconds=decimal(seconds))


def level_name(level: int) -> str:
    return tr("Level {level}", level=level)


def points(count: int) -> str:
    return tr_n("{n} point", "{n} points", count)


def tasks(count: int) -> str:
    return tr_n("{n} task", "{n} tasks", count)


def task_of(number: int, tasks: int) -> str:
    return tr("Task {number} of {tasks}", number=number, tasks=tasks)


def challenged_by(name: str) -> str:
    return tr("{name} challenges you!", name=short(name))


def place(index: int) -> str:
    #: Places in a round, as short as can be.
    return (tr("1st"), tr("2nd"), tr("3rd"), tr("4th"))[index]


def default_name(seat: int) -> str:
    return tr("Player {number}", number=seat + 1)


def gem_name(gem: Gem) -> str:
    names = {
        Gem.RUBY: tr("ruby"),
        Gem.SAPPHIRE: tr("sapphire"),
        Gem.EMERALD: tr("emerald"),
        Gem.AMBER: tr("amber"),
    }
    return names[gem]


def rival_name(strength: int, face: str = "") -> str:
    if face == OWL.face:
        return tr("Owl")
    #: "Tortoise": The name of the slowest computer rival. The other four are animals too.
    return [tr("Tortoise"), tr("Warthog"), tr("Zebra"), tr("Gazelle"), tr("Cheetah")][strength - 1]


def game_names() -> dict[str, str]:
    return {
        #: The game's own 144 cards.
        DECK.key: tr("The deck"),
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


def seat_names(view: View) -> list[str]:
    """People keep their names: it is a rival of the same name who gets a number."""
    seats = [each.seat for each in view.seats]
    own = [
        rival_name(s.strength, s.face) if s.strength else s.name or default_name(n)
        for n, s in enumerate(seats)
    ]
    order = sorted(range(len(seats)), key=lambda index: not seats[index].name)
    names = dict(zip(order, told_apart(own[index] for index in order), strict=True))
    return [names[index] for index in range(len(seats))]


def round_name(view: View) -> str:
    if view.play_off:
        return tr("Play-off")
    return tr("Round {number} of {rounds}", number=view.round, rounds=view.rules.rounds)


def length_name(form: Form, length: int) -> str:
    return tr_n("{n} minute", "{n} minutes", length) if form is Form.MOST else tasks(length)


def challenge_name(challenge: Challenge) -> str:
    if challenge.form is Form.MOST:
        return tr_n("Most tasks in {n} minute", "Most tasks in {n} minutes", challenge.length)
    return tr_n("Fastest {n} task", "Fastest {n} tasks", challenge.length)


def result_text(challenge: Challenge, result: Result) -> str:
    if challenge.form is Form.MOST:
        return tasks(len(result.splits))
    minutes, tenths = divmod(round(result.splits[-1] * 10), 600)
    return f"{minutes}:{decimal(tenths / 10):0>4}"


def notice() -> str:
    return tr(
        "This is an unofficial fan project. Ubongo 3D Family is a game by Grzegorz Rejchtman, and Ubongo is "
        "a trademark of its publisher, KOSMOS. Neither has any part in this program. Its cards, pictures, "
        "sounds and words are its own."
    )
