"""What ranks, steps and head starts are called on screen."""

from ..model.skill.ladder import PIECES
from ..table import ranks
from .language import tr, tr_n
from .phrasing import say


def rank_name(rank: int | None) -> str:
    return say(ranks.rank_name(rank))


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


def about_steps() -> str:
    return tr("The game picks a step to make the race even. Or pick one yourself: 1 is the easiest.")
