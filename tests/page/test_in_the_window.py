"""A whole match in the real window, against two real pages that are played by touch."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial

import pytest

from tests.page.browser import chromium
from tests.page.phone import ON_ITS_SIDE, UPRIGHT, Phone
from tests.referee import judge
from ubongo_desktop.model.play.report import report


@pytest.fixture
def aside(game):
    """Runs a job on the browser's thread while the window goes on serving. `aside.stack` closes there."""

    with ThreadPoolExecutor(1) as thread:
        run = partial(game.beside, thread)
        run.stack = ExitStack()
        yield run
        run(run.stack.close)


@pytest.mark.whole
def test_the_referee_accepts_a_match_between_the_computer_and_two_phones(game, aside):
    rounds = 9
    setup = game.set_up_match(("Máma", 1), (1, 1), rounds=rounds)
    game.click(setup.rules.hourglass.option(180))
    game.seat(1, None)
    game.click("Add a phone")
    hosting = game.nav.activity.host.room.hosting
    browser = aside(aside.stack.enter_context, chromium())

    def come(size, name, level):
        phone = aside.stack.enter_context(closing(Phone(browser, size)))
        phone.join(hosting.port, hosting.code, name, level)
        assert phone.page.evaluate("isSecureContext") is False
        phone.press("Ready")
        phone.sees("Waiting for the computer to start" if name == "Kuba" else "Ema")
        return phone

    ema = aside(come, UPRIGHT, "Ema", 1)
    game.click(setup.rules.race.option(False))  # a newcomer has made it an even race
    kuba = aside(come, ON_ITS_SIDE, "Kuba", 1)
    phones = [ema, kuba]
    game.until(lambda: "Start the match" in [each.accessibleName() for each in game.buttons()])
    game.click("Start the match")
    match = game.match

    while match.winner is None:
        round = match.round
        if round.roller == 0:
            game.click("Roll the die")
        else:
            aside(phones[round.roller - 1].press, "Roll the die")
        aside(ema.sees, "Get ready…")
        game.wait(5)
        # Ema is always first, and the others take turns at solving, so the match needs no play-off.
        aside(ema.solve)
        aside(kuba.sees, "Ubongo!")
        game.wait(3)
        if round.number % 2:
            aside(kuba.solve)
            aside(kuba.sees, "First to finish: Ema")
        else:
            game.solve()
        game.wait(190)
        game.until(lambda round=round: not match.in_round)
        if match.winner is None:
            game.wait(15)
            game.click("Next round")
            for phone in phones:
                aside(phone.press, "Next round")
            game.until(lambda round=round: match.round is not round)

    played = report(match)
    judge(played, rounds=rounds)
    assert [[time is not None for time in each["seconds"]] for each in played["rounds"]] == [
        [number % 2 == 0, True, number % 2 == 1] for number in range(1, rounds + 1)
    ]
    for phone in phones:
        aside(phone.sees, f"{match.seats[match.winner].name} wins!")
        aside(phone.sees, f"{match.scores[1]} points")
