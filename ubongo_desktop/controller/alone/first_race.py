"""The tutorial's end: a short race against the Tortoise, with sand and gems, that cannot be lost."""

from __future__ import annotations

from ...content.box import box_set
from ...model.play.faces import RIVAL_LOOKS
from ...model.play.gems import FULL_DISPLAY, Treasury
from ...model.puzzle.build import Build
from ...model.puzzle.card import Area, Task
from ...model.solver import solutions
from ...model.solver.hints import advise
from ...station.watching import Watcher
from ...storage.records import keepsakes
from ...view import words
from ...view.language import sentences, tr
from ...view.screens.alone.first_race import stakes, winnings
from ...view.screens.message import Action, MessageScreen
from ...view.sounds import Sound
from ...view.table.pane import Pane, Plate
from ...view.widgets.box.hourglass import Sand
from ..journey.map import MapController
from ..match.setup import SetupController
from ..shell import Shell
from ..table.activity import Activity, Brief
from ..table.lone_turn import LoneTurn
from .practice import lone_card

GLASS = 90.0
_TORTOISE_MOVES_AT, _HELP_AT = 8.0, 15.0


def race_task() -> Task:
    return Task(Area.parse("##/#."), 2, box_set("family").pick(["red2", "yellow4"]))


def _tortoise_task() -> Task:
    """Its own, or it would give the player's away."""
    return Task(Area.parse("###/##."), 2, box_set("family").pick(["green3", "red2", "yellow5"]))


class FirstRace(Activity):
    """It is no match: only its first gems are kept, and the Tortoise never finishes."""

    def __init__(self, shell: Shell, step: str) -> None:
        self._shell, self._step = shell, step
        self._build = Build(race_task())
        self._glasses, self._helped_at = 0, -1
        shell.activity = self

    def invite(self) -> None:
        self._offer(
            tr("Now a race!"),
            tr(
                "Fill the area before the sand runs out. Be faster than the Tortoise, and you win a sapphire."
            ),
        )

    def _offer(self, title: str, text: str) -> None:
        actions = [
            Action(tr("Turn the hourglass"), self._race, "next"),
            Action(tr("Leave"), self.leave, "leave"),
        ]
        picture = stakes(self._shell.avatar_of(self._shell.who.name))
        self._shell.show(MessageScreen(title, text, actions, picture, self._step), self.leave)

    def _race(self) -> None:
        task, start = self._build.task, GLASS * self._glasses
        self._glasses, self._helped_at = self._glasses + 1, -1
        theirs = _tortoise_task()
        self._tortoise = Watcher(lone_card(theirs), theirs, self._shell.clock.monotonic)
        brief = Brief(
            tr("Learn to play"),
            self._step,
            lone_card(task),
            self._build,
            seconds=start,
            sand=Sand(start, start + GLASS),
        )
        self._turn = LoneTurn(self._shell, brief, self)
        self._turn.begin(
            beside=Pane(self._tortoise, Plate(words.rival_name(1), RIVAL_LOOKS[0], "thinking"), large=False)
        )
        self.progressed(start)

    def progressed(self, seconds: float) -> None:
        if seconds >= _TORTOISE_MOVES_AT and not self._tortoise.scene.built:
            self._tortoise.show(next(solutions(self._tortoise.scene.task))[:1])
            self._shell.window.play.viewport.redraw()
        build, turn = self._build, self._turn
        if seconds >= _HELP_AT and self._helped_at != len(build.moves) and turn.station.hand is None:
            self._helped_at = len(build.moves)
            if advice := advise(build.task, build.placements):
                turn.say(turn.hinting.lead(advice, turning=True))

    def go_on(self) -> None:
        shell = self._shell
        if not self._build.solved:
            self._offer(
                tr("Second chance"), tr("When nobody solves their task, the hourglass is turned again.")
            )
            return
        [gems] = Treasury.set_up(FULL_DISPLAY, with_bag=True).reward(1, shell.new_luck())
        shell.store.database.write(keepsakes.awarded(shell.who.name, "first race", gems))
        actions = [
            Action(tr("The journey"), lambda: MapController(shell).show(), "journey"),
            Action(tr("Play a match"), lambda: SetupController(shell), "match"),
            Action(tr("Home"), shell.go_home, "leave"),
        ]
        text = sentences(
            #: {time} is such as "41.5 s".
            tr("You took {time}.", time=words.duration(self._build.seconds)),
            tr("In a match, the most points after nine rounds win."),
        )
        shell.sounds.play(Sound.GEMS)
        screen = MessageScreen(tr("You beat the Tortoise!"), text, actions, winnings(*gems), cheer=True)
        shell.show(screen, shell.go_home)

    def leave(self) -> None:
        self._shell.go_home()
