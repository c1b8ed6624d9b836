"""Free practice from the gallery, codes, and one's own cards."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from ...content import box
from ...model.cards.card_ids import find_card, read_card_id
from ...model.cards.codes import read_code
from ...model.cards.games import EVEN_RACE, GAMES
from ...model.errors import BadInput
from ...model.play.names import name_key, shortened
from ...model.puzzle.card import Card
from ...model.skill.start import Start
from ...model.solver import Progress, solutions
from ...storage.files.card_file import SUFFIX, read_card_file, write_card_file
from ...storage.records.family import card_left, card_taken
from ...storage.records.misses import cards_that_beat
from ...storage.saving.exercises import OWN, Exercise
from ...storage.store import Store
from ...view import words
from ...view.language import sentence, tr
from ...view.screens.alone.gallery import GalleryScreen
from ...view.screens.message import Action
from ...view.widgets.people.player_bar import Who
from .. import places
from ..choosing import choose_another
from ..navigator import Navigator
from ..player_bar import player_bar
from ..who import last_player, remember

_MISSED = "missed"  # stands among the games for "Cards that beat me"


def _checked(card: Card, progress: Progress) -> Iterator[Card]:
    for task in card.tasks:
        if next(solutions(task, progress), None) is None:
            raise BadInput("the pieces {pieces} cannot fill that area", pieces=", ".join(task.names))
    yield card


def _with(cards: Iterable[Card], wanted: Card) -> Iterator[Card]:
    """A printed card need not be one of the gallery's. It then comes last."""
    found = False
    for card in cards:
        found |= card == wanted
        yield card
    if not found:
        yield wanted


def open_gift(nav: Navigator, store: Store) -> None:
    """From now on the card is among "My cards", and home speaks of it no more."""
    who, card = replace(last_player(store), game=OWN), None
    for left in store.family.left_for(who.name)[:1]:
        store.own_cards.add(card := left.card)
        store.database.write(card_taken(who.name, left))
    nav.go(places.Gallery(who, card))


