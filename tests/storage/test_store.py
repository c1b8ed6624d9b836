import csv
from datetime import date, timedelta

from tests.storage.family import turn_of
from tests.things import BLOCK, STAIRS, built, new_session
from ubongo_desktop.content import box
from ubongo_desktop.model.cards.games import DECK
from ubongo_desktop.model.luck import Luck
from ubongo_desktop.model.play.attempt import Attempt, Outcome
from ubongo_desktop.model.play.commands import Play, Ready
from ubongo_desktop.model.play.faces import avatar_of, seat_avatar
from ubongo_desktop.model.play.match import Match, Rules, Seat
from ubongo_desktop.model.play.session import Session
from ubongo_desktop.model.play.solo import Form, Result, Run, RunType
from ubongo_desktop.model.puzzle.build import Clear, Lift, Place, Redo, Undo
from ubongo_desktop.model.solver import solutions
from ubongo_desktop.runner import MatchRunner
from ubongo_desktop.storage.files.export import export_csv
from ubongo_desktop.storage.records import attempts, players, results
from ubongo_desktop.storage.records.players import Player
from ubongo_desktop.storage.saving import saves

DAY = date(2026, 3, 14)
FIVE = RunType(Form.FASTEST, 5, 2, "deck")
HOSTILE = "Robert'); DROP TABLE players;-- 🎲"


def solve(store, player, seconds=9.0, hinted=False, mode=results.Mode.PRACTICE):
    store.database.write(results.solved(results.Solve(player, BLOCK, "deck", 1, mode, DAY, seconds, hinted)))


def run_of(player, splits=(), hinted=False):
    run = Run(player, FIVE, box.deck(), Luck(3))
    run.splits, run.hinted = list(splits), hinted
    return run


def test_a_saved_match_comes_back_and_goes_on_the_same(store):
    session = new_session(0, 0, -3, youngest=1)
    for command in (Ready(), Ready()):
        session.handle(1, command, 0)
    first = next(solutions(session.match.round.task(1)))[0]
    for move in (Place(first), Lift(first.piece), Place(first), Clear(), Undo(), Undo(), Redo()):
        session.handle(1, Play(1, move), 7.25)
    session.advance(12.5)
    store.database.write(saves.saved_whole(saves.SavedMatch(session, DECK)))
    back = store.latest_saves(1)[0]
    assert (len(turn_of(back, 1).build.moves), turn_of(back, 1).seconds, back.match.round.waiting) == (
        7,
        12.5,
        [1, 0],
    )
    back.session.handle(1, Ready(), 12.5)
    assert back.session.view_for(1) == session.view_for(1)
    for each in (session, back.session):
        for now in range(100, 2000, 100):
            each.advance(now)
            each.handle(each.view_for(None).awaited[0], Ready(), now)
    assert len(session.match.rounds) > 2
    assert (back.match.rounds, back.match.treasury) == (session.match.rounds, session.match.treasury)


def test_a_kept_match_follows_a_renamed_player_and_never_brings_a_removed_one_back(store):
    seats = tuple(store.players.enrolled(Seat(name, 1, device=n)) for n, name in enumerate(("Eva", "Max")))
    session = Session.begin(Match(seats, Rules(rounds=3), box.deck(), Luck(1)))
    store.database.write(saves.saved_whole(saves.SavedMatch(session, DECK)))
    store.players.dress("Eva", avatar_of(""))  # which is how a seat with no name would look
    store.players.rename("Eva", "Evi")
    store.players.remove("Max")
    store.players.remember("Newcomer", 1)  # gets Max's row number
    now = [0.0]
    kept = MatchRunner(store, store.latest_saves(1)[0], lambda: now[0], lambda: DAY)
    assert [seat.name for seat in kept.saved.match.seats] == ["Evi", ""]
    assert len({seat_avatar(seat).face for seat in kept.saved.match.seats}) == 2
    store.players.rename("Evi", "Evelyn")  # as a second copy of the game might
    while (view := kept.session.view_for(0)).winner is None:
        for seat in view.awaited:
            kept.ask(seat, Ready())
        for placement in next(solutions(view.seats[0].task)) if view.card else ():
            kept.ask(0, Play(view.round, Place(placement)))
        now[0] += 20
        kept.advance()
    assert [player.name for player in store.players.all()] == ["Evelyn", "Newcomer"]
    assert (store.results.matches("Evelyn"), store.results.solves("Evelyn")) == ((1, 1), 3)
    assert (store.results.matches("Newcomer"), store.attempts.latest("Newcomer", 9)) == ((0, 0), [])


