"""The command line's grammar."""

import argparse
from collections.abc import Callable
from typing import NoReturn

from .. import __version__
from ..model.cards.games import DECK, EVEN_FIGURES, EVEN_RACE, FIGURES, GAMES, TEAM, Game
from ..model.errors import BadInput, quoted
from ..model.play.challenge import MOST_TASKS
from ..model.play.match import FEWEST_SEATS, MATCH_LENGTHS, MOST_SEATS
from ..model.puzzle.card import LEVELS

MIDDLE_STRENGTH = 3
SEAT_WORDS = ("mouse", "keys", "pad", "real", "rival")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput("{why} (see '{command} --help')", why=" ".join(message.split()), command=self.prog)


class _NoteGiven(argparse.Action):
    """Adds the option to `given`, since a default must yield to a figure's own layers and set."""

    def __call__(self, _: object, options: argparse.Namespace, value: object, _flag: object = None) -> None:
        setattr(options, self.dest, value)
        options.given = {*options.given, self.dest}


def _within(least: float, most: float, kind: Callable[[str], float] = int) -> Callable[[str], float]:
    def read(text: str) -> float:
        try:
            if least <= kind(text) <= most:
                return kind(text)
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a number from {least} to {most}")

    return read


def _names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",")]


def _numbers(text: str) -> list[int]:
    try:
        return [int(name) for name in _names(text)]
    except ValueError:
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a list of numbers like 1,2,4") from None


def _seat_words(text: str) -> list[str]:
    words = _names(text.lower())
    if wrong := [word for word in words if word not in SEAT_WORDS]:
        raise argparse.ArgumentTypeError(f"{quoted(wrong[0])} is not one of {', '.join(SEAT_WORDS)}")
    if not FEWEST_SEATS <= len(words) <= MOST_SEATS:
        raise argparse.ArgumentTypeError(f"a match needs 2 to 4 seats, not {len(words)}")
    if set(words) == {"rival"}:
        raise argparse.ArgumentTypeError("at least one seat must be a person's")
    return words


def _add_task(command: argparse.ArgumentParser) -> None:
    command.add_argument(
        "area",
        metavar="AREA",
        help="rows like .###/####/##.., with + between layers, or a text or .soma file",
    )
    command.add_argument("--pieces", type=_names, metavar="a,b,c", help="names in the set")
    command.add_argument(
        "--layers", type=int, default=2, action=_NoteGiven, metavar="N", help="of an area: 1 to 4 (default 2)"
    )
    command.set_defaults(given=())
    command.add_argument(
        "--set",
        default="family",
        action=_NoteGiven,
        help="family (default), classic, soma, or the path of a file",
    )


def _add_kind(command: argparse.ArgumentParser) -> None:
    kind = command.add_mutually_exclusive_group()
    kind.add_argument("--even", action="store_true", help="an even race: cards to each player's own pace")
    kind.add_argument("--team", action="store_true", help="the team game: one build, and one hourglass")


def _add_length(command: argparse.ArgumentParser) -> None:
    command.add_argument(
        "--hourglass",
        type=_within(10, 3600),
        metavar="SECONDS",
        help="default 90 with the deck, 240 for a team",
    )
    command.add_argument(
        "--rounds", type=int, choices=MATCH_LENGTHS, default=9, help="house rule (default 9)"
    )


def _add_game(command: argparse.ArgumentParser) -> None:
    command.add_argument("--game", choices=GAMES, default=DECK.key, help="which cards (default: the deck)")


def game_from(options: argparse.Namespace) -> Game:
    """The game that `--game`, `--even` and `--team` ask for."""
    if vars(options).get("team"):
        if options.game != DECK.key:
            raise BadInput("a team has cards of its own: leave out --game")
        return TEAM
    if not options.even:
        return GAMES[options.game]
    if options.game not in (DECK.key, FIGURES.key):
        raise BadInput("an even race has cards of its own: leave out --game, or use --game figures")
    return EVEN_FIGURES if options.game == FIGURES.key else EVEN_RACE


