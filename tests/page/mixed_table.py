"""The real window in a process that a test can kill. Each line of its input names something to do."""

import json
import sys

from PySide6.QtCore import QEventLoop, QSocketNotifier

from tests.driver import Driver, Key
from tests.setting_up import give_hands
from tests.virtual_pads import plug_in, thumbs
from ubongo_desktop.model.play.devices import PADS
from ubongo_desktop.model.play.report import report
from ubongo_desktop.model.solver import solutions
from ubongo_desktop.network import addresses
from ubongo_desktop.pads.buttons import Button
from ubongo_desktop.startup import application
from ubongo_desktop.storage.places import database_file


class Table:
    """Máma has the mouse, Kuba a pad, Babi real pieces and Ema a phone."""

    def __init__(self, seed):
        self.game = Driver(database_file(), size=(900, 480), seed=seed)
        self.pad = plug_in(self.game)
        self.click, self.wait = self.game.click, self.game.wait

    def set_up(self, rounds):
        game = self.game
        setup = game.set_up_match(("Máma", 1), ("Kuba", 1), ("Babi", 2), ("Ema", 1), rounds=rounds)
        give_hands(game, 1, "Gamepad")
        give_hands(game, 2, "Real pieces", "Keyboard")
        give_hands(game, 3, "Phone")
        game.click(setup.rules.hourglass.option(180))
        hosting = game.nav.activity.host.room.hosting
        return hosting.port, hosting.code

    def start(self):
        game = self.game
        game.until(game.page.first.isEnabled)
        game.click(game.page.rules.race.option(False), "Start the match")
        return [seat.hands.value for seat in game.match.seats]

    def buzz(self):
        self.game.key(Key.Key_P)

    def press_a(self):
        self.pad.press(Button.A)

    def place_one_each(self):
        game, by_pad = self.game, thumbs(self.game, self.pad, PADS[0])
        game.place(next(solutions(game.build.task))[0])
        by_pad.place_by_keys(next(solutions(by_pad.build.task))[0])

    def solve_by_mouse(self):
        game = self.game
        for placement in next(solutions(game.build.task))[len(game.build.placements) :]:
            game.place(placement)
        game.wait(2)

    def solve_by_pad(self):
        thumbs(self.game, self.pad, PADS[0]).solve()
        self.wait(2)

    def stations(self):
        """What each shows: the cubes of its build, and whether its player has called."""
        self.game.settle()
        return [
            [
                sorted(sorted(each.cubes) for each in pane.scene.built) if pane.scene else None,
                bool(pane.called_at),
            ]
            for pane in self.game.panes
        ]

    def pieces_placed(self, seat):
        return len(self.game.table.saved.session.state.turns[seat].build.placements)

    def rolls_here(self):
        return self.game.match.seats[self.game.match.round.roller].builds_here

    def sees_roll(self):
        self.game.until(lambda: self.game.table.link.view().roll)

    def sees(self, text):
        self.game.until(lambda: text in self.game.text)

    def report(self):
        return report(self.game.match)


def main():
    application.instance()
    addresses.usual_ports = lambda first=0: [first]
    table, loop = Table(int(sys.argv[1])), QEventLoop()
    asked = QSocketNotifier(sys.stdin.fileno(), QSocketNotifier.Type.Read)
    asked.activated.connect(loop.quit)
    while True:
        asked.setEnabled(True)
        loop.exec()  # the window serves the phone meanwhile
        asked.setEnabled(False)
        name, *arguments = json.loads(sys.stdin.readline())
        print(json.dumps(getattr(table, name)(*arguments)), flush=True)


if __name__ == "__main__":
    main()
