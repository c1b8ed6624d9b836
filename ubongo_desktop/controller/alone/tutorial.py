"""The tutorial: one small task, learnt by doing."""

from __future__ import annotations

from ...model.puzzle.build import Build
from ...model.puzzle.card import Area, Task
from ...model.solver.hints import Advice
from ...storage.box import box_set
from ...view.language import tr
from ...view.screens.match.standings import crown
from ...view.screens.message import Action, MessageScreen
from ..match.setup import SetupController
from ..shell import Shell
from ..table.activity import Activity, Brief
from ..table.coaching import coaching
from ..table.handling import Act
from ..table.hinting import Step
from .gallery import GalleryController
from .practice import lone_card


def tutorial_task() -> Task:
    return Task(Area.parse("###/##."), 2, box_set("family").pick(["green3", "red2", "yellow5"]))


def _lessons() -> list[tuple[Act, str]]:
    return [
        (
            Act.PICKED_UP,
            tr("The goal: fill the light area two layers high. First, click a bright piece to pick it up."),
        ),
        (Act.SPUN, tr("Spin it: roll the mouse wheel, or press the Q or E button on the right.")),
        (Act.TUMBLED, tr("Tip it over: drag with the right mouse button, or press the W, A, S or D button.")),
        (Act.PLACED, tr("Move it over the light area, and click to put it down.")),
        (Act.TOOK_OFF, tr("You can always change your mind. Lift it again, and put it on the table.")),
        (Act.ORBITED, tr("Drag the bare table to look from another side. The eye button brings you back.")),
    ]


class TutorialController(Activity):
    def __init__(self, shell: Shell) -> None:
        self._shell, self._turn = shell, shell.turn
        self._build = Build(tutorial_task())
        self._lessons = _lessons()
        self.lesson, self._saying = 0, ""
        shell.activity = self
        actions = [
            Action(tr("Skip this step"), self._advance, "next"),
            Action(tr("Leave"), self.leave),
        ]
        brief = Brief(
            tr("Learn to play"), "", lone_card(self._build.task), self._build, coached=False, actions=actions
        )
        self._turn.begin(brief, self)
        self._teach()

    def acted(self, act: Act) -> None:
        if self.lesson < len(self._lessons) and act is self._lessons[self.lesson][0]:
            self._advance()
        elif act is Act.REFUSED or (self.lesson >= len(self._lessons) and self._turn.handling.fits):
            self._turn.say(coaching(self._turn.handling, act))
        else:
            self._turn.say(self._saying)

    def progressed(self, seconds: float) -> None:
        guiding = self.lesson >= len(self._lessons) and self._turn.handling.table.scene.hinted is None
        if guiding and not self._turn.hinting.worker.busy:
            self._teach()

    def _advance(self) -> None:
        if self.lesson >= len(self._lessons):
            self.go_on()
        elif not self._build.solved:
            self.lesson += 1
            self._teach()

    def _teach(self) -> None:
        steps = len(self._lessons) + len(self._build.task.pieces)
        step = self.lesson + 1 + (len(self._build.placements) if self.lesson >= len(self._lessons) else 0)
        self._shell.window.play.subtitle.setText(tr("Step {step} of {steps}", step=step, steps=steps))
        if self.lesson < len(self._lessons):
            self._say(self._lessons[self.lesson][1])
        else:
            self._turn.hinting.think(self._guide)

    def _guide(self, advice: Advice) -> None:
        said = self._turn.hinting.show(advice, Step.PLACE, turning=len(advice.put_in) > 1)
        leads = (
            tr("Low pieces go first. Drag the piece under the arrow onto its see-through twin."),
            tr("Now the next one. The little maps on the right show the bottom and the top layer."),
            tr("Turn the last piece yourself, until it matches its twin. It lands on top."),
        )
        self._say(said if advice.take_out else leads[len(self._build.placements)])

    def _say(self, text: str) -> None:
        self._saying = text
        self._turn.say(text)

    def go_on(self) -> None:
        shell = self._shell
        actions = [
            Action(tr("Play a match"), lambda: SetupController(shell)),
            Action(tr("Practice"), lambda: GalleryController(shell)),
            Action(tr("Home"), shell.go_home),
        ]
        text = tr("In a match you do the same against the hourglass, and the fastest win gems.")
        shell.show(MessageScreen(tr("You are ready!"), text, actions, crown(), cheer=True), shell.go_home)

    def leave(self) -> None:
        self._shell.go_home()
