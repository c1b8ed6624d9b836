"""The pictures and colours that players choose from. The names are stored and sent, so they never change."""

import zlib
from collections.abc import Collection, Sequence
from typing import NamedTuple

from .match import Seat

# Each face, with a colour against which it stands out.
_USUAL_COLOURS = {
    "lion": "teal", "elephant": "orange", "monkey": "green", "fox": "blue", "owl": "purple", "frog": "pink",
    "panda": "red", "cat": "yellow", "rabbit": "teal", "hippo": "green", "giraffe": "blue",
    "penguin": "orange",
}  # fmt: skip
FACES = tuple(_USUAL_COLOURS)
COLOURS = {
    "red": "#ee5d50",
    "orange": "#ff9f45",
    "yellow": "#ffdd55",
    "green": "#62c370",
    "teal": "#25b0aa",
    "blue": "#5aa7f5",
    "purple": "#9570dc",
    "pink": "#ff9cc8",
}


class Avatar(NamedTuple):
    """Its picture is assets/faces/FACE-MOOD.svg, on a disc of the colour."""

    face: str
    colour: str


# From the weakest to the strongest. No person can wear one of these faces.
RIVAL_LOOKS = (
    Avatar("tortoise", "blue"),
    Avatar("warthog", "yellow"),
    Avatar("zebra", "red"),
    Avatar("gazelle", "green"),
    Avatar("cheetah", "purple"),
)
# The rival that is as good as the player is a Zebra too.
MATCHED_LOOK = Avatar("zebra", "teal")
# The journey has a sixth land, whose rival is as quick as the fifth's.
OWL = Avatar("owl", "teal")


def avatar_of(name: str, face: str = "", colour: str = "", strength: int | None = None) -> Avatar:
    """A face or colour that was not chosen, or that this release lacks, is derived from the name."""
    if strength is not None:
        return OWL if face == OWL.face else RIVAL_LOOKS[strength - 1]
    if face not in FACES:
        face = FACES[zlib.crc32(name.encode(errors="replace")) % len(FACES)]
    return Avatar(face, colour if colour in COLOURS else _USUAL_COLOURS[face])


def seat_avatar(seat: Seat) -> Avatar:
    return MATCHED_LOOK if seat.matched else avatar_of(seat.name, seat.face, seat.colour, seat.strength)


def fresh_look(taken: Collection[Avatar]) -> Avatar:
    """A look for a newcomer: a face and a colour that the others lack, while there are any."""
    face = _rarest(FACES, [look.face for look in taken])
    return Avatar(face, _rarest([_USUAL_COLOURS[face], *COLOURS], [look.colour for look in taken]))


def _rarest(choices: Sequence[str], used: list[str]) -> str:
    return min(choices, key=used.count)
