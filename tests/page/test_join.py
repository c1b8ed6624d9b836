"""The join screen gives each phone its own player and seat, and says what to do when it has none (D15)."""

import pytest
from playwright.sync_api import expect

from tests.guests import Guest
from tests.page.phone import link
from ubongo_desktop.model.cards.games import EVEN_RACE

NO_STORAGE = 'Object.defineProperty(window, "localStorage", { get() { throw new Error("blocked"); } })'


def shows(phone, *texts):
    for text in texts:
        phone.sees(text)
    assert phone.faults_of_layout() == []


def names(hosted):
    return [seat.name for seat in hosted.room.lobby.seats]


def give_name(phone, hosted, name):
    phone.page.goto(link(hosted.port, hosted.code))
    phone.page.get_by_label("Name").fill(name)
    phone.press("Join")


@pytest.mark.whole
def test_a_second_browser_is_asked_and_gets_the_seat_once_the_first_is_closed(open_phone, open_table):
    old, new, hosted = open_phone(), open_phone(), open_table()
    old.join(hosted.port, hosted.code, "Ema")
    give_name(new, hosted, "ema")
    shows(new, "Are you Ema?")
    new.press("Yes, that is me")
    shows(new, "If it is yours, close the game there.")
    old.page.goto("about:blank")
    new.sees("Who is playing?")
    assert names(hosted) == ["Ema"]


@pytest.mark.whole
def test_a_visitor_with_a_known_name_is_asked_only_at_the_first_table(open_phone, open_table):
    phone, hosted = open_phone(), open_table()
    hosted.do(hosted.store.players.remember, "Max", 1)
    give_name(phone, hosted, "Max")
    shows(phone, "Are you Max?")
    phone.press("No, I am somebody else")
    phone.sees("Who is playing?")
    hosted.join("Iva")
    hosted.start()
    hosted.stop_serving()
    later = open_table(port=hosted.port)
    give_name(phone, later, "Max")
    phone.sees("Who is playing?")
    assert names(later) == ["Max (2)"]


@pytest.mark.whole
def test_a_seat_outlasts_a_lost_answer_moves_to_a_new_phone_and_is_taken_back(open_phone, open_table):
    old, new, hosted = open_phone(), open_phone(), open_table(seats=4)
    old.page.add_init_script(NO_STORAGE)

    def lose_the_answer(route):
        Guest(hosted.port).send("POST", "/api/1/join", route.request.post_data_json)
        route.abort()

    hosted.join("Max")
    old.page.route("**/join", lose_the_answer, times=1)
    old.join(hosted.port, hosted.code, "Ema")
    old.page.reload()
    old.sees("Who is playing?")
    assert names(hosted) == ["Max", "Ema"]

    hosted.start()
    new.page.goto(link(hosted.port, hosted.code))
    shows(new, "The match has begun.", "Close the game there")
    old.lock()
    hosted.lose(1)
    for name in ("Ema", "Yes, that is me"):
        new.press(name)
    new.sees("Max rolls the die")
    old.unlock()
    shows(old, "Your seat has moved to another phone.", "Which one are you?")
    for name in ("Ema", "Yes, that is me"):
        old.press(name)
    old.sees("Max rolls the die")
    shows(new, "Your seat has moved to another phone.")
    new.sees_no("Which one are you?")


def test_whoever_comes_late_may_be_none_of_the_away_and_is_told_what_comes_next(open_phone, open_table):
    phone, hosted = open_phone(), open_table()
    hosted.room.has_screen = True
    hosted.join("Ema"), hosted.join("Max")
    hosted.start()
    hosted.lose(0)
    phone.page.goto(link(hosted.port, hosted.code))
    shows(phone, "The match has begun.", "Which one are you?")
    phone.sees_no("You can join")
    for name in ("None of these", "Back", "None of these"):
        phone.press(name)
    phone.sees_no("Which one are you?")
    hosted.do(hosted.room.runner.end)
    shows(phone, "The match is over.", "You can join when the next match is set up")
    hosted.stop_serving()
    shows(phone, "That table has closed.")
    phone.sees_no("You can join")


def test_the_form_stays_put_when_a_typed_code_shows_that_levels_do_not_count(open_phone, open_table):
    phone, hosted = open_phone(), open_table(game=EVEN_RACE)
    phone.page.goto(link(hosted.port))
    before = phone.middle_of("form .main")
    expect(phone.page.get_by_role("radio", name="2", exact=True)).to_be_hidden()
    with phone.page.expect_response("**/peek"):
        phone.page.get_by_label("The code").fill(hosted.code)
    phone.settle()
    expect(phone.page.get_by_role("radio", name="2", exact=True)).to_be_hidden()
    assert phone.middle_of("form .main") == before


def test_a_guest_cannot_pick_the_very_picture_that_another_has(open_phone, open_table):
    phone, hosted = open_phone(), open_table()
    hosted.join("Anna").act("look", face="lion", colour="teal")
    phone.join(hosted.port, hosted.code, "Ema")
    for name in ("Change your picture", "Colour 5"):
        phone.press(name)
    expect(phone.button("Picture 1")).to_be_disabled()
    for name in ("Colour 1", "Picture 1"):
        phone.press(name)
    expect(phone.button("Colour 5")).to_be_disabled()


def test_a_saved_match_finds_its_phone_again_after_another_table_was_open_meanwhile(open_phone, open_table):
    phone, hosted = open_phone(), open_table()
    phone.join(hosted.port, hosted.code, "Ema")
    hosted.join("Max")
    hosted.start()
    phone.page.goto(link(hosted.port))
    phone.sees("Ema, roll the die!")
    hosted.stop_serving()
    phone.sees("The match is saved for later")
    other = open_table(port=hosted.port)
    shows(phone, "The computer has a new table, with a new code.")
    other.stop_serving()
    hosted.serve_again()
    phone.sees("Ema, roll the die!")
