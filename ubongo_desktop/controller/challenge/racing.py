"""Racing a challenge in the window. Its times count for no rating and no record (D22)."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from ...model.play.challenge import Challenge, Recording, Reply
from ...model.puzzle.build import Build
from ...station.watching import Watcher
from ...storage.records.attempts import solution_seen
from ...storage.records.challenges import Duel, Progress
from ...view import kit, words
from ...view.art.letters import draw_duel
from ...view.language import sentences, tr
from ...view.screens.message import Action, MessageScreen
from ...view.sounds import Sound
from ...view.table.pane import Pane, Plate
from ...view.widgets.box.hourglass import Sand
from ...view.widgets.buttons.careful_button import CarefulButton
from ..alone.practice import lone_card
from ..choosing import choose_player
from ..shell import Shell
from ..table.activity import Activity, Brief
from ..table.builder import State
from ..table.lone_turn import LoneTurn
from .duel import DuelShow, watch
from .side_by_side import Side, SideBySide

_NO_LIMIT = Sand(0, 60, limits=False)


def invite(shell: Shell, challenge: Challenge) -> None:
    """Says who sent it. From now on it waits for the player, until they race it or throw it away."""
    player, kept = shell.who.name, shell.store.challenges
    begun, raced = kept.progress(player, challenge), kept.raced_by(player, challenge)

    def hand_over(name: str) -> None:
        if begun is None:
            kept.discard(player, challenge)
        shell.store.settings.set("player", name)
        invite(shell, challenge)

    def discard() -> None:
        kept.discard(player, challenge)
        shell.go_home()

    actions = [Action(tr("Change player"), partial(choose_player, shell, player, hand_over))]
    extra = None
    if kept.was_sent_by(player, challenge):
        text = sentences(tr("This is your own challenge."), tr("Send it, or let somebody else race it here."))
    elif raced is not None:
        text = tr("You have raced this one already.")
        actions.insert(0, Action(tr("Watch again"), partial(watch, shell, raced)))
    else:
        kept.receive(player, challenge, shell.clock.today())
        text = tr("{name}, can you build faster?", name=words.short(player))
        race = partial(ChallengeRace, shell, player, challenge)
        #: A button: begin to race a challenge.
        actions.insert(0, Action(tr("Start") if begun is None else tr("Go on"), race))
        #: "Throw it away": A button: delete a challenge that has not been raced.
        extra = CarefulButton(tr("Throw it away"), tr("Really?"), discard)
    screen = MessageScreen(
        words.challenged_by(challenge.name),
        text,
        [*actions, Action(tr("Home"), shell.go_home)],
        kit.Picture(420, 190, partial(draw_duel, left=shell.avatar_of(player), right=challenge.look)),
        words.tasks(len(challenge.builds)),
        below=kit.panel(kit.centred(extra), "") if extra else None,
    )
    screen.takes_arrivals = True
    shell.show(screen, shell.go_home)


class ChallengeRace(Activity):
    """The sender's station shows which pieces are in, but not where, until the racer is done."""

    def __init__(self, shell: Shell, player: str, challenge: Challenge) -> None:
        self._shell, self._player, self._challenge = shell, player, challenge
        self._kept = shell.store.challenges
        self._progress = self._kept.progress(player, challenge) or Progress(
            [], Build(challenge.builds[0].task)
        )
        self._finished: tuple[Duel, Reply] | None = None
        shell.activity = self
        self._race()

    @property
    def _sides(self) -> tuple[Side, Side]:
        racer = Side(self._player, self._shell.avatar_of(self._player), self._progress.done)
        return racer, Side(self._challenge.name, self._challenge.look, self._challenge.builds)

    def _race(self) -> None:
        shell, progress, (racer, sender) = self._shell, self._progress, self._sides
        index, task = len(progress.done), progress.build.task
        brief = Brief(
            words.challenged_by(sender.name),
            words.task_of(index + 1, len(sender.builds)),
            lone_card(task),
            progress.build,
            progress.seconds,
            _NO_LIMIT,
            hints=shell.store.players.named(self._player).hints,
            shows_solution=False,
            player=self._player,
            actions=[Action(tr("Give up this task"), self._give_up, "give-up", tr("Really give up?"))],
        )
        self._sent, self._watcher = (
            sender.builds[index].build(),
            Watcher(brief.card, task, shell.clock.monotonic),
        )
        plate = Plate(sender.name, sender.look, "thinking", sender.tasks_won(racer, index))
        self._beside = Pane(self._watcher, plate, large=False)
        self._turn = LoneTurn(shell, brief, self)
        self._turn.begin(beside=self._beside)
        self._turn.pane.plate = Plate(racer.name, racer.look, points=racer.tasks_won(sender, index))
        self.progressed(progress.seconds)

    def _give_up(self) -> None:
        self._turn.give_up()

    def progressed(self, seconds: float) -> None:
        self._progress.seconds = seconds
        self._kept.keep(self._player, self._challenge, self._progress)
        self._show_sender()

    def _show_sender(self) -> None:
        shell, sent, pane, seconds = self._shell, self._sent, self._beside, self._turn.seconds
        if self._turn.state is not State.BUILDING:
            return
        self._watcher.show(sent.placements_at(seconds), openly=False)
        if coming := sent.moves[sent.moves_by(seconds) :]:
            shell.timer.start(max(coming[0].seconds - seconds, 0.01), self._show_sender)
        elif pane.called_at is None and pane.plate is not None:
            pane.called_at = shell.clock.monotonic()
            pane.plate = replace(pane.plate, mood="cheering", note=words.duration(sent.seconds))
            shell.sounds.play(Sound.UBONGO, pane.colour)
        shell.window.play.viewport.redraw()

    def ended(self, seconds: float | None) -> None:
        progress, challenge = self._progress, self._challenge
        progress.done.append(Recording.of(progress.build, given_up_at=self._turn.seconds))
        if seconds is None:  # the replay is about to show the sender's solution
            self._shell.store.database.write(
                solution_seen(self._player, progress.build.task, self._shell.clock.today())
            )
        if rest := challenge.builds[len(progress.done) :]:
            progress.build, progress.seconds = Build(rest[0].task), 0.0
            self._kept.keep(self._player, challenge, progress)
        else:
            reply = Reply.of(challenge, self._player, self._shell.avatar_of(self._player), progress.done)
            self._finished = self._kept.finish(self._player, reply, self._shell.clock.today()), reply
        self._shell.store.database.settle()

    def go_on(self) -> None:
        index, tasks = len(self._progress.done) - 1, len(self._challenge.builds)
        if self._finished is not None:
            DuelShow(self._shell, *self._finished).replay(index)
        else:
            ways = [Action(tr("Next task"), self._race), Action(tr("Leave"), self.leave, "leave")]
            SideBySide(self._shell, self._sides, self.leave).replay(index, tasks, ways)

    def leave(self) -> None:
        """It waits on the home screen."""
        self._shell.go_home()