def test_a_solve_soon_after_seeing_the_solution_is_stored_as_hinted(store):
    attempt = Attempt(BLOCK, Outcome.SOLVED, 3.0, tuple(built(BLOCK).moves))
    store.database.write(attempts.solution_seen("Eva", BLOCK, DAY))
    for day in (DAY, DAY + timedelta(31)):
        store.database.write(
            store.attempts.stored(attempts.AttemptRecord("Eva", attempt, "deck", 1, results.Mode.SOLO, day))
        )
    stored = store.attempts.latest("Eva", 9)
    assert [(each.attempt, each.solution_seen) for each in stored] == [(attempt, False), (attempt, True)]
    assert [each.day for each in store.results.times("Eva", "deck")] == [DAY + timedelta(31)]


def test_d12_a_hinted_run_is_in_the_history_and_sets_no_record(store, tmp_path):
    for run in (
        run_of("Eva", [9, 50]),
        run_of("Eva", [1, 2], hinted=True),
        run_of("Eva", [9, 60]),
        run_of("Max", [1, 3]),
    ):
        store.database.write(results.run_ended(run, DAY))
    assert store.results.records("Eva") == {FIVE: Result((9, 50))}
    assert store.database.column("SELECT count(*) FROM runs WHERE hinted") == [1]


def test_players_are_renamed_and_removed_with_all_that_is_theirs(store):
    solve(store, HOSTILE)
    store.players.remember("Max", 4)
    store.settings.set("player", HOSTILE)
    run = run_of(HOSTILE)
    store.database.write(saves.saved_whole(saves.SavedRun(run, built(run.deal(0).task, []))))
    assert not store.players.rename(HOSTILE, "Max")
    assert store.players.rename(HOSTILE, "Eva")
    assert (
        store.results.solves("Eva"),
        store.latest_saves(1)[0].run.player,
        store.settings.get("player", ""),
    ) == (1, "Eva", "Eva")
    store.players.remove("Eva")
    assert (store.players.all(), store.latest_saves()) == ([Player("Max", 4)], [])


def test_times_are_the_mean_of_a_days_unhinted_solves(store):
    for seconds, hinted in [(10, False), (20, False), (1, True)]:
        solve(store, "Eva", seconds, hinted)
    assert store.results.times("Eva", "deck") == [results.DayTime(1, DAY, 15)]
    assert store.results.times("Eva", "five") == []


def test_the_tasks_that_a_player_has_met(store):
    store.database.write(
        players.meeting("Eva", "endless", 1, BLOCK) + players.meeting("Eva", "endless", 2, STAIRS)
    )
    store.players.forget("Eva", "endless", 1)
    assert (store.players.met("Eva", "endless"), store.players.met("Max", "endless")) == ({STAIRS}, set())


def test_the_export_keeps_names_as_text(store, tmp_path):
    names = ["=1+1", "+1", "-x", "@a", 'Žofie, "B"', HOSTILE]
    for name in names:
        solve(store, name)
    store.database.write(results.run_ended(run_of("Eva", [4, 9.5]), DAY))
    export_csv(store.database, tmp_path / "out.csv")
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        *solves, run = csv.DictReader(file)
    assert [row["player"] for row in solves] == ["'=1+1", "'+1", "'-x", "'@a", *names[4:]]
    assert (solves[0]["area"], solves[0]["pieces"], solves[0]["seconds"]) == (
        "###/###",
        "blue4 red4 yellow4",
        "9.0",
    )
    assert (run["kind"], run["mode"], run["solved"], run["seconds"]) == ("run", "fastest", "2", "9.5")