def parser() -> argparse.ArgumentParser:
    about = "Ubongo Desktop. With no command, or with only a card's or a challenge's file, opens the game."
    top = _Parser(prog="ubongo", description=about)
    top.add_argument("--version", action="version", version=f"ubongo {__version__}")
    top.set_defaults(module="play", area=None)
    commands = top.add_subparsers(title="commands", metavar="COMMAND")

    def add(name: str, summary: str, module: str = "", json: bool = False) -> argparse.ArgumentParser:
        command = commands.add_parser(name, help=summary, description=summary)
        command.set_defaults(module=module or name)
        if json:
            command.add_argument("--json", action="store_true", help="print JSON, for scripts")
        return command

    _add_task(add("play", "open the game on one task, untimed"))
    _add_task(add("solve", "list every choice of pieces that fills an area", json=True))
    add("deck", "show the 144 cards", json=True)
    add("figures", "show the collection of figures", json=True)
    add("players", "list the players, with their solves and ratings", json=True)

    match = add("match", "open the game on a new match, at its first roll")
    match.add_argument(
        "--seats",
        type=_seat_words,
        required=True,
        metavar="keys,mouse,rival",
        help=f"2 to 4 of {', '.join(SEAT_WORDS)}; seats that share the mouse or the keys take turns",
    )
    match.add_argument("--level", type=int, choices=LEVELS, default=1, help="for every seat (default 1)")
    _add_kind(match)
    _add_length(match)
    _add_game(match)

    simulate = add("simulate", "play matches between computer rivals", json=True)
    simulate.add_argument("--levels", type=_numbers, metavar="1,2,4", help="one for each seat")
    simulate.add_argument(
        "--even", action="store_true", help="even races: the seats are rated as they play, and need no levels"
    )
    simulate.add_argument(
        "--strengths", type=_numbers, metavar="3,3,5", help="1 to 5, for each seat or for all (default 3)"
    )
    simulate.add_argument(
        "--games", type=_within(1, 10**9), default=1, metavar="N", help="matches (default 1)"
    )
    simulate.add_argument("--seed", metavar="S", help="the same seed gives the same matches")
    _add_length(simulate)
    simulate.add_argument(
        "--no-luck", action="store_true", help="house rule: no bag, fixed gems for each place"
    )
    _add_game(simulate)

    host = add("host", "serve a table for phones, with no window", json=True)
    host.add_argument(
        "--seats", type=_within(FEWEST_SEATS, MOST_SEATS), default=2, metavar="N", help="default 2"
    )
    _add_length(host)
    _add_game(host)
    _add_kind(host)
    host.add_argument("--bind", metavar="ADDRESS", help="listen only there (default: on every address)")
    host.add_argument(
        "--port", type=_within(0, 65535), metavar="P", help="0 for any free one (default 8642, or the next)"
    )
    host.add_argument("--resume", action="store_true", help="take up the latest unfinished table")

    printing = add("print", "make a PDF of cards, true to scale", module="printing")
    printing.add_argument("out", metavar="OUT.pdf")
    printing.add_argument("--level", type=int, choices=LEVELS, help="default: all four")
    _add_game(printing)
    source = printing.add_mutually_exclusive_group()
    source.add_argument("--fresh", type=_within(1, 200), metavar="N", help="N newly made cards a level")
    source.add_argument("--own", action="store_true", help="the cards made in the workshop")
    source.add_argument("--card", action="append", metavar="FILE", help="a card file; may be repeated")
    printing.add_argument("--seed", metavar="S", help="the same seed gives the same fresh cards")
    printing.add_argument("--paper", type=str.lower, choices=("a4", "letter"), help="default: the system's")
    printing.add_argument(
        "--cube",
        type=_within(5, 40, float),
        default=15.0,
        metavar="MM",
        help="edge of your pieces' cubes (default 15)",
    )
    printing.add_argument("--solutions", action="store_true", help="add solutions, on pages of their own")
    printing.add_argument(
        "--language", metavar="CODE", help="such as en, de or pt_BR (default: the system's)"
    )
    printing.add_argument("--force", action="store_true", help="replace OUT.pdf if it is there")

    challenge = add("challenge", "save a player's latest solves as a page, for somebody far away to race")
    challenge.add_argument("out", metavar="OUT.html")
    challenge.add_argument("--player", metavar="NAME", help="default: whoever played last")
    challenge.add_argument(
        "--tasks", type=_within(1, MOST_TASKS), default=MOST_TASKS, metavar="N", help="at most (default 9)"
    )
    challenge.add_argument("--force", action="store_true", help="replace OUT.html if it is there")

    add("doctor", "print what a bug report needs")
    menu = add("menu", "add the game to the desktop's menu, or take it away")
    menu.add_argument("action", choices=("add", "remove"))
    return top
