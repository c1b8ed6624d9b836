"""Whole matches through the window."""

import shutil
from pathlib import Path

import pytest
from PySide6.QtGui import QTextDocument
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from tests.driver import GIVE_UP, LEFT, PLAIN, Key
from tests.referee import judge
from tests.setting_up import make_youngest
from ubongo_desktop.controller.match.round_end import RoundEnd
from ubongo_desktop.controller.table.builder import LAST_LOOK, State
from ubongo_desktop.model.play.report import report
from ubongo_desktop.model.solver import solutions
from ubongo_desktop.view.sounds import Sound
from ubongo_desktop.view.theme import look
from ubongo_desktop.view.widgets.cards.code_box import CodeBox

# With this luck the Tortoise solves none of its three cards.
SLOW_RIVAL = 0


def take_turns(game, times):
    """By seat; None gives up."""
    for seat in game.match.round.waiting:
        assert (
            not any(pane.scene for pane in game.panes)
            and game.match.seats[seat].name in game.page.title.text()
        )  # D2
        assert " s" not in [word[-2:] for word in game.text.splitlines()]  # D3: no times yet
        game.click("Turn the hourglass")
        if times[seat] is None:
            game.click(*GIVE_UP)
        else:
            game.solve(times[seat])


def test_d2_d3_four_players_from_the_home_screen_to_the_winner_by_mouse(game):
    game.set_up_match(*(("person", level) for level in (1, 2, 3, 4)))
    make_youngest(game, 2)
    game.click("Start the match")
    match = game.match
    for number in range(1, 10):
        assert f"Round {number} of 9" in game.text
        assert game.viewport.tableau.middle.display == 10 - number
        game.click("Roll the die")
        if number == 1:
            take_turns(game, [None] * 4)
            assert "Second chance" in game.text
        take_turns(
            game,
            [10, None, None, None] if number == 2 else [5, 20, 15, 10] if number < 5 else [3, None, 9, None],
        )
        assert isinstance(game.stretch, RoundEnd) and "1st" in game.text
        assert [pane.plate.points for pane in game.panes] == match.scores
        game.click("Next round" if number < 9 else "Final count")

    first, lone = match.rounds[:2]
    assert (first.roller, first.second_chance, first.seconds) == (2, True, {0: 95, 1: 110, 2: 105, 3: 100})
    assert (lone.finishers, lone.second_chance) == ([0], False)
    assert (match.winner, game.page.title.text()) == (0, "Player 1 wins!")
    assert (game.store.results.matches("Player 1"), game.store.results.matches("Player 2")) == (
        (1, 1),
        (0, 1),
    )
    assert game.store.latest_save() is None
    game.click("Play again")
    assert (game.match.seats, game.match.scores, len(game.match.rounds)) == (match.seats, [0] * 4, 1)


def test_two_people_and_a_rival_with_a_second_chance_and_a_play_off(open_game):
    game = open_game(seed=SLOW_RIVAL)
    screen = game.set_up_match(("Ema", 1), (1, 4), ("Táta", 1), rounds=3)
    game.click(screen.rules.no_luck, screen.rules.hourglass.option(60), "Start the match")
    match = game.match
    for chances in [[{0: 9, 2: 20}], [{0: None, 2: None}, {0: 20, 2: 9}], [{0: None, 2: None}] * 2]:
        game.click(game.page.first)
        for times in chances:
            take_turns(game, times)
        game.click(game.page.first)
    game.click("Play it off", "Roll the die")
    take_turns(game, {0: 12, 2: 11})
    game.click("Final count")
    assert [round.second_chance for round in match.rounds] == [False, True, True, False]
    assert (match.scores[::2], match.round.play_off, "Táta wins!" in game.text) == ([7, 7], True, True)
    judge(report(match), rounds=3, luck=False)
    tries = [entry.attempt for entry in reversed(game.store.attempts.latest("Ema", 9))]
    assert [(each.outcome.value, len(each.moves)) for each in tries] == [
        ("solved", 3),
        ("solved", 3),
        ("solved", 3),
    ]


