"""Solo runs against the clock and the record."""

from __future__ import annotations

from functools import partial

from ...model.cards.games import GAMES
from ...model.play.attempt import Attempt, Outcome
from ...model.play.solo import Challenge, Form, Run
from ...model.puzzle.build import Build, TimedMove
from ...model.skill.ranks import rank
from ...station.feedback import Feedback
from ...storage.database import Change
from ...storage.records import players, results
from ...storage.records.attempts import AttemptRecord
from ...storage.saving import saves
from ...storage.saving.saves import SavedRun
from ...view import pace_words, words
from ...view.language import sentences, tr
from ...view.screens.alone.solo import SoloScreen
from ...view.screens.match.standings import crown
from ...view.screens.message import Action, MessageScreen, hourglass_picture
from ...view.sounds import Sound
from ...view.widgets.box.hourglass import Sand
from ...view.widgets.building.run_board import RunBoard
from ...view.widgets.people.rank import medal
from ..challenge.sending import challenge_button
from ..leaving import ask_to_leave
from ..shell import Shell
from ..table.activity import Activity, Brief
from ..table.builder import State
from ..table.lone_turn import LoneTurn
from .player_bar import player_bar

_ONE_MINUTE = Sand(0, 60, limits=False)


class SoloMenu:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        shell.activity = self
        self._screen = SoloScreen(player_bar(shell))
        self._screen.bar.changed.connect(self._show_records)
        self._screen.started.connect(self._start)
        self._show_records()
        shell.show(self._screen, shell.go_back)

    def _show_records(self) -> None:
        self._screen.show_records(self._shell.store.results.records(self._screen.bar.who.name))

    def _start(self, challenge: Challenge) -> None:
        who = self._screen.bar.who
        self._shell.remember(who)
        RunController.start(self._shell, who.name, challenge)


