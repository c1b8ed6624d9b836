"""The page as the buzzer of a player with real pieces (D20)."""

from dataclasses import replace

import pytest

from tests.page.phone import ON_ITS_SIDE


def begin(hosted, phone, **changes):
    phone.join(hosted.port, hosted.code, "Ema")
    phone.press("Menu")
    phone.press("Real pieces")
    phone.sees("Build with your own pieces")
    dad = hosted.join("Dad", 4)
    hosted.room.lobby.seats[0] = replace(hosted.room.lobby.seats[0], **changes)
    hosted.start()
    phone.press("Roll the die")
    phone.sees("Get ready")
    hosted.wait(11.3)
    return dad


def test_d20_the_task_shows_and_a_call_can_be_taken_back(open_phone, open_table):
    phone, hosted = open_phone(), open_table(hourglass=600)
    dad = begin(hosted, phone, level=4)
    phone.sees("2 layers")
    pictures = [each.bounding_box() for each in phone.page.locator(".task canvas").all()]
    assert len(pictures) == 5 and min(min(each["width"], each["height"]) for each in pictures) > 70
    phone.until('((video) => video.videoWidth && !video.paused)(document.querySelector("video"))')
    phone.press("Ubongo!")
    phone.button("Take it back").wait_for()
    assert dad.look()["finishers"] == [0]
    phone.press("Take it back")
    phone.resize(ON_ITS_SIDE)
    phone.button("Ubongo!").wait_for()
    assert dad.look()["finishers"] == []
    dad.solve()
    hosted.wait(5)
    phone.press("Ubongo!")
    phone.button("Take it back").wait_for()
    hosted.wait(3)
    phone.sees("Check the builds")
    assert phone.faults_of_layout() == [] and phone.page.locator("video").count() == 0
    for name in ("Take it back", "It was right"):
        phone.press(name)
    phone.sees("2nd")
    phone.press("All checked")
    phone.sees("First to finish: Dad")
    phone.sees("2nd")


@pytest.mark.whole
def test_d20_with_the_boxs_cards_only_the_die_shows(open_phone, open_table):
    phone, hosted = open_phone(), open_table(hourglass=600)
    dad = begin(hosted, phone, box_cards=True)
    phone.sees("Build this task on your card.")
    phone.page.get_by_role("img", name=f"The die shows {dad.look()['die']}.").wait_for()
    for name in ("Menu", "Give up this turn", "Give up this turn"):
        phone.press(name)
    phone.sees("The others are still building")
