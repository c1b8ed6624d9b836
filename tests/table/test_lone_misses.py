"""The moment after an unsolved task, at each table of a lone player (D21)."""

import pytest

from tests.challenges import made_up_challenge
from tests.misses import crowded_build
from tests.things import BLOCK, STAIRS, drawn
from ubongo_desktop.content.journey_file import journey
from ubongo_desktop.model.journey.stops import StopKind
from ubongo_desktop.model.play.solo import Form, RunType
from ubongo_desktop.model.puzzle.build import Build, Place
from ubongo_desktop.model.puzzle.card import Card
from ubongo_desktop.station.feedback import Feedback
from ubongo_desktop.storage.records.misses import cards_that_beat
from ubongo_desktop.storage.saving.begun_stops import Visit
from ubongo_desktop.storage.saving.exercises import Exercise
from ubongo_desktop.table.alone.challenge_race import ChallengeRace
from ubongo_desktop.table.alone.lone_table import Exits
from ubongo_desktop.table.alone.practice import Practice
from ubongo_desktop.table.alone.solo_run import SoloRun, new_run
from ubongo_desktop.table.alone.stop import StopTable
from ubongo_desktop.table.picture import Guide


def exits(evening):
    return Exits(evening.exit("done"), evening.exit("leave"))


def stored(store):
    """All but the solutions that were seen."""
    tables = store.database.column("SELECT name FROM sqlite_master WHERE type = 'table'")
    return {
        table: store.database.read(f"SELECT * FROM {table}", (), lambda *row: row)
        for table in tables
        if table != "seen_solutions"
    }


def miss_in_a_run(evening):
    saved = new_run(evening.store, "Ema", RunType(Form.MOST, 5, 1, "deck"), evening.services.new_luck())
    evening.sit(SoloRun(evening.services, saved, exits(evening)))
    evening.click("Another card")
    assert evening.table.is_timed, "a card that is set aside does not stop the run"
    evening.build(2)
    evening.wait(303)


def miss_in_a_challenge(evening):
    challenge = made_up_challenge([20.0], "Granny")
    evening.store.players.remember("Ema", 1)
    evening.store.challenges.receive("Ema", challenge, evening.clock.today())
    evening.sit(ChallengeRace(evening.services, "Ema", challenge, exits(evening)))
    evening.build(2)
    evening.click("Give up this task")


def practise(evening, task):
    evening.sit(Practice(evening.services, "Ema", Exercise(Card.of("", 0, [task])), exits(evening)))


@pytest.mark.parametrize("miss", [miss_in_a_run, miss_in_a_challenge])
@pytest.mark.parametrize("shown", [False, True])
def test_finishing_a_missed_task_has_no_clock_and_changes_no_result(evening, miss, shown):
    miss(evening)
    built, before = evening.stations[0].built, stored(evening.store)
    assert len(built.right) == len(built.placements) == 2 and "one piece away" in evening.text
    assert ("The sand has run out." in evening.text) == (miss is miss_in_a_run)
    assert cards_that_beat(evening.store.database, "Ema")[0].tasks == (built.task,)
    assert evening.buttons == ["Go on", "Keep building", "Show me"] and not evening.table.is_busy
    evening.click("Show me" if shown else "Keep building")
    assert evening.stations[0].built.placements == built.placements
    evening.builder().used.add(Feedback.FOUND_WAY)
    evening.wait(400)
    if not shown:
        assert not evening.store.attempts.has_seen_solution("Ema", built.task, evening.clock.today()) or (
            miss is miss_in_a_challenge
        )
        evening.click("Hint")
        evening.build()
    assert evening.builder().build.solved and evening.exits == []
    evening.click("Go on")
    assert (evening.exits, stored(evening.store)) == (["done"], before)
    assert evening.store.attempts.has_seen_solution("Ema", built.task, evening.clock.today())
    assert miss is miss_in_a_challenge or not evening.table.run.another_way


def test_a_stop_against_the_sand_is_finished_late_for_two_stars(evening):
    stop = next(each for each in journey().stops if each.kind is StopKind.SAND and not each.start)
    visit, guide = Visit(Build(stop.task, terms=stop.terms)), Guide(journey().land_of(stop), stop)
    evening.sit(StopTable(evening.services, "Ema", guide, visit, "Stop", exits(evening)))
    evening.wait(stop.sand + 3)
    assert evening.stations[0].built.twin and "good one to begin with" in evening.text
    assert evening.buttons == ["Keep building", "Try it again", "Back to the map"]
    assert [card.tasks for card in cards_that_beat(evening.store.database, "Ema")] == [(stop.task,)]
    evening.click("Keep building")
    evening.solve(200)
    assert cards_that_beat(evening.store.database, "Ema") == []
    assert evening.store.travels("Ema").stars(stop) == 2


def test_checking_a_build_in_practice_shows_the_wrong_piece_which_is_a_hint(evening):
    practise(evening, STAIRS)
    evening.move(Place(wrong := drawn("blue4", ".###/.#..")))
    evening.from_the_pause("Check my build")
    assert evening.stations[0].built.wrong == wrong.piece
    assert evening.buttons == ["Leave", "Keep building", "Show me"]
    evening.click("Keep building")
    evening.solve()
    [record] = evening.store.attempts.latest("Ema", 9)
    assert (record.attempt.outcome.value, record.attempt.hinted) == ("solved", True)


def test_with_nothing_placed_show_me_shows_at_once(evening):
    practise(evening, BLOCK)
    evening.from_the_pause("Show me")
    assert evening.builder().was_shown


def test_a_card_that_is_too_large_says_so(evening):
    task, placements = crowded_build()
    practise(evening, task)
    for placement in placements:
        evening.move(Place(placement))
    evening.from_the_pause("Check my build")
    assert "too large to look through" in evening.text and not evening.stations[0].built.right
