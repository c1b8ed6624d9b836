"""The journey that is shipped. That an idea matters is shown by a player who lacks it, without the solver."""

import json
from dataclasses import replace
from itertools import combinations, pairwise, permutations
from statistics import mean

import pytest
from journey_ideas import matters
from make_journey import STEEPEST, climb, flaws, journey_text, make_journey

from tests.plainly import empty, fillings, gappy, open_fits
from tests.things import FAMILY, PIECES, STAIRS
from ubongo_desktop.content import box
from ubongo_desktop.content.journey_file import journey
from ubongo_desktop.model.errors import IllegalMove
from ubongo_desktop.model.journey.ideas import Idea
from ubongo_desktop.model.journey.journey import Journey, JourneyProgress
from ubongo_desktop.model.journey.lessons import lesson
from ubongo_desktop.model.journey.stops import Puzzle, StopKind, race_stars, stars
from ubongo_desktop.model.luck import Luck
from ubongo_desktop.model.play.match import Match, Seat
from ubongo_desktop.model.puzzle.build import Build, Clear, Lift, Place, Undo
from ubongo_desktop.model.puzzle.card import Area, Task
from ubongo_desktop.model.puzzle.geometry import parts
from ubongo_desktop.model.puzzle.pieces import Piece
from ubongo_desktop.model.skill.ladder import hardness_of
from ubongo_desktop.model.solver import solutions
from ubongo_desktop.model.solver.hints import advise, explained
from ubongo_desktop.model.solver.reasons import hangs
from ubongo_desktop.resources import asset

JOURNEY = journey()
PUZZLES = [stop for stop in JOURNEY.stops if isinstance(stop, Puzzle)]
TWINS = {PIECES["red4"]: PIECES["yellow4"], PIECES["yellow4"]: PIECES["red4"]}


def puzzles_of(idea):
    return [stop for stop in PUZZLES if JOURNEY.land_of(stop).idea is idea]


def first(kind):
    return next(stop for stop in PUZZLES if stop.kind is kind)


def answers(puzzle, allowed=lambda fit: True):
    return [each for each in fillings(puzzle.task, puzzle.sound, allowed) if set(each) != set(puzzle.known)]


def test_six_lands_each_begin_with_a_lesson_and_end_in_a_match():
    assert [land.idea for land in JOURNEY.lands] == list(Idea)
    assert len(PUZZLES) >= 60
    for land in JOURNEY.lands:
        kinds = [stop.kind for stop in land.stops]
        assert (kinds[0], kinds[-1]) == (StopKind.LESSON, StopKind.MATCH)
        assert len(set(kinds)) >= 6
    assert {stop.kind for stop in JOURNEY.stops} == set(StopKind)
    assert len(PUZZLES[0].task.pieces) == 2
    assert (PUZZLES[-1].task.layers, PUZZLES[-1].piece_set.name) == (3, "classic")


def test_the_file_gives_each_task_as_the_solve_command_takes_it():
    lands = json.loads(asset("journey.json").read_text(encoding="utf-8"))["lands"]
    stops = [stop for land in lands for stop in land["stops"] if "area" in stop]
    tasks = [
        Task(Area.parse(s["area"]).raised(s["layers"]), box.box_set(s["set"]).pick(s["pieces"]))
        for s in stops
    ]
    assert tasks == [puzzle.task for puzzle in PUZZLES]
    assert all(next(solutions(task), None) for task in tasks)


def test_the_script_finds_no_flaw_and_would_find_one():
    assert list(flaws(JOURNEY)) == []
    land = JOURNEY.lands[0]
    spoilt = replace(land, stops=(land.stops[1], Puzzle(StopKind.BUILD, FAMILY, STAIRS), land.stops[1]))
    found = "\n".join(flaws(Journey((spoilt, replace(land, idea=Idea.COUNTING)))))
    assert all(words in found for words in ("comes twice", "steps harder", "does not matter"))


@pytest.mark.whole
def test_the_script_makes_the_same_file_again():
    made = make_journey({each.name: each for each in box.box_sets()})
    assert journey_text(made) == asset("journey.json").read_text(encoding="utf-8")


def test_hardness_climbs_with_no_cliff():
    heights = dict(climb(JOURNEY))
    assert max(abs(after - before) for before, after in pairwise(heights.values())) <= STEEPEST
    means = [mean(heights[stop] for stop in land.stops if stop in heights) for land in JOURNEY.lands]
    assert all(1 < after - before < 2 for before, after in pairwise(means))


@pytest.mark.parametrize("idea", Idea)
def test_most_other_tasks_do_not_pass_for_teaching_an_idea(idea):
    others = [Puzzle(StopKind.BUILD, FAMILY, card.task(1)) for card in box.deck().cards[::4]]
    assert mean(matters(idea, other) for other in others) < (0.9 if idea is Idea.STANDING else 0.7)


