import math
from dataclasses import replace
from itertools import combinations
from statistics import mean

import pytest

from tests.benchmarks.even_race import simulated
from tests.children import CHILDREN, first_matches, with_a_parent
from tests.made_up import PLAYERS, STEADY, even_race, season
from ubongo_desktop.content import box
from ubongo_desktop.model.errors import BadInput
from ubongo_desktop.model.luck import Luck
from ubongo_desktop.model.play.attempt import Attempt, Outcome
from ubongo_desktop.model.play.commands import HOST, GiveUp, Ready, Reseat, TakeHint
from ubongo_desktop.model.play.events import Refused
from ubongo_desktop.model.play.match import MATCHED_STRENGTH, STRENGTHS, Match, Rules, Seat
from ubongo_desktop.model.play.odds import hourglass_for, of_unlike_pace, rated_after
from ubongo_desktop.model.play.rivals import seat_build
from ubongo_desktop.model.play.session import Session
from ubongo_desktop.model.skill.hardness import hardness
from ubongo_desktop.model.skill.rating import Rating
from ubongo_desktop.model.skill.start import Start

EMA, DAD = Seat("Ema", 1), Seat("Dad", 1)
SLOW, QUICK = Rating.certain(-0.6), Rating.certain(0.6)


def begun(seats=(EMA, DAD), ratings=(SLOW, QUICK), pile=None, seed=1):
    match = Match(seats, Rules(), pile or box.ladder(), Luck(seed), dict(enumerate(ratings)))
    return Session.begin(match)


def give_up_round(session, now=0.0):
    """Everyone gives up as soon as they see their card. Returns the time at the end."""
    while not session.view_for(None).round_is_over:
        now += 1
        for seat in session.state.people:
            session.handle(seat, Ready(), now)
            session.handle(seat, GiveUp(session.match.round.number), now)
    return now


def refused(events):
    return any(isinstance(event, Refused) for event in events)


@pytest.mark.whole
def test_d17_the_tortoise_and_the_cheetah_have_the_same_chance():
    wins, solved = simulated((1, 5), seed="test")
    assert 0.4 <= wins[0] <= 0.6
    assert min(solved) >= 0.75


@pytest.mark.whole
@pytest.mark.parametrize("strengths", [*combinations(STRENGTHS, 2), *combinations(STRENGTHS, 4)])
def test_d17_all_strengths_have_the_same_chance(strengths):
    wins, solved = simulated(strengths, seed="whole")
    assert wins == pytest.approx([1 / len(strengths)] * len(strengths), abs=0.1)
    assert min(solved) >= 0.75


def test_d17_it_is_even_for_players_who_are_not_our_rivals_and_playing_above_your_usual_wins():
    played = season(list(PLAYERS.values()), 300, seed="test", faster_every=3)
    assert played.wins == pytest.approx([0.25] * 4, abs=0.1)
    assert min(played.solved) >= 0.75
    assert played.wins_when_faster > played.wins[0] + 0.15


def test_d17_newcomers_start_alike_and_are_placed_within_the_first_rounds():
    slow, quick = replace(STEADY, hands=11, eye=2), replace(STEADY, hands=2.5, eye=0.3)
    for seed in range(5):
        rounds = even_race([slow, quick], [Rating()] * 2, 0, seed).rounds
        assert rounds[0].steps[0] == rounds[0].steps[1]
        assert not rounds[0].head_starts
        assert rounds[3].steps[1] - rounds[3].steps[0] >= 4


def test_d17_once_everyone_is_placed_a_good_match_does_not_change_its_own_deal():
    players, ratings = [STEADY, PLAYERS["slow hands, quick eye"]], [Rating()] * 2
    for number in range(4):
        ratings = even_race(players, ratings, number, "test").odds.ratings
    match = even_race(players, ratings, 4, "test", tempo=0.8)
    assert len({str((round.steps, round.head_starts)) for round in match.rounds}) == 1
    assert match.odds.ratings[0].skill > ratings[0].skill


