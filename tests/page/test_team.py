"""Two pages at a team's table."""

import pytest

from tests.page.phone import ON_ITS_SIDE, UPRIGHT, link
from ubongo_desktop.model.cards.games import TEAM
from ubongo_desktop.model.solver import search_for
from ubongo_desktop.model.solver.hints import advise
from ubongo_desktop.model.solver.search import bits
from ubongo_desktop.network.page_words import translations
from ubongo_desktop.table.team_words import GOAL


@pytest.mark.whole
def test_two_pages_share_a_build_and_the_later_of_two_pieces_in_one_place_is_in_hand_again(
    open_table, open_phone
):
    hosted, phones = open_table(seats=2, game=TEAM, hourglass=240), [open_phone(), open_phone()]
    for phone, name in zip(phones, ("Ema", "Kuba"), strict=True):
        phone.join(hosted.port, hosted.code, name, level=None)
        phone.press("Ready")
    hosted.start()
    phones[1].press("Turn the hourglass")
    phones[0].sees_no("Turn the hourglass")
    hosted.wait(2)
    session, (ema, kuba) = hosted.room.runner.session, phones
    task, owners = session.turn.build.task, session.owners
    for seat, phone in enumerate(phones):
        phone.waits_for_table()
        waiting = phone.look("return [...handling.table.scene.gliders.keys()].map((piece) => piece.name)")
        assert waiting == [piece.name for piece in owners if owners[piece] == seat]

    ema.tap(ema.spot([*min(task.room)[:2], 0]))
    kuba.page.locator(".marks .pin").wait_for()

    search = search_for(task)
    floor = [each for each in map(search.placement, bits(search.start.open)) if not each.bottom]
    first = next(each for each in floor if owners[each.piece] == 0)
    late = next(each for each in floor if owners[each.piece] == 1 and each.cubes & first.cubes)
    kuba.context.set_offline(True)
    kuba.page.evaluate("dispatchEvent(new Event('online'))")  # which drops the poll that waits
    kuba.put(late)
    ema.put(first)
    ema.page.locator(".marks .owner").wait_for()
    ema.until("table.marks.view.placed.length")
    kuba.context.set_offline(False)
    kuba.until(f"handling.hand?.piece.name === '{late.piece.name}'")
    assert kuba.placed == ema.placed == {first.piece.name: first.cubes}
    kuba.press("Put it back")
    ema.press("Undo")
    kuba.until("!handling.build.placed.length")

    for count, placement in enumerate(advise(task, ()).put_in, 1):
        phones[owners[placement.piece]].place(placement)
        for phone in phones:
            phone.until(f"handling.build.placed.length === {count}")
    ema.sees("1 card built")
    hosted.wait(310)
    for phone in phones:
        phone.sees("A new record for your team!")
        assert phone.page.locator(".built .build").count() == 1 and phone.faults_of_layout() == []


def test_a_team_of_four_sees_the_whole_first_screen_in_its_own_language(open_table, open_phone):
    hosted, phone = open_table(seats=4, game=TEAM), open_phone(locale="de")
    phone.page.goto(link(hosted.port, hosted.code))
    phone.page.get_by_role("textbox").fill("Ema")
    phone.page.locator("form .main").tap()
    phone.page.locator(".lobby").wait_for()
    for name in ("Anna", "Ben", "Christopher-Alexander"):
        hosted.join(name)
    hosted.start()
    phone.page.locator(".wait footer .main").wait_for()
    phone.sees(translations()["de"][GOAL.key])
    for size in (UPRIGHT, ON_ITS_SIDE):
        phone.resize(size)
        assert phone.faults_of_layout() == []
