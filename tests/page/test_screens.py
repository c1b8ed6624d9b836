"""What a guest sees away from the table."""

import json
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.guests import Guest
from tests.page.phone import COMPUTER, ON_ITS_SIDE, TABLET, UPRIGHT, link
from ubongo_desktop.model.cards.games import EVEN_RACE
from ubongo_desktop.model.play.commands import HOST, GoOnWithout, Pause, Ready, Resume
from ubongo_desktop.model.play.match import Seat
from ubongo_desktop.network.page_words import translations
from ubongo_desktop.network.view_data import picture_data
from ubongo_desktop.table.guest_picture import GuestPicture
from ubongo_desktop.table.phrases import SeatName, duration, phrase, phrase_n, sentences

FAMILY = "👨‍👩‍👧"
MARKUP = "<b>{n}</b> & a very long name indeed"


def tour(phone, hosted, say=lambda text: text):
    """Every screen of a match of four, by its name. `say` translates a button's."""

    def press(name):
        phone.press(say(name))

    def at(selector):
        expect(phone.page.locator(selector)).to_be_visible()

    def others(act, **keys):
        for guest in guests:
            guest.act(act, **keys)

    def host(command):
        hosted.do(hosted.room.runner.ask, HOST, command)

    phone.page.goto(link(hosted.port))
    at(".join")
    yield "join"
    phone.page.get_by_role("textbox").first.fill(hosted.code.lower())
    phone.page.get_by_role("textbox").last.fill("Ema")
    press("Join")
    at(".lobby")
    guests = [hosted.join(name, 3) for name in (MARKUP, "Táta", "Kuba")]
    phone.sees("Kuba")
    phone.sees(MARKUP)
    yield "lobby"
    press("Change your picture")
    yield "pictures"
    press("Done")
    press("Try the controls")
    at(".play")
    yield "first try"
    hosted.start()
    at(".roll")
    yield "roll"
    press("Roll the die")
    phone.sees(say("Get ready…"))
    hosted.wait(3)
    at(".play")
    yield "table"
    press("Menu")
    yield "menu"
    press("Controls")
    yield "controls"
    host(Pause())
    at(".wait")
    assert phone.page.locator(".viewport").count() == 0, "D16: a pause hides the card"
    yield "paused"
    host(Resume())
    others("give_up", round=1)
    at(".play")
    press("Menu")
    press("Give up this turn")
    yield "giving up"
    press("Give up this turn")
    at(".wait")
    yield "second chance"
    others("ready")
    press("Ready")
    at(".play")
    hosted.wait(5)
    for guest in guests:
        guest.solve()
    at(".chips li:last-child.solved")
    yield "calls"
    hosted.wait(600)
    at("main.round footer .main")
    yield "round end"
    press("Keep building")
    yield "finishing"
    press("Show me")
    yield "solution"
    host(GoOnWithout(0))
    at(".notice")
    yield "went on"
    for round in (2, 3):
        others("ready")
        others("ready")
        hosted.wait(2)
        guests[0].solve()
        for guest in guests[1:]:
            guest.act("give_up", round=round)
    press("Final count")
    at(".final")
    yield "winner"


def test_every_screen_fits_and_names_stay_text(open_phone, open_table, whole):
    phone, faults = open_phone(), {}
    for name in tour(phone, open_table(seats=4, hourglass=600)):
        for size in [(640, 300), (360, 540), *[UPRIGHT, ON_ITS_SIDE, TABLET, COMPUTER] * whole]:
            phone.resize(size)
            faults[name, size] = phone.faults_of_layout()
    assert {where: found for where, found in faults.items() if found} == {}
    phone.sees(f"{MARKUP[:17]}… wins!")


@pytest.mark.whole
@pytest.mark.parametrize("code", translations())
def test_every_screen_fits_in_each_language(open_phone, open_table, code):
    words, faults = translations()[code], {}
    phone = open_phone(locale=code.replace("_", "-"))
    for name in tour(phone, open_table(seats=4, hourglass=600), lambda text: words.get(text, text)):
        for size in (ON_ITS_SIDE, UPRIGHT):
            phone.resize(size)
            faults[name, size] = phone.faults_of_layout() + phone.broken_words()
    assert {where: found for where, found in faults.items() if found} == {}


