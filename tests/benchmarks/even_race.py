"""400 matches one after another, with seats that start unknown; beside the printed game's best levels."""

from functools import partial
from itertools import combinations, islice

from tests.benchmarks.measures import medians
from tests.children import CHILDREN, first_matches, with_a_parent
from tests.made_up import PLAYERS, STEADY, Animal, season
from ubongo_desktop.cli.simulate import Totals, one_after_another
from ubongo_desktop.content import box
from ubongo_desktop.model.cards.games import EVEN_FIGURES
from ubongo_desktop.model.luck import Luck
from ubongo_desktop.model.play.match import STRENGTHS, Match, Rules, Seat
from ubongo_desktop.model.play.odds import rival_rating
from ubongo_desktop.model.skill.rating import Rating

MATCHES = 400


def simulated(strengths, seed, pile=None, levels=(1, 1, 1, 1), matches=MATCHES, hourglass=90):
    """As `ubongo simulate` has it: each seat's share of the wins, and of its rounds solved."""
    seats, totals = tuple(Seat("", *each) for each in zip(levels, strengths, strict=False)), Totals()
    for report in islice(
        one_after_another(seats, Rules(hourglass), pile or box.ladder(), Luck(seed)), matches
    ):
        totals.add(report)
    places = range(len(seats))
    return [totals.wins[n] / matches for n in places], [totals.solved[n] / totals.rounds for n in places]


def on_figures(strengths, seed=1):
    return simulated(strengths, seed, box.pile(EVEN_FIGURES), hourglass=EVEN_FIGURES.hourglass(1))


def printed_game(strengths):
    """With the weaker on level 1, and the level for the stronger that comes nearest to even."""
    wins = (simulated(strengths, 1, box.deck(), (1, level), 100)[0] for level in (1, 2, 3, 4))
    return min(wins, key=max)


def deal(pile):
    Match(tuple(Seat("", 1, strength) for strength in (1, 2, 4, 5)), Rules(), pile, Luck(1)).start_round()


def shares(values):
    return ", ".join(f"{value:.0%}" for value in values)


def rows():
    yield "strengths", "wins", "rounds solved", "wins in the printed game, at best"
    for strengths in combinations(STRENGTHS, 2):
        yield strengths, *map(shares, simulated(strengths, 1)), shares(printed_game(strengths))
    for strengths in ((1, 2, 3, 4), (1, 2, 4, 5), (1, 3, 4, 5)):
        yield strengths, *map(shares, simulated(strengths, 1)), ""
    for strengths in combinations(STRENGTHS, 2):
        yield f"{strengths} on figures", *map(shares, on_figures(strengths)), ""
    yield "players", "wins", "rounds solved", "the first wins when 20 % faster"
    tables = {f"{name}; steady": [player, STEADY] for name, player in PLAYERS.items()}
    tables |= {f"{name}; Cheetah": [player, Animal(5)] for name, player in PLAYERS.items()}
    tables |= {"Tortoise; Cheetah": [Animal(1), Animal(5)], "Cheetah; Tortoise": [Animal(5), Animal(1)]}
    for name, players in (tables | {"the four made-up players": list(PLAYERS.values())}).items():
        played = season(players, MATCHES, 1, faster_every=1)
        yield name, shares(played.wins), shares(played.solved), shares([played.wins_when_faster])
    for strength in STRENGTHS:
        played = season([STEADY, Animal(strength)], MATCHES, 1, 1, [Rating(), rival_rating(strength)])
        name = f"steady; strength {strength} with its fixed rating"
        yield name, shares(played.wins), shares(played.solved), shares([played.wins_when_faster])
    yield (
        "a child against the Zebra",
        "wins",
        "rounds solved",
        "mean step",
        "first match: 2 of 3 solved",
    )
    for name, child in CHILDREN.items():
        played, first = with_a_parent(child, MATCHES, 1), first_matches(child, MATCHES, 1)
        yield name, shares([played.wins]), shares(played.solved), f"{played.step:.1f}", shares([first])
    yield "dealing a first round to four seats", "ms", "to the printed game"
    even, printed = medians([partial(deal, pile) for pile in (box.ladder(), box.deck())], 50)
    yield "", f"{1000 * even:.1f}", f"{even / printed:.0f}x"
