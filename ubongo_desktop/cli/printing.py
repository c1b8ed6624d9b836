"""`ubongo print`."""

import secrets
from argparse import Namespace
from itertools import islice
from pathlib import Path

from ..content import box
from ..model.cards.games import FIGURES, GAMES, Game
from ..model.errors import BadInput, quoted
from ..model.luck import Luck
from ..model.puzzle.card import LEVELS, Card
from ..processes import HelperJob, NoAnswer
from ..startup import system
from ..storage.files.card_file import read_card_file
from ..storage.files.writing import check_target, write_whole
from ..storage.places import database_file
from .progress import progress_line
from .stored import open_store
from .streams import tell

_SECONDS_FOR_PRINTER = 5


def run(options: Namespace) -> int:
    path = Path(options.out)
    check_target(path, options.force)
    cards = _cards(options)
    system.check_libraries("qt")
    with system.loading_qt():
        from ..startup.application import without_screen
        from ..view import language
        from ..view.printing import PAPERS, PrintOptions, cards_pdf, local_paper

    without_screen()
    if options.language is not None and language.nearest(options.language) is None:
        known = ", ".join(sorted(language.languages()))
        raise BadInput("unknown language {code}: use {known}", code=quoted(options.language), known=known)
    language.speak(options.language or "")
    paper = options.paper or _printers_paper()
    paper = paper if paper in PAPERS else local_paper()
    with progress_line("Drawing") as progress:
        pdf = cards_pdf(cards, PrintOptions(paper, options.cube, options.solutions), progress)
    write_whole(path, pdf, options.force)
    print(f"Wrote {path}. Cards: {len(cards)}. Print it at 100 %, and check the ruler.")
    return 0


def _printers_paper() -> object:
    try:
        return HelperJob("printer.paper").answer(_SECONDS_FOR_PRINTER)
    except NoAnswer:
        return None


def _cards(options: Namespace) -> list[Card]:
    if options.card:
        return [read_card_file(Path(name)) for name in options.card]
    if options.own:
        if not database_file().exists():
            return []
        with open_store() as store:
            return store.own_cards.all()
    game, levels = GAMES[options.game], [options.level] if options.level else LEVELS
    if options.fresh and game is FIGURES:
        raise BadInput("figures cannot be made fresh: leave out --fresh")
    if options.fresh:
        luck = Luck(options.seed or secrets.token_hex(8))
        return [card for level in levels for card in _fresh(game, level, luck, options.fresh)]
    return [card for level in levels for card in box.pile(game).gallery(level)]


def _fresh(game: Game, level: int, luck: Luck, wanted: int) -> list[Card]:
    cards: list[Card] = []
    with progress_line(f"Making level {level}") as progress:
        for card in islice(box.fresh_cards(game, level, luck), wanted):
            cards.append(card)
            progress(len(cards) / wanted)
    if len(cards) < wanted:
        tell(f"level {level} has only {len(cards)} cards, not {wanted}: no other area gives a fair card")
    return cards
