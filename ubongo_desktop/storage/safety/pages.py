"""Reads an SQLite file without SQLite, which gives up on a whole table when one page above it is lost.

The layout is that of https://sqlite.org/fileformat.html. Nothing in the file is trusted.
"""

from __future__ import annotations

import errno
import struct
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import BinaryIO

from .connections import text_or_bytes

PAGE = 4096
MAGIC = b"SQLite format 3\0"
_HEADER = 100
_INDEX_BRANCH, _TABLE_BRANCH, _INDEX_LEAF, _TABLE_LEAF = 2, 5, 10, 13
_INTEGER_SIZES = (0, 1, 2, 3, 4, 6, 8)
_LOG_HEADER, _FRAME_HEADER = 32, 24
_UNREADABLE = (IndexError, ValueError, struct.error)


@dataclass(frozen=True, slots=True)
class Record:
    rowid: int | None
    values: list[object]


@dataclass
class Node:
    """One page of a tree. It is `sound` if all of it could be read."""

    is_table: bool
    children: list[int] = field(default_factory=list)
    records: list[Record] = field(default_factory=list)
    sound: bool = True


def read_image(path: Path) -> bytes:
    """The file with what its log adds. This ends the process's POSIX locks on it, so close it first."""
    with path.open("rb", buffering=0) as file:
        image = bytearray(b"".join(readable_pages(file, path.stat().st_size)))
    with suppress(FileNotFoundError):
        _apply_log(image, Path(f"{path}-wal").read_bytes())
    return bytes(image)


def readable_pages(file: BinaryIO, size: int) -> Iterator[bytes]:
    """A bad spot on the disk reads as zeros."""
    for start in range(0, size, PAGE):
        try:
            file.seek(start)
            yield file.read(PAGE)
        except OSError as error:
            if error.errno != errno.EIO:
                raise
            yield bytes(PAGE)


def _apply_log(image: bytearray, log: bytes) -> None:
    if len(log) < _LOG_HEADER:
        return
    order = ">II" if log[3] & 1 else "<II"

    def summed(sums: tuple[int, int], data: bytes) -> tuple[int, int]:
        first, second = sums
        for one, other in struct.iter_unpack(order, data):
            first = (first + one + second) & 0xFFFFFFFF
            second = (second + other + first) & 0xFFFFFFFF
        return first, second

    sums, written = summed((0, 0), log[:24]), {}
    for start in range(_LOG_HEADER, len(log) - _FRAME_HEADER - PAGE + 1, _FRAME_HEADER + PAGE):
        head, page = (
            log[start : start + _FRAME_HEADER],
            log[start + _FRAME_HEADER : start + _FRAME_HEADER + PAGE],
        )
        sums = summed(sums, head[:8] + page)
        if head[8:16] != log[16:24] or struct.unpack(">II", head[16:]) != sums:
            return
        number, pages_after_commit = struct.unpack(">II", head[:8])
        written[number] = page
        if pages_after_commit:
            image.extend(bytes(max(0, pages_after_commit * PAGE - len(image))))
            for number, page in written.items():
                image[(number - 1) * PAGE : number * PAGE] = page
            del image[pages_after_commit * PAGE :]
            written.clear()


class Pages:
    def __init__(self, image: bytes) -> None:
        self._image = image
        self.numbers = range(1, -(-len(image) // PAGE) + 1)
        self.version = int.from_bytes(image[60:64]) if image.startswith(MAGIC) else None
        self._nodes: dict[int, Node | None] = {}

    def node(self, number: int) -> Node | None:
        if number not in self._nodes:
            self._nodes[number] = self._read(number) if number in self.numbers else None
        return self._nodes[number]

    def free(self) -> set[int]:
        """The pages that hold only what was deleted."""
        free: set[int] = set()
        trunk = int.from_bytes(self._image[32:36])
        while trunk in self.numbers and trunk not in free and self.node(trunk) is None:
            free.add(trunk)
            trunk, count, *leaves = struct.unpack(f">{PAGE // 4}I", self._page(trunk))
            free.update(leaves[:count])
        return free

    def _page(self, number: int) -> bytes:
        if number not in self.numbers:
            raise ValueError
        return self._image[(number - 1) * PAGE : number * PAGE].ljust(PAGE, b"\0")

    def _read(self, number: int) -> Node | None:
        page, start = self._page(number), _HEADER if number == 1 else 0
        kind, count = page[start], int.from_bytes(page[start + 3 : start + 5])
        if kind not in (_INDEX_BRANCH, _TABLE_BRANCH, _INDEX_LEAF, _TABLE_LEAF):
            return None
        node, branches = Node(kind in (_TABLE_BRANCH, _TABLE_LEAF)), kind in (_INDEX_BRANCH, _TABLE_BRANCH)
        pointers = start + (12 if branches else 8)
        node.sound = pointers + 2 * count <= PAGE
        for at in struct.unpack_from(f">{min(count, (PAGE - pointers) // 2)}H", page, pointers):
            try:
                if at < pointers:
                    raise ValueError
                if branches:
                    node.children.append(struct.unpack_from(">I", page, at)[0])
                if kind != _TABLE_BRANCH:
                    node.records.append(self._record(page, at + 4 * branches, node.is_table))
            except _UNREADABLE:
                node.sound = False
        if branches:
            node.children.append(int.from_bytes(page[start + 8 : start + 12]))
        return node

    def _record(self, page: bytes, at: int, is_table: bool) -> Record:
        size, at = _varint(page, at)
        rowid = None
        if is_table:
            rowid, at = _varint(page, at)
        most = PAGE - 35 if is_table else (PAGE - 12) * 64 // 255 - 23
        if 0 <= size <= most:
            return Record(rowid, _values(page[at : at + size], size))
        if not 0 <= size <= len(self._image):
            raise ValueError
        least = (PAGE - 12) * 32 // 255 - 23
        here = least + (size - least) % (PAGE - 4)
        here = here if here <= most else least
        parts, following = [page[at : at + here]], page[at + here : at + here + 4]
        for _ in range(here, size, PAGE - 4):
            more = self._page(int.from_bytes(following))
            following = more[:4]
            parts.append(more[4:])
        return Record(rowid, _values(b"".join(parts)[:size], size))


def _varint(data: bytes, at: int) -> tuple[int, int]:
    value = 0
    for place in range(at, at + 8):
        byte = data[place]
        value = value << 7 | byte & 0x7F
        if byte < 0x80:
            return value, place + 1
    value = value << 8 | data[at + 8]
    return value - (value >> 63 << 64), at + 9


def _values(payload: bytes, size: int) -> list[object]:
    header, at = _varint(payload, 0)
    body = header
    values: list[object] = []
    while at < header:
        kind, at = _varint(payload, at)
        if kind >= 12:
            length = (kind - 12) // 2
            data = payload[body : body + length]
            # No text of ours has a zero in it: that is a page wiped.
            values.append(text_or_bytes(data) if kind & 1 and 0 not in data else data)
        elif kind in (8, 9):
            length = 0
            values.append(kind - 8)
        elif kind == 7:
            length = 8
            values.append(struct.unpack_from(">d", payload, body)[0])
        else:
            length = _INTEGER_SIZES[kind]
            values.append(int.from_bytes(payload[body : body + length], signed=True) if kind else None)
        body += length
    if not body == size == len(payload):
        raise ValueError
    return values
