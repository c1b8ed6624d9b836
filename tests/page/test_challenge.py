"""A challenge's file, raced in a browser with the network off (D22)."""

import json
import re
from contextlib import ExitStack, closing
from random import Random

import pytest
from playwright.sync_api import expect

from tests.challenges import FOX, OWL, made_up_challenge, solved_in
from tests.page.browser import NAME
from tests.page.phone import COMPUTER, ON_ITS_SIDE, UPRIGHT, as_sent
from tests.page.racer import Racer
from tests.things import BLOCK, deck_tasks, figure_tasks, task
from ubongo_desktop.content.figures import figure_in
from ubongo_desktop.model.play.challenge import Challenge, Recording, Reply
from ubongo_desktop.model.puzzle.build import Build, Clear, Lift, Place, Redo, Undo
from ubongo_desktop.model.solver.hints import advise
from ubongo_desktop.network.challenge_page import challenge_html
from ubongo_desktop.network.page_words import translations
from ubongo_desktop.storage.files.challenge_file import challenge_json
from ubongo_desktop.storage.files.reply_text import read_replies, reply_text
from ubongo_desktop.storage.moves import moves_json

MARKUP = '<img src="x" onerror="throw 1">'
# Its masks need all 32 bits.
WHOLE_BOX = task("####/####/####/####", "red2,green3,blue4,red4,yellow4,blue5,green5,yellow5")
REPLY = """const { readChallenge } = await import("/challenge/recording.js");
const { replyText } = await import("/challenge/reply.js"), [sent, cards, racer, builds] = values;
const challenge = readChallenge(JSON.parse(sent), cards);
const turns = readChallenge({ builds }, cards).rounds.map((round, index) => (
    { moves: round.sent.moves, tenths: builds[index].tenths }));
return replyText(challenge, racer, turns)"""


def saved(folder, challenge):
    path = folder / "challenge.html"
    path.write_text(challenge_html(challenge), "utf-8")
    return path


@pytest.fixture
def open_racer(browser):
    with ExitStack() as stack:
        yield lambda *size, **options: stack.enter_context(closing(Racer(browser, *size, **options)))


@pytest.fixture(scope="module")
def invited(browser, tmp_path_factory):
    with closing(Racer(browser)) as racer:
        yield racer.open(saved(tmp_path_factory.mktemp("invited"), made_up_challenge()))


def clock(racer):
    minutes, seconds = racer.page.get_by_role("timer").inner_text().split(":")
    return 60 * int(minutes) + int(seconds)


def pieces_in(racer, number):
    expect(racer.page.get_by_role("img", name=f"Pieces in: {number} of 3")).to_be_visible()


def test_d22_a_race_shows_which_pieces_are_in_keeps_its_place_and_ends_in_a_reply(open_racer, tmp_path):
    challenge = made_up_challenge((3000.0, 900.0, 0.1), name=MARKUP)
    racer = open_racer().open(saved(tmp_path, challenge))
    racer.sees(f"{MARKUP[:17]}… challenges you!")
    for name, problem in (("\u200b\u3164", "Type a name first."), (MARKUP.upper(), "the sender’s name")):
        racer.page.get_by_role("textbox").fill(name)
        racer.press("Start")
        racer.sees(problem)
    racer.start("Babička 🦉")
    first, *rest = racer.solution()
    racer.place(first)
    pieces_in(racer, 0)
    racer.wait(2000)
    pieces_in(racer, 2)
    assert racer.page.locator(".build").count() == 0

    # Neither a locked screen nor a reload costs time or a move.
    racer.lock()
    racer.wait(5000)
    racer.unlock()
    racer.sees("Paused")
    racer.page.reload()
    racer.press("Go on")
    racer.waits_for_table()
    assert racer.placed == {first.piece.name: first.cubes} and 2000 <= clock(racer) < 2200
    racer.press("Undo")
    racer.press("Redo")
    racer.build(rest)
    racer.leaves_table()
    racer.sees("First to finish: Babička 🦉")
    racer.sees("3,000.0 s")
    assert racer.page.locator(".build:visible").count() == 2

    racer.press("Next round")
    solution = racer.solution()
    racer.wait(900)
    racer.sees("calls “Ubongo!”")
    racer.build(solution)
    racer.leaves_table()
    racer.press("Next round")
    racer.put(racer.solution()[0])
    racer.give_up()
    racer.sees("1 piece was right. You were on the right way.")
    racer.press("Keep building")
    racer.build(racer.solution()[1:])
    racer.press("Back")
    expect(racer.page.locator("footer button:visible")).to_have_text(["Keep building", "Final count"])
    racer.press("Final count")
    racer.sees(f"{MARKUP[:17]}… wins!")
    racer.sees("1 round won")
    racer.page.get_by_role("button", name=re.compile("Round 1.* 3,000.0 s")).tap()
    racer.wait(10)
    racer.sees("First to finish: Babička 🦉")
    racer.press("Back")
    message = racer.reply()
    (reply,) = read_replies(message, lambda _: challenge)
    assert (reply.name, reply.score) == ("Babička 🦉", (2, 1))
    assert [(len(each.moves), each.solved) for each in reply.builds] == [(5, True), (3, True), (1, False)]

    racer.page.reload()
    assert racer.reply() == message


