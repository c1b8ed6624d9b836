"""A task as a short code. It holds the task itself, so it outlives any deck. See docs/formats.md."""

import binascii
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import product

from ..errors import BadInput, quoted
from ..puzzle.card import Task
from ..puzzle.geometry import Cube
from ..puzzle.pieces import COLOURS, MOST_CUBES, MOST_PIECES, Piece, PieceSet
from ..puzzle.space import Space
from .base32 import ALPHABET, ByteReader, grouped, spelled, unspelled

_LOOKALIKES = str.maketrans("OIL", "011", "−ー")
# Spaces, invisible marks and dashes of every kind, and the quotes round a code in a message.
_IGNORED = ("Cc", "Cf", "Mn", "Zs", "Zl", "Zp", "Pd", "Pi", "Pf", "Ps", "Pe")
_LONGEST = 2000  # with its dashes and whatever else is ignored
_OWN_PIECES = 3
_FIGURE = 1  # the version of a code that draws every layer; a raised area keeps version 0


def _packed(flags: Iterable[bool]) -> bytes:
    listed = list(flags)
    return sum(flag << bit for bit, flag in enumerate(listed)).to_bytes((len(listed) + 7) // 8, "little")


def _box(width: int, depth: int, layers: int) -> list[Cube]:
    return [Cube(x, -row, z) for z in range(layers) for row in range(depth) for x in range(width)]


def task_code(task: Task, sets: Sequence[PieceSet]) -> str:
    """`sets` are the built-in ones, in their fixed order. Any other pieces are spelled out."""
    kind = next((i for i, known in enumerate(sets) if set(task.pieces) <= set(known.pieces)), _OWN_PIECES)
    space, area = task.space, task.area
    drawn = space.layers if space.is_figure else 1
    head = (
        bytes([_FIGURE << 4 | kind << 2, drawn]) if space.is_figure else bytes([kind << 2 | space.layers - 1])
    )
    data = head + bytes([area.width << 4 | area.depth])
    data += _packed(cube in space.cubes for cube in _box(area.width, area.depth, drawn))
    if kind == _OWN_PIECES:
        for piece in sorted(task.pieces, key=lambda piece: piece.mark):
            box = [max(axis) + 1 for axis in zip(*piece.cubes, strict=True)]
            data += bytes([COLOURS.index(piece.colour) << 4 | piece.mark, *box])
            data += _packed(cube in piece.cubes for cube in product(*map(range, box)))
    else:
        data += _packed(piece in task.pieces for piece in sets[kind].pieces)
    return grouped(_sealed(data), 4, "-")


def _sealed(data: bytes) -> str:
    """The data and its checksum as letters. The checksum is inverted, or an extra zero would pass."""
    return spelled(data + (binascii.crc_hqx(data, 0xFFFF) ^ 0xFFFF).to_bytes(2, "big"))


def read_code(text: str, sets: Sequence[PieceSet]) -> Task:
    if len(text) > _LONGEST:
        raise BadInput("that is too long to be a task code")
    typed = unicodedata.normalize("NFKC", text).upper().translate(_LOOKALIKES)
    letters = "".join(each for each in typed if unicodedata.category(each) not in _IGNORED).strip("\"'`.,!")
    if not letters:
        raise BadInput("the code is empty")
    for letter in letters:
        if letter not in ALPHABET:
            raise BadInput("a task code never has {letter} in it", letter=quoted(letter))
    try:
        data = unspelled(letters)[:-2]
        if _sealed(data) != letters:
            raise ValueError
        if data[0] >> 4 > _FIGURE:
            raise BadInput("this code comes from a later version of the game")
        return _task(ByteReader(data), sets)
    except (ValueError, IndexError):
        raise BadInput("this code has a slip in it: a letter is wrong, missing or one too many") from None


def _flagged(reader: ByteReader, count: int) -> list[int]:
    flags = int.from_bytes(reader.take((count + 7) // 8), "little")
    return [bit for bit in range(count) if flags >> bit & 1]


def _task(reader: ByteReader, sets: Sequence[PieceSet]) -> Task:
    (head,) = reader.take(1)
    figure, kind = head >> 4 == _FIGURE, head >> 2 & 3
    drawn, size = reader.take(2) if figure else (1, *reader.take(1))
    box = _box(size >> 4, size & 15, drawn)
    space = Space.of(box[bit] for bit in _flagged(reader, len(box)))
    if not figure:
        space = space.area.raised((head & 3) + 1)
    if kind != _OWN_PIECES:
        known = sets[kind].pieces
        return Task(space, tuple(known[bit] for bit in _flagged(reader, len(known))))
    pieces: list[Piece] = []
    while reader.left and len(pieces) <= MOST_PIECES:
        look, width, depth, height = reader.take(4)
        bits = _flagged(reader, width * depth * height)[: MOST_CUBES + 1]
        cubes = [Cube(bit // (depth * height), bit // height % depth, bit % height) for bit in bits]
        colour = COLOURS[look >> 4]
        pieces.append(Piece.of(f"{colour}-{len(pieces) + 1}", colour, cubes, look & 15))
    return Task(space, tuple(pieces))
