"""Small things that many tests need."""

from ubongo_desktop.content import box
from ubongo_desktop.content.figures import figures
from ubongo_desktop.model.luck import Luck
from ubongo_desktop.model.play.match import Match, Rules, Seat
from ubongo_desktop.model.play.rivals import PACES, paced_build
from ubongo_desktop.model.play.session import Session
from ubongo_desktop.model.puzzle.build import Build, Place
from ubongo_desktop.model.puzzle.card import Area, Task
from ubongo_desktop.model.puzzle.geometry import Cube
from ubongo_desktop.model.puzzle.pieces import Placement
from ubongo_desktop.model.puzzle.space import Space
from ubongo_desktop.model.solver import Fits, choices, solutions
from ubongo_desktop.model.solver.difficulty import effort_among

FAMILY, CLASSIC, SOMA = box.box_sets()
PIECES = {piece.name: piece for piece in FAMILY.pieces}


def task(area, names, layers=2, pieces=FAMILY):
    return Task(Area.parse(area).raised(layers), pieces.pick(names.split(",")))


BLOCK = task("###/###", "blue4,red4,yellow4")
STAIRS = task(".###/###./##..", "blue4,blue5,green3,red4")


def drawn(name, *layers):
    """A piece on the card, drawn layer by layer from the bottom."""
    cubes = (
        Cube(x, -y, z)
        for z, layer in enumerate(layers)
        for y, row in enumerate(layer.split("/"))
        for x, mark in enumerate(row)
        if mark == "#"
    )
    return Placement(PIECES[name], frozenset(cubes))


def built(task, placements=None):
    build = Build(task)
    for seconds, placement in enumerate(next(solutions(task)) if placements is None else placements, 1):
        build.play(Place(placement), float(seconds))
    return build


def deck_tasks():
    return [(card, card.faces(task)[0]) for card in box.deck().cards for task in card.tasks]


def figure_tasks(*sets):
    return [task for each in figures() if each.piece_set in (sets or ["family"]) for task in each.card.tasks]


def new_match(*levels, seed=1, **rules):
    seats = tuple(Seat(f"P{index}", level) for index, level in enumerate(levels))
    return Match(seats, Rules(**rules), box.deck(), Luck(seed))


def play_round(match, *times, second=None):
    """The times are in seat order."""
    round = match.start_round()
    for results in (times, second or times):
        for seat in round.waiting:
            match.report(seat, results[seat])
    return round


def new_session(*seats, seed=1, level=1, **rules):
    """Each seat is a person's device, or a rival's strength as a negative number."""
    seated = tuple(
        Seat("", level, -kind) if kind < 0 else Seat(f"P{index}", level, device=kind)
        for index, kind in enumerate(seats)
    )
    return Session.begin(Match(seated, Rules(**rules), box.deck(), Luck(seed)))


def effort(task):
    return effort_among(Fits(task.space, task.pieces), task.pieces)


def rival_build(task, strength, luck, until):
    return paced_build(task, PACES[strength], luck, until)


def figure(drawing, pieces=FAMILY):
    """A task for each choice of pieces that fills the drawing."""
    space = Space.parse(drawing)
    return [Task(space, choice.pieces) for choice in choices(space, pieces.pieces)]


DOG = "#.#./#.#.+###./###.+..##/..##"
# Its beam hangs over its foot, with air between them.
CRANE = "##/##+#./#.+#./#.+##/##+##/##"
