"""Writes `assets/journey.json` and checks it. With `--check`, only checks the file that is there."""

import json
import math
import sys
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import combinations, islice, pairwise

from journey_ideas import choices_by_count, matters, stacks

from ubongo_desktop.content.box import box_sets
from ubongo_desktop.content.codec import Json
from ubongo_desktop.content.journey_file import journey as stored_journey
from ubongo_desktop.model.cards.areas import shuffled_areas
from ubongo_desktop.model.cards.grading import survey
from ubongo_desktop.model.journey.ideas import Idea, twin_of
from ubongo_desktop.model.journey.journey import Journey, Land
from ubongo_desktop.model.journey.lessons import lesson
from ubongo_desktop.model.journey.stops import (
    Puzzle,
    RivalStop,
    Stop,
    StopKind,
    can_finish,
    culprits,
    endings,
)
from ubongo_desktop.model.luck import Luck
from ubongo_desktop.model.play.faces import OWL, RIVAL_LOOKS
from ubongo_desktop.model.play.match import STRENGTHS
from ubongo_desktop.model.puzzle.build import Placements
from ubongo_desktop.model.puzzle.card import Area, Task
from ubongo_desktop.model.puzzle.pieces import Piece, PieceSet, lowest_first
from ubongo_desktop.model.skill.hardness import hardness
from ubongo_desktop.model.skill.ladder import height
from ubongo_desktop.model.solver import search_for
from ubongo_desktop.model.solver.reasons import lands_there
from ubongo_desktop.model.solver.search import bits
from ubongo_desktop.resources import asset

# In steps of the ladder: the first and the last puzzle, how far one may lie off the line between them, and
# the most that one may be harder than the one before.
FIRST, LAST, LEEWAY, STEEPEST = 1.0, 9.5, 0.3, 0.75
_SAND = 2.4  # times what a middling player needs, and half a minute more
_FRESH = 2  # stops, within which the same pieces do not come again
_TASKS_AN_AREA, _TRIES_A_TASK = 8, 6


@dataclass(frozen=True)
class Wish:
    """A stop with so many pieces to place, after `given` others that are rightly in place."""

    kind: StopKind
    loose: int
    given: int = 0
    layers: int = 2
    piece_set: str = "family"
    apart: bool = False  # the area is in two parts


def _three(kind: StopKind, loose: int, given: int = 0) -> Wish:
    return Wish(kind, loose, given, layers=3)


def _classic(kind: StopKind, loose: int, given: int = 0, layers: int = 2, apart: bool = False) -> Wish:
    return Wish(kind, loose, given, layers, "classic", apart)


LESSON, BUILD, FINISH, MEND, CHOOSE, SECOND, SAND, _ = StopKind
PLAN: dict[Idea, tuple[Wish, ...]] = {
    Idea.STANDING: (
        Wish(LESSON, 2), Wish(FINISH, 2, 1), Wish(SAND, 2, 1), Wish(BUILD, 2), Wish(MEND, 2, 1),
        Wish(CHOOSE, 2, 1), Wish(FINISH, 2, 2), Wish(BUILD, 3), Wish(SECOND, 3), Wish(BUILD, 3),
    ),
    Idea.CORNER: (
        Wish(LESSON, 3, 1), Wish(BUILD, 3), Wish(FINISH, 3, 1), Wish(SAND, 3, 1), Wish(FINISH, 3, 2),
        Wish(CHOOSE, 2, 1), Wish(MEND, 3, 1), Wish(SAND, 3, 1), Wish(MEND, 3, 2), Wish(BUILD, 4),
    ),
    Idea.TWINS: (
        Wish(LESSON, 2, 1), Wish(FINISH, 3, 1), Wish(CHOOSE, 2, 1), Wish(BUILD, 3), Wish(MEND, 3, 2),
        Wish(SAND, 4), Wish(CHOOSE, 2, 2), Wish(BUILD, 4), Wish(SECOND, 4), Wish(BUILD, 4),
    ),
    Idea.GAPS: (
        Wish(LESSON, 3), Wish(BUILD, 4), Wish(MEND, 4, 1), Wish(FINISH, 4, 1), Wish(SAND, 4),
        Wish(CHOOSE, 3, 1), Wish(SECOND, 4), Wish(MEND, 4, 2), Wish(SAND, 4), Wish(BUILD, 4),
    ),
    Idea.OVERHANG: (
        Wish(LESSON, 2, 1), Wish(FINISH, 4, 1), Wish(MEND, 4, 1), _three(FINISH, 4, 1), Wish(SAND, 4, 1),
        _three(MEND, 4, 2), _three(BUILD, 4), _three(SECOND, 4), _three(FINISH, 5, 1), _three(SAND, 5, 1),
    ),
    Idea.COUNTING: (
        Wish(LESSON, 4, apart=True), Wish(BUILD, 5, apart=True), Wish(CHOOSE, 5),
        _classic(BUILD, 5, apart=True), Wish(MEND, 5, 1), _three(CHOOSE, 5),
        _classic(SAND, 5, apart=True), _classic(FINISH, 5, 1, apart=True), _classic(SECOND, 5, apart=True),
        _classic(FINISH, 5, 1, layers=3, apart=True),
    ),
}  # fmt: skip
# Each land's animal, and its strength.
RIVALS = (*zip((look.face for look in RIVAL_LOOKS), STRENGTHS, strict=True), (OWL.face, STRENGTHS[-1]))


