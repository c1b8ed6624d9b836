"""Travelling on the journey, by the window's own buttons and pieces."""

from tests.driver import Key
from tests.things import STAIRS
from ubongo_desktop.content.journey_file import journey
from ubongo_desktop.model.journey.stops import StopKind, endings
from ubongo_desktop.model.puzzle.card import Card
from ubongo_desktop.storage.records import keepsakes
from ubongo_desktop.view.screens.journey.stop_end import StopEndScreen
from ubongo_desktop.view.screens.reward import RewardScreen
from ubongo_desktop.view.widgets.building.solver_button import SolverButton

JOURNEY = journey()


def travel_to(game, stop):
    """As if every stop before it had one star."""
    name = game.who.name
    before = JOURNEY.stops[: JOURNEY.number(stop) - 1]
    game.store.database.write(
        [statement for each in before for statement in keepsakes.starred(name, each, 1)]
    )
    game.nav.home()


def open_stop(game, stop):
    travel_to(game, stop)
    game.click("The journey")
    game.click(game.page.tabs[JOURNEY.lands.index(JOURNEY.land_of(stop))])
    game.wait(1)  # the map slides there
    game.click(next(button for button in game.page.map.stops if button.stop == stop))


def arrive(game, stop):
    """Through whatever comes before the table."""
    if stop.kind is StopKind.LESSON:
        game.click("Next", "Next", "Let me try")
    elif stop.kind is StopKind.CHOOSE:
        game.click(*(button for button in game.page.pieces if button.piece in stop.loose), "These fit!")
    elif stop.kind is StopKind.SAND:
        game.click("Turn the hourglass")


def build_stop(game, stop):
    if stop.wrong is not None:
        game.key(Key(Key.Key_1 + stop.task.pieces.index(stop.wrong.piece)), Key.Key_Delete)
    for placement in next(each for each in endings(stop.task, stop.sound) if set(each) != set(stop.known)):
        game.place(placement)
    game.go_on()


def draw_gems(game, count):
    """Returns the rewards that had their moment on the way."""
    rewards = []
    for left in range(count, -1, -1):
        while isinstance(game.page, RewardScreen):
            rewards.append(game.page.reward)
            game.key(Key.Key_Escape)
        game.click(*["Draw a gem"][:left])
        game.wait(1)
    return rewards


def play_race(game, take_turn=None):
    """Presses the main button of each screen, up to the stars."""
    for _ in range(60):
        if isinstance(game.page, StopEndScreen):
            return
        if game.building:
            (take_turn or game.solve)()
            game.wait(3)
        else:
            game.click(game.page.first)
    raise AssertionError("the race does not end")


def tour_of_journey(game):
    """Yields a name at each of its screens. It starts and ends at home."""
    for land in JOURNEY.lands:
        open_stop(game, land.stops[0])
        for step in range(3):
            yield f"lesson {land.idea.value} {step}"
            game.click(game.page.first)
    build_stop(game, land.stops[0])
    yield "stop end"
    draw_gems(game, 1)
    yield "gem drawn"
    game.click("Back to the map")
    yield "last land"
    game.click(game.page.tabs[3])
    yield "map"
    game.click("Chest")
    draw_gems(game, 12)
    yield "chest"
    for kind, land in (
        (StopKind.CHOOSE, 2),
        (StopKind.CHOOSE, 5),
        (StopKind.SECOND, 0),
        (StopKind.SAND, 0),
        (StopKind.MATCH, 5),
    ):
        open_stop(game, next(stop for stop in JOURNEY.lands[land].stops if stop.kind is kind))
        yield f"{kind.value} {land + 1}"
    mend = next(stop for stop in JOURNEY.lands[3].stops if stop.kind is StopKind.MEND)
    open_stop(game, mend)
    yield "wrong piece"
    game.click("Hint")
    game.finish_work()
    yield "reason"
    build_stop(game, mend)
    yield "two stars"
    game.nav.home()
    yield "home"


def solve_daily(game, name, seconds):
    """From home, and back to it."""
    game.store.settings.set("player", name)
    game.click("Task of the day", "Play today’s task")
    game.solve(seconds)
    game.click("Done", "Back", "Back")


def leave_card(game, card, player):
    game.store.own_cards.add(card)
    game.store.players.remember(player, 1)
    game.click("Workshop", "My cards")
    game.finish_work()
    game.click("Give to…", player)


def tour_of_family(game):
    """It starts and ends at home."""
    solve_daily(game, "Dad", 20)
    game.store.settings.set("player", "Ema")
    game.click("Task of the day")
    yield "done today"
    game.click(game.page.findChild(SolverButton))
    game.wait(21)
    yield "replay race"
    game.nav.home()
    leave_card(game, Card.of("Volcano", 0, [STAIRS]), "Dad")
    yield "card left"
    game.store.settings.set("player", "Dad")
    game.nav.home()
    yield "card waiting"
    game.store.settings.set("player", "Ema")
