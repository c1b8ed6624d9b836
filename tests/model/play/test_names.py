import pytest

from ubongo_desktop.model.play.names import clean_name, fitted, known_as, shortened, told_apart

SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    "blank", ["\u200b", "\u200d \u2060", "\ufeff\xad", "\u3164", "\u2800", "\ufe0f", "\u0301"], ids=ascii
)
def test_a_name_that_cannot_be_seen_is_none(blank):
    assert clean_name(blank) == known_as(blank, ["Ann"]) == ""


def test_nothing_that_turns_a_sentence_round_is_kept():
    assert clean_name("\u202eA\u2067n\u200fn\u202b") == "Ann"


@pytest.mark.parametrize(
    "name", ["👨‍👩‍👧", "❤️", SCOTLAND, "علی\u200cرضا", "שרה", "さくら", "Žofie"], ids=ascii
)
def test_real_names_stay_as_they_are(name):
    assert clean_name(name) == name


@pytest.mark.parametrize(
    "typed", ["ann", " ANN ", "A\u200bnn", "A\u200dnn", "Ａｎｎ", "\u202eann"], ids=ascii
)
def test_a_name_that_looks_like_a_players_is_that_player(typed):
    assert known_as(typed, ["Anna", "Ann"]) == "Ann"
    assert told_apart(["Ann", clean_name(typed)])[1].endswith(" (2)")


def test_accents_tell_players_apart():
    assert known_as("Zofie", ["Žofie"]) == "Zofie"
    assert known_as("z\u030cofie", ["Žofie"]) == "Žofie"


def test_players_that_an_earlier_release_stored_can_each_be_picked_and_play_together():
    old = ["Ann", "ann", "\u200b", "\u202eBob"]
    assert [known_as(name, old) for name in old] == told_apart(old, old) == old
    assert (known_as("ANN", old), known_as("bob", old)) == ("Ann", "\u202eBob")


@pytest.mark.parametrize("letter", ["a", "👨‍👩‍👧", "👍🏽", "🇨🇿", SCOTLAND, "1️⃣", "q\u030c", "कि"], ids=ascii)
def test_a_name_is_cut_between_its_letters_and_keeps_a_namesakes_number(letter):
    assert shortened(letter * 8, 8) == letter * 8
    assert shortened(letter * 9, 8) == letter * 7 + "…"
    assert shortened(letter * 9 + " (2)", 8) == letter * 3 + "… (2)"
    assert fitted(letter * 50, 41) == letter * (41 // len(letter))
    assert fitted(letter * 500 + " (12)", 41) == letter * (36 // len(letter)) + " (12)"
