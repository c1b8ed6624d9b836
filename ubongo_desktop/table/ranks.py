"""What the ranks are called."""

from .phrases import Phrase, SeatName, phrase


def rank_name(rank: int | None) -> Phrase:
    if rank is None:
        #: In place of a rank, for a player whose pace is not known yet.
        return phrase("Newcomer")
    return [
        #: Rank 1 of 10. Every rank should sound good to a child, and fit a girl as well as a boy.
        phrase("Cube Scout"),
        #: Rank 2 of 10.
        phrase("Cube Stacker"),
        #: Rank 3 of 10.
        phrase("House Builder"),
        #: Rank 4 of 10.
        phrase("Bridge Builder"),
        #: Rank 5 of 10.
        phrase("Tower Builder"),
        #: Rank 6 of 10.
        phrase("Castle Builder"),
        #: Rank 7 of 10.
        phrase("Architect"),
        #: Rank 8 of 10.
        phrase("Master Builder"),
        #: Rank 9 of 10.
        phrase("Cube Wizard"),
        #: Rank 10 of 10.
        phrase("Cube Legend"),
    ][rank - 1]


def new_rank(name: str | SeatName, rank: int) -> Phrase:
    return phrase("New rank for {name}: {rank}!", name=name, rank=rank_name(rank))
