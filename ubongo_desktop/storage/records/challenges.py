"""The challenges that players have sent and been sent, and the duels that came of them."""

from dataclasses import dataclass, field, replace
from datetime import date, timedelta

from ...content.codec import Json
from ...model.play.challenge import Challenge, Recording, Reply
from ...model.play.faces import Avatar, avatar_of
from ...model.play.names import name_key
from ...model.puzzle.build import Build
from ..columns import Count, damaged, from_json, to_json
from ..database import Records
from ..files.challenge_file import challenge_id, challenge_json, parse_challenge_json
from ..files.reply_text import read_replies, reply_text
from ..moves import moves_json, with_build, with_moves
from ..rows import PLAYER, PLAYERS, inserted
from ..safety.connections import Change

# For this long after a challenge is sent, home offers to paste its reply.
AWAITED = timedelta(days=14)
_WHICH = f"player = {PLAYER} AND code = ? AND sent = ?"
_UNRACED = "challenges.id NOT IN (SELECT challenge FROM duels)"


@dataclass(frozen=True)
class Duel:
    """A challenge that has been raced, as `player` sees it. `won` and `lost` are tasks.

    Whoever races a challenge again has seen its solutions, so only their first race `counts`.
    """

    player: str
    code: str
    sent: bool
    opponent: str
    look: Avatar
    day: date
    won: int
    lost: int
    text: str
    counts: bool = True


@dataclass
class HeadToHead:
    """The duels with one opponent, the latest first. `won` and `lost` are duels."""

    duels: list[Duel] = field(default_factory=list)

    @property
    def won(self) -> int:
        return sum(duel.counts and duel.won > duel.lost for duel in self.duels)

    @property
    def lost(self) -> int:
        return sum(duel.counts and duel.won < duel.lost for duel in self.duels)


@dataclass
class RaceProgress:
    """How far a racer is: the tasks that are `done`, and the build under way."""

    done: list[Recording]
    build: Build
    seconds: float = 0.0


@dataclass
class _Try:
    """One task of a stored race."""

    build: Build
    seconds: float


def _added(player: str, challenge: Challenge, sent: bool, day: date) -> Change:
    renewed = "(player, code, sent) DO UPDATE SET data = excluded.data, day = excluded.day, awaited = 1"
    code, data = challenge_id(challenge), challenge_json(challenge)
    return inserted("challenges", player, clash=renewed, code=code, sent=sent, day=day, data=data)


def _raced(duel: Duel) -> Change:
    query = f"""INSERT OR IGNORE INTO duels (challenge, opponent, face, colour, day, won, lost, reply)
                SELECT id, ?, ?, ?, ?, ?, ?, ? FROM challenges WHERE {_WHICH}"""
    how = (duel.opponent, *duel.look, duel.day.isoformat(), duel.won, duel.lost, duel.text)
    return [(query, (*how, duel.player, duel.code, duel.sent))]


def _progressed(player: str, challenge: Challenge, progress: str) -> Change:
    query = f"UPDATE challenges SET progress = ? WHERE {_WHICH}"
    return [(query, (progress, player, challenge_id(challenge), False))]


def _read_sent(player: str, data: str) -> tuple[str, Challenge]:
    return player, parse_challenge_json(data)


def _read_duel(
    name: str, code: str, sent: bool, opponent: str, face: str, colour: str,
    day: date, won: Count, lost: Count, text: str,
) -> Duel:  # fmt: skip
    return Duel(name, code, sent, opponent, avatar_of(opponent, face, colour), day, won, lost, text)


def _read_reply(data: str, text: str) -> Reply:
    challenge = parse_challenge_json(data)
    return read_replies(text, {challenge_id(challenge): challenge}.get)[0]


