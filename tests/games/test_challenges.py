"""Challenges in the real window: sending one, pasting its reply, and racing one."""

import textwrap

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from tests.challenges import made_up_challenge, made_up_reply
from tests.challenges_in_the_window import drop, file_of, paste_reply, send_challenge, solve_quickly
from tests.driver import Key
from tests.storage.family import play_match, stored
from tests.virtual_pads import choose, plug_in, thumbs
from ubongo_desktop.content import box
from ubongo_desktop.controller import places
from ubongo_desktop.controller.challenge.sending import challenge_actions
from ubongo_desktop.controller.match.match import MatchVisit
from ubongo_desktop.model.play import solo
from ubongo_desktop.model.play.devices import PADS
from ubongo_desktop.model.play.faces import Avatar
from ubongo_desktop.model.solver import solutions
from ubongo_desktop.pads.buttons import Button
from ubongo_desktop.storage.files.challenge_file import challenge_id, read_challenge_file
from ubongo_desktop.storage.files.reply_text import read_replies, reply_text
from ubongo_desktop.table.alone.duel import REPLAY
from ubongo_desktop.view.screens.home import HomeScreen

KUBAS = made_up_challenge((30.0, 12.0, 45.0), "Kuba")
CAT = Avatar("cat", "red")


@pytest.fixture
def game(game):
    QGuiApplication.clipboard().clear()
    game.store.players.dress("Ema", CAT)
    game.store.settings.set("player", "Ema")
    game.nav.home()
    return game


def plates(game, at_the_end=True):
    game.watch() if at_the_end else None
    return [(pane.plate.name, pane.plate.points, pane.plate.note) for pane in game.panes]


def sent_by_ema(game, times=(30.0, 20.0, 10.0)):
    challenge = made_up_challenge(times, "Ema")
    game.store.challenges.note_sent("Ema", challenge, game.clock.today())
    return challenge


def test_a_solved_task_is_sent_and_its_reply_names_the_winner_and_offers_a_return(game, tmp_path):
    game.practise(card := box.deck().cards[0])
    game.solve(taking=31)
    moves = [timed.move for timed in game.build.moves]
    send_challenge(game, path := tmp_path / "out.html")
    assert "Send out.html by mail or chat" in game.text
    sent = read_challenge_file(path)
    [build] = sent.builds
    assert (sent.name, sent.look, build.task, build.seconds) == ("Ema", CAT, card.task(1), 31.0)
    assert [timed.move for timed in build.moves] == moves
    game.click("Done", "Done", "Has the reply come?")

    reply = reply_text(made_up_reply(sent, [28.5]))
    QGuiApplication.clipboard().setText("Granny wrote:\n" + textwrap.indent(textwrap.fill(reply, 20), "> "))
    game.click("Paste a reply")
    assert plates(game) == [("Ema", 0, "31.0 s"), ("Granny", 1, "28.5 s")]
    game.click("Who won?")
    assert game.play.title.text() == "Granny wins!"
    assert [pane.caption for pane in game.panes] == ["0 wins in all", "1 win in all"]

    game.click("Challenge back")
    tasks = []
    for number in (1, 2, 3):
        assert f"Task {number} of 3" in game.text
        tasks.append(game.build.task)
        solve_quickly(game, 10 + number)
    send_challenge(game, path)
    assert [(each.task, each.seconds) for each in read_challenge_file(path).builds] == list(
        zip(tasks, (11.0, 12.0, 13.0), strict=True)
    )
    assert game.store.results.solves("Ema") == 4


def test_both_builds_play_on_one_clock_and_a_click_skips(game):
    paste_reply(game, reply_text(made_up_reply(sent_by_ema(game, (30.0, 5.0)), (15.0, None))))
    game.wait(REPLAY * 0.4)  # 12 s of 30
    assert [len(pane.scene.built) for pane in game.panes] == [1, 2]
    assert "Who was fastest?" in game.text and [pane.called_at for pane in game.panes] == [None, None]
    game.wait(REPLAY * 0.21)
    assert plates(game, False) == [("Ema", 0, "18.0 s"), ("Granny", 1, "15.0 s")]
    assert "First to finish: Granny" in game.text and game.sounds.callers == ["purple"]
    game.click("Next task")
    assert plates(game, False) == [("Ema", 0, "0.0 s"), ("Granny", 1, "0.0 s")]
    game.click_in(game.viewport, game.viewport.rect().center())
    assert plates(game) == [("Ema", 1, "5.0 s"), ("Granny", 1, "Not solved")]
    game.key(Key.Key_Return)
    assert game.play.title.text() == "It’s a tie!"