@pytest.mark.whole
def test_d22_a_later_race_is_practice_and_nobodys_first_reply_is_lost(open_racer, tmp_path):
    challenge = made_up_challenge((900.0,))
    racer = open_racer().open(saved(tmp_path, challenge))

    def reply():
        (read,) = read_replies(racer.reply(), lambda _: challenge)
        racer.press("Back")
        return read.name, read.score

    def hand_over():
        racer.press("Menu")
        racer.press("Somebody else’s turn")
        expect(racer.page.get_by_role("textbox")).to_have_value("")

    racer.start("Kuba")
    racer.give_up()
    racer.press("Final count")
    racer.sees_no("Well built")
    racer.page.get_by_role("button", name="Race again").tap()
    racer.sees("Round 1 of 1 · Practice")
    racer.build(racer.solution())
    racer.leaves_table()
    racer.press("Final count")
    racer.sees("Only your first race counts")
    assert reply() == ("Kuba", (1, 0))
    hand_over()
    racer.start("Babička")
    racer.build(racer.solution())
    racer.leaves_table()
    racer.press("Final count")
    assert reply() == ("Babička", (0, 1))
    hand_over()
    racer.page.get_by_role("textbox").fill("kuba")
    racer.press("Start")
    assert reply() == ("Kuba", (1, 0))


@pytest.mark.whole
def test_a_copy_that_the_browser_saved_plays(invited, open_racer, tmp_path):
    invited.sees("Can you build faster?")
    copy = tmp_path / "copy.html"
    copy.write_text(invited.page.content(), "utf-8")
    racer = open_racer().open(copy)
    racer.start("Kuba")
    racer.give_up()
    racer.sees("Not solved")
    # The policy refuses the colours of the saved screen, which is replaced at once.
    racer.errors = [each for each in racer.errors if "inline style" not in each]


@pytest.mark.whole
def test_keys_alone_race_it_from_a_web_space_and_a_reload_keeps_it_where_nothing_can_be_stored(open_racer):
    challenge = made_up_challenge((900.0,))
    racer = open_racer(COMPUTER, touch=False, sharpness=0.25)
    page, keyboard = racer.page, racer.page.keyboard
    page.add_init_script('Object.defineProperty(window, "localStorage", { get() { throw new Error() } })')
    page.route(
        "**/*", lambda route: route.fulfill(body=challenge_html(challenge).encode(), content_type="text/html")
    )
    page.goto(f"http://{NAME}/~ema/race.html")

    def enter(control):
        expect(control).to_be_focused()
        keyboard.press("Enter")

    expect(page.get_by_role("textbox")).to_be_focused()
    keyboard.type("Kuba\n")
    expect(page.locator(".surface")).to_be_focused()
    keyboard.press("Shift+Tab")
    enter(racer.button("Start"))
    for placement in racer.solution():
        racer.place_by_keys(placement)
    racer.leaves_table()
    enter(racer.button("Final count"))
    page.reload()
    racer.sees("Kuba wins!")
    enter(racer.button("Send a reply"))
    enter(racer.button("Copy"))
    racer.sees("Copied")
    assert read_replies(page.get_by_role("textbox").input_value(), lambda _: challenge)[0].score == (0, 1)


