from datetime import date, timedelta

from tests.things import STAIRS, new_match, play_round
from ubongo_desktop.content.journey_file import journey
from ubongo_desktop.model.journey.looks import Cloth, Looks, Trim, opened
from ubongo_desktop.model.play.gems import Gem
from ubongo_desktop.storage.records import keepsakes, results

DAY = date(2026, 3, 14)
ONE, TWO = journey().stops[:2]


def daily(day):
    return results.solved(results.Solve("Ema", STAIRS, "deck", 1, results.Mode.DAILY, day, 30.0))


def finished_match(store):
    match = new_match(1, 1, rounds=3)
    for _ in range(3):
        play_round(match, 10, 20)
    store.database.write(results.match_ended("Ema", match, 0, "deck", DAY))
    return match


def test_a_stop_keeps_its_most_stars_through_a_change_of_name_and_for_that_player_alone(store):
    for stars in (2, 3, 1):
        store.database.write(keepsakes.starred("Ema", ONE, stars))
    store.players.rename("Ema", "Emma")
    assert (store.keepsakes.stars("Emma"), store.keepsakes.stars("Ema")) == ({ONE.key: 3}, {})
    store.players.remove("Emma")
    store.players.remember("Kuba", 1)
    assert store.keepsakes.stars("Kuba") == {}


def test_each_draw_is_made_once_and_a_missed_day_takes_nothing(store):
    change = keepsakes.starred("Ema", ONE, 3) + keepsakes.starred("Ema", TWO, 1)
    store.database.write(change + daily(DAY) + daily(DAY) + daily(DAY - timedelta(400)))
    draws = store.keepsakes.chest("Ema").draws
    assert len(draws) == 5
    for gem in (Gem.RUBY, Gem.AMBER):
        store.database.write(keepsakes.drawn("Ema", draws[0], gem))
    chest = store.keepsakes.chest("Ema")
    assert (chest.gems, chest.draws) == ((Gem.RUBY,), draws[1:])


def test_the_chest_holds_a_match_s_gems(store):
    match = finished_match(store)
    assert store.keepsakes.chest("Ema").gems == tuple(match.gems(0))


def test_looks_are_each_player_s_own_and_an_unknown_one_is_the_first(store):
    store.database.write(keepsakes.dressed("Ema", Looks(Cloth.BEACH, Trim.STUDDED)))
    assert store.keepsakes.looks("Ema") == Looks(Cloth.BEACH, Trim.STUDDED)
    assert store.keepsakes.looks("Kuba") == Looks()
    store.database.write([("UPDATE players SET cloth = 'lava'", ())])
    assert store.keepsakes.looks("Ema") == Looks(Cloth.WOOD, Trim.STUDDED)
    assert (opened(8, 10), opened(10, 14)) == ([Cloth.BEACH], [])
