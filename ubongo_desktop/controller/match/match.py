"""A match at one screen: the die, the curtain, the turns, the replay, and the winner."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from ...model.cards.codes import task_code
from ...model.play.match import Match
from ...model.play.rivals import let_rivals_play, seat_build
from ...model.puzzle.build import Build
from ...model.solver import solutions
from ...storage import box, players, results, saves
from ...storage.database import Change
from ...storage.saves import SavedMatch
from ...view import words
from ...view.language import tr
from ...view.screens.match.round_end import RoundEndScreen
from ...view.screens.match.solution import SolutionScreen
from ...view.screens.match.standings import crown, final_count, standings
from ...view.screens.message import Action, MessageScreen, hourglass_picture
from ...view.sounds import Sound
from ...view.widgets.die import Die
from ...view.widgets.hourglass import Sand
from ...view.widgets.seats import SeatsColumn
from ..leaving import ask_to_leave
from ..shell import Shell
from ..table.turn import Activity, Brief

_LOOK_AT_DIE, _LAST_CLICKS = 1.3, 1.0


class MatchController(Activity):
    def __init__(self, shell: Shell, saved: SavedMatch) -> None:
        self._shell, self.saved, self.match = shell, saved, saved.match
        self._database = shell.store.database
        self._alone = sum(seat.is_person for seat in self.match.seats) == 1
        self._beaten_at: float | None = None
        self._sand_ran_out = False
        shell.activity = self

    def resume(self) -> None:
        self._database.write(saves.taken_up(self.saved))
        if self.saved.seconds is None:
            self.go_on()
        else:
            self._play(paused=True)

    def start_round(self) -> None:
        """The roll is stored before it is shown, so that a restart cannot change it."""
        match = self.match
        round = match.start_round()
        self.saved.builds = {}
        change: Change = []
        for index in round.cards:
            if (seat := match.seats[index]).is_person and self.saved.game.recipes:
                change += players.meeting(seat.name, self.saved.game.key, seat.level, round.task(index))
        let_rivals_play(match)
        self._store(change)
        if not match.in_round:
            self._show_round_end()  # a play-off between rivals
            return
        roller = match.seats[round.roller]
        name = words.short(roller.name)
        title = (
            tr("{name}, roll the die!", name=name)
            if roller.is_person
            else tr("{name} rolls the die", name=name)
        )
        text = (
            tr("The first to solve wins the match.")
            if round.play_off
            else tr("One roll picks the task on everyone’s card.")
        )
        if self._alone:
            text += " " + tr("Then the sand starts to run.")
        self._message(
            title,
            text,
            Action(tr("Roll the die") if roller.is_person else tr("Let it roll"), self._roll),
            Die(150),
            round.roller,
        )

    def _roll(self) -> None:
        self._shell.sounds.play(Sound.DIE)
        die = Die(150)
        if self._alone:
            self._message(
                tr("Get ready…"), tr("Everyone builds at once."), Action(tr("Go!"), self._play), die
            )
            self._shell.pulse.after(_LOOK_AT_DIE, self._play_unless_covered)
        else:
            self._show_curtain(die)
        die.show_face(self.match.round.roll, roll=True)

    def _play_unless_covered(self) -> None:
        if self._shell.window.page is self._screen:
            self._play()

    def _show_curtain(self, die: Die) -> None:
        round, seat = self.match.round, self.match.round.waiting[0]
        name = words.short(self.match.seats[seat].name)
        picture: QWidget = die
        die.show_face(round.roll)
        if round.second_chance:
            title = tr("Second chance: {name}", name=name)
            text = tr(
                "Nobody has solved theirs, so the glass is turned once more. Your card is as you left it."
            )
            picture = hourglass_picture(1.0)
        else:
            title = tr("Your turn, {name}", name=name)
            text = tr("Take the mouse. Your card shows when you turn the hourglass.")
        if self._sand_ran_out:
            text = f"{tr('The sand ran out.')} {text}"
        self._message(title, text, Action(tr("Turn the hourglass"), self._play), picture, seat)
        if self._sand_ran_out:
            # Whoever ran out is still clicking, and must not turn the next player's hourglass.
            self._screen.setFocus()
            self._screen.first.setEnabled(False)
            self._shell.pulse.after(_LAST_CLICKS, partial(self._screen.first.setEnabled, True))

    def _message(self, title: str, text: str, action: Action, picture: QWidget, lit: int = -1) -> None:
        actions = [action, Action(tr("Leave"), self.leave)]
        above, below = words.round_name(self.match), standings(self.match, lit)
        self._screen = MessageScreen(title, text, actions, picture, above, below=below)
        self._shell.show(self._screen, self.leave)

    def _play(self, paused: bool = False) -> None:
        match, saved, round = self.match, self.saved, self.match.round
        seat = round.waiting[0]
        build = saved.builds.setdefault(seat, Build(round.task(seat)))
        saved.seconds = saved.seconds or match.sand_starts_at
        self._database.write(saves.saved_turn(saved))
        rivals = self._rival_builds() if self._alone else {}
        # In a play-off at one table, the first call ends it.
        self._beaten_at = min(
            (b.seconds for b in rivals.values() if b.solved and round.play_off), default=None
        )
        self._seats = SeatsColumn(match, seat, rivals)
        self._seats.show_time(saved.seconds)
        brief = Brief(
            match.seats[seat].name,
            tr("Second chance") if round.second_chance else words.round_name(match),
            round.cards[seat],
            build,
            round.roll,
            saved.seconds,
            Sand(match.sand_starts_at, match.sand_ends_at),
            side=self._seats,
            actions=[
                Action(tr("Give up this turn"), self._shell.turn.give_up, question=tr("Really give up?"))
            ],
        )
        self._shell.turn.begin(brief, self, paused)

    def _rival_builds(self) -> dict[int, Build]:
        match = self.match
        return {
            seat: seat_build(match, seat) for seat in match.round.cards if not match.seats[seat].is_person
        }

    def ticked(self, seconds: float) -> None:
        if self._seats.show_time(seconds):
            self._shell.sounds.play(Sound.UBONGO)
        if self._beaten_at is not None and seconds > self._beaten_at + 1:
            self._shell.turn.give_up()

    def progressed(self, seconds: float) -> None:
        self.saved.seconds = seconds
        self._database.write_if_free(saves.saved_turn(self.saved))

    def ended(self, seconds: float | None) -> None:
        match, index = self.match, self.match.round.waiting[0]
        seat, change = match.seats[index], Change()
        self._sand_ran_out = self._shell.turn.seconds >= match.sand_ends_at
        if seconds is not None:
            task, today = match.round.task(index), self._shell.clock.today()
            solve = results.Solve(
                seat.name, task, self.saved.game.key, seat.level, results.Mode.MATCH, today, seconds
            )
            change = results.solved(solve)
        match.report(index, seconds)
        let_rivals_play(match)
        self.saved.seconds = None
        self._store(change)

    def _store(self, change: Change) -> None:
        if self.match.winner is None:
            self._database.write(change + saves.saved_whole(self.saved))
        else:
            ended = results.match_ended(self.match, self.saved.game.key, self._shell.clock.today())
            self._database.write(change + ended + saves.discarded(self.saved))

    def go_on(self) -> None:
        if self.match.in_round:
            self._show_curtain(Die(150))
        else:
            self._show_round_end()
        self._sand_ran_out = False

    def _show_round_end(self) -> None:
        match, sounds = self.match, self._shell.sounds
        more = bool(match.treasury.display)
        onward = tr("Next round") if more else tr("Final count")
        screen = RoundEndScreen(match, self.saved.builds | self._rival_builds(), onward, self._sand_ran_out)
        screen.went_on.connect(self.start_round if more else self._show_final_count)
        screen.asked_solution.connect(self._show_solution)
        screen.called.connect(partial(sounds.play, Sound.UBONGO))
        screen.gems_flew.connect(partial(sounds.play, Sound.GEMS))
        self._shell.show(screen, self.leave if match.winner is None else self._show_final_count)
        screen.replay()

    def _show_solution(self, seat: int) -> None:
        task = self.match.round.task(seat)
        self._shell.window.show_over(
            SolutionScreen(task, next(solutions(task)), task_code(task, box.box_sets()))
        )

    def _show_final_count(self) -> None:
        match = self.match
        leave: Callable[[], None] = self.leave if match.winner is None else self._shell.go_home
        if match.winner is None:
            title, text = tr("It’s a tie!"), tr("The leaders play it off with one more card each.")
            actions = [Action(tr("Play it off"), self.start_round), Action(tr("Leave"), leave)]
        else:
            title = tr("{name} wins!", name=words.short(match.seats[match.winner].name))
            text = tr("The play-off decided it.") if match.round.play_off else tr("Well built, everyone.")
            actions = [Action(tr("Play again"), self._play_again), Action(tr("Home"), leave)]
            self._shell.sounds.play(Sound.UBONGO)
        screen = MessageScreen(
            title, text, actions, crown(), extra=final_count(match), cheer=match.winner is not None
        )
        self._shell.show(screen, leave)

    def _play_again(self) -> None:
        old = self.match
        match = Match(old.seats, old.rules, old.pile, self._shell.new_luck())
        MatchController(self._shell, SavedMatch(match, self.saved.game)).start_round()

    def leave(self) -> None:
        ask_to_leave(self._shell, self.saved, tr("Leave the match?"))