@pytest.mark.whole
def test_with_the_file_open_twice_the_one_played_in_leads(open_racer, tmp_path):
    path = saved(tmp_path, made_up_challenge())
    racer = open_racer().open(path)
    racer.start("Kuba")
    first, older = racer.solution()[0], racer.page
    racer.press("Menu")
    racer.press("Pause")
    racer.new_tab()
    racer.open(path).press("Go on")
    racer.waits_for_table()
    racer.put(first)
    newer, racer.page = racer.page, older
    racer.press("Go on")
    racer.waits_for_table()
    assert racer.placed == {first.piece.name: first.cubes}
    expect(newer.get_by_text("Paused")).to_be_visible()


def test_level_times_are_a_tie_as_in_the_game(invited):
    view = invited.look(
        """const { Race } = await import("/challenge/race.js");
        const { viewOf } = await import("/challenge/views.js");
        const { readChallenge } = await import("/challenge/recording.js");
        const race = new Race(readChallenge(JSON.parse(values[0]), values[1]));
        race.turns = [{ ...race.challenge.rounds[0].sent, done: true }];
        const { headline, tiles } = viewOf(race, null).picture;
        return [headline, ...tiles.map((tile) => tile.points)]""",
        challenge_json(made_up_challenge()),
        [as_sent(made_up_challenge().builds[0].task)],
    )
    assert view == ["It’s a tie!", "0 rounds won", "0 rounds won"]


def test_the_landings_that_it_works_out_are_the_hosts(invited, sample):
    tasks = [WHOLE_BOX, *sample([card.task(face) for card, face in deck_tasks()], 40), *figure_tasks()[::40]]
    cards = [as_sent(each) for each in tasks]
    found = invited.look(
        """const { readChallenge } = await import("/challenge/recording.js"), cards = JSON.parse(values[0]);
        for (const card of cards) for (const piece of card.table.pieces) piece.landings = [];
        readChallenge({ builds: cards.map(() => ({ moves: [[0, "clear"]] })) }, cards);
        return JSON.stringify(cards)""",
        json.dumps(cards),
    )
    assert json.loads(found) == json.loads(json.dumps(cards))


def test_d21_the_pages_nearest_solution_keeps_as_many_pieces_as_the_hosts(invited, sample):
    random = Random(1)
    for each in [
        WHOLE_BOX,
        *sample([card.task(face) for card, face in deck_tasks()], 20),
        *figure_tasks()[::40],
    ]:
        build = Build(each)
        for piece in random.choices(each.pieces, k=12):
            shape, (x, y) = random.choice(piece.orientations), random.choice(sorted(each.area.squares))
            if fit := build.fit(piece, frozenset(cube.moved(x, y, 0) for cube in shape)):
                build.play(Place(fit), 0)
        found = invited.look(
            """const { Task } = await import("/puzzle/task.js");
            return (await import("/puzzle/solver.js")).nearestSolution(new Task(values[0]), values[1])""",
            json.loads(json.dumps(as_sent(each))),
            [{"piece": p.piece.name, "cubes": list(map(list, p.cubes))} for p in build.placements],
        )
        assert len(build.placements) - len(found["right"]) == len(advise(each, build.placements).take_out)
        cubes = [tuple(cube) for placed in found["right"] + found["rest"] for cube in placed["cubes"]]
        assert sorted(cubes) == sorted(each.room)


def wandering(solved, detours, random):
    """Puts pieces in and out in every way that there is, and then solves it, or not."""
    build, seconds = Build(solved.task), 0.0
    first = solved.moves[0].move
    moves = [first, Undo(), Redo(), Lift(first.placement.piece), Place(first.placement), Clear()] * detours
    for move in [*moves, *(timed.move for timed in solved.moves)][: random.choice([None, None, -1])]:
        seconds += random.choice([0, 0.1, 3.7, 14.2])
        build.play(move, seconds)
    return Recording.of(build, seconds + 5)


