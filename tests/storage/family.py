"""A family's database with something in every table, and all that the game reads from one."""

import shutil
import sqlite3
from contextlib import closing, contextmanager
from datetime import date, timedelta
from pathlib import Path
from random import Random

from tests.challenges import made_up_challenge, made_up_reply
from tests.things import BLOCK, STAIRS, built
from ubongo_desktop.content import box
from ubongo_desktop.content.journey_file import journey
from ubongo_desktop.model.cards.games import DECK
from ubongo_desktop.model.journey.looks import Cloth, Looks, Trim
from ubongo_desktop.model.luck import Luck
from ubongo_desktop.model.play.attempt import Attempt, Outcome
from ubongo_desktop.model.play.commands import Play, Ready
from ubongo_desktop.model.play.faces import COLOURS, Avatar
from ubongo_desktop.model.play.gems import Gem
from ubongo_desktop.model.play.match import Match, Rules, Seat
from ubongo_desktop.model.play.session import Session
from ubongo_desktop.model.play.solo import Form, Run, RunType
from ubongo_desktop.model.puzzle.build import Build, Place
from ubongo_desktop.model.puzzle.card import Card
from ubongo_desktop.model.solver import solutions
from ubongo_desktop.runner import MatchRunner
from ubongo_desktop.storage.files.export import export_csv
from ubongo_desktop.storage.files.reply_text import reply_text
from ubongo_desktop.storage.records import attempts, keepsakes, players, results
from ubongo_desktop.storage.records.challenges import RaceProgress
from ubongo_desktop.storage.records.devices import Devices
from ubongo_desktop.storage.records.family import card_left
from ubongo_desktop.storage.saving import begun_stops, exercises, saves
from ubongo_desktop.storage.saving.workbench import Workbench, keep_workbench, kept_workbench
from ubongo_desktop.storage.store import Store

DAY = date(2026, 3, 14)
NAMES = ("Eva", "Max", "Žofie")
SOLVE = results.solved(results.Solve("Eva", BLOCK, "deck", 1, results.Mode.SOLO, DAY, 9.0))
RESULTS = ("solves", "runs", "matches")
BOOKKEEPING = ("set_aside", "caught_up", "ratings")  # ratings are worked out from attempts as they are read
FORMAT_1 = Path(__file__).with_name("format-1.sqlite3")
LOCKS = {
    "writing": ["BEGIN IMMEDIATE"],
    "exclusive": ["PRAGMA locking_mode = EXCLUSIVE", "BEGIN EXCLUSIVE"],
    "old journal": ["PRAGMA journal_mode = DELETE", "BEGIN EXCLUSIVE"],
}


@contextmanager
def locked(path, how="writing"):
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        for statement in LOCKS[how]:
            other.execute(statement)
        yield


@contextmanager
def opened(path, day=DAY):
    store = Store(path, lambda: day)
    with closing(store.database):
        yield store


def troubles(store):
    return [incident.trouble for incident in store.database.incidents]


def sql(path, statement, *values):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement, values).fetchall()


def stored(path):
    """Each table's rows."""
    with closing(sqlite3.connect(path)) as connection:
        connection.text_factory = lambda data: data.decode(errors="surrogateescape")
        names = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {n: set(connection.execute(f"SELECT * FROM {n}")) for (n,) in names if n not in BOOKKEEPING}


def backups_of(path):
    return path.with_name("ubongo-backups")


def copied(original, folder, backups=False):
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    if backups:
        shutil.copytree(backups_of(original), backups_of(folder / original.name), copy_function=shutil.copy)
    return folder / shutil.copyfile(original, folder / original.name).name


def play_alone(store, day, count):
    random, change = Random(day.toordinal()), []
    for _ in range(count):
        card = random.choice(box.deck().cards[::3])
        task = card.task(random.choice([1, 4]))
        attempt = Attempt(task, Outcome.SOLVED, random.uniform(9, 90), tuple(built(task).moves))
        mode = random.choice([results.Mode.PRACTICE, results.Mode.DAILY, results.Mode.SOLO])
        change += store.attempts.stored(
            attempts.AttemptRecord(random.choice(NAMES), attempt, "deck", card.level, mode, day)
        )
    run = new_run(random.choice(NAMES))
    run.splits = sorted(random.uniform(9, 200) for _ in range(5))
    store.database.write(change + results.run_ended(run, day))


def new_run(player):
    return Run(player, RunType(Form.FASTEST, 5, 2, "deck"), box.deck(), Luck(3))


def keep_run(store, player):
    run = new_run(player)
    task = run.deal(0).task
    saved = saves.SavedRun(run, built(task, next(solutions(task))[:2]), 9.0)
    store.database.write(saves.saved_whole(saved))
    return saved


def play_on(store, saved, rounds, day=DAY):
    """The first seat solves each task. It stops with one piece laid, in the round after `rounds`."""
    now = [0.0]
    kept = MatchRunner(store, saved, lambda: now[0], lambda: day)
    for _ in range(40 * rounds + 40):
        if (view := kept.session.view_for(0)).winner is not None:
            break
        for seat in view.awaited:
            kept.ask(seat, Ready())
        for placement in next(solutions(view.seats[0].task), ()) if view.card else ():
            kept.ask(0, Play(view.round, Place(placement)))
            if view.round > rounds:
                return saved
        now[0] += 20
        kept.advance()
    return saved