def test_d3_the_second_player_races_the_firsts_build_and_hears_the_call(game):
    game.set_up_match(("person", 1), ("person", 1))
    game.click("Start the match", "Roll the die", "Turn the hourglass")
    assert game.panes[1].cover is not None
    game.solve(20)
    game.click("Turn the hourglass")
    first = game.panes[0]
    game.wait(19.9)
    assert (first.scene.task, first.scene.built, first.called_at) == (game.match.round.task(0), (), None)
    game.wait(0.2)
    assert (len(first.scene.built), first.plate.note, game.sounds.heard[-1]) == (
        3,
        "1st · 20.0 s",
        Sound.UBONGO,
    )
    game.click("Pause")
    assert game.page.findChild(CodeBox) is None  # or Practice would solve it


def test_matches_kept_by_format_1_go_on(open_game, data_folder):
    """The sample was made in that release's window: after a round, in a second chance, and in mid-turn."""
    data_folder.mkdir(parents=True)
    shutil.copy(
        Path(__file__).parents[1] / "storage" / "format-1-kept-matches.sqlite3",
        data_folder / "ubongo.sqlite3",
    )
    game = open_game()
    _, second_chance, between = (saved.session.view_for(0) for saved in game.store.latest_saves(9))
    assert (second_chance.second_chance, second_chance.seconds, second_chance.paused) == (True, 93, True)
    assert (between.phase.value, between.seats[0].called_at, len(between.seats[0].moves)) == (
        "round end",
        11,
        3,
    )
    game.click("Continue")
    game.click(game.page.first, "Go on")
    match, (first, *rest) = game.match, next(solutions(game.build.task))
    assert [(seat.name, seat.strength) for seat in match.seats] == [("Ema", None), ("", 1), ("Táta", None)]
    assert (match.scores, match.treasury.bag.total(), game.build.placements) == ([6, 0, 5], 38, (first,))
    assert (game.play.hourglass.digits, [card.id for card in match.round.cards.values()]) == (
        "1:18",
        ["4-22", "2-24", "1-07"],
    )
    for placement in rest:
        game.place(placement)
    assert (match.round.seconds, match.round.finishers) == ({1: 53.13, 2: 30, 0: 12}, [0, 2, 1])
    assert (game.store.results.solves("Ema"), game.store.database.incidents) == (3, [])


def test_a_tie_is_played_off(game):
    game.set_up_match(("person", 1), ("person", 1), ("person", 1), rounds=3)
    game.click(game.page.rules.no_luck, "Start the match")
    for times, onward in [
        ([4, 8, None], "Next round"),
        ([8, 4, 9], "Next round"),
        ([None] * 3, "Final count"),
    ]:
        game.click("Roll the die")
        take_turns(game, times)
        take_turns(game, times)
        game.click(onward)
    assert game.page.title.text() == "It’s a tie!"
    game.click("Play it off", "Roll the die")
    assert "Play-off" in game.text
    take_turns(game, [30, 20])
    game.click("Final count")
    assert (game.page.title.text(), game.match.scores) == ("Player 2 wins!", [7, 7, 2])


def test_d4_d6_giving_up_counts_as_a_full_hourglass_and_the_half_built_card_comes_back(game):
    game.set_up_match(("person", 2), ("person", 1))
    game.click(game.page.rules.hourglass.option(60), "Start the match", "Roll the die", "Turn the hourglass")
    first, *rest = next(solutions(game.build.task))
    game.place(first)
    game.click(*GIVE_UP, "Turn the hourglass")
    game.wait(60 + LAST_LOOK)
    game.hasty = True
    game.click(game.page.first)
    game.key(Key.Key_Return)
    assert "The sand ran out" in game.text  # a last click at the table starts nobody's turn
    game.hasty = False
    game.click("Turn the hourglass")
    assert (game.build.placements, game.play.hourglass.digits) == ((first,), "1:00")
    game.wait(4)
    for placement in rest:
        game.place(placement)
    assert game.match.round.seconds == {0: 64}


