"""Nothing is lost: not to a reload, a locked screen, bad Wi-Fi, a second tab or a killed host."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.guests import Guest, hosting
from tests.page.phone import UPRIGHT, link
from ubongo_desktop.model.play.commands import HOST, GoOnWithout, Pause, Resume


def as_placed(view):
    return {each["piece"]: frozenset(map(tuple, each["cubes"])) for each in view["placed"]}


def seat_of(phone, port):
    """The phone's own seat, to see what the host has."""
    guest = Guest(port)
    guest.token = phone.page.evaluate('JSON.parse(localStorage["ubongo.token"])')
    return guest


def arrived(phone):
    phone.until('JSON.parse(localStorage["ubongo.letters"]).length === 0')


@pytest.fixture
def hosted(open_table):
    return open_table(hourglass=600)


@pytest.fixture
def phone(open_phone, hosted):
    """Building, beside a guest who does nothing."""
    phone = open_phone()
    phone.join(hosted.port, hosted.code, "Ema", 2)
    hosted.dad = hosted.join("Táta")
    hosted.start()
    phone.press("Roll the die")
    phone.sees("Get ready…")
    hosted.wait(3)
    return phone


def test_a_reload_and_a_second_tab_get_the_seat_the_build_and_its_undo(phone, hosted):
    first, second, *_ = phone.solution()
    phone.place(first)
    phone.place(second)
    both = phone.placed
    phone.page.reload()
    phone.waits_for_table()
    assert phone.placed == both

    older = phone.page
    phone.new_tab().goto(link(hosted.port))
    expect(older.get_by_text("The game is open somewhere else")).to_be_visible()
    phone.waits_for_table()
    phone.press("Undo")
    arrived(phone)
    assert as_placed(seat_of(phone, hosted.port).look()) == phone.placed == {first.piece.name: first.cubes}
    older.get_by_role("button", name="Play here").tap()
    phone.sees("The game is open somewhere else")
    expect(older.get_by_role("button", name="Redo")).to_be_enabled()


def test_back_closes_the_menu_and_a_skipped_guest_is_asked_to_come_back(phone, hosted):
    phone.press("Menu")
    phone.page.go_back()
    expect(phone.page.locator("dialog")).to_be_hidden()
    expect(phone.page.locator(".viewport")).to_be_visible()
    hosted.do(hosted.room.runner.ask, HOST, GoOnWithout(0))
    phone.press("I am back")
    phone.waits_for_table()


def test_no_drop_waits_for_the_network_and_each_move_arrives_once(phone, hosted):
    first, second, *_ = phone.solution()
    host_has = seat_of(phone, hosted.port)
    phone.context.set_offline(True)
    phone.place(first)
    phone.place(second)
    phone.sees("No link to the computer. Keep building!")
    banner = phone.page.locator(".banner").bounding_box()
    for part in (".sand", ".maps", ".coach", ".viewport"):
        box = phone.page.locator(part).bounding_box()
        assert any(
            banner[start] >= box[start] + box[size] or box[start] >= banner[start] + banner[size]
            for start, size in (("x", "width"), ("y", "height"))
        ), part
    assert host_has.look()["placed"] == []
    phone.context.set_offline(False)
    arrived(phone)
    assert as_placed(host_has.look()) == phone.placed
    expect(phone.page.locator(".banner")).to_be_hidden()

    def lose_the_answer(route):
        host_has.send("POST", "/api/1/act", route.request.post_data_json)
        route.abort()

    phone.page.route("**/act?*", lose_the_answer, times=1)
    phone.press("Undo")
    arrived(phone)
    assert (host_has.look()["moves"], list(phone.placed)) == (3, [first.piece.name])


def test_d23_a_solve_counts_at_its_time_though_the_link_returns_after_the_sand(phone, hosted):
    solution = phone.solution()
    phone.context.set_offline(True)
    phone.put(*solution)
    solved_at = phone.page.evaluate(
        'JSON.parse(localStorage["ubongo.letters"]).find((each) => each.solves).seconds'
    )
    phone.sees("Your time is kept.")
    hosted.wait(500, silent=[0])
    hosted.dad.solve()
    hosted.wait(100, silent=[0])
    phone.context.set_offline(False)
    phone.sees("First to finish: Ema")
    assert hosted.room.runner.session.match.round.seconds[0] == solved_at < 100


def test_the_host_has_the_last_word_and_the_clock(phone, hosted):
    first, second, *_ = phone.solution()
    phone.page.route("**/act?*", lambda route: route.fulfill(status=409, json={"error": "no"}), times=1)
    phone.turn_for(first)
    phone.carry_to(first)
    arrived(phone)
    phone.until("handling.build.placed.length === 0")  # with the host's next view
    seat_of(phone, hosted.port).act("place", round=1, piece=first.piece.name, cubes=sorted(first.cubes))
    expect(phone.page.get_by_text("Drag the pieces onto")).to_be_hidden()
    assert phone.placed == {first.piece.name: first.cubes}

    # The phone slept: its poll is dead, and its clock stood still.
    phone.page.route("**/view?*after=*", lambda _: None)
    hosted.now += 400
    hosted.do(hosted.room._publish)
    phone.page.evaluate('document.dispatchEvent(new Event("visibilitychange"))')
    expect(phone.page.get_by_role("timer")).to_contain_text("3:")
    phone.place(second)


