"""Whatever the readers of kept games and stored rows are given, only `BadInput` may come out.

A kept game that is accepted must also go on. Each case has its seed, and `--whole` runs 50 times as many.
"""

import json
from contextlib import closing
from random import Random

import pytest

from tests.storage.family import FORMAT_1, copied, opened, read_everything, sql, stored
from tests.storage.mutations import reshaped
from tests.things import STAIRS, built
from ubongo_desktop.content import box
from ubongo_desktop.model.errors import BadInput
from ubongo_desktop.model.play.commands import Ready
from ubongo_desktop.storage import schema
from ubongo_desktop.storage.moves import moves_json, read_build
from ubongo_desktop.storage.records import results
from ubongo_desktop.storage.safety.images import from_image
from ubongo_desktop.storage.saving import saves

KEPT = "SELECT state, turn FROM saves JOIN turns ON save = id ORDER BY saves.rowid"
CELLS = [
    None,
    -1,
    0,
    5,
    9,
    2**62,
    -0.5,
    9e999,
    "",
    "x",
    "[]",
    "{}",
    "null",
    "[[1]]",
    "9999-12-31",
    b"\xff",
    "\0",
]


def mangled(texts, random):
    texts = list(texts)
    place = random.randrange(len(texts))
    texts[place] = reshaped(texts[place], random)
    return texts


def goes_on(state, turn):
    saved = saves.read_state(state, "Eva", box.pile, lambda seat: seat)(turn)
    try:
        if isinstance(saved, saves.SavedRun):
            saved.run.solve(0.0)
            saved.run.deal(saved.seconds)
        else:
            for now in range(0, 3000, 500):
                saved.session.advance(now)
                for seat in saved.session.view_for(None).awaited:
                    saved.session.handle(seat, Ready(), now)
                    saved.session.view_for(seat)
        saves.saved_whole(saved)
    except BadInput as error:
        raise AssertionError("it was accepted, and is refused later") from error


def kept_game(random, small):
    state, turn = mangled(random.choice(sql(small, KEPT)), random)
    goes_on(state, None if random.random() < 0.1 else turn)


def released_game(random, _):
    with closing(from_image(FORMAT_1.read_bytes())) as old:
        id, *texts = random.choice(
            old.execute("SELECT id, state, turn FROM saves JOIN turns ON save = id").fetchall()
        )
        state, turn = (text.encode(errors="surrogatepass") for text in mangled(texts, random))
        old.execute("UPDATE saves SET state = CAST(? AS TEXT) WHERE id = ?", (state, id))
        old.execute("UPDATE turns SET turn = CAST(? AS TEXT) WHERE save = ?", (turn, id))
        schema.migrate(old)
        old.text_factory = lambda data: data.decode(errors="replace")
        texts = old.execute("SELECT state, turn FROM saves JOIN turns ON save = id WHERE id = ?", (id,))
        goes_on(*texts.fetchone())


def build(random, _):
    moves = json.dumps(moves_json(built(STAIRS).moves))
    for _ in range(20):
        try:
            data = json.loads(reshaped(moves, random))
        except (ValueError, RecursionError):
            continue
        assert 0 <= read_build(STAIRS, data).seconds < 1e8
        return


def splits(random, _):
    assert all(0 <= each < 1e8 for each in results.read_splits(reshaped("[1.5, 7, 20.25]", random)))


@pytest.mark.parametrize(
    ("read", "cases"), [(kept_game, 300), (released_game, 100), (build, 500), (splits, 300)]
)
def test_only_our_own_error_comes_out(read, cases, whole, small):
    cases, refused = cases * (50 if whole else 1), 0
    for seed in range(cases):
        try:
            read(Random(seed), small)
        except BadInput:
            refused += 1
        except Exception as error:
            error.add_note(f"replay with {read.__name__}(Random({seed}), ...)")
            raise
    assert 0.02 < refused / cases < 0.99


def test_any_value_in_any_column_is_read_past_and_left_as_it_is(small, tmp_path, sample):
    columns = sorted(each for each in schema.columns_of(len(schema.MIGRATIONS)) if each[1] != "id")
    for table, column, value in sample([(*each, value) for each in columns for value in CELLS], 25):
        path = copied(small, tmp_path / "copy")
        last = f"(SELECT max(rowid) FROM {table})"
        sql(path, f"UPDATE OR IGNORE {table} SET {column} = ? WHERE rowid = {last}", value)
        before = stored(path)
        with opened(path) as store:
            read_everything(store)
        assert stored(path) == before, (table, column, value)