class GalleryMenu:
    def __init__(self, nav: Navigator, store: Store, place: places.Gallery) -> None:
        self._nav, self._store, self._place, self._wanted = nav, store, place, place.card
        who = place.who or last_player(store)
        if place.who is None and store.players.named(who.name).start is Start.SMALL:
            who = replace(who, game=EVEN_RACE.key)
        #: A kind of cards: the easiest of all, with two or three pieces.
        games = {EVEN_RACE.key: tr("Easy cards")} | words.game_names() | {OWN: tr("My cards")}
        #: A kind of cards: the tasks that this player did not solve.
        games[_MISSED] = tr("Cards that beat me")
        self._screen = screen = GalleryScreen(player_bar(nav.window, store, who, games))
        self._shown: Who | None = None
        self._opened_on = screen.bar.who.game, screen.bar.who.level
        screen.bar.changed.connect(self._refresh)
        screen.played.connect(self._play)
        screen.code_entered.connect(self._open)
        screen.asked_print.connect(self._print)
        screen.asked_import.connect(self._import)
        screen.asked_export.connect(self._export)
        screen.asked_delete.connect(self._ask_delete)
        screen.asked_give.connect(self._give)

    def open(self) -> None:
        self._nav.show(self._screen, self._place.back)
        self._refresh()
        if self._place.file is not None:
            self._import_card(self._place.file)

    def _way_back(self, card: Card | None) -> places.Gallery:
        return places.Gallery(self._screen.bar.who, card, self._place.back)

    def _refresh(self) -> None:
        who = self._screen.bar.who
        missed = who.game == _MISSED
        if (shown := who if missed else replace(who, name="")) != self._shown:
            self._shown = shown
            empty = {
                OWN: tr("No cards yet. Make one in the workshop."),
                _MISSED: tr("A task that beats you waits here, until you solve it without a hint."),
            }.get(who.game, "")
            self._screen.start_over(who.game == OWN, who.game in GAMES, empty)
            cards = self._cards(who)
            if self._wanted and who.game in GAMES and self._opened_on == (who.game, who.level):
                cards = _with(cards, self._wanted)
            self._nav.worker.start(lambda _: cards, self._add)
        self._screen.show_solved(() if missed else self._store.results.solved_tasks(who.name))

    def _cards(self, who: Who) -> Iterable[Card]:
        if who.game == OWN:
            return self._store.own_cards.all()
        if who.game == _MISSED:
            return cards_that_beat(self._store.database, who.name)
        if who.game == EVEN_RACE.key:
            return box.ladder().easy_cards()
        return box.pile(GAMES[who.game]).gallery(who.level)

    def _add(self, card: Card) -> None:
        grid = self._screen.grid
        grid.add_card(card)
        if card == self._wanted:
            grid.setCurrentRow(grid.count() - 1)

    def _play(self, card: Card, roll: int) -> None:
        who, cards = self._screen.bar.who, list(self._screen.grid.cards)
        remember(self._store, who)
        exercise = Exercise(card, roll, OWN if who.game == _MISSED else who.game)
        self._nav.go(places.Practise(exercise, self._way_back(card), cards))

    def _open(self, typed: str) -> None:
        """A printed card's ID, which for one's own card is its name; or a task's code."""
        who = self._screen.bar.who
        for there in (replace(who, game=OWN), replace(who, game=EVEN_RACE.key)):
            if card := {name_key(each.id): each for each in self._cards(there)}.get(name_key(typed)):
                self._nav.go(places.Gallery(there, card, self._place.back))
                return
        if wanted := read_card_id(typed):
            there = replace(who, game=wanted.game.key, level=wanted.level)
            self._nav.worker.start(
                lambda _: [places.Gallery(there, find_card(wanted, box.pile), self._place.back)],
                self._nav.go,
                self._refuse,
            )
        else:
            self._play_code(typed)

    def _play_code(self, code: str) -> None:
        nav, store, back = self._nav, self._store, self._way_back(self._screen.grid.card)

        def play(card: Card) -> None:
            remember(store, self._screen.bar.who)
            nav.go(places.Practise(Exercise(card), back))

        try:
            nav.worker.start(
                partial(_checked, Card.of("", 0, [read_code(code, box.box_sets())])), play, self._refuse
            )
        except BadInput as error:
            self._refuse(error)

    def _refuse(self, error: BadInput) -> None:
        self._screen.tell(sentence(error))

    def _print(self) -> None:
        card = self._screen.grid.card
        self._nav.go(places.Print(self._screen.bar.who, self._way_back(card), card=card))

    def _import(self) -> None:
        if path := self._nav.window.ask_file_to_open(tr("Import a card"), f"{tr('Cards')} (*{SUFFIX})"):
            self._import_card(path)

    def _import_card(self, path: Path) -> None:
        def keep(card: Card) -> None:
            known, self._wanted = card in self._store.own_cards.all(), card
            self._store.own_cards.add(card)
            tell(tr("You have this card already.") if known else "")

        def tell(text: str) -> None:
            self._shown = None  # the check may have cut the filling of the grid short
            self._refresh()
            self._screen.tell(text)

        def refuse(error: BadInput) -> None:
            tell(sentence(error))

        self._nav.worker.start(lambda progress: _checked(read_card_file(path), progress), keep, refuse)

    def _export(self, card: Card) -> None:
        name = "".join(letter if letter.isalnum() else "-" for letter in card.id[:40]).strip("-") or "card"
        if path := self._nav.window.ask_file_to_save(tr("Export the card"), name + SUFFIX):
            try:
                write_card_file(path, card)
                self._screen.tell(tr("Saved as {file}.", file=shortened(path.name, 60)))
            except BadInput as error:
                self._refuse(error)

    def _give(self, card: Card) -> None:
        giver = self._screen.bar.who.name

        def give(player: str) -> None:
            self._store.database.write(card_left(giver, player, card))
            self._screen.tell(tr("{name} will find the card on the home screen.", name=shortened(player)))

        choose_another(self._nav.window, self._store, giver, give)

    def _ask_delete(self, card: Card) -> None:
        def delete() -> None:
            self._store.own_cards.remove(card)
            self._nav.window.uncover()
            self._screen.grid.remove_card()

        #: {name} is a card's.
        question = tr("Delete {name}?", name=shortened(card.id))
        self._nav.ask(question, tr("This cannot be undone."), tr("Keep"), Action(tr("Delete"), delete))
