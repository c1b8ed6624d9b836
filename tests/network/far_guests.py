"""Two guests in a namespace of their own, who pull their cable in mid-build. Prints the scores they saw."""

import json
import subprocess
import sys

import pytest

from tests.guests import Guest, start_round


def cable(state):
    subprocess.run(["ip", "link", "set", "wifi", state], check=True)


def play(address, port, code):
    ema, dad = guests = [Guest(int(port), address).join(code, name) for name in ("Ema", "Táta")]
    start_round(guests)
    first, second, _ = ema.solution()
    before = ema.act("place", **first, after=0)
    cable("down")
    with pytest.raises(OSError):
        ema.act("place", **second, after=1)
    cable("up")
    # While Ema is silent, Táta sees her go.
    dad.until(lambda view: view["seats"][0]["away"])
    assert ema.look()["placed"] == before["placed"] and ema.view["sand"] < before["sand"] - 5
    assert ema.attempt("place", **first, after=0)[0] == 409
    while ema.solve() and dad.solve()["phase"] != "over":
        start_round(guests)
    ema.look()
    print(json.dumps([seat["score"] for seat in dad.view["seats"]]))


if __name__ == "__main__":
    play(*sys.argv[1:])