def test_a_player_who_lays_flat_pieces_flat_solves_nothing_in_the_first_land():
    def lies_flat(fit):
        return len(fit.piece.layers) > 1 or len({cube.z for cube in fit.cubes}) == 1

    for puzzle in puzzles_of(Idea.STANDING):
        assert answers(puzzle)
        assert not answers(puzzle, lies_flat)


def test_a_guess_in_the_tightest_corner_is_right_three_times_as_often_in_the_second_land():
    for puzzle in puzzles_of(Idea.CORNER):
        fits, right = open_fits(puzzle.task, puzzle.sound), {fit for each in answers(puzzle) for fit in each}
        corner = min(
            ([f for f in fits if cube in f.cubes] for cube in empty(puzzle.task, puzzle.sound)), key=len
        )
        assert mean(fit in right for fit in corner) >= max(0.5, 3 * mean(fit in right for fit in fits))


def test_a_player_who_mixes_up_the_twins_goes_wrong_half_the_time_in_the_third_land():
    for puzzle in puzzles_of(Idea.TWINS):
        task, false = puzzle.task, 0
        twins = [piece for piece in puzzle.loose if piece in TWINS]
        for twin in twins:
            image = Piece(twin.name, twin.colour, TWINS[twin].cubes)
            mixed = Task(task.space, tuple(image if p == twin else p for p in task.pieces))
            if puzzle.kind is StopKind.MEND:
                false += any(
                    len(part) == 4 and any(fit.cubes == set(part) for fit in open_fits(mixed, puzzle.start))
                    for part in parts(empty(task, puzzle.start))
                )
            elif puzzle.kind is StopKind.CHOOSE:
                false += TWINS[twin] in puzzle.decoys and not any(fillings(mixed, puzzle.start))
            else:
                false += len(list(fillings(mixed, puzzle.start))) / len(answers(puzzle))
        assert false >= 1


def test_most_first_moves_leave_a_gap_in_the_fourth_land():
    for puzzle in puzzles_of(Idea.GAPS):
        task = puzzle.task
        if puzzle.kind is StopKind.MEND:
            assert gappy(task, puzzle.start)
        else:
            assert mean(gappy(task, (*puzzle.start, fit)) for fit in open_fits(task, puzzle.start)) >= 0.6


def test_a_player_who_only_lowers_pieces_solves_nothing_in_the_fifth_land_and_all_before_it():
    def lowered(order):
        return not any(
            (low.x, low.y) == (high.x, high.y) and low.z < high.z
            for earlier, later in combinations(order, 2)
            for high in earlier.cubes
            for low in later.cubes
        )

    for idea in list(Idea)[:5]:
        for puzzle in puzzles_of(idea):
            given = len(puzzle.sound)
            orders = (
                (*each[:given], *rest) for each in answers(puzzle) for rest in permutations(each[given:])
            )
            assert any(map(lowered, orders)) == (idea is not Idea.OVERHANG)


def test_counting_rules_out_most_choices_in_the_last_land():
    for puzzle in puzzles_of(Idea.COUNTING):
        room = min(map(len, parts(empty(puzzle.task, puzzle.start))))
        pieces = [piece for piece in puzzle.offered if piece not in [each.piece for each in puzzle.start]]
        sums = [
            sum(p.size for p in some) for n in range(1, len(pieces) + 1) for some in combinations(pieces, n)
        ]
        if puzzle.kind is StopKind.MEND:
            assert room not in sums
        else:
            assert 1 <= sums.count(room) <= (1 if puzzle.kind is StopKind.CHOOSE else len(sums) / 5)


@pytest.mark.parametrize("land", JOURNEY.lands, ids=lambda land: land.idea.value)
def test_a_lesson_marks_the_trouble_and_then_builds_legally(land):
    puzzle = land.stops[0]
    trouble, remedy, whole = lesson(land.idea, puzzle)
    assert trouble.marked
    assert trouble.marked <= empty(puzzle.task, trouble.placements)
    assert whole.placements[: len(remedy.placements)] == remedy.placements
    build = Build(puzzle.task, terms=puzzle.terms)
    for placement in whole.placements[len(puzzle.start) :]:
        build.play(Place(placement), 0)
    assert build.solved


def test_hints_alone_finish_every_stop_and_name_the_wrong_piece():
    for puzzle in PUZZLES:
        build = Build(puzzle.task, terms=puzzle.terms)
        for placement in puzzle.known:
            build.play(Place(placement), 0)
        assert not build.solved
        for _ in range(2 * len(puzzle.task.pieces)):
            if not build.solved:
                advice = advise(puzzle.task, build.placements, terms=build.terms)
                build.play(explained(puzzle.task, build.placements, advice).moves[0], 0)
        assert build.solved
        assert puzzle.kind is not StopKind.MEND or build.moves[0].move == Lift(puzzle.wrong.piece)