def test_the_tally_counts_each_challenge_once_for_each_opponent_and_outlasts_a_restart(game, open_game):
    first, second = sent_by_ema(game), sent_by_ema(game, (9.0,))
    slow, quick = (reply_text(made_up_reply(first, times)) for times in ((40.0,) * 3, (1.0,) * 3))
    for pasted, remark in ((slow, ""), (slow, "counted already"), (quick, "Only the first race")):
        paste_reply(game, pasted)
        game.click("Who won?")
        assert remark in game.play.subtitle.text() and bool(remark) == bool(game.play.subtitle.text())
        assert [pane.caption for pane in game.panes] == ["1 win in all", "0 wins in all"]
    thread = [slow, *(reply_text(made_up_reply(second, [5.0], name)) for name in ("GRANNY", "<b>Max"))]
    drop(game, "\nand\n".join(thread))
    game.click("Who won?", "Next reply", "Who won?")
    assert game.play.title.text() == "<b>Max wins!"

    game = open_game()
    game.click("Challenges")
    assert "<b>Max\nYour wins: 0 · losses: 1\nGRANNY\nYour wins: 1 · losses: 1" in game.text
    game.click("GRANNY")
    game.click(next(each for each in game.buttons() if each.text().endswith("Ema: 3, Granny: 0")))
    assert plates(game) == [("Ema", 1, "30.0 s"), ("Granny", 0, "40.0 s")]


def test_what_is_bad_is_refused_in_words_and_changes_nothing(game, tmp_path):
    good = reply_text(made_up_reply(sent_by_ema(game), (1.0, 2.0, 3.0)))
    (tmp_path / "<i>.html").write_text("<script>alert(1)</script>")
    (tmp_path / "cut.html").write_text(file_of(KUBAS, tmp_path).read_text()[:900])
    before = stored(game.store.database.path)
    for thing, why in (
        (good[:-30], "cut short or changed"),
        (reply_text(made_up_reply(KUBAS, (1.0, 2.0, 3.0))), "not made here"),
        ("Hello", "no reply in that"),
        (" \n", "Nothing is copied yet"),
        (tmp_path / "<i>.html", "no challenge in it"),
        (tmp_path / "cut.html", "cut short or changed"),
        (tmp_path, "a folder"),
    ):
        drop(game, thing)
        assert why in game.text
    game.click("Back")
    assert isinstance(game.page, HomeScreen) and stored(game.store.database.path) == before


def test_a_dropped_challenge_is_raced_kept_over_a_restart_and_answered(game, open_game, tmp_path):
    path = file_of(KUBAS, tmp_path)
    assert drop(game, path) == Qt.DropAction.CopyAction
    assert "Kuba challenges you!" in game.text and "3 tasks" in game.text
    game.click("Start")
    sender = game.panes[1]
    game.wait(20)
    assert (len(sender.station.left), sender.scene.built) == (1, ())  # which pieces are in, but not where
    solve_quickly(game, 0)
    assert plates(game) == [("Ema", 1, "20.0 s"), ("Kuba", 0, "30.0 s")]
    assert [len(pane.scene.built) for pane in game.panes] == [3, 3]
    game.click("Next task")
    game.wait(13)
    assert (game.panes[1].plate.note, game.panes[1].scene.built) == ("12.0 s", ())
    game.place(first := next(solutions(game.build.task))[0])

    game = open_game()
    game.click("Kuba challenges you!", "Go on")
    assert (game.build.placements, game.seconds) == ((first,), 13.0)
    game.click("Give up this task", "Really give up?", "Go on")
    assert plates(game) == [("Ema", 1, "Not solved"), ("Kuba", 1, "12.0 s")]
    game.key(Key.Key_Return)
    game.wait(44.9)
    for placement in next(solutions(game.build.task)):
        game.place_by_keys(placement)
    game.go_on()
    game.click("Who won?", "Copy the reply")
    assert game.play.title.text() == "Ema wins!" and "Paste it into a message to Kuba" in game.text
    [reply] = read_replies(QGuiApplication.clipboard().text(), {challenge_id(KUBAS): KUBAS}.get)
    assert (reply.name, reply.look, reply.score) == ("Ema", CAT, (1, 2))
    assert [(each.seconds, each.solved) for each in reply.builds] == [(20, True), (13.5, False), (44.9, True)]
    [missed] = game.store.attempts.latest("Ema", 9)  # for "Cards that beat me"
    assert missed.attempt.outcome.value == "gave up" and game.store.results.solves("Ema") == 0
    assert not game.store.ratings.of("Ema").form
    seen = [
        game.store.attempts.has_seen_solution("Ema", each.task, game.clock.today()) for each in KUBAS.builds
    ]
    assert seen == [False, True, False]

    game.click("Home")
    assert "Kuba" not in game.text
    drop(game, path)
    assert "raced this one already" in game.text


