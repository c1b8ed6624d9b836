"""`ubongo match`: opens the window on a new match, at its first roll."""

from argparse import Namespace

from ..model.errors import BadInput
from ..model.play.match import Rules, Seat
from ..model.play.seating import TablePlan, device_for
from ..model.skill.hands import Hands
from ..startup import system
from .arguments import MIDDLE_STRENGTH, game_from
from .play import open_window


def plan_of(options: Namespace) -> TablePlan:
    """The people have no names yet."""
    seats: list[Seat] = []
    for word in options.seats:
        if word == "rival":
            seats.append(Seat("", options.level, MIDDLE_STRENGTH))
        else:
            hands = Hands(word)
            seats.append(Seat("", options.level, device=device_for(hands, seats), real=hands is Hands.REAL))
    if options.team and {"rival", Hands.REAL.value} & set(options.seats):
        raise BadInput("a team is two to four people who build on a screen")
    game = game_from(options)
    rules = Rules(options.hourglass or game.hourglass(options.level), options.rounds)
    return TablePlan(tuple(seats), rules, game)


def run(options: Namespace) -> int:
    system.show_crashes_without_console()
    plan = plan_of(options)
    return open_window(lambda app: app.start_match(plan))