def puzzle_hardness(puzzle: Puzzle) -> float:
    """Of what is left to build. Each false choice with the right number of cubes is tried half the time."""
    seconds = math.exp(hardness(puzzle.task, puzzle.sound))
    seconds += sum(math.exp(hardness(task, puzzle.start)) for task in _false_choices(puzzle)) / 2
    return math.log(seconds)


def _false_choices(puzzle: Puzzle) -> Iterator[Task]:
    placed = tuple(each.piece for each in puzzle.start)
    for pieces in choices_by_count(puzzle.offered, puzzle.to_fill):
        if not puzzle.is_answer(pieces):
            yield Task(puzzle.task.space, placed + pieces)


def flaw(idea: Idea, puzzle: Puzzle) -> str | None:
    """What keeps the puzzle out of that land."""
    task, start, ideas = puzzle.task, puzzle.start, list(Idea)
    if not all(lands_there(task, start[:n], each) for n, each in enumerate(start)):
        return "its start cannot be built"
    if puzzle.kind is MEND and (can_finish(task, start) or len(culprits(task, start)) != 1):
        return "not just one piece is wrong"
    found = [each for each in endings(task, puzzle.sound) if set(each) != set(puzzle.known)]
    if not found:
        return "it has no solution"
    if puzzle.kind is SECOND and not any(set(each) == set(puzzle.known) for each in endings(task, ())):
        return "what it shows is no solution"
    if any(can_finish(other, start) for other in _false_choices(puzzle)):
        return "another choice of pieces fits too"
    seen = (*task.pieces, *puzzle.decoys)
    twins = any(twin_of(piece, puzzle.piece_set) in seen for piece in seen)
    if ideas.index(idea) < ideas.index(Idea.TWINS) and twins:
        return "it has twins before they are taught"
    if ideas.index(idea) < ideas.index(Idea.OVERHANG) and not any(
        stacks(puzzle.task, puzzle.sound, e) for e in found
    ):
        return "it needs an overhang before that is taught"
    if puzzle.kind is LESSON and not lesson(idea, puzzle):
        return "it cannot show the idea"
    return None if matters(idea, puzzle) else "the land's idea does not matter to it"


def climb(journey: Journey) -> list[tuple[Puzzle, float]]:
    """Each puzzle with its height on the ladder, but for the lessons, whose solutions are shown."""
    puzzles = (stop for stop in journey.stops if isinstance(stop, Puzzle) and stop.kind is not LESSON)
    return [(puzzle, height(puzzle_hardness(puzzle))) for puzzle in puzzles]


def flaws(journey: Journey) -> Iterator[str]:
    for land in journey.lands:
        for stop in land.stops:
            if isinstance(stop, Puzzle) and (found := flaw(land.idea, stop)):
                yield f"stop {journey.number(stop)}: {found}"
    if len({stop.key for stop in journey.stops}) < len(journey.stops):
        yield "a stop comes twice"
    for (_, before), (puzzle, after) in pairwise(climb(journey)):
        if after - before > STEEPEST:
            yield f"stop {journey.number(puzzle)}: it is {after - before:.2f} steps harder than the last"


def make_journey(sets: Mapping[str, PieceSet]) -> Journey:
    puzzles = sum(wish.kind is not LESSON for wishes in PLAN.values() for wish in wishes)
    aims = (FIRST + (LAST - FIRST) * n / (puzzles - 1) for n in range(puzzles))
    lands, used = [], set[Task]()
    for (idea, wishes), rival in zip(PLAN.items(), RIVALS, strict=True):
        made: list[Puzzle] = []
        for number, wish in enumerate(wishes):
            aim = None if wish.kind is LESSON else next(aims)
            areas = [puzzle.task.area for puzzle in made[-2:]]
            luck = Luck("journey").about(idea.value, number)
            tasks = (
                t for t in _tasks(wish, sets[wish.piece_set], luck) if t not in used and t.area not in areas
            )
            made.append(_find(idea, wish, aim, sets[wish.piece_set], tasks, luck, made[-_FRESH:]))
            used.add(made[-1].task)
        # A race is run on tasks a little easier than the land's last, since nobody has a hint there.
        race = RivalStop(*rival, round(height(puzzle_hardness(made[-3]))))
        lands.append(Land(idea, round(puzzle_hardness(made[1]), 2), (*made, race)))
    return Journey(tuple(lands))


