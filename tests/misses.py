"""Builds that went wrong, and made-up players who lack one trick."""

from contextlib import suppress
from random import Random

from ubongo_desktop.content import box
from ubongo_desktop.model.journey.ideas import Idea
from ubongo_desktop.model.play.attempt import Attempt, Outcome
from ubongo_desktop.model.puzzle.build import Build, Lift, Place
from ubongo_desktop.model.puzzle.card import Area, Task
from ubongo_desktop.model.puzzle.geometry import Cube
from ubongo_desktop.model.puzzle.pieces import Piece, Placement
from ubongo_desktop.model.solver.hints import advise
from ubongo_desktop.model.solver.reasons import Why, fault, hangs, stands
from ubongo_desktop.model.solver.search import bits, search_for


def unfinished(task, random):
    """Up to all but one piece: the first few perhaps right, and the others wherever they fit."""
    build, search, count = Build(task), search_for(task), random.randrange(len(task.pieces))
    for placement in advise(task, ()).put_in[: random.randint(0, count)]:
        build.play(Place(placement), 0)
    while len(build.placements) < count and (fits := bits(search.holding(build.placements).open)):
        fit = search.placement(random.choice(fits))
        build.play(Place(build.fit(fit.piece, fit.cubes)), 0)
    return build.placements


def crowded_build():
    """Sixteen dominoes, the most pieces that a card may have. Three cut the room into two odd halves."""
    pieces = [Piece.of(f"d{n:02}", "red", [Cube(0, 0, 0), Cube(1, 0, 0)]) for n in range(16)]
    places = [
        (Cube(3, 0, 0), Cube(3, -1, 0)),
        (Cube(4, -2, 0), Cube(3, -2, 0)),
        (Cube(4, -3, 0), Cube(5, -3, 0)),
    ]
    task = Task(Area.parse("/".join(["#" * 8] * 4)).raised(1), tuple(pieces))
    return task, tuple(
        Placement(piece, frozenset(cubes)) for piece, cubes in zip(pieces, places, strict=False)
    )


def attempt_of(task, weakness, random, glass=120):
    """A made-up player fills the tightest gap, and sees nine plain mistakes in ten but for their weakness."""
    search, build, clock = search_for(task), Build(task), [4.0]

    def move(made, seconds):
        clock[0] += seconds * random.uniform(0.6, 1.4)
        if clock[0] > glass:
            raise TimeoutError
        build.play(made, clock[0])

    def fill():
        position = search.holding(build.placements)
        if not position.empty:
            return True
        gaps = next(layer & position.empty for layer in search.layers if layer & position.empty)
        if weakness is Idea.CORNER:
            gaps = 1 << random.choice(bits(gaps))
        tries = [search.placement(fit) for fit in bits(search.tightest(position, gaps))]
        random.shuffle(tries)
        if weakness is Idea.STANDING:
            tries.sort(key=stands)
        if weakness is Idea.TWINS:  # the gap looks just right to them
            tries.sort(key=lambda each: mistake(each) is not weakness)
        for each in tries:
            clock[0] += 0.5
            made = mistake(each)
            if made and made is not weakness and random.random() < 0.9:
                continue
            shy = (
                weakness is Idea.OVERHANG
                and hangs(build.task, build.placements, each)
                and random.random() < 0.8
            )
            move(Place(each), 5)
            if shy:
                move(Lift(each.piece), 4)
                move(Place(each), 10)
            if fill():
                return True
            move(Lift(each.piece), 15 if made and made is weakness else 2)
        return False

    def mistake(placement):
        reason = fault(task, (*build.placements, placement))
        return reason and {Why.TWIN: Idea.TWINS, Why.GAP: Idea.GAPS, Why.COUNT: Idea.COUNTING}.get(reason.why)

    with suppress(TimeoutError):
        fill()
    ended = (Outcome.SOLVED, build.seconds) if build.solved else (Outcome.RAN_OUT, glass)
    return Attempt(task, *ended, tuple(build.moves))


def attempts_of(weakness, seed, count=100):
    """On one level of the deck."""
    random = Random(seed)
    tasks = [task for card in box.deck().gallery(1 + seed % 4) for task in card.tasks]
    return [attempt_of(random.choice(tasks), weakness, random) for _ in range(count)]