def test_no_task_comes_again_in_an_evening():
    slowest, ratings, tasks = replace(STEADY, hands=20), [Rating.certain(-1.2), QUICK], []
    for number in range(3):
        match = even_race([slowest, STEADY], ratings, number, "test")
        ratings = match.odds.ratings
        tasks += [round.task(0) for round in match.rounds if round.steps[0] == 1]
    assert len(set(tasks)) == len(tasks) >= 27


def test_d17_the_view_says_who_gets_what_before_the_roll():
    view = begun(ratings=(Rating.certain(-2), QUICK)).view_for(0)
    ema, dad = view.seats
    assert (view.even, view.placing, view.roll) == (True, False, None)
    assert (ema.step, ema.head_start) == (1, 0)
    assert dad.step > 5
    assert 0 < dad.head_start <= 30
    assert begun(ratings=(SLOW, Rating())).view_for(0).placing
    printed = begun(pile=box.deck()).view_for(0)
    assert (printed.even, printed.seats[1].step, printed.seats[1].head_start) == (False, 0, 0)


@pytest.mark.parametrize("slow", [EMA, Seat("", 1, 1)])
def test_d17_with_nobody_building_a_head_start_is_added_to_the_time(slow):
    session = begun((DAD, slow), (QUICK, Rating.certain(-1.2)))
    wait = session.match.round.head_starts[0]
    session.handle(0, Ready(), 0)
    session.handle(0, Ready(), 2)
    session.advance(3)
    view = session.view_for(0)
    assert view.card and wait > 5 and wait + 1 <= view.seconds < wait + 2


def test_d17_a_head_start_is_waited_out_only_while_somebody_builds():
    session = begun((DAD, replace(EMA, device=1)), (QUICK, Rating.certain(-1.2)))
    session.handle(0, Ready(), 0)
    session.advance(4)
    assert session.view_for(1).card and session.view_for(0).card is None
    session.handle(1, GiveUp(1), 5)
    assert session.view_for(0).card and session.view_for(0).seconds == session.match.round.head_starts[0]


def test_d17_whoever_is_left_in_a_play_off_does_not_wait_for_nobody():
    ratings = [Rating.certain(-2), QUICK, QUICK]
    match = Match(
        (EMA, DAD, Seat("Mum", 1)),
        Rules(rounds=3, luck=False),
        box.ladder(),
        Luck(1),
        dict(enumerate(ratings)),
    )
    for times in ((None, 40, 50), (None, 50, 40), (None, None, None)):
        assert match.start_round().head_starts.keys() == {1, 2}
        while match.in_round:
            match.report(match.round.waiting[0], times[match.round.waiting[0]])
    play_off = match.start_round()
    assert (play_off.play_off, set(play_off.steps), play_off.head_starts) == (True, {1, 2}, {})


@pytest.mark.parametrize(
    ("outcome", "hinted", "counts", "moves"),
    [
        (Outcome.SOLVED, False, True, 1),
        (Outcome.RAN_OUT, False, True, -1),
        (Outcome.GAVE_UP, False, True, -1),
        (Outcome.SOLVED, True, True, 1),
        (Outcome.SOLVED, False, False, 0),
        (Outcome.SHOWN, False, True, 0),
        (Outcome.LEFT, False, True, 0),
    ],
)
def test_d18_what_counts(outcome, hinted, counts, moves):
    task = box.ladder().tasks(5)[0]
    after = rated_after(Rating(), Attempt(task, outcome, 30, (), hinted), counts)
    assert (after.skill > Rating().skill) - (after.skill < Rating().skill) == moves
    assert after.has_met(task)


@pytest.mark.parametrize("skill", [-1.0, 0.3, 1.4])
def test_a_rival_as_good_as_me_takes_as_long_as_i_would(skill):
    me, longer = Rating.certain(skill), []
    seats = (Seat("", 2, 1), EMA, Seat("", 2, MATCHED_STRENGTH, matched=True))
    for seed in range(60):
        match = Match(seats, Rules(hourglass=3600), box.deck(), Luck(seed), {1: me})
        task = match.start_round().task(2)
        longer.append(math.log(seat_build(match, 2).seconds) - (hardness(task) - skill))
    assert mean(longer) == pytest.approx(0, abs=0.12)


