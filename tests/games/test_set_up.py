"""Filling the seats, faces, and the choice of race."""

import re
from dataclasses import replace

import pytest
from PySide6.QtGui import QImage

from tests.driver import GIVE_UP, Key
from tests.guests import hold_presence, lose, seat_guests
from tests.setting_up import give_hands, open_lobby, switch_hints
from ubongo_desktop.model.cards.games import DECK, EVEN_RACE
from ubongo_desktop.model.play.faces import Avatar, seat_avatar
from ubongo_desktop.model.skill.rating import Rating
from ubongo_desktop.model.skill.start import Start


@pytest.fixture
def paces(game, monkeypatch):
    skills = {"Ema": -0.6, "Kuba": -0.55, "Mum": 1.0}
    for name in skills:
        game.store.players.remember(name, 1)
    rated = {name: Rating.certain(skill) for name, skill in skills.items()}
    monkeypatch.setattr(game.store.ratings, "pace", lambda seat, *_: rated.get(seat.name, Rating()))


def tab_until(game, reached):
    for _ in range(60):
        if reached(game.window.focusWidget()):
            return
        game.key(Key.Key_Tab)
    pytest.fail("Tab never gets there")


def test_a_new_player_picks_a_face_and_a_colour_and_keeps_them(open_game):
    game = open_game()
    game.click("Play", "Add a player", "New player")
    game.page.name.insert("Ema")
    game.click("Penguin", "Pink", "Done")
    assert seat_avatar(game.nav.activity.plan.seats[2]) == ("penguin", "pink")
    game = open_game()
    game.click("Practice", "Change player", "Ema")
    assert (game.page.bar.who.name, game.page.bar.face.look) == ("Ema", ("penguin", "pink"))


def test_a_player_is_made_with_keys_alone(game):
    game.click("Practice", "Change player", "New player")
    before = game.page.look
    game.key(Key.Key_B, Key.Key_O)
    tab_until(game, lambda focus: focus.accessibleName().lower() == before.face)
    game.key(Key.Key_Right)
    chosen = game.page.look
    game.key(Key.Key_Return)
    assert chosen.face != before.face and game.store.players.looks()["bo"] == chosen


def test_a_change_of_name_keeps_the_player_and_a_taken_name_is_refused(game):
    screen = game.set_up_match(("Ema", 3), ("Kuba", 1))
    ema = game.store.players.all()[0]
    game.click(screen.table.cards[0].face, "Name, picture and age")
    game.page.name.setText("KUBA")
    game.click("Owl", "Done")
    assert "has that name already" in game.text and game.store.players.by_id(ema.id) == ema
    game.page.name.setText("Emma")
    game.click("Done")
    assert game.store.players.by_id(ema.id) == replace(ema, name="Emma", face="owl")
    assert [(seat.name, seat.level) for seat in game.nav.activity.plan.seats] == [("Emma", 3), ("Kuba", 1)]


def test_nobody_sits_twice_and_a_crowd_of_players_can_be_reached(open_game):
    game = open_game(size=(900, 480))
    for number in range(40):
        game.store.players.dress(f"Cousin {number}", Avatar("fox", "red"))
    game.click("Play", "Add a player")
    assert not game.page.people["Player 1"].isEnabled()
    last = game.page.people["Cousin 39"]
    assert last.visibleRegion().isEmpty()
    tab_until(game, lambda focus: focus is last)
    game.click(last)
    assert game.nav.activity.plan.seats[2].name == "Cousin 39"


def test_it_says_whether_people_take_turns(game):
    game.click("Play")
    assert "must wait" in game.text
    game.seat(1, 3)
    assert "builds at once" in game.text and "must wait" not in game.text


def test_the_even_race_is_offered_first_to_people_of_unlike_pace(game, paces):
    screen = game.set_up_match(("Ema", 1), ("Kuba", 2))
    assert game.nav.activity.plan.game is DECK
    game.click("Start the match", "Leave", "End it", "Play")
    screen = game.page
    game.seat(2, "Mum")
    assert game.nav.activity.plan.game is EVEN_RACE
    assert screen.table.cards[0].deal.caption == "Own pace"
    assert "Picked for you: Even race" in game.text
    game.click("Like the box")
    assert "Picked for you" not in game.text
    game.click("Start the match")
    assert game.nav.activity.saved.game is DECK
    game.click("Leave", "End it", "Play")
    assert game.nav.activity.plan.game is DECK
    game.click("Even race", "Start the match")
    assert game.nav.activity.saved.game is EVEN_RACE


