"""Made-up challenges and replies, for the tests of the window, the page and the packages."""

from ubongo_desktop.content import box
from ubongo_desktop.model.play.challenge import Challenge, Recording, Reply
from ubongo_desktop.model.play.faces import Avatar
from ubongo_desktop.model.puzzle.build import Build, Lift, Place
from ubongo_desktop.model.puzzle.pieces import lowest_first
from ubongo_desktop.model.solver import solutions

FOX, OWL = Avatar("fox", "blue"), Avatar("owl", "purple")


def solved_in(task, seconds, detours=0):
    """A build that ends at `seconds`. Each detour puts the first piece in and lifts it out again."""
    placements = lowest_first(next(iter(solutions(task))))
    moves = [Place(placements[0]), Lift(placements[0].piece)] * detours + list(map(Place, placements))
    build = Build(task)
    for number, move in enumerate(moves, 1):
        build.play(move, seconds * number / len(moves))
    return build


def made_up_challenge(times=(30.0,), name="Ema", level=1):
    cards = [card for card in box.deck().cards if card.level == level]
    builds = (solved_in(card.tasks[0], seconds) for card, seconds in zip(cards, times, strict=False))
    return Challenge(name, FOX, tuple(map(Recording.of, builds)))


def made_up_reply(challenge, times, name="Granny", detours=0):
    """A time of None gives up after a minute."""
    builds = (
        Recording.of(Build(sent.task), 60.0)
        if seconds is None
        else Recording.of(solved_in(sent.task, seconds, detours))
        for sent, seconds in zip(challenge.builds, times, strict=True)
    )
    return Reply(challenge, name, OWL, tuple(builds))