def test_waiting_for_a_host_whose_clock_stands_costs_only_the_time_to_the_last_move(phone, hosted):
    first, host_has = phone.solution()[0], seat_of(phone, hosted.port)
    phone.context.set_offline(True)
    phone.page.evaluate('dispatchEvent(new Event("online"))')  # which ends the poll that is still open
    phone.sees("No link to the computer.")
    hosted.do(hosted.room.runner.ask, HOST, Pause())
    later = "() => { const now = performance.now.bind(performance); performance.now = () => now() + 1e5; }"
    phone.page.evaluate(later)
    phone.place(first)
    moved_at = phone.page.evaluate('JSON.parse(localStorage["ubongo.letters"])[0].seconds')
    phone.page.evaluate(later)
    expect(phone.page.get_by_role("timer")).to_contain_text("6:")
    phone.context.set_offline(False)
    phone.sees("Paused")
    arrived(phone)
    assert 100 < host_has.look()["seconds"] == round(moved_at, 3) < 200


@pytest.mark.whole
def test_a_pause_keeps_the_moves_on_their_way_and_the_next_match_starts_clean(phone, hosted):
    first = phone.solution()[0]
    phone.context.set_offline(True)
    phone.place(first)
    hosted.do(hosted.room.runner.ask, HOST, Pause())
    phone.context.set_offline(False)
    phone.sees("Paused")
    hosted.do(hosted.room.runner.ask, HOST, Resume())
    arrived(phone)
    assert as_placed(seat_of(phone, hosted.port).look()) == {first.piece.name: first.cubes}

    hosted.do(hosted.room.back_to_lobby)
    phone.sees("Who is playing?")
    hosted.start()
    phone.press("Roll the die")
    phone.sees("Get ready…")
    hosted.wait(3)
    phone.waits_for_table()
    assert phone.placed == {} and phone.button("Undo").is_disabled()


@pytest.mark.whole
def test_wild_fingers_make_only_moves_that_the_host_accepts(phone, hosted):
    random, refused = Random(1), []
    phone.page.on("response", lambda answer: answer.ok or refused.append(answer.request.post_data))
    phone.waits_for_table()
    names = phone.task.names
    buttons = [
        phone.middle_of(f".thumb .{name}") for name in ("way", "way", "drop", "drop", "undo", "redo", "left")
    ]

    def anywhere():
        return random.uniform(0, UPRIGHT[0]), random.uniform(130, UPRIGHT[1])

    def on_card():
        return random.uniform(60, 300), random.uniform(230, 420)

    for _ in range(300):
        hosted.rested += 1  # or on a held clock it would all be too fast
        if len(phone.placed) == len(names) - 1:
            phone.page.keyboard.press(random.choice(("c", "Control+z")))
        match random.randrange(8):
            case 0 | 1:
                phone.drag(phone.top_of(random.choice(names)), on_card())
            case 2:
                phone.drag(anywhere(), anywhere())
            case 3:
                phone.tap(random.choice((anywhere, on_card))())
            case 4:
                phone.finger("Start", on_card(), anywhere())
                phone.finger("Move", on_card(), anywhere())
                phone.finger(random.choice(("End", "Cancel")))
            case _:
                phone.tap(random.choice(buttons))
    arrived(phone)
    view = seat_of(phone, hosted.port).look()
    assert (refused, as_placed(view)) == ([], phone.placed) and view["moves"] > 3


@pytest.mark.whole
def test_a_killed_host_is_missed_and_found_again_with_the_moves_made_meanwhile(open_phone):
    phone = open_phone()
    with hosting("--rounds", 3, "--hourglass", 600, "--port", 0) as (_, port, code):
        phone.join(port, code, "Ema", 2)
        dad = Guest(port).join(code, "Táta")
        dad.act("ready")
        phone.press("Ready")
        phone.press("Roll the die")
        first, second, *_ = phone.solution()
        phone.place(first)
        arrived(phone)
    phone.place(second)
    phone.sees("No link to the computer.")
    shown = phone.page.evaluate('JSON.parse(localStorage["ubongo.letters"]).at(-1).seconds')
    with hosting("--resume"):
        phone.sees("Your card is as you left it.")
        arrived(phone)
        assert seat_of(phone, port).look()["seconds"] >= round(shown, 3), "the sand does not run back"
        dad.act("ready")
        phone.press("Ready")
        phone.waits_for_table()
        arrived(phone)
        wanted = {each.piece.name: each.cubes for each in (first, second)}
        assert as_placed(seat_of(phone, port).look()) == phone.placed == wanted
        phone.solve()
        phone.sees("First to finish: Ema")
    phone.sees("Looking for the computer…")
    phone.page.evaluate("() => { const now = performance.now(); performance.now = () => now + 20_000; }")
    phone.sees("The computer does not answer")
