"""The page tells the truth. Each notice is reached through its real cause, and goes when that does."""

import signal

import pytest
from playwright.sync_api import expect

from tests.guests import Guest, hosting
from tests.page.phone import link
from ubongo_desktop.network.reveal import Reveal


def shows(phone, *texts):
    for text in texts:
        phone.sees(text)
    assert phone.faults_of_layout() == []


def building(phone, hosted, *others):
    """The phone is Ema's, at seat 0."""
    phone.join(hosted.port, hosted.code, "Ema")
    guests = [hosted.join(name) for name in others]
    hosted.start()
    phone.press("Roll the die")
    phone.sees("Get ready…")
    hosted.wait(3)
    phone.waits_for_table()
    return guests


def choose(phone, entry):
    """From the menu, and says yes to the question."""
    for name in ("Menu", entry, entry):
        phone.press(name)


def test_a_level_is_picked_in_the_lobby_and_the_page_says_why_a_seat_is_gone(open_phone, open_table):
    phone, hosted = open_phone(), open_table(seats=2)
    phone.page.goto(link(hosted.port, "OLD1"))
    shows(phone, "That is not the code.")
    phone.page.get_by_label("The code").fill(hosted.code)
    phone.sees_no("That is not the code.")
    phone.page.get_by_label("Name").fill("Ema")
    phone.press("Join")
    phone.press("Level 1")
    phone.page.get_by_role("radio", name="3").check()
    phone.press("Done")
    phone.press("Ready")
    shows(phone, "Level 3", "Waiting for the computer to start…")
    phone.press("Not yet")
    expect(phone.button("Ready")).to_be_visible()

    with phone.page.expect_response("**/act"):
        phone.lock()
    hosted.lose(0, seconds=68)
    guests = hosted.join("Táta"), hosted.join("Kuba")
    phone.unlock()
    shows(phone, "your seat was freed", "All the seats are taken.")
    guests[1].act("leave")
    phone.sees_no("All the seats are taken.")
    phone.press("Join")
    phone.sees("Who is playing?")
    hosted.do(hosted.room.remove, 1)
    shows(phone, "You have no seat at this table any more.")


def test_the_others_see_who_is_away_or_has_left_and_can_go_on(open_phone, open_table):
    phone, hosted = open_phone(), open_table(hourglass=600)
    dad, kuba = building(phone, hosted, "Táta", "Kuba")
    hosted.lose(1)
    kuba.act("leave")
    shows(phone, "Away", "Left")
    choose(phone, "Give up this turn")
    shows(phone, "Go on without Táta", "or wait 60 seconds")
    hosted.lose(1, seconds=30)
    phone.sees("or wait 30 seconds")
    dad.look()
    phone.sees_no("Go on without")
    phone.sees_no("Away")
    dad.act("give_up", round=1)
    phone.press("Ready")
    hosted.lose(1)
    phone.page.get_by_role("button", name="Go on without Táta").tap()
    phone.waits_for_table()

    phone.context.set_offline(True)
    choose(phone, "Leave")
    shows(phone, "It does not know yet that you are leaving.")
    phone.context.set_offline(False)
    shows(phone, "Which one are you?")
    phone.sees_no("You have no seat")
    assert dad.look()["seats"][0]["left"]


@pytest.mark.whole
def test_a_late_solve_is_explained_and_gems_wait_for_the_big_screen(open_phone, open_table):
    phone, hosted = open_phone(), open_table(hourglass=600)
    hosted.room.has_screen = True
    [dad] = building(phone, hosted, "Táta")
    dad.act("give_up", round=1)
    choose(phone, "Give up this turn")
    phone.sees("Second chance")
    dad.act("ready")
    phone.press("Ready")
    phone.waits_for_table()
    phone.context.set_offline(True)
    phone.solve()
    shows(phone, "Every piece fits, but the computer does not know yet.")
    expect(phone.page.locator(".cheer")).to_be_hidden()
    hosted.wait(5)
    dad.solve()
    hosted.wait(600)
    phone.context.set_offline(False)
    shows(phone, "Round 1 of 3 · Second chance", "Your solve in round 1 reached the computer too late.")
    assert phone.page.locator(".gem, .miss:visible").count() == 0
    hosted.do(hosted.room.reveal, Reveal.GEMS)
    expect(phone.page.locator(".gem")).to_have_count(2)
    dad.act("ready")
    phone.press("Next round")
    phone.sees("Round 2 of 3")


def test_a_table_that_is_ended_says_so_and_leads_to_the_next(open_phone, open_table):
    phone, hosted = open_phone(), open_table(hourglass=600)
    building(phone, hosted, "Táta")
    hosted.do(hosted.room.runner.end)
    hosted.stop_serving()
    shows(phone, "The game was ended at the computer.", "Join a new table")
    phone.sees_no("Keep building!")
    later = open_table(port=hosted.port)
    shows(phone, "The code on the computer’s screen", "The computer has a new table")
    phone.page.get_by_label("The code").fill(later.code)
    phone.press("Join")
    phone.sees("Who is playing?")


@pytest.mark.whole
def test_a_table_that_is_put_aside_says_so_and_is_found_again(open_phone):
    phone = open_phone()
    with hosting("--hourglass", 600, "--port", 0) as (host, port, code):
        phone.join(port, code, "Ema")
        Guest(port).join(code, "Táta").act("ready")
        phone.press("Ready")
        phone.press("Roll the die")
        phone.waits_for_table()
        host.send_signal(signal.SIGINT)
        host.wait(30)
    shows(phone, "The match is saved for later", "Leave")
    with hosting("--resume"):
        phone.press("Ready")
        shows(phone, "Go on without Táta")


def test_the_notice_at_start_up_is_in_the_phones_language(open_phone, open_table):
    phone = open_phone(locale="cs-CZ")
    phone.page.route("**/data.json", lambda route: route.abort(), times=1)
    phone.page.goto(link(open_table().port))
    shows(phone, "Jsi na stejné Wi-Fi?")
    phone.page.get_by_role("button").tap()
    phone.sees("Jméno")


def test_a_missed_round_is_told_once(open_phone, open_table):
    phone, hosted = open_phone(), open_table()
    (dad,) = building(phone, hosted, "Táta")
    phone.lock()
    hosted.lose(0)
    dad.solve()
    hosted.do(hosted.room.go_on)
    phone.unlock()
    phone.sees("You missed 1 round.")
    phone.press("Next round")
    phone.sees("Waiting for Táta")
    dad.act("ready")
    dad.act("ready")
    phone.sees("Get ready…")
    hosted.wait(3)
    phone.waits_for_table()
    assert phone.page.locator(".shout").text_content() == ""
