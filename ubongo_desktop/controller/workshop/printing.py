"""Printing cards from the game."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from enum import Enum, auto
from itertools import islice
from pathlib import Path

from ...content import box
from ...model.cards.games import EVEN_RACE, GAMES, fresh_game
from ...model.errors import BadInput
from ...model.puzzle.card import Card
from ...model.solver import Progress
from ...storage.files.writing import write_whole
from ...view import words
from ...view.language import sentence, tr
from ...view.printing import PrintOptions, cards_pdf
from ...view.screens.workshop.printing import PrintScreen
from ...view.widgets.people.player_bar import Who
from ..shell import Shell

_FRESH_CARDS = 9


class _Source(Enum):
    GALLERY = auto()
    FRESH = auto()
    EASY = auto()
    OWN = auto()


class PrintController:
    def __init__(self, shell: Shell, who: Who, back: Callable[[], object], fresh: bool = False) -> None:
        self._shell, self._who = shell, who
        shell.activity = self
        sources: dict[object, str] = {}
        if who.game in GAMES:
            level = words.level_name(who.level)
            sources[_Source.GALLERY] = f"{words.game_names()[who.game]} · {level}"
            sources[_Source.FRESH] = tr("Nine fresh cards · Level {level}", level=who.level)
        if who.game == EVEN_RACE.key:
            sources[_Source.EASY] = tr("Easy cards")
        sources[_Source.OWN] = tr("My cards")
        self._screen = PrintScreen(sources, shell.store.settings.get("cube", PrintOptions.cube))
        if fresh:
            self._screen.source.choose(_Source.FRESH)
        self._screen.confirmed.connect(self._print)
        shell.show(self._screen, back)

    def _cards(self) -> Iterator[Card]:
        source, who = self._screen.source.value, self._who
        if source is _Source.OWN:
            return iter(self._shell.store.own_cards.all())
        if source is _Source.EASY:
            return iter(box.ladder().easy_cards())
        if source is _Source.GALLERY:
            return box.pile(GAMES[who.game]).gallery(who.level)
        return islice(
            box.pile(fresh_game(GAMES[who.game])).shuffled(who.level, self._shell.new_luck()), _FRESH_CARDS
        )

    def _print(self) -> None:
        path = self._shell.window.ask_file_to_save(tr("Save as PDF"), "ubongo.pdf")
        if path is None:
            return
        cards, options, say = self._cards(), self._screen.options, self._screen.status.setText
        self._shell.store.settings.set("cube", options.cube)

        def job(progress: Progress) -> Iterator[Path]:
            write_whole(path, cards_pdf(list(cards), options, progress), replace=True)
            yield path

        def refuse(error: BadInput) -> None:
            say(sentence(error))

        say(tr("Drawing the pages…"))
        self._shell.worker.start(
            job, lambda _: say(tr("Saved as {file}.", file=words.short(path.name, 40))), refuse
        )
