"""The games on offer: the deck, and those whose cards are made on demand."""

from dataclasses import dataclass

from .grading import Recipe


@dataclass(frozen=True)
class Game:
    """A kind of cards. `recipes` and `hourglasses` have an entry for each level; fixed piles have no recipes.

    An `even` race evens out the players' chances, with steps of the ladder in place of levels (D17).
    """

    key: str
    piece_set: str
    layers: int
    hourglasses: tuple[int, ...]
    recipes: tuple[tuple[Recipe, ...], ...] = ()
    even: bool = False

    def hourglass(self, level: int) -> int:
        return self.hourglasses[level - 1]


DECK = Game("deck", "family", 2, (90, 90, 90, 90))
ENDLESS = Game(
    "endless",
    "family",
    2,
    (90, 90, 90, 90),
    (
        # Three pieces give under 200 tasks, so level 1 takes the easiest of four as well.
        (Recipe(3, (5, 6, 7), 0, 16), Recipe(4, (7,), 0, 7.4)),
        (Recipe(4, (7, 8, 9), 7.5, 20),),
        (Recipe(4, (7, 8, 9), 14, 28),),
        (Recipe(4, (7, 8, 9), 28, 90),),
    ),
)
FIVE_PIECES = Game(
    "five",
    "family",
    2,
    (120, 120, 180, 180),
    (
        (Recipe(5, (9,), 0, 14),),
        (Recipe(5, (9, 10), 14, 30),),
        (Recipe(5, (9, 10), 30, 70),),
        (Recipe(5, (10, 11), 70, 250),),
    ),
)
THREE_LAYERS = Game(
    "three",
    "family",
    3,
    (120, 120, 180, 180),
    (
        (Recipe(3, (4,), 0, 14), Recipe(4, (5,), 0, 14), Recipe(5, (6,), 0, 12)),
        (Recipe(4, (5, 6), 14, 30), Recipe(5, (6, 7), 12, 30)),
        (Recipe(4, (5, 6), 30, 70), Recipe(5, (6, 7), 30, 70)),
        (Recipe(4, (6,), 70, 250), Recipe(5, (6, 7), 70, 250)),
    ),
)
CLASSIC = Game(
    "classic",
    "classic",
    2,
    (90, 90, 120, 180),
    (
        (Recipe(3, (6, 7), 0, 14),),
        (Recipe(4, (8,), 14, 30),),
        (Recipe(4, (8, 9), 30, 70),),
        (Recipe(5, (10,), 70, 250),),
    ),
)
FIGURES = Game("figures", "family", 2, (90, 120, 180, 180))
GAMES = {game.key: game for game in (DECK, FIGURES, ENDLESS, FIVE_PIECES, THREE_LAYERS, CLASSIC)}
# Its cards are the ladder's, which have steps and no levels. So only a match can be played with them (D17).
EVEN_RACE = Game("even", "family", 2, (90, 90, 90, 90), even=True)
EVEN_FIGURES = Game("even-figures", "family", 2, (120, 120, 120, 120), even=True)
# The cards from the workshop, which are the same on every level.
OWN_CARDS = Game("own", "family", 2, (120, 120, 120, 120))
# One build that all share, with cards and figures of rising steps (D24).
TEAM = Game("team", "family", 2, (240, 240, 240, 240))
MATCH_GAMES = GAMES | {game.key: game for game in (EVEN_RACE, EVEN_FIGURES, OWN_CARDS, TEAM)}
