"""Solo runs: choosing one, and its result."""

from functools import partial

from ...model.play.names import shortened
from ...model.play.solo import Form, RunType
from ...model.skill.ranks import rank
from ...storage.saving.exercises import Exercise
from ...storage.saving.saves import SavedRun
from ...storage.store import Store
from ...table.alone.lone_table import Exits
from ...table.alone.solo_run import SoloRun
from ...table.ranks import new_rank
from ...table.services import Services
from ...view import kit, words
from ...view.language import sentences, tr
from ...view.phrasing import say
from ...view.screens.alone.solo import RunCards, SoloScreen
from ...view.screens.home import Destination
from ...view.screens.message import Action, MessageScreen, crown, hourglass_picture
from ...view.sounds import Sound, Sounds
from ...view.widgets.people.rank import medal
from .. import places
from ..challenge.sending import challenge_button
from ..navigator import Navigator
from ..player_bar import player_bar
from ..saved_games import saved_games
from ..who import remember


class SoloMenu:
    def __init__(self, nav: Navigator, store: Store) -> None:
        self._nav, self._store, self._screen = nav, store, SoloScreen(player_bar(nav.window, store))
        self._screen.bar.changed.connect(self._show_records)
        self._screen.started.connect(self._start)
        self._screen.continued.connect(lambda: nav.go(places.Resume(self._kept[0])))

    def open(self) -> None:
        self._show_records()
        self._nav.show(self._screen, Destination.BACK)

    def _show_records(self) -> None:
        name = self._screen.bar.who.name
        self._screen.show_records(self._store.results.records(name))
        games = (row.game for row in saved_games(self._store))
        self._kept = [game for game in games if isinstance(game, SavedRun) and game.run.player == name]
        self._screen.go_on.setVisible(bool(self._kept))

    def _start(self, run_type: RunType) -> None:
        remember(self._store, who := self._screen.bar.who)
        self._nav.go(places.NewRun(who.name, run_type))


class RunVisit:
    def __init__(
        self, nav: Navigator, services: Services, sounds: Sounds, saved: SavedRun, taken_up: bool = False
    ) -> None:
        self._nav, self._services, self._sounds = nav, services, sounds
        self.saved, self._taken_up = saved, taken_up
        self._rank_before = rank(services.store.ratings.of(saved.run.player)) or 0

    def open(self) -> None:
        self._nav.seat(self._lay_table)

    def _lay_table(self) -> SoloRun:
        exits = Exits(self._show_result, self._nav.home)
        self._table = SoloRun(self._services, self.saved, exits, self._taken_up)
        return self._table

    def _open_card(self, index: int) -> None:
        run, back = self.saved.run, places.Return(partial(self._show_result, again=True))
        self._services.store.settings.set("player", run.player)
        self._nav.go(places.Practise(Exercise(run.deals[index].card, run.deals[index].roll), back))

    def _show_result(self, again: bool = False) -> None:
        nav, store, run, record = self._nav, self._services.store, self.saved.run, self._table.record
        run_type, result = run.type, run.result
        new_record = result.beats(record)
        achieved = words.result_text(run_type, result)
        if result.hinted:
            text = tr("With a hint, this run sets no record.")
        elif record is None:
            text = tr("Now try to beat it.") if new_record else tr("Solve a task to set your first record.")
        elif new_record:
            #: {result} is a time such as 3:05.2, or such as "7 tasks".
            text = tr("The old record was {result}.", result=words.result_text(run_type, record))
        else:
            #: {result} is a time such as 3:05.2, or such as "7 tasks".
            text = tr("Your record is {result}.", result=words.result_text(run_type, record))
        if new_record and result.another_way:
            text = sentences(text, tr("This record was set with “Another way”."))
        if new_record:
            #: {result} is a time such as 3:05.2, or such as "7 tasks".
            title = tr("New record: {result}!", result=achieved)
            if not again:
                self._sounds.play(Sound.GEMS)
        elif run_type.form is Form.MOST:
            #: {result} is such as "7 tasks".
            title = tr("Time’s up: {result}", result=achieved)
        else:
            #: {result} is a time such as 3:05.2.
            title = tr("Finished in {result}", result=achieved)
        actions = [
            #: A button: race the clock once more, in the same way.
            Action(tr("Run again"), nav.to(places.NewRun(run.player, run_type))),
            #: A button: pick another way to race the clock.
            Action(tr("Pick another run"), nav.to(Destination.SOLO)),
            Action(tr("Home"), nav.home),
        ]
        above = f"{words.run_name(run_type)} · {words.level_name(run_type.level)}"
        picture = crown() if new_record else hourglass_picture(0.0)
        held = rank(store.ratings.of(run.player)) or 0
        if risen := held > self._rank_before:
            text = sentences(text, say(new_rank(shortened(run.player), held)))
            picture = medal(held, 120)
        cards = RunCards(run_type.level, self._table.times)
        cards.opened.connect(self._open_card)
        advice = kit.label(tr("Pick a card to build it again, with no clock."), "small faint", centre=True)
        below = challenge_button(nav, store, run.player, run.solved_tasks, cards, advice)
        cheer = (new_record or risen) and not again
        screen = MessageScreen(title, text, actions, picture, above, below, cheer=cheer)
        nav.show(screen, nav.home)