@pytest.mark.parametrize("detours", [0, 2, 30])
def test_the_game_reads_the_pages_reply_and_it_fits_one_message(invited, detours):
    random, name = Random(detours), "🦉" * 40
    sent = [Recording.of(solved_in(each, 30)) for each in [WHOLE_BOX, BLOCK, *[WHOLE_BOX] * 7]]
    challenge = Challenge("Ema", FOX, tuple(sent))
    builds = tuple(wandering(each, detours, random) for each in sent)
    text = invited.look(
        REPLY,
        challenge_json(challenge),
        [as_sent(each.task) for each in sent],
        {"name": name, **OWL._asdict()},
        json.loads(
            json.dumps(
                [{"moves": moves_json(each.moves), "tenths": round(10 * each.seconds)} for each in builds]
            )
        ),
    )
    (reply,) = read_replies(text, lambda _: challenge)
    assert [(each.seconds, each.solved) for each in reply.builds] == [
        (each.seconds, each.solved) for each in builds
    ]
    assert detours or text == reply_text(Reply(challenge, name, OWL, builds))
    opening = next(text for text in translations()["de"] if text.startswith("I took your challenge"))
    assert len(text) + 1 + max(len(words[opening]) for words in translations().values()) <= 2000


def test_a_preview_that_runs_no_script_says_who_sent_it_and_what_to_do(open_racer, tmp_path):
    racer = open_racer(java_script_enabled=False).open(saved(tmp_path, made_up_challenge()))
    racer.sees(re.compile("Ema.? challenges you!"))
    racer.sees("or in Chrome on Android")
    racer.sees_no("cut short")


def test_a_file_that_was_cut_short_says_so(open_racer, tmp_path):
    path = saved(tmp_path, made_up_challenge())
    path.write_bytes(path.read_bytes()[:-5000])
    racer = open_racer().open(path)
    racer.sees("This file was cut short")
    racer.sees_no("in a preview")


def tour(racer, say):
    """Goes through every screen."""
    racer.page.get_by_role("textbox").fill("Maximiliane-Friederike von Überall")
    yield "invitation"
    racer.press(say("Start"))
    racer.press(say("Start"))
    racer.sees("0:0")
    racer.wait(60)
    expect(racer.page.locator(".chips .solved")).to_be_visible()
    yield "table"
    racer.press(say("Menu"))
    yield "menu"
    racer.press(say("Pause"))
    yield "paused"
    for text in ("Go on", "Menu", "Give up this turn"):
        racer.press(say(text))
    racer.sees(say("Really give up?"))
    racer.press(say("Give up this turn"))
    yield "round"
    racer.press(say("Final count"))
    yield "count"
    racer.press(say("Send a reply"))
    yield "reply"


@pytest.mark.parametrize(
    "code",
    [pytest.param(code, marks=[pytest.mark.whole] * (code != "de")) for code in ["en", *translations()]],
)
def test_every_screen_is_in_the_readers_language_and_fits(open_racer, tmp_path, code):
    words, faults = translations().get(code, {}), {}
    racer = open_racer(locale=code.replace("_", "-"))
    racer.open(saved(tmp_path, made_up_challenge(name="W" * 200, level=4)))
    for name in tour(racer, lambda text: words.get(text, text)):
        for size in (ON_ITS_SIDE, UPRIGHT):
            racer.resize(size)
            faults[name, size] = racer.faults_of_layout() + racer.broken_words()
    assert {where: found for where, found in faults.items() if found} == {}


@pytest.mark.whole
def test_a_figure_is_raced_by_touch_and_its_reply_is_read(open_racer, tmp_path):
    dog = next(each for each in figure_tasks() if figure_in(each.space).id == "dog")
    challenge = Challenge("Ema", FOX, (Recording.of(solved_in(dog, 3000.0)),))
    racer = open_racer().open(saved(tmp_path, challenge))
    racer.start("Granny")
    for placement in advise(dog, ()).put_in:
        racer.place(placement)
    racer.leaves_table()
    racer.press("Final count")
    (reply,) = read_replies(racer.reply(), lambda _: challenge)
    assert (reply.builds[0].task, reply.builds[0].solved) == (dog, True)