def test_text_follows_the_browsers_size_and_the_table_still_fits_in_japanese(open_phone, open_table):
    phone, hosted, words = open_phone(locale="ja"), open_table(), translations()["ja"]
    phone.devtools.send("Page.enable")
    phone.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 24}})
    phone.page.goto(link(hosted.port, hosted.code))
    expect(phone.page.locator(".field").last).to_have_css("font-size", "24px")
    phone.page.get_by_role("textbox").fill("Ema")
    phone.press(words["Join"])
    phone.press(words["Try the controls"])
    # The last two are a phone and a computer at 200 % zoom, where a pixel is twice as large.
    for size in (UPRIGHT, ON_ITS_SIDE, (180, 320), (640, 400)):
        phone.resize(size)
        faults = [each for each in phone.faults_of_layout() if min(size) > 180 or "small" not in each]
        assert (faults, phone.broken_words()) == ([], []), size


def test_sound_asks_to_pass_the_silent_switch_and_starts_afresh_after_a_screen_lock(open_phone, open_table):
    phone = open_phone()
    phone.page.add_init_script(
        """navigator.audioSession = { type: "auto" };
        window.made = [];
        window.AudioContext = class extends AudioContext { constructor() { super(); made.push(this); } };"""
    )
    phone.page.goto(link(open_table().port))
    phone.press("Join")
    phone.lock()
    phone.unlock()
    phone.press("Join")
    phone.until('made.map((each) => each.state).join() === "closed,running"')
    assert phone.page.evaluate("navigator.audioSession.type") == "playback"


def test_it_speaks_the_phones_language_with_its_plurals(open_phone, open_table):
    phone = open_phone(locale="cs-CZ")
    phone.page.goto(link(open_table().port))
    phone.sees("Jméno")
    words = [
        *(phrase_n("{n} point", "{n} points", n) for n in (0, 1, 3, 5)),
        sentences(duration(5), phrase("Waiting for {names}…", names=(SeatName((), 0), SeatName((), 1)))),
    ]
    said = phone.look(
        'return (await import("/base/words.js")).translated(...values).map((each) => each.text)',
        [json.loads(bytes(picture_data(GuestPicture("wait", text=each)))) for each in words],
        [{"name": "Ema"}, {"name": FAMILY * 20 + " (2)"}],
    )
    assert said[:4] == ["0 bodů", "1 bod", "3 body", "5 bodů"]
    assert said[4].replace("\xa0", " ") == f"5,0 s Čekáme, až se připraví Ema a {FAMILY * 13}… (2)…"


def test_a_double_tap_on_ready_does_not_take_it_back(open_phone, open_table):
    phone, hosted = open_phone(hasty=True), open_table()
    phone.join(hosted.port, hosted.code, "Ema")
    # The second tap comes at the very moment at which the button is replaced.
    phone.page.evaluate(
        """new MutationObserver(() => {
            const last = document.querySelector("footer > :last-child");
            const { x, y, width, height } = last.getBoundingClientRect();
            window.hit ??= document.elementFromPoint(x + width / 2, y + height / 2).tagName;
        }).observe(document.querySelector("footer"), { childList: true })"""
    )
    phone.press("Ready")
    phone.sees("Not yet")
    assert phone.page.evaluate("hit") == "MAIN"
    phone.press("Not yet")
    expect(phone.button("Ready")).to_be_visible()


@pytest.mark.parametrize(("size", "text"), [(UPRIGHT, 24), ((320, 520), 16)])
def test_joining_fits_a_small_phone_and_large_text_in_german(open_phone, open_table, size, text):
    phone, hosted = open_phone(size, locale="de"), open_table()
    phone.devtools.send("Page.enable")
    phone.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": text}})
    phone.page.goto(link(hosted.port, hosted.code))
    phone.sees("Kleines Kind")
    assert phone.faults_of_layout() == []


