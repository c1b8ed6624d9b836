"""What ranks, steps and head starts are called on screen."""

from ..model.skill.ladder import PIECES
from .language import tr, tr_n


def rank_name(rank: int | None) -> str:
    if rank is None:
        #: In place of a rank, for a player whose pace is not known yet.
        return tr("Newcomer")
    return [
        #: Rank 1 of 10. Every rank should sound good to a child, and fit a girl as well as a boy.
        tr("Cube Scout"),
        #: Rank 2 of 10.
        tr("Cube Stacker"),
        #: Rank 3 of 10.
        tr("House Builder"),
        #: Rank 4 of 10.
        tr("Bridge Builder"),
        #: Rank 5 of 10.
        tr("Tower Builder"),
        #: Rank 6 of 10.
        tr("Castle Builder"),
        #: Rank 7 of 10.
        tr("Architect"),
        #: Rank 8 of 10.
        tr("Master Builder"),
        #: Rank 9 of 10.
        tr("Cube Wizard"),
        #: Rank 10 of 10.
        tr("Cube Legend"),
    ][rank - 1]


def new_rank(name: str, rank: int) -> str:
    return tr("New rank for {name}: {rank}!", name=name, rank=rank_name(rank))


def even_race() -> str:
    #: A match in which everyone gets cards that suit their own pace, so that all have the same chance.
    return tr("Even race")


def step_name(step: int) -> str:
    #: How hard the cards of an even race are, from 1 to 12, like the steps of a ladder.
    return tr("Step {step}", step=step)


def step_with_pieces(step: int) -> str:
    fewest, most = PIECES[step - 1][0], PIECES[step - 1][-1]
    if fewest == most:
        return tr_n("Step {step}: {n} piece", "Step {step}: {n} pieces", most, step=step)
    return tr_n(
        "Step {step}: {fewest} or {n} piece",
        "Step {step}: {fewest} or {n} pieces",
        most,
        step=step,
        fewest=fewest,
    )


def start(wait: float) -> str:
    if not wait:
        #: Beside a player's name: their card turns up as soon as the hourglass is turned.
        return tr("Starts at once")
    #: Beside a player's name: their card turns up this long after the hourglass is turned.
    return tr_n("Waits {n} second", "Waits {n} seconds", round(wait))


def about_steps() -> str:
    return tr("The game picks a step to make the race even. Or pick one yourself: 1 is the easiest.")
