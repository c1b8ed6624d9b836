"""A match, from set-up to the winner. It takes each seat's result and does not care how it was built."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace

from ..cards.deck import Pile
from ..errors import BadInput, IllegalMove
from ..luck import Luck
from ..puzzle.card import DIE_FACES, LEVELS, Card, Task
from ..skill.handicaps import Handicap, handicaps
from ..skill.hands import Hands
from ..skill.ladder import STEPS, Ladder
from ..skill.rating import Rating
from ..skill.start import Start
from ..solver.reasons import needs_standing
from .devices import BUZZERS, MOUSE, hands_at, is_here
from .gems import Gem, Treasury, prizes, score
from .odds import Odds, rival_rating

HOURGLASSES = (60, 90, 120, 180)
MATCH_LENGTHS = (3, 5, 9)
STRENGTHS = (1, 2, 3, 4, 5)
MATCHED_STRENGTH = 3  # the rival that is as good as a player builds and looks as the Zebra does
FEWEST_SEATS, MOST_SEATS = 2, 4
_MOST_STEPS_A_ROUND = 2


@dataclass(frozen=True)
class Seat:
    """A person or a computer rival."""

    name: str  # empty for a rival, since each language has its own names
    level: int  # not used in an even race
    strength: int | None = None  # only a rival has one
    player: str = ""  # the person's lasting id; without one, nothing is stored for the seat
    device: int = MOUSE
    hints: bool = False
    face: str = ""
    colour: str = ""
    matched: bool = False  # a rival as good as the first person; its strength only gives it a face
    step: int | None = None  # in an even race, a step of the ladder that the host has chosen
    start: Start | None = None  # a newcomer's age group, until they are stored as a player
    real: bool = False  # builds with real pieces, so the device is only a buzzer (D20)
    box_cards: bool = False  # also uses real cards, so it needs only the die

    def __post_init__(self) -> None:
        if self.level not in LEVELS:
            raise BadInput("there is no level {level}: the levels are 1 to 4", level=self.level)
        if self.strength not in (None, *STRENGTHS):
            raise BadInput(
                "there is no strength {strength}: the strengths are 1 to 5", strength=self.strength
            )
        if self.matched and self.is_person:
            raise BadInput("only a rival can be made as good as a player")
        if self.step not in (None, *STEPS):
            raise BadInput("there is no step {step}: the steps are 1 to 12", step=self.step)

    @property
    def is_person(self) -> bool:
        return self.strength is None

    @property
    def is_guest(self) -> bool:
        return not is_here(self.device)

    @property
    def builds_here(self) -> bool:
        """Whether a person sits here at the computer."""
        return self.is_person and not self.is_guest

    @property
    def hands(self) -> Hands:
        return Hands.REAL if self.real else hands_at(self.device)

    @property
    def has_real_pieces(self) -> bool:
        return self.real or self.device in BUZZERS


@dataclass(frozen=True)
class Rules:
    """With `standing`, an even race deals only tasks in which a piece must stand up."""

    hourglass: int = 90
    rounds: int = 9
    luck: bool = True
    youngest: int = 0
    standing: bool = False


@dataclass
class Round:
    """A round or a play-off. `cards` is in the order of the turns."""

    number: int
    roller: int
    roll: int
    cards: dict[int, Card]
    play_off: bool = False
    second_chance: bool = False
    # The time of each seat whose turn under this hourglass is over. It is None if the seat did not solve.
    seconds: dict[int, float | None] = field(default_factory=dict)
    gems: dict[int, tuple[Gem, ...]] = field(default_factory=dict)
    bag_after: dict[Gem, int] = field(default_factory=dict)
    # For each seat whose card turns up late, the seconds that it gives the others (D17).
    head_starts: dict[int, float] = field(default_factory=dict)
    # In an even race, each seat's step of the ladder.
    steps: dict[int, int] = field(default_factory=dict)

    def task(self, seat: int) -> Task:
        return self.cards[seat].task(self.roll)

    @property
    def waiting(self) -> list[int]:
        return [seat for seat in self.cards if seat not in self.seconds]

    @property
    def finishers(self) -> list[int]:
        """Fastest first. The sort is stable, so equal times go to the earlier turn (D1)."""
        times = {seat: time for seat in self.cards if (time := self.seconds.get(seat)) is not None}
        return sorted(times, key=times.__getitem__)


class Match:
    """If `pile` is a `Ladder`, it is an even race. `ratings` are by seat; a person with none is new."""

    def __init__(
        self,
        seats: tuple[Seat, ...],
        rules: Rules,
        pile: Pile,
        luck: Luck,
        ratings: Mapping[int, Rating] | None = None,
    ) -> None:
        if not FEWEST_SEATS <= len(seats) <= MOST_SEATS:
            raise BadInput("a match needs 2 to 4 seats, not {count}", count=len(seats))
        if (
            rules.rounds not in MATCH_LENGTHS
            or rules.hourglass <= 0
            or rules.youngest not in range(len(seats))
        ):
            raise BadInput("a match needs 3, 5 or 9 rounds, some sand, and the youngest at the table")
        self.seats = seats
        self.rules = rules
        self.pile = pile
        self.luck = luck
        self.treasury = Treasury.set_up(rules.rounds, with_bag=rules.luck)
        self.rounds: list[Round] = []
        # Who won a tie because the others dropped out (D8).
        self.walkover: int | None = None
        self.even = isinstance(pile, Ladder)
        usual = (
            Rating.newcomer(seat.start) if seat.strength is None else rival_rating(seat.strength)
            for seat in seats
        )
        self.odds = Odds([(ratings or {}).get(index, rating) for index, rating in enumerate(usual)])

    @property
    def rated(self) -> bool:
        """Whether anything in the match depends on the players' ratings."""
        return self.even or any(seat.matched for seat in self.seats)

    @property
    def round(self) -> Round:
        """The round being played, or else the one just ended."""
        return self.rounds[-1]

    @property
    def in_round(self) -> bool:
        return bool(self.rounds and self.round.waiting)

    @property
    def sand_starts_at(self) -> float:
        """What a clock reads as this glass is turned. It counts on through a second chance (D4)."""
        return float(self.rules.hourglass) if self.round.second_chance else 0.0

    @property
    def sand_ends_at(self) -> float:
        return self.sand_starts_at + self.rules.hourglass

    def gems(self, seat: int) -> list[Gem]:
        return [gem for round in self.rounds for gem in round.gems.get(seat, ())]

    @property
    def scores(self) -> list[int]:
        return [score(self.gems(seat)) for seat in range(len(self.seats))]

    @property
    def leaders(self) -> list[int]:
        scores = self.scores
        best = max(scores)
        return [seat for seat, points in enumerate(scores) if points == best]

    @property
    def tied(self) -> list[int]:
        """Those in the play-off that is on, or else in the one that must follow, in turn order."""
        if self.treasury.display or self.winner is not None:
            return []
        if self.in_round:
            return list(self.round.cards)
        return self._in_turn_order(self.round.cards if self.round.play_off else self.leaders)

    @property
    def winner(self) -> int | None:
        if self.walkover is not None:
            return self.walkover
        if self.treasury.display or self.in_round:
            return None
        if self.round.play_off:
            return next(iter(self.round.finishers), None)
        return self.leaders[0] if len(self.leaders) == 1 else None

    @property
    def over(self) -> bool:
        return self.winner is not None

    def start_round(self, dropped_out: Collection[int] = ()) -> Round:
        """Turns up the cards and rolls the die, for the next round or else for a play-off (D8)."""
        if self.in_round:
            raise IllegalMove("R7", "the round is not over")
        if self.winner is not None:
            raise IllegalMove("R11", "the match is over")
        count, number = len(self.seats), len(self.rounds) + 1
        play_off = not self.treasury.display
        staying = [seat for seat in self.tied if seat not in dropped_out]
        order = staying if len(staying) > 1 else self.tied or self._in_turn_order(range(count))
        started = Round(number, order[0], self.luck.about("roll", number).pick(DIE_FACES), {}, play_off)
        self.rounds.append(started)
        if self.rated:
            self._update_handicaps()
        if self.even:
            self._deal_evenly(order)
        for seat in order:
            started.cards[seat] = self._turn_up_step(seat) if self.even else self._turn_up(seat)
        return started

    def award_walkover(self, seat: int) -> None:
        """Ends a tie, and any play-off that is on, with no more building (D8)."""
        if seat not in self.tied:
            raise IllegalMove("D8", "that seat is in no tie")
        self.round.seconds |= dict.fromkeys(self.round.waiting)
        self.walkover = seat

    def reseat(self, index: int, level: int, step: int | None, hints: bool) -> None:
        if self.in_round:
            raise IllegalMove("D19", "a seat can be changed only between rounds")
        if index not in range(len(self.seats)) or level not in LEVELS or step not in (None, *STEPS):
            raise IllegalMove("D19", "there is no such seat, level or step")
        before = self.seats[index]
        seat = replace(before, level=level, step=step, hints=hints)
        self.seats = (*self.seats[:index], seat, *self.seats[index + 1 :])
        if self.even and step != before.step:
            self._even_out()

    def report(self, seat: int, seconds: float | None) -> None:
        """A seat's result. The last one ends the round or begins its second chance.

        A solve under the first glass may be reported in the second chance, if a lost link held it up (D23).
        """
        if not self.in_round or seat not in self.round.waiting:
            raise IllegalMove("D1", "that seat has no turn to play")
        if seconds is not None and not 0 <= seconds <= self.sand_ends_at:
            raise IllegalMove("R7", "the sand was not running at that time")
        round = self.round
        round.seconds[seat] = seconds
        if round.waiting:
            return
        if not round.finishers and not round.second_chance:
            round.second_chance = True
            round.seconds.clear()
        elif not round.play_off:
            round.gems = dict(zip(round.finishers, self._rewards(len(round.finishers)), strict=True))
            round.bag_after = dict(+self.treasury.bag)

    def _in_turn_order(self, seats: Collection[int]) -> list[int]:
        """Sorts them for the next round, starting with its roller."""
        due = self.round.roller + 1 if self.rounds else self.rules.youngest
        return sorted(seats, key=lambda seat: (seat - due) % len(self.seats))

    def _rewards(self, finishers: int) -> list[tuple[Gem, ...]]:
        if self.rules.luck:
            return self.treasury.reward(finishers, self.luck.about("bag", self.round.number))
        return self.treasury.reward_without_luck(finishers)

    def _update_handicaps(self) -> None:
        """Handicaps are fixed once every pace is known, so that playing above one's usual wins (D17)."""
        odds, seats = self.odds, range(len(self.seats))
        rivals = [seat for seat in seats if self.seats[seat].matched]
        rest = [seat for seat in seats if seat not in rivals]
        if self.round.number > 1 and all(odds.ratings[seat].settled for seat in rest):
            return
        model = min(rest, key=lambda seat: not self.seats[seat].is_person, default=0)
        for seat in rivals:
            odds.ratings[seat], odds.skills[seat] = odds.ratings[model], odds.ratings[model].skill
        if self.even:
            self._even_out()

    def _even_out(self) -> None:
        fixed = {index: seat.step for index, seat in enumerate(self.seats) if seat.step}
        assert isinstance(self.pile, Ladder)
        odds, rules = self.odds, self.rules
        odds.handicaps = handicaps(odds.ratings, rules.hourglass, prizes(rules.luck), fixed, self.pile.lowest)

    def _deal_evenly(self, playing: list[int]) -> None:
        """Sets the round's steps and head starts."""
        chosen = {seat: Handicap(step) for seat in playing if (step := self.seats[seat].step)}
        weighed = {seat: self._eased_handicap(seat) for seat in playing if seat not in chosen}
        # The seat that the others wait for may be out of a play-off.
        first = min((each.wait for each in weighed.values()), default=0.0) if self.round.play_off else 0.0
        self.round.steps = {seat: each.step for seat, each in sorted((weighed | chosen).items())}
        self.round.head_starts = {
            seat: each.wait - first for seat, each in weighed.items() if each.wait > first
        }

    def _eased_handicap(self, seat: int) -> Handicap:
        """A step moves only a little while any pace is unsure, and a person's does not rise after a miss."""
        due, played = self.odds.handicaps[seat], [each for each in self.rounds[:-1] if seat in each.steps]
        if not played:
            return due
        if all(rating.settled for rating in self.odds.ratings):
            # The deal stands, also after a round on a lower step that the host chose.
            step, last = due.step, max(each.steps[seat] for each in played)
        else:
            last = played[-1].steps[seat]
            step = min(max(due.step, last - _MOST_STEPS_A_ROUND), last + _MOST_STEPS_A_ROUND)
        if self.seats[seat].is_person and seat not in played[-1].finishers:
            step = min(step, last)
        return Handicap(step, due.wait if step <= due.step else 0.0)

    def _turn_up_step(self, seat: int) -> Card:
        """A card that is new to the match if there is one, with a task that is new to the player (D18)."""
        round, rating = self.round, self.odds.ratings[seat]
        used = {card.id for each in self.rounds for card in each.cards.values()}
        on_table = {card.id for card in round.cards.values()}
        passed_over = []
        for card in self.pile.shuffled(round.steps[seat], self.luck.about("card", round.number, seat)):
            task = card.task(round.roll)
            lying = self.rules.standing and not needs_standing(task)
            faults = (card.id in on_table, lying, card.id in used, rating.has_met(task))
            if not any(faults):
                return card
            passed_over.append((faults, card))
        return min(passed_over, key=lambda each: each[0])[1]

    def _turn_up(self, seat: int) -> Card:
        """A face-down card is chosen only as it is turned up, so that endless ones are made in time (D7)."""
        used = {card.id for round in self.rounds for card in round.cards.values()}
        own = {round.cards[seat].id for round in self.rounds if seat in round.cards}
        player = self.seats[seat]
        luck = self.luck.about("card", self.round.number, seat)
        passed_over = []
        for card in self.pile.shuffled(player.level, luck, player.name if player.is_person else None):
            if card.id not in used:
                return card
            passed_over.append(card)
        return min(passed_over, key=lambda card: (card.id in own, card in self.round.cards.values()))
