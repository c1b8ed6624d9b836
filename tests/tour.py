"""A walk through every screen, for the tests of the look and for the manual's pictures."""

from datetime import timedelta
from random import Random

from tests.challenges_in_the_window import tour_of_challenges
from tests.driver import GIVE_UP
from tests.guests import seat_guests, start_round
from tests.journeys import tour_of_family, tour_of_journey
from tests.made_up import add_attempts
from tests.setting_up import open_to_phones
from tests.things import STAIRS
from tests.virtual_pads import plug_in
from ubongo_desktop.content import box
from ubongo_desktop.model.cards.games import DECK, EVEN_RACE
from ubongo_desktop.model.luck import Luck
from ubongo_desktop.model.play.devices import KEYS, MOUSE, PADS
from ubongo_desktop.model.play.gems import Gem
from ubongo_desktop.model.play.match import Rules, Seat
from ubongo_desktop.model.play.seating import TablePlan
from ubongo_desktop.model.play.solo import LENGTHS, Form, Run, RunType
from ubongo_desktop.model.puzzle.card import Area
from ubongo_desktop.model.solver import solutions
from ubongo_desktop.storage.records import keepsakes, results
from ubongo_desktop.view import words
from ubongo_desktop.view.screens.reward import reward_words

FOUR = (KEYS, MOUSE, *PADS[:2])


