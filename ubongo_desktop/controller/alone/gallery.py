"""Free practice from the gallery, codes, and one's own cards."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from ...content import box
from ...model.cards.card_ids import find_card, read_card_id
from ...model.cards.codes import read_code
from ...model.cards.games import EVEN_RACE, GAMES
from ...model.errors import BadInput
from ...model.play.names import name_key
from ...model.puzzle.card import Card, Task
from ...model.skill.start import Start
from ...model.solver import Progress, solutions
from ...storage.files.card_file import SUFFIX, read_card_file, write_card_file
from ...storage.records.family import card_left
from ...view import words
from ...view.language import sentence, tr
from ...view.screens.alone.gallery import GalleryScreen
from ...view.screens.message import Action
from ...view.widgets.people.player_bar import Who
from ..choosing import choose_another
from ..shell import Shell
from ..workshop.printing import PrintController
from .player_bar import player_bar
from .practice import OWN, Exercise, PracticeController, lone_card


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


class GalleryController:
    def __init__(
        self,
        shell: Shell,
        who: Who | None = None,
        card: Card | None = None,
        back: Callable[[], None] | None = None,
    ) -> None:
        self._back = back or shell.go_back
        self._shell, self._store, self._wanted = shell, shell.store, card
        shell.activity = self
        if who is None and shell.store.players.named(shell.who.name).start is Start.SMALL:
            who = replace(shell.who, game=EVEN_RACE.key)
        #: A kind of cards: the easiest of all, with two or three pieces.
        games = {EVEN_RACE.key: tr("Easy cards")} | words.game_names() | {OWN: tr("My cards")}
        self._screen = screen = GalleryScreen(player_bar(shell, who, games))
        self._shown: tuple[str, int] | None = None
        self._opened_on = screen.bar.who.game, screen.bar.who.level
        screen.bar.changed.connect(self._refresh)
        screen.played.connect(self._play)
        screen.code_entered.connect(self._open)
        screen.asked_print.connect(
            lambda: PrintController(shell, screen.bar.who, self._way_back(screen.shelf.card))
        )
        screen.asked_import.connect(self._import)
        screen.asked_export.connect(self._export)
        screen.asked_delete.connect(self._ask_delete)
        screen.asked_leave.connect(self._leave_for)
        shell.show(screen, self._back)
        self._refresh()

    def _way_back(self, card: Card | None) -> partial[GalleryController]:
        return partial(GalleryController, self._shell, self._screen.bar.who, card, self._back)

    def _refresh(self) -> None:
        who = self._screen.bar.who
        if (who.game, who.level) != self._shown:
            self._shown = who.game, who.level
            self._screen.start_over(own=who.game == OWN, has_levels=who.game in GAMES)
            cards = self._cards(who)
            if self._wanted and who.game in GAMES and self._opened_on == self._shown:
                cards = _with(cards, self._wanted)
            self._shell.worker.start(lambda _: cards, self._add)
        self._screen.show_solved(self._store.results.solved_tasks(who.name))

    def _cards(self, who: Who) -> Iterable[Card]:
        if who.game == OWN:
            return self._store.own_cards.all()
        return (
            box.ladder().easy_cards()
            if who.game == EVEN_RACE.key
            else box.pile(GAMES[who.game]).gallery(who.level)
        )

    def _add(self, card: Card) -> None:
        shelf = self._screen.shelf
        shelf.add_card(card)
        if card == self._wanted:
            shelf.setCurrentRow(shelf.count() - 1)

    def _play(self, card: Card, roll: int) -> None:
        who, cards = self._screen.bar.who, list(self._screen.shelf.cards)
        self._shell.remember(who)
        _practise(self._shell, who, cards, card, roll)

    def _open(self, typed: str) -> None:
        """A printed card's ID, which for one's own card is its name; or a task's code."""
        who = self._screen.bar.who
        for shelf in (replace(who, game=OWN), replace(who, game=EVEN_RACE.key)):
            if card := {name_key(each.id): each for each in self._cards(shelf)}.get(name_key(typed)):
                GalleryController(self._shell, shelf, card, self._back)
                return
        if wanted := read_card_id(typed):
            there = replace(who, game=wanted.game.key, level=wanted.level)
            show = partial(GalleryController, self._shell, there, back=self._back)
            self._shell.worker.start(lambda _: [find_card(wanted, box.pile)], show, self._refuse)
        else:
            self._play_code(typed)

    def _play_code(self, code: str) -> None:
        shell, back = self._shell, self._way_back(self._screen.shelf.card)

        def play(card: Card) -> None:
            shell.remember(self._screen.bar.who)
            PracticeController(shell, Exercise(card), back)

        try:
            shell.worker.start(
                partial(_checked, lone_card(read_code(code, box.box_sets()))), play, self._refuse
            )
        except BadInput as error:
            self._refuse(error)

    def _refuse(self, error: BadInput) -> None:
        self._screen.show_problem(sentence(error))

    def _import(self) -> None:
        if path := self._shell.window.ask_file_to_open(tr("Import a card"), f"{tr('Cards')} (*{SUFFIX})"):
            self.import_card(path)

    def import_card(self, path: Path) -> None:
        def keep(card: Card) -> None:
            self._store.own_cards.add(card)
            self._way_back(card)()

        def refuse(error: BadInput) -> None:
            self._shown = None  # the check may have cut the filling of the shelf short
            self._refresh()
            self._refuse(error)

        self._shell.worker.start(lambda progress: _checked(read_card_file(path), progress), keep, refuse)

    def _export(self, card: Card) -> None:
        name = "".join(letter if letter.isalnum() else "-" for letter in card.id[:40]).strip("-") or "card"
        if path := self._shell.window.ask_file_to_save(tr("Export the card"), name + SUFFIX):
            try:
                write_card_file(path, card)
                self._screen.show_problem(tr("Saved as {file}.", file=words.short(path.name, 60)))
            except BadInput as error:
                self._refuse(error)

    def _leave_for(self, card: Card) -> None:
        giver = self._screen.bar.who.name

        def leave(player: str) -> None:
            self._store.database.write(card_left(giver, player, card))
            self._screen.show_problem(
                tr("{name} will find the card on the home screen.", name=words.short(player))
            )

        choose_another(self._shell, giver, leave)

    def _ask_delete(self, card: Card) -> None:
        def delete() -> None:
            self._store.own_cards.remove(card)
            self._shell.window.uncover()
            self._screen.shelf.remove_card()

        #: {name} is a card's.
        question = tr("Delete {name}?", name=words.short(card.id))
        self._shell.ask(question, tr("This cannot be undone."), tr("Keep"), Action(tr("Delete"), delete))


def _practise(shell: Shell, who: Who, cards: list[Card], card: Card, roll: int) -> None:
    def next_task() -> list[Action]:
        solved = shell.store.results.solved_tasks(who.name)
        start = cards.index(card)
        tasks: Iterator[tuple[Card, Task]] = ((c, t) for c in cards[start:] + cards[:start] for t in c.tasks)
        for other, task in tasks:
            if task not in solved:
                return [
                    Action(
                        tr("Next task"), partial(_practise, shell, who, cards, other, other.faces(task)[0])
                    )
                ]
        return []

    PracticeController(
        shell, Exercise(card, roll, who.game), partial(GalleryController, shell, who, card), next_task
    )
