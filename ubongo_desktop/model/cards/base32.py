"""Bytes as letters to type or paste, in Crockford's base 32. It has no I, L, O or U."""

import base64

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_STANDARD = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"


def spelled(data: bytes) -> str:
    return base64.b32encode(data).decode().rstrip("=").translate(str.maketrans(_STANDARD, ALPHABET))


def grouped(letters: str, size: int, between: str) -> str:
    return between.join(letters[start : start + size] for start in range(0, len(letters), size))


def unspelled(letters: str) -> bytes:
    """Raises `ValueError` if no bytes are spelled so."""
    return base64.b32decode(letters.translate(str.maketrans(ALPHABET, _STANDARD)) + "=" * (-len(letters) % 8))


class ByteReader:
    """Takes bytes from the front. Raises `ValueError` past the end."""

    def __init__(self, data: bytes) -> None:
        self.left = data

    def take(self, count: int) -> bytes:
        if count > len(self.left):
            raise ValueError
        taken, self.left = self.left[:count], self.left[count:]
        return taken