def add_history(store, name, today, solves):
    random, change = Random(1), []
    days = min(solves // 3 + 1, 1500)
    for _ in range(solves):
        card, ago = random.choice(box.deck().cards), random.randrange(days)
        seconds = (14 + 13 * card.level) * (0.6 + 0.7 * ago / days) * random.uniform(0.8, 1.2)
        what = (name, card.task(random.randint(1, 6)), "deck", card.level, results.Mode.SOLO)
        change += results.solved(results.Solve(*what, today - timedelta(ago), seconds))
    for _ in range(solves // 10):
        length = random.choice(LENGTHS)
        run = Run(
            name,
            RunType(random.choice(list(Form)), length, random.randint(1, 4), "deck"),
            box.deck(),
            Luck(0),
        )
        run.splits = sorted(random.uniform(0, 50 * length) for _ in range(length))
        change += results.run_ended(run, today)
    store.database.write(change)


def kinds_of(screen):
    return {kind for each in screen.__subclasses__() for kind in {each} | kinds_of(each)}


def doors(game, language="en"):
    game.click("Settings")
    game.select(game.page.language, language)
    yield "settings"
    game.click("Done", "Back")
    yield "first home"
    for door in ("On your own", "More", "Backup"):
        game.click(door)
        yield door.lower()
        game.click("Back")
    game.app.start()
    yield "welcome"
    game.click("Back")
    game.click("Progress")
    yield "no progress"
    game.click("Home", "Rules")
    for page in ("Rules", "Controls", "About"):
        game.click(page)
        yield page.lower()
    game.click("Back")


def tour(game, language):
    """Yields a name at each screen."""
    yield from doors(game, language)
    for part in (
        hot_seat,
        rivals,
        at_once,
        even_race,
        rewards,
        together,
        solo,
        tour_of_journey,
        tour_of_family,
        tour_of_challenges,
        workshop,
    ):
        yield from part(game)


def hot_seat(game):
    game.click("Play")
    yield "first set-up"
    game.click(game.page.table.cards[1].face)
    yield "who sits here"
    game.click("New player")
    yield "new player"
    game.click("Back", "Back", "Back")
    screen = game.set_up_match(("Ema", 1), ("Kuba", 2), ("Mum", 3), ("Dad", 4), rounds=3)
    yield "set-up"
    game.click(screen.table.cards[1].hands)
    yield "hands"
    game.click("Real pieces")
    yield "buzzer"
    game.click("Keyboard", screen.table.cards[1].deal)
    yield "level"
    game.click("Back")
    yield "set-up with real pieces"
    game.click(screen.take_turns)
    game.click(screen.rules.no_luck, "Start the match")
    yield "roll"
    game.click("Roll the die")
    yield "curtain"
    game.click("Turn the hourglass")
    yield "turn"
    game.click("Pause")
    yield "pause"
    game.click("Leave")
    yield "leave"
    game.click("Stay", "Go on", *GIVE_UP, *["Turn the hourglass", *GIVE_UP] * 2, "Turn the hourglass")
    game.wait(93)
    yield "second chance"
    game.click(*["Turn the hourglass", *GIVE_UP] * 4)
    game.watch()
    yield "nobody solved"
    game.click("Keep building")
    yield "finishing"
    game.click("Back")
    for _ in range(2):
        game.click("Next round", "Roll the die", *["Turn the hourglass", *GIVE_UP] * 8)
    game.click("Final count")
    game.watch()
    yield "tie"
    game.click("Play it off", "Roll the die", *["Turn the hourglass", *GIVE_UP] * 3, "Turn the hourglass")
    game.solve(9)
    game.click("Final count")
    game.watch()
    yield "winner"
    game.click("Home")


def rivals(game):
    screen = game.set_up_match(("Ema", 3), (4, 1), (3, 3), (5, 4))
    game.click(screen.rules.race.option(True))
    yield "set-up of an even race"
    game.click(screen.table.cards[0].deal)
    yield "step"
    game.click("Back")
    game.click(screen.rules.race.option(False), screen.rules.no_luck, "Start the match")
    yield "roll against rivals"
    game.click("Roll the die", "Go!")
    game.solve(24)
    game.watch()
    yield "round end"
    game.click("Next round")
    game.wait(29)
    first, second, third, _ = next(solutions(game.build.task))
    game.place(first)
    game.place(second)
    game.carry(third)
    yield "table"
    game.click("Pause", "Leave", "Keep it for later")
    yield "continue"


def at_once(game):
    seats = (Seat("", 3, device=KEYS), Seat("", 4), Seat("", 2, 3))
    game.app.start_match(TablePlan(seats, Rules(rounds=3), DECK))
    game.click("Roll the die")
    game.wait(20)
    game.carry(next(solutions(game.build.task))[0])
    yield "two at once"
    game.click("Pause")
    yield "two paused"
    game.click("Leave", "End it")


def four_at_once(game, names=("",) * 4, levels=(4,) * 4, rules=None, roll=True, cards=DECK):
    """Moves `by_key` then go to the station of `game.device`, as that device's own would."""
    plug_in(game), plug_in(game)
    looks = ("lion", "teal"), ("rabbit", "pink"), ("fox", "blue"), ("frog", "orange")
    seats = [
        Seat(name, level, device=device, face=face, colour=colour)
        for name, level, device, (face, colour) in zip(names, levels, FOUR, looks, strict=True)
    ]
    game.start_match(seats, rules or Rules(180), cards)
    game.by_key = lambda intent: game.nav.obey(game.device, intent)
    game.settle()
    if roll:
        game.click("Roll the die")
        game.wait(2)


def head_start(game):
    for name, points in (("Kuba", 20), ("Dad", 170)):
        add_attempts(game.store, name, game.clock.day, points)
    seats = [game.store.players.enrolled(seat) for seat in (Seat("Dad", 1), Seat("Kuba", 1, device=KEYS))]
    game.start_match(seats, Rules(180, 3), EVEN_RACE)
    game.settle()
    game.click("Roll the die")
    game.wait(3)
    yield "head start"


def even_race(game):
    for name, points in (("Ema", 48), ("Kuba", 20), ("Dad", 170)):
        add_attempts(game.store, name, game.clock.day, points)
    screen = game.set_up_match(("Dad", 0), ("Ema", 0), ("Kuba", 0), (3, 0), rounds=3)
    game.click(screen.rules.race.option(True), "Start the match")
    yield "even roll"
    game.click("Roll the die")
    while game.match.in_round:
        game.click("Turn the hourglass", *GIVE_UP)
    game.click("Levels")
    yield "levels"
    game.click("Done", "Leave", "End it")


def rewards(game):
    game.store.database.write(keepsakes.awarded("Robin", "a match", [Gem.RUBY] * 3))
    add_attempts(game.store, "Robin", game.clock.day, 70)
    game.store.settings.set("player", "Robin")
    game.nav.home()
    yield "reward waiting"
    game.click(reward_words("Robin", 1)[0])
    yield "new rank"
    game.click("Hooray!")
    yield "new look"
    game.click("Not now")
    game.store.players.remove("Robin")


def together(game):
    open_to_phones(game)
    game.wait(30)
    yield "empty lobby"
    game.click("More rules")
    yield "lobby rules"
    game.click("Done", "Like the box")
    game.seat(3, 3)
    guests = seat_guests(game, "Ema", "Kuba", "Dad")
    yield "lobby"
    game.click("Start the match")
    yield "room roll"
    start_round(guests)
    game.wait(24)
    guests[0].solve()
    for guest, count in zip(guests[1:], (1, 2), strict=True):
        for keys in guest.solution()[:count]:
            guest.act("place", **keys)
    game.wait(0.1)
    yield "room"
    game.click("Pause")
    yield "room paused"
    game.click("Go on")
    for guest in guests[1:]:
        guest.solve()
    guests[0].act("ready")
    yield "room waiting"
    game.click("Leave", "End it")


def solo(game):
    add_history(game.store, "Ema", game.clock.day, 150)
    game.store.settings.set("player", "Ema")
    game.click("Race the clock")
    yield "solo"
    game.click("Change player")
    yield "who are you"
    game.click("Back")
    game.click(words.tasks(20))
    game.solve(12)
    for step in range(4):
        game.click("Hint")
        game.finish_work()
        yield f"hint {step}"
    game.click("Pause", "Leave", "End it", "Race the clock", words.length_name(Form.MOST, 5))
    game.solve(12)
    game.wait(302)
    yield "a miss"
    game.click("Go on")
    yield "run over"
    game.click("Home", "Task of the day", "Play today’s task")
    yield "practice"
    game.solve(30)
    yield "solved"
    game.click("Done")
    yield "daily"
    game.click("Back", "Figures")
    yield "shelf"
    game.click("Back", "Practice")
    game.finish_work()
    game.page.grid.setCurrentRow(16)
    yield "gallery"
    game.click("Play the code")
    yield "bad code"
    game.click("Print")
    yield "print"
    game.click("Back", "Back", "Progress")
    yield "progress"
    game.click("Times")
    yield "times"
    game.click("Back", "Export as CSV")
    yield "export"
    game.click("Back", "Remove a player")
    yield "remove a player"
    game.click("Back", "Learn to play")
    for step in range(5):
        yield f"tutorial {step}"
        game.click("Skip this step")
    yield "race ahead"
    game.click("Turn the hourglass")
    game.wait(9)
    yield "first race"
    game.solve()
    yield "ready"
    game.click("Home")


def workshop(game):
    game.click("Workshop")
    game.page.grid.show_space(Area.parse("#.#.#").raised(1))
    game.finish_work()
    yield "nothing fits"
    game.click("Figure")
    yield "a figure in the workshop"
    game.click("Area")
    game.page.grid.show_space(STAIRS.space)
    game.finish_work()
    for row in (0, 4, 9):
        game.page.choices.selectRow(row)
        game.click("Add to card")
    game.finish_work()
    yield "workshop"
    game.click("Save card", "My cards")
    game.finish_work()
    yield "own cards"
