"""A guest's program as it was written against a release. It sends every request, and notes each answer."""

import json
from collections import defaultdict

from tests.guests import Guest, hosting, placings, start_round

_KINDS = {bool: "boolean", int: "number", float: "number", str: "text", list: "list", dict: "object"}


def key_paths(value, path):
    """Each key with the kind of its value, such as `view.seats[].name: text`. Null fits any kind."""
    if value is not None:
        yield f"{path}: {_KINDS[type(value)]}"
    if isinstance(value, list):
        for item in value:
            yield from key_paths(item, f"{path}[]")
    elif isinstance(value, dict):
        for key, item in value.items():
            yield f"{path}.{key}"
            yield from key_paths(item, f"{path}.{key}")


class _Noted(Guest):
    def __init__(self, port, keys):
        super().__init__(port)
        self.keys = keys

    def send(self, method, path, body=None, headers=None):
        status, answer = super().send(method, path, body, headers)
        what = "refusal" if status != 200 else path[-4:] if path[-4:] in ("join", "peek") else "view"
        self.keys.update(key_paths(answer, what))
        return status, answer


def talk(ubongo):
    """Plays a whole match with `ubongo host`. Returns the keys that were seen, and the answers by request."""
    keys, answers = set(), defaultdict(list)

    def note(request, status, answer):
        answers[request].append([status, answer.get("why")])

    with hosting("--rounds", 3, "--hourglass", 600, "--port", 0) as (host, port, code):
        ema, dad, late = (_Noted(port, keys) for _ in range(3))
        note("join", *late.send("POST", "/api/1/join", {"code": "", "name": "Max"}))
        note("join", *late.send("POST", "/api/1/join", {"code": code}))
        note("view", *late.send("GET", "/api/1/view"))
        note("unknown", *late.send("GET", "/api/1/nothing"))
        note("peek", *late.send("POST", "/api/1/peek", {"code": code, "key": "k" * 16}))
        ema.join(code, "Ema")
        status, answer = late.send(
            "POST", "/api/1/join", {"code": code, "name": "Max", "level": 2, "face": "owl", "colour": "red"}
        )
        note("join", status, answer)
        late.token = answer["token"]
        note("leave", *late.attempt("leave"))
        dad.join(code, "Táta", 4)
        note("join", *late.send("POST", "/api/1/join", {"code": code, "name": "Iva"}))
        seat = ema.look()["seats"][0]
        note("look", *ema.attempt("look", face=seat["face"], colour=seat["colour"]))
        note("level", *ema.attempt("level", level=1))
        note("not_ready", *ema.attempt("not_ready"))
        note("real_pieces", *ema.attempt("real_pieces", wanted=False))
        note("another_way", *ema.attempt("another_way", wanted=False))
        note("view", *ema.send("GET", "/api/1/view?after=0&tab=first"))
        start_round([ema, dad])
        first = placings(ema.until(lambda view: view["task"]))[0]
        note("place", *ema.attempt("place", **first, after=0, seconds=0.1))
        note("place", *ema.attempt("place", **first, after=0))
        note("lift", *ema.attempt("lift", round=1, piece=first["piece"]))
        for act in ("undo", "redo", "undo", "clear", "hint"):
            note(act, *ema.attempt(act, round=1))
        for act in ("call", "take_back", "go_on"):
            note(act, *ema.attempt(act, round=1))
        note("come_back", *ema.attempt("come_back"))
        note("ready", *ema.attempt("ready", round=1))
        ema.look()
        while ema.solve() and dad.act("give_up", round=ema.view["round"])["phase"] != "over":
            start_round([ema, dad])
        ema.look()
        keys.update(key_paths(host.invitation, "invitation"))
        keys.update(key_paths(json.loads(host.stdout.readline()), "match"))
    keys.update(key_paths(json.loads(ubongo("players", "--json").stdout), "players"))
    return keys, dict(answers)
