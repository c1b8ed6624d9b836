"""Who has beaten whom, and the cards that beat a player."""

from datetime import date, timedelta

from tests.things import BLOCK, STAIRS, play_round
from ubongo_desktop.content import box
from ubongo_desktop.model.luck import Luck
from ubongo_desktop.model.play.attempt import Attempt, Outcome
from ubongo_desktop.model.play.match import Match, Rules, Seat
from ubongo_desktop.storage.records.attempts import AttemptRecord
from ubongo_desktop.storage.records.history import head_to_head
from ubongo_desktop.storage.records.misses import cards_that_beat
from ubongo_desktop.storage.records.results import Mode, match_ended

DAY = date(2026, 5, 9)
ZEBRA = Seat("", 1, 3)


def play(store, *seats, day=DAY):
    """They finish every round in the order of their seats."""
    match = Match(seats, Rules(rounds=3, luck=False), box.deck(), Luck(1))
    while match.winner is None:
        play_round(match, *range(10, 10 + len(seats)))
    for index, seat in enumerate(seats):
        if seat.player:
            store.database.write(match_ended(seat.name, match, index, "deck", day))


def test_the_tally_is_of_todays_matches_among_these_people_and_the_record_is_of_all(store):
    ema, kuba, mum = (store.players.enrolled(Seat(name, 1)) for name in ("Ema", "Kuba", "Mum"))
    play(store, kuba, ema, day=DAY - timedelta(1))
    play(store, ema, kuba)
    play(store, ema, ZEBRA, kuba)
    play(store, ZEBRA, kuba, ema)
    play(store, mum, ema, kuba)
    assert store.history.tally([kuba, ZEBRA, ema], DAY) == [0, 1, 2]
    assert store.history.tally([ema, mum], DAY) == [0, 0]
    matches = store.history.matches("Ema")
    assert [each.seat.name for each in matches[0].finishers] == ["Mum", "Ema", "Kuba"]
    against = [(seat.name, counts) for seat, counts in head_to_head("Ema", matches).items()]
    assert against == [("Kuba", [3, 2]), ("Mum", [0, 1]), ("", [1, 1])]
    store.players.remove("Mum")
    assert [each.seat.name for each in store.history.matches("Ema")[0].finishers] == ["Ema", "Kuba"]
    assert store.history.tally([ema, kuba], DAY) == [2, 0]


def test_a_card_that_beat_a_player_waits_until_it_is_solved_without_a_hint(store):
    def after(task, outcome, seconds=60.0, hinted=False):
        attempt = Attempt(task, outcome, seconds, hinted=hinted)
        store.database.write(store.attempts.stored(AttemptRecord("Ema", attempt, "deck", 2, Mode.SOLO, DAY)))
        return [card.tasks[0] for card in cards_that_beat(store.database, "Ema")]

    assert after(BLOCK, Outcome.RAN_OUT, 3.0) == after(BLOCK, Outcome.LEFT) == []
    assert after(BLOCK, Outcome.RAN_OUT) == [BLOCK]
    assert after(STAIRS, Outcome.SHOWN) == after(BLOCK, Outcome.SOLVED, hinted=True) == [STAIRS, BLOCK]
    assert after(STAIRS, Outcome.SOLVED) == [BLOCK]
    assert after(STAIRS, Outcome.GAVE_UP, 2.0) == [STAIRS, BLOCK]
    assert cards_that_beat(store.database, "Kuba") == []