class RunController(Activity):
    def __init__(self, shell: Shell, saved: SavedRun) -> None:
        self._shell, self.saved, self.run = shell, saved, saved.run
        self._database = shell.store.database
        self._record = shell.store.results.records(self.run.player).get(self.run.challenge)
        self._rank_before = rank(shell.rating_of(self.run.player)) or 0
        shell.store.ownership.claim(saved.id)
        shell.activity = self

    @classmethod
    def start(cls, shell: Shell, player: str, challenge: Challenge) -> None:
        run = Run(player, challenge, shell.store.pile(GAMES[challenge.game]), shell.new_luck())
        controller = cls(shell, SavedRun(run, Build(run.deal(0.0).task)))
        controller._store([])
        controller.go_on()

    def resume(self) -> None:
        self._play(paused=True)

    def _deal(self, seconds: float) -> None:
        self.saved.build = Build(self.run.deal(seconds).task)

    def _store(self, change: Change) -> None:
        run, challenge = self.run, self.run.challenge
        if run.over(self.saved.seconds):
            change = change + results.run_ended(run, self._shell.clock.today()) + saves.discarded(self.saved)
        else:
            change = change + saves.saved_whole(self.saved)
            if GAMES[challenge.game].recipes:
                change += players.meeting(run.player, challenge.game, challenge.level, run.deals[-1].task)
        self._database.write(change)
        self._database.settle()

    def _attempted(self, outcome: Outcome) -> Change:
        build, deal, challenge = self.saved.build, self.run.deals[-1], self.run.challenge
        moves = tuple(TimedMove(timed.seconds - deal.at, timed.move) for timed in build.moves)
        attempt = Attempt(build.task, outcome, self.saved.seconds - deal.at, moves, self._task_hinted)
        where = (challenge.game, challenge.level, results.Mode.SOLO, self._shell.clock.today())
        return self._shell.store.attempts.stored(
            AttemptRecord(self.run.player, attempt, *where, hands=self._turn.hands)
        )

    def _board(self) -> RunBoard:
        return RunBoard(self.run.challenge, self.run.result, self._record)

    def _play(self, paused: bool = False) -> None:
        run, deal, limit = self.run, self.run.deals[-1], self.run.challenge.time_limit
        self._task_hinted, self._warned = paused and run.hinted, False
        brief = Brief(
            run.player,
            words.challenge_name(run.challenge),
            deal.card,
            self.saved.build,
            self.saved.seconds,
            _ONE_MINUTE if limit is None else Sand(0, limit),
            player=run.player,
            hints=True,
            #: On the button "Show me", after one click: a run that was helped sets no record.
            solution_costs="" if run.hinted else tr("Set no record?"),
            side=self._board(),
            actions=[Action(tr("Another card"), self._set_aside, "next")],
        )
        self._turn = LoneTurn(self._shell, brief, self)
        self._turn.begin(paused)

    def _set_aside(self) -> None:
        turn = self._turn
        if turn.state is State.BUILDING and not self.run.over(turn.seconds):
            self.saved.seconds = turn.seconds
            change = self._attempted(Outcome.GAVE_UP)
            self._deal(self.saved.seconds)
            self._store(change)
            self._play()

    def progressed(self, seconds: float) -> None:
        self.saved.seconds = seconds
        self._database.write_if_free(saves.saved_turn(self.saved))

    def grants_hint(self) -> bool:
        if not self.run.hinted and not self._warned:
            self._warned = True
            self._turn.say(tr("With a hint, this run sets no record. Ask again if you want one anyway."))
            return False
        self._task_hinted = True
        if not self.run.hinted:
            self.run.hinted = True
            self._database.write(saves.saved_whole(self.saved))
            self._shell.window.play.show_side(self._board())
        return True

    def grants_solution(self) -> bool:
        self._warned = True
        return self.grants_hint()

    def acted(self, feedback: Feedback) -> None:
        if feedback in (Feedback.FOUND_WAY, Feedback.FOUND_NO_WAY) and not self.run.another_way:
            self.run.another_way = True
            self._database.write(saves.saved_whole(self.saved))

    def ended(self, seconds: float | None) -> None:
        run, turn = self.run, self._turn
        self.saved.seconds = turn.seconds if seconds is None else seconds
        outcome = Outcome.SHOWN if turn.was_shown else Outcome.RAN_OUT
        if seconds is not None and not run.over(seconds):
            run.solve(seconds)
            outcome = Outcome.SOLVED
            self._shell.window.play.show_side(self._board())
        change = self._attempted(outcome)
        if not run.over(self.saved.seconds):
            self._deal(self.saved.seconds)
        self._store(change)

    def go_on(self) -> None:
        if self.run.over(self.saved.seconds):
            self._show_result()
        else:
            self._play()

    def _show_result(self) -> None:
        shell, challenge, result = self._shell, self.run.challenge, self.run.result
        new_record = result.beats(self._record)
        achieved = words.result_text(challenge, result)
        if result.hinted:
            text = tr("With a hint, this run sets no record.")
        elif self._record is None:
            text = tr("Now try to beat it.") if new_record else tr("Solve a task to set your first record.")
        elif new_record:
            #: {result} is a time such as 3:05.2, or such as "7 tasks".
            text = tr("The old record was {result}.", result=words.result_text(challenge, self._record))
        else:
            #: {result} is a time such as 3:05.2, or such as "7 tasks".
            text = tr("Your record is {result}.", result=words.result_text(challenge, self._record))
        if new_record and result.another_way:
            text = sentences(text, tr("This record was set with “Another way”."))
        if new_record:
            #: {result} is a time such as 3:05.2, or such as "7 tasks".
            title = tr("New record: {result}!", result=achieved)
            shell.sounds.play(Sound.GEMS)
        else:
            title = (
                #: {result} is such as "7 tasks".
                tr("Time’s up: {result}", result=achieved)
                if challenge.form is Form.MOST
                #: {result} is a time such as 3:05.2.
                else tr("Finished in {result}", result=achieved)
            )
        actions = [
            #: A button: race the clock once more, in the same way.
            Action(tr("Run again"), lambda: RunController.start(shell, self.run.player, challenge)),
            #: A button: pick another way to race the clock.
            Action(tr("Another run"), lambda: SoloMenu(shell)),
            Action(tr("Home"), shell.go_home),
        ]
        above = f"{words.challenge_name(challenge)} · {words.level_name(challenge.level)}"
        picture = crown() if new_record else hourglass_picture(0.0)
        held = rank(shell.rating_of(self.run.player)) or 0
        if risen := held > self._rank_before:
            text = sentences(text, pace_words.new_rank(words.short(self.run.player), held))
            picture = medal(held, 120)
        sending = challenge_button(shell, self.run.player, self.run.solved_tasks)
        screen = MessageScreen(title, text, actions, picture, above, sending, cheer=new_record or risen)
        shell.show(screen, shell.go_home)

    def leave(self) -> None:
        keep = partial(self._database.write, saves.saved_whole(self.saved))
        end = partial(self._database.write, self._attempted(Outcome.LEFT) + saves.discarded(self.saved))
        ask_to_leave(self._shell, tr("Leave the run?"), keep, end)
