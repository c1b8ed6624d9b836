"""What is cheered at the end of a match is true."""

from hypothesis import given
from hypothesis import strategies as st

from tests.things import new_match, play_round
from ubongo_desktop.model.play.feats import Feat, FeatKind, feats
from ubongo_desktop.model.play.gems import Gem


def played(*rounds, **rules):
    match = new_match(*[1] * len(rounds[0]), rounds=len(rounds), **rules)
    for times in rounds:
        play_round(match, *times)
    return match


def test_everybody_is_cheered_for_something_else():
    match = played((30, 9, 50, None), (20, 25, 41, None), (20, None, None, None), luck=False)
    assert feats(match) == [
        Feat(FeatKind.ALL_SOLVED),
        Feat(FeatKind.QUICKEST, 9),
        Feat(FeatKind.BEST_TIME, 41),
        Feat(FeatKind.PLAYED, 3),
    ]


def test_a_comeback_is_a_win_from_the_last_place():
    assert feats(played((None, 9), (20, None), (20, None), luck=False))[0] == Feat(FeatKind.COMEBACK)
    assert Feat(FeatKind.COMEBACK) not in feats(played((None, 9), (20, 9), (20, 9), luck=False))


def test_no_build_is_called_the_quickest_if_a_second_chance_showed_a_shorter_time():
    match = new_match(1, 1, rounds=3, luck=False)
    play_round(match, 64.5, None)
    play_round(match, None, None, second=(None, 90 + 40))
    play_round(match, 70, None)
    assert feats(match) == [Feat(FeatKind.FIRSTS, 2), Feat(FeatKind.BEST_TIME, 40)]


TIMES = st.lists(st.none() | st.integers(5, 12), min_size=3, max_size=3)


@given(st.lists(TIMES, min_size=3, max_size=3))
def test_no_cheer_is_untrue(rounds):
    match = played(*rounds)
    rubies = [match.gems(seat).count(Gem.RUBY) for seat in range(3)]
    for seat, feat in enumerate(feats(match)):
        own = [times[seat] for times in rounds if times[seat]]
        assert {
            FeatKind.COMEBACK: seat == match.winner and match.rounds[0].finishers[:1] != [seat],
            FeatKind.QUICKEST: feat.amount in own and all(t >= feat.amount for ts in rounds for t in ts if t),
            FeatKind.ALL_SOLVED: len(own) == 3,
            FeatKind.FIRSTS: feat.amount == sum(each.finishers[:1] == [seat] for each in match.rounds),
            FeatKind.RUBIES: sorted(rubies)[-2] < rubies[seat],
            FeatKind.BEST_TIME: feat.amount == min(own, default=None),
            FeatKind.PLAYED: not own and feat.amount == 3,
        }[feat.kind]