def test_leaving_asks_first(game):
    game.set_up_match(("person", 1), ("person", 1))
    game.click("Start the match", "Roll the die", "Turn the hourglass", "Pause", "Leave", "Stay", "Go on")
    assert game.turn.state is State.BUILDING
    game.click("Pause", "Leave", "Keep it for later", "Continue", "Leave", "End it")
    assert "Continue" not in [button.accessibleName() for button in game.buttons()]


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (["Žofie Ďáblíková", "🦁", "<b>&x {name} %n", "W" * 200], None),
        (["Player 1", "  Eva\u200b", "Éva", " "], ["Player 1", "Eva", "Éva", "Player 2"]),
    ],
)
def test_any_name_works(game, typed, shown):
    game.set_up_match(*((name, 1) for name in typed), rounds=3)
    game.click("Start the match", "Roll the die")
    for name in shown or typed:
        assert name[:17] in game.page.title.text()
        assert game.clipped() == []
        game.click("Turn the hourglass")
        assert (game.turn.pane.plate.name, game.clipped()) == (name, [])
        game.solve(1)
    assert game.clipped() == []
    assert not [label for label in game.window.findChildren(QLabel) if label.findChildren(QTextDocument)]
    assert {player.name for player in game.store.players.all()} == set(shown or typed)


def test_d10_a_match_needs_two_seats_and_a_person(game):
    screen = game.set_up_match(("person", 1))
    assert not screen.first.isEnabled() and "needs two players" in game.text
    game.seat(0, 2)
    game.seat(3, 2)
    assert not screen.first.isEnabled() and "must be a person" in game.text


def test_set_up_remembers_the_last_table_and_offers_a_suitable_hourglass(open_game):
    game = open_game()
    screen = game.set_up_match(("person", 4), ("nobody", 0), ("person", 2), rounds=5)
    game.select(screen.rules.cards, "classic")
    game.click(screen.rules.no_luck)
    make_youngest(game, 2)
    plan = game.shell.activity.plan
    assert (plan.rules.hourglass, plan.rules.youngest, len(plan.seats)) == (180, 1, 2)
    game.click("Start the match")
    game = open_game()
    game.click("Play")
    assert game.shell.activity.plan == plan


def test_a_resumed_match_has_the_same_cards_build_time_and_bag(open_game):
    def start(game):
        game.set_up_match(("person", 3), (4, 2), ("person", 1), rounds=3)
        game.click("Start the match", "Roll the die", "Turn the hourglass")
        game.place(next(solutions(game.build.task))[0])
        game.wait(12)

    def finish(game):
        for placement in next(solutions(game.build.task))[1:]:
            game.place(placement)
        game.wait(3)
        take_turns(game, {2: 30})
        game.click("Next round")
        return game.match.rounds, game.match.treasury, game.match.seats, game.match.rules

    start(game := open_game(seed=5))
    undisturbed = finish(game)
    game.click("Leave", "End it")
    start(game := open_game(seed=5))
    moves = game.build.moves
    game = open_game(seed=99)
    game.click("Continue")
    assert not game.building
    game.click("Go on")
    assert (game.build.moves, game.play.hourglass.digits) == (moves, "1:18")
    assert finish(game) == undisturbed


def test_one_person_has_no_curtain_and_sees_the_rivals_build_and_call(game):
    game.set_up_match(("person", 1), (5, 1), (3, 2), (1, 4), rounds=3)
    game.click("Start the match", "Roll the die")
    game.wait(2)
    (_, cheetah, *_), called_at = game.panes, game.match.round.seconds[1]
    assert game.building and not any(pane.scene.built for pane in game.panes)
    game.wait(called_at - game.turn.seconds - 0.1)
    assert (len(cheetah.scene.built), len(cheetah.station.left), cheetah.plate.lit) == (2, 1, True)
    assert cheetah.called_at is None
    game.wait(0.2)
    assert len(cheetah.scene.built) == 3 and cheetah.called_at is not None
    assert game.sounds.heard[-1] is Sound.UBONGO
    game.key(Key.Key_H)
    assert game.scene.hinted is None and "Hint" not in [button.accessibleName() for button in game.buttons()]
    game.solve()
    assert isinstance(game.stretch, RoundEnd) and game.match.round.finishers[0] == 1