def test_a_rival_as_good_as_me_and_hints_for_one_seat(game, paces):
    screen = game.set_up_match(("Mum", 3), ("Ema", 1))
    switch_hints(game, 1)
    game.click(screen.table.cards[2].face, "As good as me")
    assert screen.table.cards[2].name.text() == "Zebra"
    game.click("Start the match", "Roll the die", "Turn the hourglass")
    seats = [(seat.hints, seat.matched, seat.level) for seat in game.match.seats]
    assert seats == [(False, False, 3), (True, False, 1), (False, True, 3)]
    assert "Hint" not in [button.accessibleName() for button in game.buttons()]
    game.click(*GIVE_UP, "Turn the hourglass", "Hint")


def test_faces_react_beside_the_build_at_the_rounds_end_and_on_the_podium(game):
    game.set_up_match(("Ema", 1), (5, 1), rounds=3)
    game.click("Start the match", "Roll the die", "Go!")
    rival = game.panes[1]
    assert (rival.plate.avatar.face, rival.plate.mood) == ("cheetah", "thinking")
    for _ in range(60):
        game.wait(rival.plate.mood != "cheering")
    assert rival.plate.mood == "cheering"
    game.click(*GIVE_UP)
    assert [pane.plate.mood for pane in game.panes] == ["glum", "cheering"]
    for _ in range(2):
        game.click("Next round")
        game.wait(3)
        game.click(*GIVE_UP)
    game.click("Final count")
    game.watch()
    assert [pane.plate.mood for pane in game.panes] == ["calm", "cheering"]


def test_the_tables_rim_is_painted_whole_when_the_seats_move(game):
    screen = game.set_up_match(("Ema", 1), ("Kuba", 1), ("Mum", 1), ("Dad", 1))
    for hands in ("Phone", "Keyboard"):
        give_hands(game, 3, hands)
        game.settle()
    table = screen.table
    rim = table.rect().adjusted(0, 0, 0, -table.height() // 2)
    corner = table.mapTo(game.window, rim.topLeft())
    shown = table.screen().grabWindow(game.window.winId(), corner.x(), corner.y(), rim.width(), rim.height())
    anew = game.window.grab(rim.translated(corner))
    assert shown.toImage().convertToFormat(QImage.Format.Format_RGB32) == anew.toImage().convertToFormat(
        QImage.Format.Format_RGB32
    )


def test_the_seat_of_a_phone_that_is_away_counts_down(game):
    open_lobby(game, "Ema")
    seat_guests(game, "Kuba")
    hold_presence(game)
    lose(game, 1)
    [seconds] = re.findall(r"Its seat is freed in \D?(\d+)", game.text)
    assert int(seconds) == game.nav.activity.host.room.lobby.frees_in > 0


def test_set_up_says_how_long_the_match_is(game):
    game.click("Play")
    rules = game.page.rules
    game.click(rules.rounds.option(3), rules.hourglass.option(180))
    assert "3 rounds, 180 s a card" in game.text
    game.click("As a team")
    assert "rounds" not in game.page.length.text()


def test_each_kind_of_race_can_be_chosen_also_when_it_changes_the_hourglass(game):
    game.store.players.begin("Player 1", Start.SMALL)
    game.click("Play")
    glasses = set()
    for kind in ("Like the box", "Even race", "As a team", "Like the box", "As a team", "Even race"):
        game.click(kind)
        assert game.button(kind).isChecked()
        glasses.add(game.page.rules.hourglass.value)
    assert len(glasses) > 1


@pytest.mark.parametrize("seconds", [60, 90])
def test_a_chosen_hourglass_stays_and_the_summary_names_special_cards(game, seconds):
    game.click("Play", "Even race")
    screen = game.page
    game.click(screen.rules.hourglass.option(seconds), screen.rules.figures)
    assert screen.length.text() == f"9 rounds, {seconds} s a card · Figures"
    game.click("As a team", "Like the box")
    assert screen.length.text() == f"9 rounds, {seconds} s a card"
    game.select(screen.rules.cards, "three")
    assert screen.length.text() == f"9 rounds, {seconds} s a card · Three layers"


def test_the_only_two_players_are_both_seated_at_the_first_table(game):
    game.store.players.begin("Mia", Start.SMALL)
    game.store.players.begin("Papa", Start.ADULT)
    game.store.settings.set("player", "Papa")
    game.click("Play")
    assert [(seat.name, seat.hints) for seat in game.nav.activity.plan.seats] == [
        ("Papa", False),
        ("Mia", True),
    ]


def test_a_chosen_hourglass_outlasts_a_team_game(open_game):
    game = open_game()
    game.click("Play")
    game.click(game.page.rules.hourglass.option(60), "As a team", "Start the match")
    game = open_game()
    game.click("Play", "Like the box")
    assert game.nav.activity.plan.rules.hourglass == 60


def test_the_next_table_of_a_sitting_has_the_same_code(game):
    codes = []
    for _ in range(2):
        game.click("Play", "Add a phone")
        codes.append(game.nav.activity.host.room.hosting.code)
        game.click("Back")
    assert codes[0] == codes[1]