def test_a_pad_races_a_challenge_from_home_to_its_reply(game):
    game.store.challenges.receive("Ema", made_up_challenge((30.0,), "Kuba"), game.clock.today())
    game.nav.home()
    pad = plug_in(game)
    choose(game, pad, "Kuba challenges you!", "Start")
    thumbs(game, pad, PADS[0]).solve()
    game.wait(2.5)
    pad.press(Button.A, Button.A, Button.A)
    assert game.play.title.text() == "Ema wins!" and "UBONGO-REPLY" in QGuiApplication.clipboard().text()
    pad.press(Button.UP, Button.UP, Button.UP, Button.A)
    assert isinstance(game.page, HomeScreen)


def test_a_challenge_can_be_handed_to_another_player_or_thrown_away(game, tmp_path):
    game.store.players.remember("Max", 1)
    drop(game, file_of(KUBAS, tmp_path))
    game.click("Change player")
    game.click(game.page.people["Max"])
    assert [game.store.challenges.waiting(name) for name in ("Ema", "Max")] == [[], [KUBAS]]
    game.click("Throw it away", "Really?")
    assert game.store.challenges.waiting("Max") == []


def test_what_arrives_in_the_middle_of_a_task_is_kept_and_disturbs_nothing(game, tmp_path):
    reply = reply_text(made_up_reply(sent_by_ema(game), (1.0, 2.0, 3.0)))
    game.practise(box.deck().cards[0])
    turn = game.turn
    paste_reply(game, "a shopping list")
    assert "reply" not in game.text
    paste_reply(game, reply)
    assert "The reply from Granny is kept" in game.text
    drop(game, file_of(KUBAS, tmp_path))
    assert "It waits on the home screen" in game.text and game.turn is turn and game.building
    assert (game.store.challenges.waiting("Ema"), len(game.store.challenges.duels("Ema"))) == ([KUBAS], 1)


def test_a_newcomer_gives_a_name_and_learns_first(open_game, tmp_path):
    game = open_game()
    game.app.open_challenge(file_of(KUBAS, tmp_path))
    game.page.name.insert("Zoe")
    game.click("Done")
    assert "Learn to play" in game.text
    assert ([each.name for each in game.store.players.all()], game.store.challenges.waiting("Zoe")) == (
        ["Zoe"],
        [KUBAS],
    )


def test_a_run_sends_what_it_solved_with_each_task_s_own_time(game, tmp_path):
    game.nav.go(places.NewRun("Ema", solo.RunType(solo.Form.MOST, 1, 1, "deck")))
    game.wait(5)
    game.click("Another card")
    solved = game.build.task
    solve_quickly(game, 8)
    game.wait(60)
    game.click("Go on")
    send_challenge(game, tmp_path / "run.html")
    [build] = read_challenge_file(tmp_path / "run.html").builds
    assert (build.task, build.seconds) == (solved, 8.0)


def test_after_a_match_either_player_sends_their_own_solves(game, tmp_path):
    saved = play_match(game.store, 99)  # only Eva solves
    MatchVisit(game.nav, game.app.services, saved).open()
    game.click("Final count")
    game.watch()
    send_challenge(game, tmp_path / "match.html")
    sent = read_challenge_file(tmp_path / "match.html")
    assert sent.name == "Eva"
    assert [each.task for each in sent.builds] == [round.task(0) for round in saved.match.rounds]
    game.click("Done")
    assert game.play.title.text() == "Eva wins!"

    game.practise(box.deck().cards[0])
    solve_quickly(game, 5)
    both = {"Eva": [sent.builds[0].task], "Ema": [box.deck().cards[0].task(1)], "Max": [sent.builds[0].task]}
    challenge_actions(game.nav, game.store, both)[0].do()
    assert [each.accessibleName() for each in game.buttons()] == ["Back", "Eva", "Ema"]
    send_challenge(game, tmp_path / "match.html", "Ema")
    assert read_challenge_file(tmp_path / "match.html").name == "Ema"


def test_a_file_that_cannot_be_written_is_named_and_no_reply_is_awaited(game, tmp_path):
    game.practise(box.deck().cards[0])
    solve_quickly(game, 3)
    send_challenge(game, None)
    send_challenge(game, tmp_path / "gone" / "out.html")
    assert "cannot be written" in game.text
    assert not game.store.challenges.awaits_reply("Ema", game.clock.today())


def test_leaving_a_new_challenge_with_nothing_solved_leads_back_to_the_challenges(game):
    game.click("Challenges", "New challenge")
    assert "Your time counts!" in game.text and game.table.picture().glass
    game.click("Pause", "Leave")
    assert game.page.title.text() == "Challenges"