def test_the_finish_is_replayed_on_one_clock_and_a_solution_can_be_seen(game):
    game.set_up_match(("person", 1), ("person", 1), ("person", 2))
    game.click("Start the match", "Roll the die")
    take_turns(game, [40, 10, None])
    look.calm = False
    game.click("Watch again")
    game.wait(3)
    assert [pane.called_at is not None for pane in game.panes] == [False, True, False]
    game.tap((5, 5))
    assert [pane.plate.note for pane in game.panes] == ["2nd · 40.0 s", "1st · 10.0 s", "Not solved"]

    game.click("See a solution")
    game.wait(2)
    unsolved = game.panes[2]
    assert (unsolved.scene.task, len(unsolved.scene.built)) == (game.match.round.task(2), 2)
    game.wait(2)
    angle = unsolved.station.camera.angle
    game.drag((50, 50), (150, 50))
    assert (len(unsolved.scene.built), unsolved.station.camera.angle != angle) == (4, True)


def test_d21_an_unsolved_card_is_finished_afterwards_for_no_gems(game):
    game.set_up_match(("person", 1), (5, 1), rounds=3)
    game.click("Start the match", "Roll the die", "Go!")
    first, *rest = next(solutions(game.build.task))
    game.place(first)
    game.click(*GIVE_UP, "Finish it")
    assert game.build.placements == (first,) and not game.play.hourglass.isVisible()
    game.wait(500)
    for placement in rest:
        game.place(placement)
    game.go_on()
    assert (game.match.scores[0], len(game.panes[0].scene.built), game.store.results.solves("Player 1")) == (
        0,
        3,
        0,
    )
    assert "Finish it" not in [button.accessibleName() for button in game.buttons()]
    game.click("Next round")
    assert "Round 2 of 3" in game.text


@pytest.mark.parametrize("key", ["endless", "five", "three", "classic"])
def test_the_harder_games_are_played_saved_and_resumed_with_rivals(open_game, key):
    game = open_game()
    game.select(game.set_up_match(("person", 4), (3, 4), rounds=3).rules.cards, key)
    game.click("Start the match", "Roll the die", "Go!")
    task = game.build.task
    assert game.store.players.met("Player 1", key) == {task}
    game = open_game()
    game.click("Continue", "Go on")
    assert game.build.task == task
    game.solve(20)
    assert game.match.round.seconds[0] == 20


def test_a_double_click_on_the_die_does_not_turn_the_hourglass_too(game):
    game.click("Play", "Start the match")
    spot = game.page.first.mapTo(game.window, game.page.first.rect().center())
    QTest.mouseDClick(game.window.windowHandle(), LEFT, PLAIN, spot)
    game.settle()
    assert (game.window.childAt(spot), game.builders) == (game.button("Turn the hourglass"), [])


def test_h8_a_round_with_no_mouse_from_the_home_screen_on(game):
    game.key(*[Key.Key_Return] * 3)
    for _ in range(2):
        game.key(Key.Key_Return, Key.Key_Escape)
        assert game.turn.state is State.PAUSED
        game.key(Key.Key_Return)
        for placement in next(solutions(game.build.task)):
            game.place_by_keys(placement)
        game.wait(1)
        game.key(Key.Key_Return)  # skips the cheering
    game.key(Key.Key_Return)
    assert "Round 2 of 9" in game.text


def test_a_kept_match_can_be_continued_after_another_was_begun(game):
    for rounds in (3, 5):
        game.set_up_match(("person", 1), ("person", 1), rounds=rounds)
        game.click("Start the match", "Leave", "Keep it for later")
    game.click("Continue")
    assert game.clipped() == []
    game.click("Round 1 of 3 · Player 1: 0, Player 2: 0")
    assert (game.match.rules.rounds, len(game.store.latest_saves(9))) == (3, 2)
