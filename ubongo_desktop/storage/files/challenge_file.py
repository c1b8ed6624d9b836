"""The data in a challenge's HTML file. The game reads this one element, and none of the markup."""

import hashlib
import json
import re
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct

from ...content import codec
from ...content.text import parse_json, read_file
from ...model.errors import BadInput
from ...model.play.challenge import MOST_MOVES, MOST_TASKS, Challenge, Recording
from ...model.play.faces import avatar_of
from ...model.play.names import LONGEST_NAME, clean_name
from ...model.puzzle.card import Task
from ...model.puzzle.space import Space
from ..moves import moves_json, read_build

SUFFIX = ".html"
# Format 2 may hold figures. A challenge without one is still written in format 1.
FORMAT = 2
# Well past the 600 kB that are written, since a browser or an editor may save the file again.
LARGEST = 2 * 1024 * 1024
# Nine builds of 200 moves with the pieces of the box take under 150 kB.
_LARGEST_JSON = 512 * 1024
_NAME = "ubongo-challenge"
_ELEMENT = re.compile(rf"""\bid=["']?{_NAME}(?![\w-])[^<>]{{0,80}}>([^<]*)(<?)""")


class _BuildForm(Struct):
    area: str
    layers: int
    pieces: list[Any]
    moves: Annotated[list[Any], Meta(max_length=MOST_MOVES)]


class _Form(Struct):
    id: str
    name: Annotated[str, Meta(max_length=LONGEST_NAME)]
    face: str
    colour: str
    builds: Annotated[list[_BuildForm], Meta(min_length=1, max_length=MOST_TASKS)]


def _contents(challenge: Challenge) -> codec.Json:
    builds = [
        {
            "area": each.task.space.written[0],
            "layers": each.task.layers,
            "pieces": codec.pieces_json(each.task.pieces),
            "moves": moves_json(each.moves),
        }
        for each in challenge.builds
    ]
    version = FORMAT if any(each.task.space.is_figure for each in challenge.builds) else 1
    return {"format": version, "name": challenge.name, **challenge.look._asdict(), "builds": builds}


def _digest(contents: codec.Json) -> str:
    text = json.dumps(contents, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def challenge_id(challenge: Challenge) -> str:
    """A hash of the whole challenge, as sixteen hex digits. It also serves as its checksum."""
    return _digest(_contents(challenge))


def challenge_json(challenge: Challenge) -> str:
    """ASCII with no angle bracket, so that no name can end the element that holds it."""
    text = json.dumps({"id": challenge_id(challenge)} | _contents(challenge), separators=(",", ":"))
    return text.replace("<", r"\u003c").replace(">", r"\u003e").replace("&", r"\u0026")


def challenge_element(challenge: Challenge) -> str:
    return f'<script type="application/json" id="{_NAME}">{challenge_json(challenge)}</script>'


def parse_challenge_json(text: str) -> Challenge:
    try:
        data = parse_json(text)
        if codec.format_of(data) <= FORMAT:
            return _challenge(data)
    except BadInput:
        raise _changed() from None
    raise BadInput("this challenge comes from a later version of the game")


def _challenge(data: object) -> Challenge:
    form = codec.checked(data, _Form)
    challenge = Challenge(
        form.name, avatar_of(form.name, form.face, form.colour), tuple(map(_recording, form.builds))
    )
    named = form.name and form.name == clean_name(form.name)
    if not named or challenge_id(challenge) != form.id or not all(each.solved for each in challenge.builds):
        raise _changed()
    return challenge


def _recording(form: _BuildForm) -> Recording:
    task = Task(Space.read(form.area, form.layers), codec.read_set({"pieces": form.pieces}).pieces)
    return Recording.of(read_build(task, form.moves))


def _changed() -> BadInput:
    return BadInput("this challenge was cut short or changed on its way: ask for it again")


def parse_challenge_file(text: str) -> Challenge:
    found = _ELEMENT.search(text)
    if found is None:
        raise BadInput("there is no challenge in it")
    if not found[2] or found.end(1) - found.start(1) > _LARGEST_JSON:
        raise _changed()
    return parse_challenge_json(found[1])


def read_challenge_file(path: Path) -> Challenge:
    return read_file(path, parse_challenge_file, LARGEST)
