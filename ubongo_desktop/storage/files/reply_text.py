"""The reply to a challenge, as letters for a chat. docs/formats.md describes it; the page writes it too."""

import binascii
import html
import re
import unicodedata
from collections.abc import Callable, Iterator

from ...model.cards.base32 import ALPHABET, ByteReader, grouped, spelled, unspelled
from ...model.errors import BadInput, IllegalMove
from ...model.play.challenge import LONGEST_TIME, Challenge, Recording, Reply, tenths
from ...model.play.faces import avatar_of
from ...model.play.names import fitted
from ...model.puzzle.build import Build, Clear, Lift, Move, Place, Redo, Undo
from ...model.puzzle.card import Task
from ...model.puzzle.landings import landings
from ...model.puzzle.pieces import MOST_PIECES, Placement
from .challenge_file import challenge_id

FORMAT = 1
# With the marks and spaces that is under 1,900 letters, and the tightest of the common chats takes 2,000.
MOST_BYTES = 1100
NAME_LETTERS = 40
# In letters. Nine builds of sixteen pieces can pass MOST_BYTES even in their short form.
LONGEST_REPLY, LONGEST_PASTE = 4096, 64 * 1024
# The alphabet has no O and no U, so the marks at both ends never occur in between.
_FOUND = re.compile(f"UBONGOREPLY(?=([{ALPHABET}]*)(UBONGO)?)")
_PLAIN_MOVES: tuple[Move, ...] = (Clear(), Undo(), Redo())

FindChallenge = Callable[[str], Challenge | None]


def reply_text(reply: Reply) -> str:
    return f"UBONGO-REPLY {grouped(_sealed(reply_bytes(reply)), 24, ' ')} UBONGO"


def _sealed(data: bytes) -> str:
    return spelled(data + binascii.crc32(data).to_bytes(4, "big"))


def reply_bytes(reply: Reply) -> bytes:
    """The reply as bytes. Builds are shortened, the longest first, until it fits."""
    head = bytes([FORMAT]) + bytes.fromhex(challenge_id(reply.challenge))
    head += b"".join(map(_text, (fitted(reply.name, NAME_LETTERS) or "?", *reply.look)))
    builds = [_build(each) for each in reply.builds]
    for index in sorted(range(len(builds)), key=lambda index: -len(builds[index])):
        if len(head) + sum(map(len, builds)) > MOST_BYTES:
            builds[index] = _build(reply.builds[index].shortened())
    return head + b"".join(builds)


def _number(value: int) -> bytes:
    """Seven bits a byte, lowest first. The top bit says that more follow."""
    return bytes([value]) if value < 128 else bytes([value % 128 + 128]) + _number(value // 128)


def _text(text: str) -> bytes:
    return _number(len(text.encode())) + text.encode()


def _build(recording: Recording) -> bytes:
    task, numbers, before = recording.task, [len(recording.moves)], 0
    for timed in recording.moves:
        numbers += [tenths(timed.seconds) - before, *_move_numbers(task, timed.move)]
        before = tenths(timed.seconds)
    return b"".join(map(_number, [*numbers, tenths(recording.seconds) - before]))


def _move_numbers(task: Task, move: Move) -> list[int]:
    if isinstance(move, Place):
        mask = landings(task.space).mask(move.placement.cubes)
        return [task.pieces.index(move.placement.piece), mask]
    if isinstance(move, Lift):
        return [MOST_PIECES + task.pieces.index(move.piece)]
    return [2 * MOST_PIECES + _PLAIN_MOVES.index(move)]


def read_replies(pasted: str, find: FindChallenge) -> list[Reply]:
    """Every sound reply in the text, whatever stands round it. With none, it says what is wrong."""
    if len(pasted) > LONGEST_PASTE:
        raise _too_long()
    replies, refusals = [], []
    for letters, ended in _candidates(pasted):
        try:
            replies.append(_reply(_Reader(_unsealed(letters, ended)), find))
        except ValueError:
            refusals.append(
                BadInput("this reply was cut short or changed on its way: copy the whole message again")
            )
        except BadInput as refusal:
            refusals.append(refusal)
    if replies:
        return list(dict.fromkeys(replies))
    #: UBONGO-REPLY stays as it is.
    raise refusals[-1] if refusals else BadInput("there is no reply in that: one begins with UBONGO-REPLY")


def has_reply_mark(pasted: str) -> bool:
    return any(_candidates(pasted[:LONGEST_PASTE]))


def _candidates(pasted: str) -> Iterator[tuple[str, bool]]:
    unescaped = html.unescape(re.sub(r"&#\d{8,}", "", pasted))
    # Letter by letter, since a long run of accents takes seconds to normalise as a whole.
    plain = {
        ord(each): re.sub("[^0-9A-Z]", "", unicodedata.normalize("NFKC", each).upper())
        for each in set(unescaped)
    }
    for found in _FOUND.finditer(unescaped.translate(plain)):
        yield found[1], bool(found[2])


def _unsealed(letters: str, ended: bool) -> bytes:
    """Checks the checksum. This and the functions below raise `ValueError` for a reply that was changed."""
    if len(letters) > LONGEST_REPLY:
        raise _too_long()
    data = unspelled(letters)[:-4]
    if not ended or _sealed(data) != letters:
        raise ValueError
    return data


def _too_long() -> BadInput:
    return BadInput("that is too long to be a reply: copy only the one message")


class _Reader(ByteReader):
    def number(self) -> int:
        value = 0
        for shift in range(0, 35, 7):
            (byte,) = self.take(1)
            value |= byte % 128 << shift
            if byte < 128:
                return value
        raise ValueError

    def text(self) -> str:
        return self.take(self.number()).decode(errors="replace")


def _reply(reader: _Reader, find: FindChallenge) -> Reply:
    version = reader.number()
    if version > FORMAT:
        raise BadInput("this reply comes from a later version of the game")
    challenge = find(reader.take(8).hex())
    if challenge is None:
        raise BadInput("this reply is to a challenge that was not made here: paste it where that was made")
    name = fitted(reader.text(), NAME_LETTERS) or "?"
    look = avatar_of(name, reader.text(), reader.text())
    try:
        builds = tuple(_recording(reader, sent.task) for sent in challenge.builds)
    except (IllegalMove, IndexError):
        raise BadInput("this reply has a move that the rules do not allow") from None
    if version != FORMAT or reader.left:
        raise ValueError
    return Reply.of(challenge, name, look, builds)


def _recording(reader: _Reader, task: Task) -> Recording:
    build, time = Build(task), 0
    for _ in range(reader.number()):
        time += reader.number()
        if build.solved:
            raise IllegalMove("R7", "a solved task takes no more moves")
        build.play(_move(reader, task), time / 10)
    time += reader.number()
    if time > tenths(LONGEST_TIME):
        raise ValueError
    return Recording.of(build, given_up_at=time / 10)


def _move(reader: _Reader, task: Task) -> Move:
    kind, index = divmod(reader.number(), MOST_PIECES)
    if kind == 0:
        mask, room = reader.number(), landings(task.space).cubes
        cubes = frozenset(room[bit] for bit in range(mask.bit_length()) if mask >> bit & 1)
        return Place(Placement(task.pieces[index], cubes))
    if kind == 1:
        return Lift(task.pieces[index])
    return _PLAIN_MOVES[(kind - 2) * MOST_PIECES + index]
