import json
import shutil
from datetime import timedelta
from pathlib import Path

import pytest

from tests.storage.family import DAY, opened, play_on, sql, turn_of
from tests.things import built
from ubongo_desktop.cli import main
from ubongo_desktop.content import box
from ubongo_desktop.model.cards.games import DECK, EVEN_RACE
from ubongo_desktop.model.errors import BadInput
from ubongo_desktop.model.luck import Luck
from ubongo_desktop.model.play.attempt import Attempt, Outcome
from ubongo_desktop.model.play.devices import KEYS, MOUSE, PADS
from ubongo_desktop.model.play.match import Match, Rules, Seat
from ubongo_desktop.model.play.session import Session
from ubongo_desktop.model.skill.hands import Hands
from ubongo_desktop.model.skill.ranks import RANK_POINTS, rank, towards_next_rank
from ubongo_desktop.model.skill.rating import Rating
from ubongo_desktop.model.skill.start import Start
from ubongo_desktop.storage.places import database_file
from ubongo_desktop.storage.records import attempts
from ubongo_desktop.storage.records.players import Player
from ubongo_desktop.storage.records.results import Mode
from ubongo_desktop.storage.rows import task_columns
from ubongo_desktop.storage.saving import saves


@pytest.fixture
def store():
    with opened(database_file()) as store:
        yield store


def attempt(store, index, seconds=23.0, outcome=Outcome.SOLVED, mode=Mode.SOLO, day=DAY, **more):
    task = box.ladder().tasks(5)[index]
    made = Attempt(task, outcome, seconds, tuple(built(task).moves), more.pop("hinted", False))
    store.database.write(
        store.attempts.stored(attempts.AttemptRecord("Ema", made, "deck", 2, mode, day, **more))
    )


