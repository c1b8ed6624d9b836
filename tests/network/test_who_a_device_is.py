"""The right player for each device, at this table and the next (D15)."""

from datetime import date
from functools import partial

import pytest

from ubongo_desktop.model.cards.games import DECK
from ubongo_desktop.model.luck import Luck
from ubongo_desktop.model.play.match import Rules, Seat
from ubongo_desktop.network import messages as acts
from ubongo_desktop.network.lobby import Lobby
from ubongo_desktop.network.messages import Join, Refusal
from ubongo_desktop.network.presence import AWAY_AFTER
from ubongo_desktop.network.room import Room
from ubongo_desktop.runner import MatchRunner, new_match
from ubongo_desktop.storage.records.devices import fingerprint


class Table:
    """A device is a letter, and "" is a program with no key."""

    def __init__(self, store, *seats):
        self.store, self.now, self.tokens = store, 0.0, {}
        self.room = Room(store, Lobby(Rules(), DECK, seats=list(seats)), now=lambda: self.now)

    def join(self, device, name="", if_known="ask", seat=None):
        """The name of the seat that it gets, or why it gets none."""
        try:
            answer = self.room.join(Join("", name, key=device * 16, seat=seat, if_known=if_known))
        except Refusal as refusal:
            return refusal.why
        self.tokens[device] = answer["token"]
        return self.room.lobby.seats[answer["seat"]].name

    def act(self, device, act):
        self.room.act(fingerprint(self.tokens[device]), act)

    def offered(self, device):
        return [each.name for each in self.room.offer(device * 16).away]

    def play(self, saved=None):
        saved = saved or self.room.deal(partial(new_match, self.store, luck=Luck(1), today=date.min))
        self.room.play(MatchRunner(self.store, saved, lambda: self.now, lambda: date.min))
        self.room.runner.advance()

    def restart(self):
        saved = self.store.latest_saves()[0]
        self.room = Room.of(self.store, saved, lambda: self.now)
        self.play(saved)


@pytest.fixture
def table(store):
    """The second table. At the first, devices a and b were both called Max."""
    first = Table(store)
    joins = [first.join("a", "Max"), first.join("b", "max"), first.join("b", "Max", "other")]
    assert joins == ["Max", "known", "Max (2)"]
    first.play()
    return Table(store)


def test_namesakes_are_the_same_players_in_the_other_order_and_after_a_change_of_name(table, store):
    assert (table.join("b", "MAX"), table.join("a", "Max")) == ("Max (2)", "Max")
    store.players.rename("Max (2)", "Maxi")
    assert [Table(store).join("b", name) for name in ("Max", "Maxi", "Iva")] == ["Maxi", "Maxi", "Iva"]


def test_a_visitor_with_a_known_name_is_asked_and_gets_nobodys_records_unless_they_say_so(table, store):
    assert (table.join("c", "Max"), table.room.lobby.seats) == ("known", [])
    assert (table.join("c", "Max", "other"), table.join("d", "Max", "me")) == ("Max (3)", "Max")
    table.play()
    assert [Table(store).join(device, "Max") for device in "abcd"] == ["Max", "Max (2)", "Max (3)", "Max"]


def test_a_program_with_only_a_name_is_that_player_and_takes_that_seat_once_it_is_away(table):
    assert [table.join("", "Max"), table.join("", "Max")] == ["Max", "Max (2)"]
    table.now += AWAY_AFTER
    assert (table.join("", "max"), len(table.room.lobby.seats)) == ("Max", 2)


def test_a_second_browser_gets_the_same_seat_and_never_a_second_one(table):
    table.join("c", "Iva")
    assert [table.join("d", "Iva"), table.join("d", "Iva", "me")] == ["known", "taken"]
    table.act("c", acts.AwayAct())
    assert (table.join("d", "Iva", "me"), len(table.room.lobby.seats)) == ("Iva", 1)


def test_a_players_own_device_gets_the_seat_from_a_visitor_who_claimed_the_name(table):
    assert (table.join("c", "Max", "me"), table.join("a", "Max")) == ("Max", "Max")
    assert (table.offered("c"), table.join("c", "Max", "me")) == ([], "taken")


def test_a_player_who_sits_at_the_computer_gets_no_second_seat(table, store):
    table = Table(store, Seat("Max", 1))
    assert (table.join("a", "Max"), table.join("c", "Max", "me")) == ("seated", "seated")


@pytest.mark.parametrize("restart", [False, True])
def test_a_seat_that_was_taken_over_goes_back_to_its_first_device(table, restart):
    table.join("c", "Iva"), table.join("a", "Max")
    table.play()
    table.act("c", acts.AwayAct())
    assert (table.offered("d"), table.join("d", seat=0)) == (["Iva"], "Iva")
    if restart:
        table.restart()
        table.join("d"), table.join("a")
    assert (table.offered("e"), table.offered("c"), table.join("c", seat=0)) == ([], ["Iva"], "Iva")
    assert (table.offered("d"), table.join("d", seat=0)) == ([], "taken")


def test_anyone_may_free_the_seat_of_a_guest_who_has_gone_from_the_lobby(table):
    table.join("a", "Max"), table.join("c", "Iva")
    table.act("a", acts.AwayAct())
    assert table.room.lobby.frees_in == 60
    table.act("c", acts.GoOnAct())
    assert ([seat.name for seat in table.room.lobby.seats], table.room.lobby.frees_in) == (["Iva"], None)


def test_no_key_or_token_is_stored(table, store):
    table.join("a", "Max"), table.join("c", "Iva")
    table.play()
    stored = b"".join(path.read_bytes() for path in store.database.path.parent.glob("*.sqlite3*"))
    assert fingerprint("c" * 16).encode() in stored
    assert not [
        secret for secret in ("a" * 16, "c" * 16, *table.tokens.values()) if secret.encode() in stored
    ]


def test_a_newcomer_is_waited_for_only_while_its_page_asks_and_a_seat_is_free(store):
    table = Table(store, Seat("Mum", 1))
    table.join("a", "Ema")
    table.play()
    table.offered("a")
    assert not table.room.has_newcomer
    table.offered("b")
    assert table.room.has_newcomer
    table.now += AWAY_AFTER
    assert not table.room.has_newcomer
    table.room.lobby.size = 2
    table.offered("b")
    assert not table.room.has_newcomer