@pytest.mark.whole
def test_joining_says_what_is_wrong_and_a_guest_picks_a_picture(open_phone, open_table):
    phone, hosted = open_phone(), open_table(seats=2)
    phone.page.goto(link(hosted.port))
    phone.press("Join")
    phone.sees("Type the code first.")
    phone.page.get_by_label("The code").fill("OLD")
    phone.press("Join")
    phone.sees("Type a name first.")
    phone.page.get_by_label("Name").fill("Ema")
    phone.press("Join")
    phone.sees("That is not the code.")
    phone.page.get_by_label("The code").fill(hosted.code)
    phone.press("Join")
    phone.press("Change your picture")
    for name in ("Picture 5", "Colour 8", "Done"):
        phone.press(name)
    expect(phone.page.locator(".own img")).to_have_attribute("src", "/faces/owl-calm.svg")
    assert hosted.room.lobby.seats[0].colour == "pink"


@pytest.mark.whole
def test_the_first_try_teaches_turning_and_leads_to_ready(open_phone, open_table):
    hosted = open_table()
    phone = open_phone().open_first_try(hosted)
    phone.sees("Drag a piece onto the light area.")
    phone.drag(phone.top_of("yellow4"), phone.spot((1, -1, 0)))
    phone.sees("swipe over its picture")
    phone.stroke(0, -40)
    phone.press("Undo")
    phone.solve()
    phone.sees("That is all there is to it.")
    phone.press("Ready")
    phone.sees("Waiting for the computer to start…")
    assert hosted.room.lobby.guests[0].ready


@pytest.mark.whole
def test_an_even_race_shows_who_gets_what_a_head_start_and_a_hint(open_phone, open_table):
    phone, hosted = open_phone(), open_table(game=EVEN_RACE, hourglass=600)
    phone.join(hosted.port, hosted.code, "Ema", None)
    seats = hosted.room.lobby.seats
    Guest(hosted.port).join(hosted.code, "Max")
    seats[:] = [replace(seats[0], hints=True), seats[1], Seat("", 1, 1)]
    hosted.start()
    hosted.room.runner.saved.match.round.head_starts[0] = 150
    hosted.do(hosted.room.changed)
    for text in ("Waits 150 seconds", "Tortoise", "Even race:"):
        phone.sees(text)
    phone.press("Roll the die")
    phone.sees("Get ready…")
    hosted.wait(3)
    phone.sees("this keeps the race even. Your card turns up in")
    hosted.wait(150)
    phone.waits_for_table()
    phone.press("Hint")
    phone.sees("see-through twin")
    name, rotation = phone.look("return handling.piece.name"), phone.rotation
    assert any(
        each.piece.name == name and each.piece.turned(rotation) == each.shape for each in phone.solution()
    )


@pytest.mark.whole
def test_a_tie_is_played_off_on_the_phone(open_phone, open_table):
    phone, hosted = open_phone(), open_table(seats=2)
    phone.join(hosted.port, hosted.code, "Ema")
    dad = hosted.join("Táta")
    hosted.start()
    kept = hosted.room.runner
    while kept.saved.match.round.number < 3 or not kept.session.view_for(0).round_is_over:
        for seat in (0, 1):
            hosted.do(kept.ask, seat, Ready())
        hosted.wait(100)
    dad.act("ready")
    phone.press("Play it off")
    phone.sees("Play-off")
    for seat in (0, 1):
        hosted.do(kept.ask, seat, Ready())
    phone.sees("Get ready…")
    hosted.wait(3)
    phone.waits_for_table()
    phone.solve()
    phone.sees("First to finish: Ema")
    hosted.wait(3)  # D8: a call on a slow link could still be faster
    phone.press("Final count")
    phone.sees("Ema wins!")
    phone.sees("The play-off decided it.")


def test_without_webgl_2_it_says_so_before_taking_a_seat(open_phone, open_table):
    phone = open_phone()
    phone.page.add_init_script(
        """const { getContext } = HTMLCanvasElement.prototype;
        HTMLCanvasElement.prototype.getContext = function (kind) {
            return kind === "webgl2" ? null : getContext.call(this, kind);
        }"""
    )
    hosted = open_table()
    phone.page.goto(link(hosted.port, hosted.code))
    phone.sees("The game needs WebGL 2.")
    assert phone.button("Join").count() == 0