def play_match(store, rounds, seed=1, day=DAY):
    """A match of three rounds."""
    people = (store.players.enrolled(Seat(name, 1, device=n)) for n, name in enumerate(NAMES[:2]))
    match = Match((*people, Seat("", 1, 2)), Rules(rounds=3), box.deck(), Luck(seed))
    return play_on(store, saves.SavedMatch(Session.begin(match), DECK), rounds, day)


def puzzle():
    return journey().stops[0]


def exchange_challenges(store, day):
    """Eva has had a reply, and Max is in the middle of a race."""
    sent = made_up_challenge((30.0, 20.0), "Eva")
    store.challenges.note_sent("Eva", sent, day)
    store.challenges.take_replies(reply_text(made_up_reply(sent, (25.0, None))), day)
    store.challenges.receive("Max", sent, day)
    store.challenges.keep("Max", sent, RaceProgress([sent.builds[0]], Build(sent.builds[1].task), 4.0))


def read_challenges(challenges, name):
    duels, waiting = challenges.duels(name), challenges.waiting(name)
    progress = [challenges.progress(name, each) for each in waiting]
    return list(map(challenges.reply_of, duels)), progress, challenges.awaits_reply(name, DAY)


def make(path, days, each_day):
    """The newest backup is from the evening before the last day."""
    first = DAY - timedelta(days - 1)
    with opened(path, DAY - timedelta(1)) as store:
        for key, value in {"player": "Eva", "volume": 35, "game": "deck", "tutorial_offered": True}.items():
            store.settings.set(key, value)
        keep_workbench(store.settings, Workbench(name="Schody", tasks=(STAIRS,)))
        store.own_cards.add(Card.of("Schody", 0, [STAIRS]))
        store.own_cards.add(Card.of("Kvádr", 0, [BLOCK]))
        store.database.write(players.meeting("Eva", "endless", 1, BLOCK))
        store.database.write(attempts.solution_seen("Max", STAIRS, first))
        play_match(store, 99, day=first)
        play_match(store, 1, seed=2, day=first)
        keep_run(store, "Max")
        for stars, stop in enumerate(journey().stops[:3], 1):
            store.database.write(keepsakes.starred("Eva", stop, stars))
        store.database.write(keepsakes.drawn("Eva", "a land", Gem.RUBY))
        store.database.write(keepsakes.dressed("Eva", Looks(list(Cloth)[1], list(Trim)[1])))
        store.players.dress("Max", Avatar("fox", next(iter(COLOURS))))
        store.database.write(card_left("Max", "Eva", Card.of("Kvádr", 0, [BLOCK])))
        visit = begun_stops.Visit(Build(puzzle().task, terms=puzzle().terms), 4.0, hinted=True)
        store.database.write(begun_stops.kept("Eva", puzzle(), visit))
        begun = built(STAIRS, next(solutions(STAIRS))[:2])
        daily = exercises.Exercise(Card.of("Schody", 0, [STAIRS]), day=first)
        store.database.write(exercises.kept(exercises.SavedBuild("Eva", daily, begun, 9.0)))
        exchange_challenges(store, first)
        for player in store.players.all():
            Devices(store.database).remember("a phone", player.name, player.name)
        for level, name in enumerate(NAMES, 2):
            store.players.remember(name, level)
        for number in range(days - 1):
            play_alone(store, first + timedelta(number), each_day)
    with opened(path) as store:
        play_alone(store, DAY, each_day)
        for name in NAMES:
            store.ratings.of(name)
    next(backups_of(path).glob(f"*{DAY}*")).unlink()
    return path


def read_everything(store):
    """As the screens do."""
    seen = {"players": store.players.all(), "cards": store.own_cards.all(), "saves": store.latest_saves(6)}
    seen["settings"] = [store.settings.get(*each) for each in [("player", ""), ("volume", 0), ("game", "")]]
    seen["builds"] = store.builds.offered(6)
    seen["bench"] = kept_workbench(store.settings)
    seen["replays"] = store.family.replays(DAY)
    seen["devices"] = Devices(store.database).players("a phone")
    seen["removed"], seen["kept"] = store.players.removed(), store.count_kept_games()
    seen["looks"] = store.players.looks()
    for name in (player.name for player in seen["players"]):
        found = store.results
        seen[name] = (
            found.times(name, "deck"),
            found.records(name),
            found.solved_tasks(name),
            found.daily_days(name),
            found.solves(name),
            found.matches(name),
            store.players.met(name, "endless"),
            store.attempts.latest(name, 5),
            store.keepsakes.chest(name),
            store.travels(name),
            store.family.left_for(name),
            begun_stops.begun(store.database, name, puzzle()),
            store.players.wants_another_way(name),
            store.keepsakes.looks(name),
            store.ratings.of(name),
            store.ratings.history(name),
            store.attempts.has_seen_solution(name, STAIRS, DAY),
            read_challenges(store.challenges, name),
        )
    export_csv(store.database, store.database.path.with_name("results.csv"))
    return seen


def turn_of(saved, seat):
    return saved.session.state.turns[seat]
