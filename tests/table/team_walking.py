"""The seeded walk at a team's table, with moves that cross, lost links and a killed host."""

import json
from contextlib import suppress

from tests.table.walking import Walk
from ubongo_desktop.model.cards.games import TEAM
from ubongo_desktop.model.play.devices import KEYS, MOUSE, PADS
from ubongo_desktop.model.play.match import Rules, Seat
from ubongo_desktop.model.play.state import Phase
from ubongo_desktop.model.puzzle.build import Lift, Place
from ubongo_desktop.model.solver import search_for
from ubongo_desktop.model.solver.hints import advise
from ubongo_desktop.model.solver.search import bits
from ubongo_desktop.network import messages
from ubongo_desktop.pads.buttons import Make
from ubongo_desktop.view.phrasing import say


class TeamWalk(Walk):
    """A guest's move is `_under_way` for some steps, so others overtake it."""

    def _sit_down(self):
        evening, random = self.evening, self.random
        evening.pads.plugged, self._under_way = dict.fromkeys(PADS, Make.XBOX), []
        evening.silent.clear()
        evening.store.ownership.release()
        guests = ["Zoe", "Ben", "Ida"][: random.choice([0, 1, 2, 2, 3])]
        here = random.randint(max(2 - len(guests), 0), 4 - len(guests))
        seats = [Seat("", 1, device=random.choice([MOUSE, KEYS, *PADS[:2]])) for _ in range(here)]
        evening.start(seats, Rules(120), TEAM, guests)

    @property
    def session(self):
        return self.table.saved.session

    def _take_an_offer(self):
        """While the sand runs, the only offer is to skip the card, and then nothing would be built."""
        if not self.session.state.sees_card(0) or self.random.random() < 0.05:
            super()._take_an_offer()

    def _move_for(self, seat):
        """Mostly one towards a solution, and otherwise any place for any piece."""
        build, own = self.session.turn.build, self.session.pieces_of(seat)
        if self.random.random() < 0.5:
            search = search_for(build.task)
            return Place(search.placement(self.random.choice(list(bits(search.start.open)))))
        advice = advise(build.task, build.placements)
        moves = [each for each in advice.moves[: len(advice.take_out) or 1] if piece_of(each) in own]
        return moves[0] if moves else None

    def _build(self):
        at_work = [each for each in self.table.builders.values() if each.at_work]
        if at_work and not self.table.held and self.session.state.sees_card(0):
            builder = self.random.choice(at_work)
            if move := self._move_for(self.table.players.index(builder.player)):
                self.evening.move(move, builder.own or MOUSE)

    def _guest_acts(self):
        evening, random, round = self.evening, self.random, self.evening.match.round.number
        seat = random.choice(list(evening.phones.tokens))
        if random.random() < (0.2 if seat in evening.silent else 0.04):
            evening.silent ^= {seat}
        if not self.session.state.sees_card(seat):
            self._under_way.append((seat, messages.ReadyAct(round)))
        elif random.random() < 0.15:
            square = random.choice(sorted(self.session.turn.build.task.room))[:2]
            acts = (
                messages.UndoAct(round=round),
                messages.ClearAct(round=round),
                messages.PointAct(round, square),
            )
            self._under_way.append((seat, random.choice(acts)))
        elif isinstance(move := self._move_for(seat), Lift):
            self._under_way.append((seat, messages.LiftAct(round=round, piece=move.piece.name)))
        elif move:
            name, cubes = move.placement.piece.name, sorted(move.placement.cubes)
            self._under_way.append((seat, messages.PlaceAct(round=round, piece=name, cubes=cubes)))
        for letter in random.sample(self._under_way, len(self._under_way)):
            if letter[0] not in evening.silent and random.random() < 0.6:
                self._under_way.remove(letter)
                self._deliver(*letter)

    def _deliver(self, seat, act):
        if self.evening.phones.room.lobby.guest_at(seat) is None:
            return  # it was sent away
        self.evening.guest(seat, messages.AnotherWayAct(True))  # so that it is back, and has its pieces
        build, own = self.session.turn.build, self.session.pieces_of(seat)
        before = set(build.placements)
        try:
            self.evening.guest(seat, act)
        except messages.Refusal as refusal:
            assert refusal.status == 409 and set(build.placements) == before
            self.met["crossed" if "runs into" in str(refusal) else "refused"] += 1
        assert all(each.piece in own for each in before ^ set(build.placements))

    def _resume(self):
        def kept():
            match = self.session.match
            current = () if self.session.turn.build.solved else self.session.turn.build.placements
            return [each.placements for each in match.built], current, match.sand

        if not self.session.match.over:
            before, seconds = kept(), self.session.turn.seconds
            self.evening.restart()
            assert kept() == before and seconds - 1.3 <= self.session.turn.seconds <= seconds
            self.met["resumed"] += 1

    def _check_match(self, picture):
        session, match = self.session, self.session.match
        state, build = session.state, session.turn.build
        if self.table.part.is_final:
            assert [each.built.placements for each in picture.stations if each.built] == [
                each.placements for each in match.built
            ]
            assert say(picture.title).startswith(f"{len(match.built)} card")
            self.met["ended"] += 1
        elif shown := picture.stations[0].built:
            assert shown.placements == build.placements and state.phase not in (Phase.ROLL, Phase.LOOK)
        else:
            assert not state.sees_card(0), "sand runs behind a hidden card"
        for builder in self.table.builders.values():
            station, own = builder.station, session.pieces_of(self.table.players.index(builder.player))
            assert station.hand is None or station.hand.piece in own
            assert {each for each in build.placements if each.piece != station.scene.held} == set(
                station.scene.built
            )
        there = set(state.present) - state.away
        assert not there or set(session.owners.values()) == there
        self.met["lent"] += len(there) < len(match.seats)
        self.met["built"] += state.phase is Phase.ROUND_END
        self.met["blocked"] += "in the way" in self.evening.text
        for token in (
            self.evening.phones.tokens.values() if self.evening.phones and state.sees_card(0) else ()
        ):
            with suppress(messages.Refusal):  # for one who was sent away
                view = json.loads(self.evening.phones.room.views.of(token).body())
                placed = {each["piece"]: set(map(tuple, each["cubes"])) for each in view["placed"]}
                assert placed == {each.piece.name: each.cubes for each in build.placements}
                assert view["task"]["owners"] == {piece.name: seat for piece, seat in session.owners.items()}
                assert view["team"]["built"] == len(match.built)


def piece_of(move):
    return move.piece if isinstance(move, Lift) else move.placement.piece
