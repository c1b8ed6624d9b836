from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.things import new_match, play_round
from ubongo_desktop.model.errors import BadInput, IllegalMove
from ubongo_desktop.model.play.gems import Gem, score
from ubongo_desktop.model.play.match import HOURGLASSES, Rules, Seat

NOBODY = (None,) * 4


def all_gems(match):
    held = Counter(gem for seat in range(len(match.seats)) for gem in match.gems(seat))
    return held + match.treasury.bag + Counter([Gem.SAPPHIRE, Gem.AMBER] * match.treasury.display)


def tied_match(*levels):
    match = new_match(*levels)
    for _ in range(9):
        play_round(match, *NOBODY)
    return match


def test_r3_the_gems_and_their_points():
    assert all_gems(new_match(1, 1)) == {Gem.RUBY: 10, Gem.SAPPHIRE: 19, Gem.EMERALD: 10, Gem.AMBER: 19}
    assert [gem.value for gem in (Gem.RUBY, Gem.SAPPHIRE, Gem.EMERALD, Gem.AMBER)] == [4, 3, 2, 1]


def test_r4_each_player_gets_nine_cards_of_their_own_level():
    match = tied_match(1, 4, 2)
    for seat, level in enumerate((1, 4, 2)):
        cards = {round.cards[seat] for round in match.rounds}
        assert (len(cards), {card.level for card in cards}) == (9, {level})


def test_r5_nine_of_each_on_display_and_forty_in_the_bag():
    treasury = new_match(1, 1).treasury
    assert (treasury.display, treasury.bag) == (9, dict.fromkeys(Gem, 10))


def test_r6_d9_the_youngest_rolls_first_the_die_passes_left_and_one_roll_picks_every_task():
    match = new_match(1, 2, 3, youngest=2)
    rounds = [play_round(match, 1, 2, 3) for _ in range(4)]
    assert [round.roller for round in rounds] == [2, 0, 1, 2]
    assert all(
        round.roll in card.faces(round.task(seat)) for round in rounds for seat, card in round.cards.items()
    )
    assert Rules().youngest == 0
    assert {new_match(1, 1, seed=seed).start_round().roll for seed in range(60)} == {1, 2, 3, 4, 5, 6}


def test_r7_the_others_go_on_until_the_sand_runs_out():
    match = new_match(1, 1)
    match.start_round()
    match.report(0, 5.0)
    with pytest.raises(IllegalMove, match="R7"):
        match.report(1, 90.5)
    with pytest.raises(IllegalMove, match="R7"):
        match.start_round()
    with pytest.raises(IllegalMove, match="D1"):
        match.report(0, 4.0)
    assert match.round.waiting == [1]


def test_r8_a_second_chance_only_if_nobody_solved_and_only_one():
    match = new_match(1, 1)
    assert not play_round(match, None, 80).second_chance
    assert play_round(match, None, None).second_chance
    assert not match.in_round


def test_r9_rewards_in_order_of_finishing():
    gems = play_round(new_match(1, 1, 1, 1), 40, 10, 30, 20).gems
    assert [gems[seat][:-1] for seat in range(4)] == [(), (Gem.SAPPHIRE,), (), (Gem.AMBER,)]
    assert [len(gems[seat]) for seat in range(4)] == [1, 2, 1, 2]
    assert list(play_round(new_match(1, 1), None, 5).gems) == [1]


def test_r10_what_nobody_won_goes_from_the_display_into_the_bag():
    match = new_match(1, 1)
    drawn = play_round(match, 5, None).gems[0][1]
    assert match.treasury.bag + Counter([drawn]) == dict.fromkeys(Gem, 10) | {Gem.AMBER: 11}
    play_round(match, None, None)
    assert (match.treasury.display, match.treasury.bag.total()) == (7, 42)


