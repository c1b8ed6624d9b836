"""Printing cards from the game."""

from collections.abc import Callable, Iterable, Iterator
from enum import Enum, auto
from itertools import islice
from pathlib import Path

from ...content import box
from ...model.cards.games import EVEN_RACE, FIGURES, GAMES
from ...model.errors import BadInput
from ...model.luck import Luck
from ...model.play.names import shortened
from ...model.puzzle.card import Card
from ...model.solver import Progress
from ...storage.files.writing import write_whole
from ...storage.store import Store
from ...view import printer, words
from ...view.language import sentence, tr
from ...view.printing import PrintOptions, cards_pdf, lay_out
from ...view.screens.workshop.printing import PrintScreen
from .. import places
from ..gamepads import Gamepads
from ..navigator import Navigator

_FRESH_CARDS = 9


class _Source(Enum):
    GALLERY = auto()
    FRESH = auto()
    EASY = auto()
    OWN = auto()
    PICKED = auto()


class PrintMenu:
    def __init__(
        self, nav: Navigator, store: Store, pads: Gamepads, new_luck: Callable[[], Luck], place: places.Print
    ) -> None:
        self._nav, self._store, self._new_luck = nav, store, new_luck
        self._back, self._picked = place.back, place.card
        self._who = who = place.who
        self.cards: list[Card] = []
        self.dealing = False
        self._job: printer.PrintJob | None = None
        sources: dict[object, str] = {}
        if who.game in GAMES:
            level = words.level_name(who.level)
            sources[_Source.GALLERY] = f"{words.game_names()[who.game]} · {level}"
        if who.game in GAMES and who.game != FIGURES.key:
            sources[_Source.FRESH] = tr("Nine fresh cards · Level {level}", level=who.level)
        if who.game == EVEN_RACE.key:
            sources[_Source.EASY] = tr("Easy cards")
        sources[_Source.OWN] = tr("My cards")
        if place.card is not None:
            #: Among the cards to print: just the one that was picked.
            sources[_Source.PICKED] = tr("Only this card")
        self._screen = screen = PrintScreen(sources, store.settings.get("cube", PrintOptions.cube))
        if place.fresh:
            screen.source.choose(_Source.FRESH)
        screen.source.currentIndexChanged.connect(lambda _: self._deal())
        screen.changed.connect(self._preview)
        screen.asked_pdf.connect(self._save)
        screen.asked_print.connect(self._print)
        screen.back.connect(self._cancel)
        pads.cancelled_elsewhere.connect(self._cancel)

    def open(self) -> None:
        self._nav.show(self._screen, self._back)
        self._deal()

    def _deal(self) -> None:
        """The cards are chosen once, so that the preview is what is printed."""
        source, who = self._screen.source.value, self._who
        cards: Iterable[Card]
        if source is _Source.PICKED and self._picked:
            cards = [self._picked]
        elif source is _Source.OWN:
            cards = self._store.own_cards.all()
        elif source is _Source.EASY:
            cards = box.ladder().easy_cards()
        elif source is _Source.GALLERY:
            cards = box.pile(GAMES[who.game]).gallery(who.level)
        else:
            cards = islice(box.fresh_cards(GAMES[who.game], who.level, self._new_luck()), _FRESH_CARDS)
        self._take(None)
        self._nav.worker.start(lambda _: [list(cards)], self._take, key="deal")

    def _take(self, cards: list[Card] | None) -> None:
        self.cards, self.dealing = cards or [], cards is None
        self._preview()

    def _preview(self) -> bool:
        """False if the cards cannot be printed so."""
        self._cancel()  # a print dialog that is still open has the cards as they were
        if self.dealing:
            self._screen.show_pages([], tr("One moment…"))
            return False
        try:
            self._screen.show_pages(lay_out(self.cards, self._screen.options))
        except BadInput as error:
            self._screen.show_pages([], sentence(error))
            return False
        return True

    def _save(self) -> None:
        window, cards, options = self._nav.window, self.cards, self._screen.options
        if not self._preview() or not (path := window.ask_file_to_save(tr("Save as PDF"), "ubongo.pdf")):
            return

        def job(progress: Progress) -> Iterator[Path]:
            write_whole(path, cards_pdf(cards, options, progress), replace=True)
            yield path

        self._begin()
        done = tr("Saved as {file}.", file=shortened(path.name, 40))
        self._nav.worker.start(job, lambda _: self._screen.status.setText(done), self._refuse)

    def _print(self) -> None:
        if self._preview() and not (self._job and self._job.is_running):
            self._begin()
            self._job = printer.ask_printer(self._nav.window, self.cards, self._screen.options, self._report)

    def _cancel(self) -> None:
        if self._job:
            self._job.cancel()

    def _report(self, status: str) -> None:
        if self._nav.window.page is self._screen:
            self._screen.status.setText(status)

    def _begin(self) -> None:
        self._store.settings.set("cube", self._screen.options.cube)
        self._screen.status.setText(tr("Drawing the pages…"))

    def _refuse(self, error: BadInput) -> None:
        self._screen.status.setText(sentence(error))