def _find(
    idea: Idea,
    wish: Wish,
    aim: float | None,
    piece_set: PieceSet,
    tasks: Iterator[Task],
    luck: Luck,
    lately: list[Puzzle],
) -> Puzzle:
    for task in tasks:
        for puzzle in islice(_puzzles(Puzzle(wish.kind, piece_set, task), wish, luck), _TRIES_A_TASK):
            if _feel(puzzle) in map(_feel, lately):
                continue
            near = aim is None or abs(height(puzzle_hardness(puzzle)) - aim) <= LEEWAY
            if near and flaw(idea, puzzle) is None:
                return puzzle
    raise LookupError(f"nothing teaches {idea.value} as {wish} at height {aim}")


def _feel(puzzle: Puzzle) -> set[Piece]:
    """The pieces to place, with twins as one."""
    return {min(piece, twin_of(piece, puzzle.piece_set) or piece) for piece in puzzle.loose}


def _tasks(wish: Wish, piece_set: PieceSet, luck: Luck) -> Iterator[Task]:
    count, sizes = wish.loose + wish.given, sorted(piece.size for piece in piece_set.pieces)
    squares = range(-(-sum(sizes[:count]) // wish.layers), min(sum(sizes[-count:]) // wish.layers, 13) + 1)
    for area in _split_areas(squares, luck) if wish.apart else shuffled_areas(squares, luck):
        choices = (each for each in survey(area, wish.layers, piece_set).choices if len(each) == count)
        most = _TASKS_AN_AREA if count > 3 else None
        yield from (Task(area.raised(wish.layers), pieces) for pieces in luck.shuffled(choices)[:most])


def _split_areas(squares: range, luck: Luck) -> Iterator[Area]:
    """Two small areas side by side, with a column between."""
    small = [area for area in shuffled_areas(range(3, 8), luck) if area.width <= 3]
    for left, right in luck.shuffled(combinations(small, 2)):
        if len(left.squares) + len(right.squares) in squares and len(left.squares) != len(right.squares):
            yield Area.of([*left.squares, *((x + left.width + 1, y) for x, y in right.squares)])


def _puzzles(plain: Puzzle, wish: Wish, luck: Luck) -> Iterator[Puzzle]:
    solutions = luck.shuffled(islice(endings(plain.task, ()), 24))
    starts = (start for solution in solutions for start in combinations(solution, wish.given))
    for start in luck.shuffled(dict.fromkeys(starts)):
        if not all(lands_there(plain.task, start[:n], each) for n, each in enumerate(start)):
            continue
        puzzle = replace(plain, start=start)
        if wish.kind is MEND:
            yield from (replace(puzzle, start=each) for each in _spoilt(plain.task, start, luck))
        elif wish.kind is CHOOSE:
            spare = [piece for piece in plain.piece_set.pieces if piece not in plain.task.pieces]
            decoys = luck.shuffled([*combinations(spare, 1), *combinations(spare, 2)])
            yield from (replace(puzzle, decoys=tuple(sorted(each))) for each in decoys)
        elif wish.kind is SECOND:
            yield replace(puzzle, known=solutions[0])
        elif wish.kind is SAND:
            yield replace(puzzle, sand=30 * math.ceil(1 + _SAND * math.exp(puzzle_hardness(puzzle)) / 30))
        else:
            yield puzzle


def _spoilt(task: Task, start: Placements, luck: Luck) -> Iterator[Placements]:
    """The start with one more piece, with which it cannot be finished."""
    search = search_for(task)
    for fit in luck.shuffled(bits(search.holding(start).open)):
        spoilt = lowest_first((*start, search.placement(fit)))
        if not can_finish(task, spoilt) and len(culprits(task, spoilt)) == 1:
            yield spoilt


def _placements_json(placements: Placements) -> list[Json]:
    return [{"piece": each.piece.name, "cubes": sorted(each.cubes)} for each in placements]


def _stop_json(stop: Stop) -> Json:
    if isinstance(stop, RivalStop):
        return {"kind": stop.kind.value, "animal": stop.animal, "strength": stop.strength, "step": stop.step}
    task = stop.task
    whole = {
        "kind": stop.kind.value,
        "area": str(task.area),
        "layers": task.layers,
        "set": stop.piece_set.name,
        "pieces": task.names,
        "start": _placements_json(stop.start),
        "decoys": [piece.name for piece in stop.decoys],
        "known": _placements_json(stop.known),
        "sand": stop.sand,
    }
    return {key: value for key, value in whole.items() if value}


def journey_text(journey: Journey) -> str:
    """One stop to a line."""
    lands = (
        f'{{"idea": "{land.idea.value}", "hardness": {land.hardness}, "stops": [\n'
        + ",\n".join(f"  {json.dumps(_stop_json(stop))}" for stop in land.stops)
        + "\n]}"
        for land in journey.lands
    )
    return '{"lands": [\n' + ",\n".join(lands) + "\n]}\n"


if __name__ == "__main__":
    if sys.argv[1:] not in ([], ["--check"]):
        sys.exit(__doc__)
    if not sys.argv[1:]:
        made = make_journey({each.name: each for each in box_sets()})
        asset("journey.json").write_bytes(journey_text(made).encode())
    sys.exit("\n".join(flaws(stored_journey())) or None)