def test_given_pieces_stay():
    puzzle = first(StopKind.FINISH)
    build = Build(puzzle.task, terms=puzzle.terms)
    for move in (Lift(puzzle.start[0].piece), Place(puzzle.start[0]), Undo()):
        with pytest.raises(IllegalMove):
            build.play(move, 0)
    build.play(advise(puzzle.task, build.placements, terms=build.terms).moves[0], 0)
    build.play(Clear(), 0)
    assert build.placements == build.placements_at(-1) == puzzle.start


def test_hints_cost_one_star_at_most_and_arriving_is_worth_one():
    assert [stars(), stars(hinted=True), stars(slipped=True), stars(True, True)] == [3, 2, 2, 1]
    assert stars(True, True, shown=True) == race_stars(False, 1, 1) == 1
    assert (race_stars(False, 1, 2), race_stars(True, 1, 1), race_stars(False, 2, 2)) == (2, 3, 3)


def test_a_star_opens_the_next_stop():
    one, two, three = JOURNEY.stops[:3]
    new, begun = (
        JourneyProgress(JOURNEY, {}),
        JourneyProgress(JOURNEY, {one.key: 1, "a stop of another journey": 3}),
    )
    assert (new.next_stop, new.is_open(one), new.is_open(two)) == (one, True, False)
    assert (begun.next_stop, begun.is_open(two), begun.is_open(three)) == (two, True, False)
    assert begun.stars_in(JOURNEY) == (1, 3 * len(JOURNEY.stops))
    assert JourneyProgress(JOURNEY, {stop.key: 1 for stop in JOURNEY.stops}).next_stop is None


def test_a_rated_player_may_start_further_on_and_come_back_for_the_rest():
    travels, land = JourneyProgress(JOURNEY, {}, hardness_of(6)), JOURNEY.lands[3]
    assert travels.head_start is land
    assert [travels.is_open(stop) for stop in land.stops[:2]] == [True, False]
    assert JourneyProgress(JOURNEY, {}, hardness_of(2)).head_start is None
    onward = JourneyProgress(JOURNEY, {land.stops[0].key: 3}, hardness_of(6))
    assert (onward.head_start, onward.next_stop) == (None, land.stops[1])
    assert JourneyProgress(JOURNEY, {JOURNEY.stops[-1].key: 3}).next_stop is JOURNEY.stops[0]


def test_stars_follow_a_stop_into_another_journey():
    stop = first(StopKind.FINISH)
    assert stop.key == "finish #.../#.../#### 2 family blue4,green3,green5 green3@0,-1,0;0,0,0;0,0,1;"
    moved = Journey((replace(JOURNEY.lands[5], stops=(PUZZLES[-1], replace(stop))),))
    assert JourneyProgress(moved, {stop.key: 2}).stars(moved.stops[1]) == 2


def hinted_moves(puzzle, terms):
    """The build before each piece that the hints put in, and that piece."""
    placements = puzzle.sound
    while len(placements) < len(puzzle.task.pieces):
        first = explained(puzzle.task, placements, advise(puzzle.task, placements, terms=terms)).put_in[0]
        yield placements, first
        placements = (*placements, first)


def test_no_hint_hangs_a_piece_in_the_air_before_the_land_of_overhangs():
    for puzzle in (stop for land in JOURNEY.lands[:4] for stop in land.stops[:-1]):
        assert not any(hangs(puzzle.task, *each) for each in hinted_moves(puzzle, puzzle.terms)), (
            JOURNEY.number(puzzle)
        )


def test_hints_after_a_lesson_build_what_it_showed():
    for land in JOURNEY.lands:
        puzzle = land.stops[0]
        shown = lesson(land.idea, puzzle)[-1].placements
        hinted = [piece for _, piece in hinted_moves(puzzle, replace(puzzle.terms, taught=shown))]
        assert (*puzzle.start, *hinted) == shown


@pytest.mark.parametrize("seed", range(4))
def test_the_first_race_deals_cards_on_which_a_piece_must_stand(seed):
    race = JOURNEY.lands[0].stops[-1]
    match = Match(tuple(race.seats(Seat("Ema", 1))), race.rules, box.ladder(), Luck(seed))
    for _ in range(race.rules.rounds):
        task = match.start_round().task(0)
        assert matters(Idea.STANDING, Puzzle(StopKind.BUILD, FAMILY, task)) and task.layers == 2
        match.report(0, 10)
        match.report(1, 20)
