"""A rating as it is stored, on its own and in a kept match."""

from __future__ import annotations

from typing import Annotated

from msgspec import Meta, Struct

from ...model.skill.hands import Hands
from ...model.skill.ladder import STEPS
from ...model.skill.rating import FORM, LATELY, MOST_SKILL, Rating, Surprise

Step = Annotated[int, Meta(ge=STEPS[0], le=STEPS[-1])]
Skill = Annotated[float, Meta(ge=-MOST_SKILL, le=MOST_SKILL)]
_Logarithm = Annotated[float, Meta(ge=-100, le=100)]


class RatingForm(Struct):
    skill: Skill
    variance: Annotated[float, Meta(gt=0, le=1)]
    used_to: _Logarithm
    form: Annotated[list[tuple[Step, float]], Meta(max_length=FORM)]
    lately: Annotated[list[int], Meta(max_length=LATELY)]
    best: _Logarithm | None
    fixed: bool = False


class PlayerRatingForm(RatingForm):
    """The rating from turns without hints, and the pace with each kind of hands. Format 2 had no `paces`."""

    paces: dict[Hands, RatingForm] | None = None


def rating_form(rating: Rating) -> RatingForm:
    form = [(each.step, each.size) for each in rating.form]
    return RatingForm(
        rating.skill, rating.variance, rating.used_to, form, list(rating.lately), rating.best, rating.fixed
    )


def read_rating(form: RatingForm) -> Rating:
    shown = tuple(Surprise(*each) for each in form.form)
    return Rating(form.skill, form.variance, form.used_to, shown, tuple(form.lately), form.best, form.fixed)
