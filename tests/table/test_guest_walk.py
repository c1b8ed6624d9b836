"""Seeded matches in which guests take whatever their pages offer, go silent and return."""

from collections import Counter
from dataclasses import replace
from random import Random

from tests.table.guest_table import GuestTable, words_of
from ubongo_desktop.model.cards.games import DECK, EVEN_RACE
from ubongo_desktop.model.play.commands import HOST, Pause, Resume
from ubongo_desktop.model.play.match import Seat
from ubongo_desktop.model.play.state import Phase
from ubongo_desktop.network.files import served_words
from ubongo_desktop.network.reveal import Reveal

NAMES = ("Ema", "Dad", "Kuba")
PAGE_ACTIONS = ("try", "solution", "finish", "other", "join_anew")
# The page fills these in from a sheet, or plays them on its build.
NEED_MORE = ("look", "level", "clear")


def set_up(store, random):
    names = NAMES[: random.choice((2, 3))]
    game = random.choice((DECK, DECK, EVEN_RACE))
    table = GuestTable(store, *names, game=game, luck=random.random() < 0.3, has_screen=random.random() < 0.5)
    for _ in range(4):
        seat = random.randrange(len(names))
        table.take(
            seat, random.choice([each for each in offered(table.picture(seat)) if each["id"] != "leave"])
        )
    if random.random() < 0.3:
        table.room.lobby.seats.append(Seat("", 1, 1))
    table.start(str(random.random()))
    table.match.seats = tuple(replace(seat, hints=seat.is_person) for seat in table.match.seats)
    table.room.changed()
    return table


def offered(picture):
    actions = [
        *picture["actions"],
        *picture["menu"],
        *(a for tile in picture["tiles"] for a in tile["actions"]),
    ]
    return [each for each in actions if each["id"] not in (*PAGE_ACTIONS, *NEED_MORE)]


def step(table, random, seat):
    """Returns the action that was taken, if any. One that is refused raises."""
    picture, dice = table.picture(seat), random.random()
    actions = [each for each in offered(picture) if each["id"] != "leave" or random.random() < 0.005]
    if dice < 0.02:
        table.silent ^= {seat}
        table.wait(9)
    elif dice < (0.2 if table.state.paused else 0.03):
        table.runner.ask(HOST, Resume() if table.state.paused else Pause())
    elif dice < 0.1:
        table.room.reveal(random.choice(list(Reveal)))
    elif dice < 0.25 or seat in table.silent:
        table.wait(random.choice((1.5, 1.5, 4, 30)))
    elif picture["screen"] == "play" and dice < 0.6:
        table.solve(seat)
    elif actions:
        action = random.choice(actions)
        if action["id"] == "call" and table.state.phase is Phase.BUILDING:
            table.wait(1)  # D20: a press as the card turns up is a bounce
        if action in offered(table.picture(seat)):
            before = table.view(seat)["version"]
            table.take(seat, action)
            assert action["id"] in ("leave", "hint") or table.view(seat)["version"] > before, action
            return action["id"]
    return None


def check(table, seat):
    """Holds the seat's words against the session."""
    view, state, match = table.view(seat), table.state, table.match
    picture, names = view["picture"], [each["name"] for each in view["seats"]]
    said = " ".join(words_of(picture))
    ids = [action["id"] for action in picture["actions"]]
    assert said and sum(action["main"] for action in picture["actions"]) <= 1
    if picture["screen"] == "play":
        assert state.sees_card(seat) and view["task"]
    if seat in state.awaited and not (view["held_back"] and view["round"] >= view["rounds"]):
        assert "ready" in ids or "checked" in ids
    if "Nobody" in said:
        # A rival's turn is played ahead, so only a person's solve has surely happened.
        assert not view["finishers"] and not set(match.round.finishers) & set(state.people)
    if "First to finish" in said and not match.in_round:
        assert f"First to finish: {names[match.round.finishers[0]]}" in said
    if "still building" in said:
        assert match.in_round and any(each["stage"] == "building" for each in view["seats"])
    if " leads by " in said:
        most, second = sorted(match.scores, reverse=True)[:2]
        assert f"{names[match.scores.index(most)]} leads by {most - second} point" in said
    if "A tie" in said or " wins!" in said:
        assert not view["held_back"] and (match.tied or f"{names[match.winner]} wins!" in said)
    assert ("Paused" in said) <= state.paused and "Waiting for …" not in said
    assert ("finish" in ids or "solution" in ids) <= bool(view["solution"])
    assert bool(view["miss"]) <= (not match.in_round and seat not in match.round.finishers)
    for tile in picture["tiles"]:
        index = tile["seat"]
        if tile["points"]:
            hidden = sum(gem.value for gem in match.round.gems.get(index, ())) * (view["held_back"] == "gems")
            assert int(tile["points"].split()[0]) == match.scores[index] - hidden
        if picture["screen"] in ("play", "round"):
            assert tile["note"] or view["seats"][index]["build"], "a blank tile"
    return picture["screen"]


def test_every_offered_action_is_accepted_and_the_words_agree_with_the_session(store, whole):
    seen, keys = Counter(), set()
    for seed in range(600) if whole else range(50, 62):  # ties are rare, and seed 61 has one
        random = Random(seed)
        table = set_up(store, random)
        for _ in range(400):
            lobby = table.room.lobby
            seats = [lobby.seat_of(guest) for guest in lobby.guests if not guest.left]
            seen.update(check(table, seat) for seat in seats)
            if not seats or (table.state.phase is Phase.OVER and not table.view(seats[0])["held_back"]):
                break
            seen[step(table, random, random.choice(seats))] += 1
        keys |= table.keys
    screens = {"roll", "wait", "play", "buzzer", "round", "final", "notice"}
    assert screens | {"ready", "call", "take_back", "checked", "give_up", "hint", "go_on"} <= set(seen)
    assert {"A tie between {names}!", "Second chance", "Check the builds", "Paused"} <= keys
    assert keys <= set(served_words()["cs"]), "the page is sent a translation of every phrase"
