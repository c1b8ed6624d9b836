"""The team game's cards, pieces and sand (D24). Each card is a round that all the seats share."""

from collections.abc import Collection, Iterator, Sequence
from statistics import mean

from ..cards.deck import Pile
from ..errors import BadInput
from ..luck import Luck
from ..puzzle.build import Build
from ..puzzle.card import DIE_FACES, Card, Task
from ..puzzle.pieces import Piece
from ..skill.ladder import STEPS
from ..skill.rating import Rating
from ..solver import solutions
from .match import Match, Round, Rules, Seat

# As shares of the first sand: what the first card earns, and what setting one aside costs.
_EARNS, _COSTS = 1 / 4, 1 / 12
# Each card earns this share of the one before, so that no game lasts for ever.
_DWINDLING = 0.82
# The first card is so many steps easier than what suits the players alone.
_WARM_UP = 2
# So many tasks are tried for one in which a small child's piece can go in last.
_TRIES = 4


def first_step(ratings: Sequence[Rating]) -> int:
    return max(round(mean(rating.step for rating in ratings)) - _WARM_UP, STEPS[0])


def _simplest_first(task: Task) -> list[Piece]:
    """Flat pieces, then small ones, then those that can be turned in the fewest ways."""
    return sorted(task.pieces, key=lambda piece: (not piece.is_flat, piece.size, len(piece.orientations)))


def _can_go_last(task: Task, piece: Piece) -> bool:
    """Whether nothing lies on the piece in the first solution."""
    cubes = next(each.cubes for each in next(solutions(task)) if each.piece == piece)
    return not any(cube.moved(0, 0, 1) in task.room - cubes for cube in cubes)


class TeamMatch(Match):
    """`small` are the seats of small children. `record` is the most that these people have built before."""

    def __init__(
        self, seats: tuple[Seat, ...], rules: Rules, pile: Pile, luck: Luck, step: int, small: Sequence[int]
    ) -> None:
        super().__init__(seats, rules, pile, luck)
        if any(not seat.is_person or seat.has_real_pieces for seat in seats):
            raise BadInput("a team is two to four people who build on a screen")
        self.even, self.first_step, self.small = False, step, small
        self.sand, self.record, self.ran_out = float(rules.hourglass), 0, False
        self.builds: list[Build] = []  # one for each round
        self.dealt: Sequence[int] = ()  # the seat of each of the task's pieces

    @property
    def over(self) -> bool:
        return self.ran_out

    @property
    def sand_ends_at(self) -> float:
        """One clock runs through all the cards, and stands between them."""
        return self.sand

    @property
    def built(self) -> list[Build]:
        return [build for build in self.builds if build.solved]

    @property
    def cost(self) -> int:
        return round(self.rules.hourglass * _COSTS)

    def earnings(self, card: int) -> int:
        """Seconds of sand for the team's first, second or later finished card."""
        return round(self.rules.hourglass * _EARNS * _DWINDLING ** (card - 1))

    def owners(self, absent: Collection[int]) -> dict[Piece, int]:
        """The pieces of those who are absent are lent to whoever has the fewest."""
        owners = dict(zip(self.builds[-1].task.pieces, self.dealt, strict=True))
        if there := [seat for seat in range(len(self.seats)) if seat not in absent]:
            for piece in [piece for piece, seat in owners.items() if seat in absent]:
                owners[piece] = min(there, key=lambda n: (n in self.small, [*owners.values()].count(n)))
        return owners

    def start_round(self, dropped_out: Collection[int] = ()) -> Round:
        luck, deals = self.luck.about("card", len(self.rounds) + 1), []
        for card, roll in self._deals(luck):
            deals.append((card, roll))
            task = card.task(roll)
            if not self.small or len(deals) == _TRIES or _can_go_last(task, _simplest_first(task)[0]):
                break
        self.add_round(*deals[-1], Build(task))
        # Small children come first, for the simplest pieces. The pieces that are left over go to the others.
        seats = sorted(luck.shuffled(range(len(self.seats))), key=lambda seat: seat not in self.small)
        seats += ([seat for seat in seats if seat not in self.small] or seats) * len(task.pieces)
        owners = dict(zip(_simplest_first(task), seats, strict=False))
        self.dealt = [owners[piece] for piece in task.pieces]
        return self.round

    def add_round(self, card: Card, roll: int, build: Build) -> None:
        cards = dict.fromkeys(range(len(self.seats)), card)
        self.rounds.append(Round(len(self.rounds) + 1, self.rules.youngest, roll, cards))
        self.builds.append(build)

    def end_round(self) -> None:
        build = self.builds[-1]
        self.round.seconds = dict.fromkeys(self.round.cards, build.seconds if build.solved else None)

    def _deals(self, luck: Luck) -> Iterator[tuple[Card, int]]:
        """Tasks with a piece for everybody. Two finished cards are a step up, and new cards come first."""
        start = next(step for step in STEPS[self.first_step - 1 :] if any(self._tasks(step, luck)))
        used = [each.cards[0].id for each in self.rounds]
        step = min(start + (len(self.built) + 1) // 2, STEPS[-1])
        figure = len(self.rounds) % 2 == 1  # every second card is one, if the step has any

        def faults(deal: tuple[Card, int]) -> tuple[int, bool]:
            return used.count(deal[0].id), deal[0].space.is_figure != figure

        return iter(sorted(self._tasks(step, luck), key=faults))

    def _tasks(self, step: int, luck: Luck) -> Iterator[tuple[Card, int]]:
        for card in self.pile.shuffled(step, luck):
            if rolls := [roll for roll in DIE_FACES if len(card.task(roll).pieces) >= len(self.seats)]:
                yield card, luck.pick(rolls)