class Challenges(Records):
    # Sending

    def note_sent(self, player: str, challenge: Challenge, day: date) -> None:
        self._database.write(_added(player, challenge, True, day))

    def was_sent_by(self, player: str, challenge: Challenge) -> bool:
        query = f"SELECT 1 FROM challenges WHERE {_WHICH}"
        return bool(self._database.column(query, player, challenge_id(challenge), True))

    def awaits_reply(self, player: str, today: date) -> bool:
        query = f"""SELECT 1 FROM challenges
                    WHERE player = {PLAYER} AND sent AND awaited AND day >= ? AND {_UNRACED}"""
        return bool(self._database.column(query, player, (today - AWAITED).isoformat()))

    def stop_awaiting(self, player: str) -> None:
        """Home stops asking for replies to the challenges sent so far. Their replies still count."""
        self._database.write([(f"UPDATE challenges SET awaited = 0 WHERE player = {PLAYER}", (player,))])

    def take_replies(self, pasted: str, day: date) -> list[tuple[Duel, bool]]:
        """Stores each reply in the text for its challenge's sender. Returns each, and whether it is new."""
        senders: dict[Challenge, str] = {}

        def find(code: str) -> Challenge | None:
            query = f"""SELECT name, data FROM challenges JOIN {PLAYERS} ON players.id = player
                        WHERE code = ? AND sent ORDER BY challenges.id"""
            for player, challenge in self._database.read(query, (code,), _read_sent, most=1):
                senders[challenge] = player
                return challenge
            return None

        taken = []
        for reply in read_replies(pasted, find):
            player, code, score = senders[reply.challenge], challenge_id(reply.challenge), reply.score
            if new := self._duel_of(player, reply) is None:
                how = (reply.name, reply.look, day, score.sender, score.racer, reply_text(reply))
                self._database.write(_raced(Duel(player, code, True, *how)))
            if duel := self._duel_of(player, reply):
                taken.append((duel, new))
        return taken

    def _duel_of(self, sender: str, reply: Reply) -> Duel | None:
        code = challenge_id(reply.challenge)
        answers = (duel for duel in self.duels(sender) if duel.sent and duel.code == code)
        return next((duel for duel in answers if self.reply_of(duel) == reply), None)

    # Racing

    def receive(self, player: str, challenge: Challenge, day: date) -> None:
        self._database.write(_added(player, challenge, False, day))

    def discard(self, player: str, challenge: Challenge) -> None:
        """Deletes a received challenge. One that was raced stays, since the tally counts it."""
        query = f"DELETE FROM challenges WHERE {_WHICH} AND {_UNRACED}"
        self._database.write([(query, (player, challenge_id(challenge), False))])

    def waiting(self, player: str, most: int | None = None) -> list[Challenge]:
        """The challenges that the player has yet to race to the end, the latest first."""
        query = f"""SELECT data FROM challenges WHERE player = {PLAYER} AND NOT sent AND {_UNRACED}
                    ORDER BY id DESC"""
        return self._database.read(query, (player,), parse_challenge_json, "saves", most)

    def progress(self, player: str, challenge: Challenge) -> RaceProgress | None:
        """How far the player is in the race. None if they have not seen the first card."""

        def read(text: str) -> RaceProgress:
            stored = from_json(text, list[Json])
            tries = [
                with_build(_Try, fields, sent.task)
                for sent, fields in zip(challenge.builds, stored, strict=False)
            ]
            if not 0 < len(stored) <= len(challenge.builds) or tries[-1].build.solved:
                raise damaged("it is no race that could be kept")
            done = [Recording.of(each.build, each.seconds) for each in tries[:-1]]
            return RaceProgress(done, tries[-1].build, tries[-1].seconds)

        query = f"SELECT progress FROM challenges WHERE {_WHICH} AND progress != ''"
        values = (player, challenge_id(challenge), False)
        return self._database.first(query, values, read, "turns")

    def keep(self, player: str, challenge: Challenge, progress: RaceProgress) -> None:
        tries = [{"moves": moves_json(each.moves), "seconds": each.seconds} for each in progress.done]
        tries.append(with_moves(progress, "done"))
        self._database.write_if_free(_progressed(player, challenge, to_json(tries)))

    def finish(self, player: str, reply: Reply, day: date) -> Duel:
        challenge, score = reply.challenge, reply.score
        who = (player, challenge_id(challenge), False, challenge.name, challenge.look)
        duel = Duel(*who, day, score.racer, score.sender, reply_text(reply))
        change = _added(player, challenge, False, day) + _raced(duel) + _progressed(player, challenge, "")
        self._database.write(change)
        return duel

    def raced_by(self, player: str, challenge: Challenge) -> Duel | None:
        code = challenge_id(challenge)
        return next((duel for duel in self.duels(player) if duel.code == code and not duel.sent), None)

    # Duels

    def duels(self, player: str) -> list[Duel]:
        """The player's duels, the oldest first."""
        query = """SELECT name, code, sent, opponent, duels.face, duels.colour, duels.day, won, lost, reply
                   FROM duels JOIN challenges ON challenges.id = challenge JOIN players ON players.id = player
                   WHERE name = ? ORDER BY duels.id"""
        duels, firsts = self._database.read(query, (player,), _read_duel), dict[object, Duel]()
        return [
            replace(
                duel, counts=firsts.setdefault((duel.code, duel.sent, name_key(duel.opponent)), duel) is duel
            )
            for duel in duels
        ]

    def tallies(self, player: str) -> dict[str, HeadToHead]:
        """A tally for the `name_key` of each opponent, the latest opponent first."""
        tallies: dict[str, HeadToHead] = {}
        for duel in reversed(self.duels(player)):
            tallies.setdefault(name_key(duel.opponent), HeadToHead()).duels.append(duel)
        return tallies

    def tally(self, duel: Duel) -> HeadToHead:
        """The tally between the two sides of the duel."""
        return self.tallies(duel.player).get(name_key(duel.opponent), HeadToHead([duel]))

    def reply_of(self, duel: Duel) -> Reply | None:
        """The duel's reply, with the builds of both sides. None if either is damaged."""
        query = f"SELECT data, ? FROM challenges WHERE {_WHICH}"
        values = (duel.text, duel.player, duel.code, duel.sent)
        return self._database.first(query, values, _read_reply)