def test_r11_the_highest_value_wins_after_round_nine():
    assert score([Gem.RUBY, Gem.SAPPHIRE, *[Gem.EMERALD, Gem.AMBER] * 3]) == 16
    match = new_match(1, 1)
    for _ in range(9):
        assert match.winner is None
        play_round(match, None, 9)
    assert match.winner == 1
    with pytest.raises(IllegalMove, match="R11"):
        match.start_round()


def test_r12_only_those_tied_for_first_play_off_and_the_first_to_solve_wins():
    match = new_match(1, 1, 1, rounds=3, luck=False)
    for times in [(1, None, 2), (2, 3, 1), NOBODY]:
        play_round(match, *times)
    assert (match.scores, match.winner) == ([7, 2, 7], None)
    assert set(play_round(match, 30, None, 20).cards) == {0, 2}
    assert match.winner == 2


def test_d1_the_roller_builds_first_and_equal_times_go_to_the_earlier_turn():
    round = play_round(new_match(1, 1, 1, youngest=1), 7, 7, 7)
    assert list(round.cards) == round.finishers == [1, 2, 0]


def test_d4_a_second_chance_counts_from_a_full_hourglass():
    match = new_match(1, 1, hourglass=60)
    round = match.start_round()
    cards = dict(round.cards)
    match.report(0, None)
    match.report(1, None)
    assert (round.cards, match.sand_starts_at, match.sand_ends_at) == (cards, 60, 120)
    with pytest.raises(IllegalMove):
        match.report(0, 121)


def test_d6_the_hourglass_runs_90_seconds_unless_another_is_chosen():
    assert (Rules().hourglass, HOURGLASSES) == (90, (60, 90, 120, 180))


def test_d7_no_card_twice_and_a_play_off_takes_used_ones_new_to_the_player():
    match = tied_match(3, 3, 3, 3)
    assert len({card.id for round in match.rounds for card in round.cards.values()}) == 36
    for _ in range(20):
        play_round(match, *NOBODY)
    for seat in range(4):
        assert len({round.cards[seat].id for round in match.rounds}) == 29


def test_d8_a_play_off_has_a_second_chance_repeats_and_awards_nothing():
    match = tied_match(1, 4)
    first = play_round(match, None, None)
    assert (first.play_off, first.second_chance, match.winner) == (True, True, None)
    second = play_round(match, None, None, second=(100, 95))
    assert [second.cards[seat].level for seat in (0, 1)] == [1, 4]
    assert (match.winner, match.scores, match.treasury.bag.total()) == (1, [0, 0], 58)


@pytest.mark.parametrize("seats", [1, 5])
def test_d10_two_to_four_seats(seats):
    with pytest.raises(BadInput, match="2 to 4"):
        new_match(*[1] * seats)
    with pytest.raises(BadInput, match="1 to 5"):
        Seat("", 1, 6)


def test_d13_a_short_match_and_scoring_without_luck():
    assert (Rules().rounds, Rules().luck) == (9, True)
    short = new_match(1, 1, rounds=3)
    assert (short.treasury.display, short.treasury.bag.total()) == (3, 40)
    match = new_match(1, 1, 1, 1, rounds=5, luck=False)
    for _ in range(5):
        play_round(match, 4, 3, 2, 1)
    assert (match.scores, match.winner, match.treasury.bag.total()) == ([5, 10, 15, 20], 3, 0)


@given(
    st.lists(st.integers(1, 4), min_size=2, max_size=4),
    st.integers(),
    st.randoms(use_true_random=True),
    st.floats(0.1, 1),
)
def test_whole_matches_keep_58_gems_count_the_rounds_and_have_one_winner(levels, seed, random, skill):
    match = new_match(*levels, seed=seed)
    while match.winner is None:
        match.start_round()
        while match.in_round:
            time = match.sand_starts_at + random.randint(1, 4)
            match.report(match.round.waiting[0], time if random.random() < skill else None)
            assert all_gems(match).total() == 58
        assert match.treasury.display == max(9 - len(match.rounds), 0)
    assert len(match.rounds) >= 9
    assert match.scores[match.winner] == max(match.scores)