def test_a_rating_follows_the_attempts_whenever_it_is_asked_for(store):
    assert store.ratings.of("Nobody") == Rating()
    expected = Rating()
    for index, task in enumerate(box.ladder().tasks(5)[:12]):
        attempt(store, index, day=DAY + timedelta(index // 4))
        expected = expected.rested(index in (4, 8)).after_solving(task, 23.0)
        if index in (1, 6):
            assert store.ratings.of("Ema") == expected
    assert store.ratings.of("Ema") == store.ratings.of("Ema") == expected
    assert expected.points == pytest.approx(200, rel=0.1)
    history = store.ratings.history("Ema")
    assert (len(history), history[DAY + timedelta(2)]) == (3, expected.points)
    assert not store.ratings.of("Ema", DAY + timedelta(300)).settled


def test_d18_only_timed_fresh_unaided_attempts_count(store):
    for index in range(4):
        attempt(store, index)
    skill = store.ratings.of("Ema").skill
    attempt(store, 0, 5.0)
    attempt(store, 4, 5.0, hinted=True)
    attempt(store, 5, 5.0, solution_seen=True)
    attempt(store, 6, 5.0, mode=Mode.PRACTICE)
    attempt(store, 7, 5.0, mode=Mode.DAILY)
    attempt(store, 6, 5.0)
    assert store.ratings.of("Ema").skill == skill
    attempt(store, 8, 90.0, Outcome.RAN_OUT, Mode.MATCH)
    assert store.ratings.of("Ema").skill < skill


def test_r15_a_card_set_aside_at_a_glance_costs_no_rating(store):
    for index in range(4):
        attempt(store, index)
    skill = store.ratings.of("Ema").skill
    attempt(store, 4, 2.0, Outcome.GAVE_UP, Mode.SOLO)
    assert store.ratings.of("Ema").skill == pytest.approx(skill, abs=0.001)
    attempt(store, 5, 2.0, Outcome.GAVE_UP, Mode.MATCH)
    assert store.ratings.of("Ema").skill < skill - 0.005


def test_a_rating_stays_with_a_renamed_player_and_goes_with_a_removed_one(store):
    for index in range(4):
        attempt(store, index)
    rating = store.ratings.of("Ema")
    store.players.rename("Ema", "Eva")
    assert store.ratings.of("Eva") == rating
    store.players.remove("Eva")
    store.players.remember("Eva", 1)
    assert store.ratings.of("Eva") == Rating()


def test_a_damaged_rating_is_worked_out_again(store):
    for index in range(4):
        attempt(store, index)
    rating = store.ratings.of("Ema")
    sql(store.database.path, "UPDATE ratings SET rating = replace(rating, '\"variance\":', '\"variance\":-')")
    assert store.ratings.of("Ema") == rating


def test_solves_from_format_1_give_a_first_rating_that_the_first_even_race_may_still_move():
    path = database_file()
    path.parent.mkdir(parents=True)
    shutil.copyfile(Path(__file__).with_name("format-1.sqlite3"), path)
    player, name = sql(path, "SELECT id, name FROM players")[0]
    sql(path, "DELETE FROM solves")
    for number, task in enumerate(box.ladder().tasks(5)[:40], 1000):
        sql(path, "INSERT INTO tasks VALUES (?, ?, ?, ?)", number, *task_columns(task))
        solve = "INSERT INTO solves VALUES (NULL, ?, ?, 'deck', 2, 'match', '2025-01-02', 23.0, 0)"
        sql(path, solve, player, number)
    with opened(path) as store:
        rating = store.ratings.of(name)
    assert rating.points == pytest.approx(200, rel=0.15)
    assert not rating.settled


def even_race(store, game=EVEN_RACE):
    seats = (store.players.enrolled(Seat("Ema", 1)), Seat("", 1, 5, step=3), Seat("", 1, 2, matched=True))
    match = Match(seats, Rules(), store.pile(game), Luck(1), store.ratings.at_table(seats, DAY))
    return play_on(store, saves.SavedMatch(Session.begin(match), game), rounds=4)


@pytest.mark.parametrize("game", [EVEN_RACE, DECK])
def test_a_kept_race_keeps_its_ratings_steps_and_head_starts(store, game):
    played = even_race(store, game)
    kept = store.latest_saves(1)[0]
    assert (kept.game, kept.match.seats, kept.match.rounds) == (game, played.match.seats, played.match.rounds)
    assert kept.match.odds == played.match.odds
    assert turn_of(kept, 2).build.moves == turn_of(played, 2).build.moves
    assert kept.match.odds.ratings[0] == store.ratings.of("Ema") != Rating()


@pytest.mark.parametrize(
    "damage",
    [
        lambda form: form.pop("odds"),
        lambda form: form["odds"]["ratings"].pop(),
        lambda form: form["odds"]["handicaps"].clear(),
        lambda form: form["odds"]["skills"].clear(),
        lambda form: form["odds"].update(handicaps=[[13, 0]] * 3),
        lambda form: form["odds"].update(handicaps=[[3, 31]] * 3),
        lambda form: form["odds"]["ratings"][0].update(variance=0),
        lambda form: form["rounds"][-1]["steps"].clear(),
        lambda form: form["seats"][0].update(matched=True),
    ],
)
def test_a_damaged_even_race_is_refused(store, damage):
    even_race(store)
    form = json.loads(store.database.column("SELECT state FROM saves")[0])
    saves.read_state(json.dumps(form), None, store.pile, store.players.seating)
    damage(form)
    with pytest.raises(BadInput):
        saves.read_state(json.dumps(form), None, store.pile, store.players.seating)


def test_the_players_command_lists_names_solves_and_ratings(capsys):
    def listed(*flags):
        assert main(["players", *flags]) == 0
        return capsys.readouterr().out

    assert (listed("--json"), listed(), database_file().exists()) == (
        "[]\n",
        "Nobody has played yet.\n",
        False,
    )
    with opened(database_file()) as store:
        for index in range(3):
            attempt(store, index)
        store.players.remember("Žofie", 1)
        points = store.ratings.of("Ema").points
    assert json.loads(listed("--json")) == [
        {"name": "Ema", "solves": 3, "rating": points},
        {"name": "Žofie", "solves": 0, "rating": None},
    ]
    rows = [line.split() for line in listed().splitlines()[1:]]
    assert rows == [["3", str(points), "Ema"], ["0", "-", "Žofie"]]


def pace(store, device=MOUSE):
    return store.ratings.pace(Seat("Ema", 1, device=device))


def test_d18_turns_with_hints_set_the_pace_but_earn_no_rank(store):
    for index in range(24):
        attempt(store, index, hinted=True)
    assert pace(store).points == pytest.approx(200, rel=0.15)
    assert not store.ratings.of("Ema").known


def test_d18_each_kind_of_hands_has_its_pace_and_a_new_one_starts_from_the_last_unsure(store):
    for index in range(13):
        attempt(store, index)
    mouse, keys = pace(store), pace(store, KEYS)
    assert (keys.skill, keys.settled, mouse.settled) == (mouse.skill, False, True)
    for index in range(13, 17):
        attempt(store, index, 46.0, hands=Hands.KEYS)
    assert pace(store, KEYS).points == pytest.approx(100, rel=0.2)
    assert pace(store).skill == mouse.skill and pace(store).has_met(box.ladder().tasks(5)[16])
    assert pace(store, PADS[0]).skill == pace(store, KEYS).skill


def test_a_player_is_asked_once_and_hints_follow_them_to_every_device(store):
    store.players.enrolled(Seat("Ema", 1, device=1, start=Start.SMALL))
    seat = store.players.enrolled(Seat("Ema", 1, start=Start.ADULT))
    assert seat.hints and store.players.named("Ema").read_aloud and pace(store).step == 1
    store.players.allow_hints("Ema", False)
    assert not store.players.enrolled(Seat("Ema", 1, device=2, start=Start.SMALL)).hints


def test_a_new_age_moves_a_newcomers_step_and_helps_but_not_a_known_rating(store):
    store.players.set_age("Ema", Start.ADULT)
    attempt(store, 0)
    guessed = pace(store).skill
    store.players.set_age("Ema", Start.SMALL)
    assert store.players.named("Ema") == Player("Ema", 1, start=Start.SMALL, hints=True, read_aloud=True)
    assert pace(store).skill < guessed
    for index in range(1, 5):
        attempt(store, index)
    known = pace(store)
    store.players.set_age("Ema", Start.CHILD)
    assert (store.players.named("Ema"), pace(store)) == (Player("Ema", 1, start=Start.CHILD), known)


def test_solves_with_real_pieces_settle_a_pace_though_they_have_no_moves(store):
    for task in box.ladder().tasks(5)[:13]:
        record = attempts.AttemptRecord(
            "Ema", Attempt(task, Outcome.SOLVED, 40.0), "even", 1, Mode.MATCH, DAY, hands=Hands.REAL
        )
        store.database.write(store.attempts.stored(record))
    assert store.ratings.pace(Seat("Ema", 1, real=True)).settled


def test_calls_with_real_pieces_raise_a_rank_slowly_and_take_none_away(store):
    store.players.set_age("Ema", Start.ADULT)
    ranks = []
    for index in range(30):
        attempt(store, index, 3.0, mode=Mode.MATCH, hands=Hands.REAL)
        ranks.append(rank(store.ratings.of("Ema")) or 0)
    assert ranks == sorted(ranks)
    assert 0 < ranks[2] <= 4 and ranks[8] <= 6 and ranks[-1] == 10


def test_the_bar_fills_towards_a_first_rank_and_the_chart_is_never_above_the_rank(store):
    for index in range(3):
        assert (towards_next_rank(store.ratings.of("Ema")), store.ratings.history("Ema")) == (index / 3, {})
        attempt(store, index)
    rating = store.ratings.of("Ema")
    held = rank(rating)
    assert RANK_POINTS[held - 1] <= store.ratings.history("Ema")[DAY] < RANK_POINTS[held] <= rating.points


def test_only_timed_solves_without_hints_fill_the_bar_and_earn_a_first_rank(store):
    for solves in range(3):
        attempt(store, 4 * solves, 60.0, Outcome.GAVE_UP, Mode.MATCH)
        attempt(store, 4 * solves + 1, 90.0, Outcome.RAN_OUT, Mode.MATCH)
        attempt(store, 4 * solves + 2, hinted=True)
        rating = store.ratings.of("Ema")
        assert (rank(rating), towards_next_rank(rating)) == (None, solves / 3)
        attempt(store, 4 * solves + 3)
    assert rank(store.ratings.of("Ema"))
