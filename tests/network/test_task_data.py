import json

from tests.things import STAIRS
from ubongo_desktop.model.puzzle.build import Build
from ubongo_desktop.model.puzzle.geometry import ROTATIONS, Cube, QuarterTurn, quarter_turn
from ubongo_desktop.network.task_data import task_data, turns_data


def test_the_first_mask_of_each_column_is_where_the_piece_lands_on_an_empty_card():
    table, build = json.loads(json.dumps(task_data(STAIRS))), Build(STAIRS)
    room = [Cube(*cube) for cube in table["room"]]
    for piece, data in zip(STAIRS.pieces, table["pieces"], strict=True):
        assert (data["name"], data["colour"], data["mark"]) == (piece.name, piece.colour, piece.mark)
        for rotation, way in zip(ROTATIONS, data["ways"], strict=True):
            listed = {
                (x, y): {cube for bit, cube in enumerate(room) if mask >> bit & 1}
                for x, y, mask, *_ in data["landings"][way]
            }
            fits = {
                (x, y): build.fit(piece, frozenset(cube.moved(x, y, 0) for cube in piece.turned(rotation)))
                for x in range(-1, 5)
                for y in range(-4, 2)
            }
            assert listed == {column: fit.cubes for column, fit in fits.items() if fit}


def test_the_table_of_turns_follows_the_player_round_the_table():
    after = turns_data()["after"]
    assert ROTATIONS[after[1]["tip_away"][5]] == ROTATIONS[5].then(quarter_turn(QuarterTurn.TIP_AWAY, 1))
    assert after[2]["tip_away"] == after[0]["tip_towards"] != after[0]["tip_away"]