def test_in_an_even_race_a_rival_as_good_as_me_gets_what_i_get():
    round = begun((DAD, Seat("", 1, 1, matched=True)), [QUICK]).match.round
    assert (round.steps[0], round.head_starts) == (round.steps[1], {})
    with pytest.raises(BadInput, match="only a rival"):
        Seat("Ema", 1, matched=True)


def test_the_host_changes_a_level_and_allows_hints_between_rounds_only():
    session = begun(pile=box.deck())
    change = Reseat(0, level=3, step=None, hints=True)
    assert refused(session.handle(HOST, change, 0))
    now = give_up_round(session)
    for seat, command in ((1, change), (HOST, replace(change, level=5)), (HOST, replace(change, seat=2))):
        assert refused(session.handle(seat, command, now))
    assert not refused(session.handle(HOST, change, now))
    session.handle(0, Ready(), now)
    assert [session.match.round.cards[seat].level for seat in (0, 1)] == [3, 1]
    for seat in (1, 1):
        session.handle(seat, Ready(), now)
    assert refused(session.handle(1, TakeHint(2), now))
    session.handle(1, GiveUp(2), now)
    session.handle(0, Ready(), now)
    assert not refused(session.handle(0, TakeHint(2), now))


def test_a_step_that_the_host_chose_stands_until_it_is_left_to_the_game_again():
    session, now, dealt = begun(ratings=(Rating.certain(-2), QUICK)), 0.0, []
    for step in (2, None, None):
        dealt.append((session.match.round.steps[1], session.match.round.head_starts.get(1)))
        now = give_up_round(session, now)
        session.handle(HOST, Reseat(1, 1, step, False), now)
        session.handle(0, Ready(), now)
    assert dealt[1] == (2, None) != dealt[0] == dealt[2]


def test_a_very_slow_player_is_offered_more_sand():
    tables = ([], [Rating(), SLOW], [QUICK, Rating.certain(-1.2)], [Rating.certain(-3)])
    assert [hourglass_for(state, (90, 120, 180)) for state in tables] == [90, 90, 120, 180]


def test_who_is_of_unlike_pace():
    alike = Rating.certain(0.7)
    tables = ([SLOW, QUICK], [QUICK, Rating()], [QUICK, alike], [Rating(), Rating()], [QUICK], [])
    assert [of_unlike_pace(state) for state in tables] == [True, True, False, False, False, False]


@pytest.mark.parametrize("habit", CHILDREN)
def test_d18_it_is_even_for_a_child_who(habit, whole):
    played = with_a_parent(CHILDREN[habit], 400 if whole else 60, seed="test")
    assert 0.35 <= played.wins <= 0.65
    assert min(played.solved) >= 0.75
    assert first_matches(CHILDREN[habit], 400 if whole else 20, seed="test") >= 0.85


def test_a_small_child_starts_on_step_1_and_a_grown_up_gives_her_a_head_start():
    seats = (replace(EMA, start=Start.SMALL), replace(DAD, start=Start.ADULT))
    round = begun(seats, ()).match.round
    assert round.steps[0] == 1 < round.steps[1] and round.head_starts.keys() == {1}
    assert of_unlike_pace(map(Rating.newcomer, (Start.SMALL, Start.ADULT)))


def test_d19_the_others_deal_allows_for_a_step_that_is_fixed():
    def dealt(ema=None, dad=None):
        round = begun(
            (replace(EMA, step=ema), replace(DAD, step=dad)), (Rating.certain(0), QUICK)
        ).match.round
        assert 0 not in round.head_starts
        return round.steps[0], round.steps[1]

    usual = dealt()
    assert dealt(ema=1)[0] == 1 and dealt(ema=1)[1] <= usual[1] - 3
    assert dealt(dad=4)[1] == 4 and dealt(dad=4)[0] <= usual[0] - 2
    assert dealt(ema=2, dad=12) == (2, 12)
