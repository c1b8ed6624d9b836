"""The mouse, a pad, real pieces and a page at one table, whose process is killed in mid-round."""

import json
import subprocess
import sys
from contextlib import contextmanager

from tests.page.phone import link
from tests.referee import judge


@contextmanager
def window(seed):
    """Gives a function that has the window do something. Leaving the block kills it."""
    command = [sys.executable, "-m", "tests.page.mixed_table", str(seed)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:

        def do(*words):
            print(json.dumps(words), file=process.stdin, flush=True)
            answer = process.stdout.readline()
            assert answer, f"the window died at {words}"
            return json.loads(answer)

        try:
            yield do
        finally:
            process.kill()
    assert process.returncode == -9


def test_the_referee_accepts_a_match_of_four_kinds_of_hands_through_a_kill(qapp, open_phone, whole):
    """`qapp` keeps the screen open, which would end with its last client."""
    phone, rounds = open_phone(), 9 if whole else 3
    with window(seed=0) as do:
        phone.page.goto(link(*do("set_up", rounds)))
        phone.page.get_by_role("textbox").fill("Ema")
        for name in ("Join", "Yes, that is me"):
            phone.press(name)
        phone.press("Ready")
        assert do("start") == ["mouse", "pad", "real", "finger"]
        do("click", "Roll the die")
        do("wait", 5)
        do("place_one_each")
        do("buzz")
        first, second, _ = phone.solution()
        phone.place(first)
        phone.until('JSON.parse(localStorage["ubongo.letters"]).length === 0')
        do("wait", 2)
        before = do("stations")
    assert [(build and len(build), called) for build, called in before] == [
        (1, False), (1, False), (None, True), (1, False),
    ]  # fmt: skip
    phone.place(second)
    phone.sees("No link to the computer.")

    with window(seed=99) as do:
        do("click", "Continue", "Go on")
        do("sees", "Waiting for Ema…")
        phone.press("Ready")
        phone.waits_for_table()
        phone.until('JSON.parse(localStorage["ubongo.letters"]).length === 0')
        assert do("stations")[:3] == before[:3]
        # The phone's clock is a real one, so its station may not show the second piece yet (D3).
        assert do("pieces_placed", 3) == 2
        for number in range(1, rounds + 1):
            if number > 1:
                do("click", "Next round")
                do("press_a")
                do("buzz")
                do("sees", "Waiting for Ema…")
                phone.press("Next round")
                do("sees", f"Round {number} of")
                do("click", "Roll the die") if do("rolls_here") else phone.press("Roll the die")
                do("sees_roll")
                do("wait", 5)
                do("buzz")
            do("solve_by_pad")
            phone.solve()
            phone.until('JSON.parse(localStorage["ubongo.letters"]).length === 0')
            do("wait", 1)
            do("solve_by_mouse")
            do("wait", 2)
            do("click", "All checked")
            do("wait", 4)
            phone.sees("First to finish: Babi")
        phone.sees("Look at the big screen!")
        do("buzz")
        do("wait", 6)
        played = do("report")
        winner = ["Máma", "Kuba", "Babi", "Ema"][played["winner"]]
        do("sees", f"{winner} wins!")
        phone.sees(f"{winner} wins!")
    judge(played, rounds=rounds)
    first, *later = (sorted(range(4), key=each["seconds"].__getitem__) for each in played["rounds"])
    assert first[:2] == [2, 1]
    assert later == [[2, 1, 3, 0]] * (rounds - 1)
