"""Bad, slow, huge and endless requests get their refusal, and disturb nobody's round."""

import gc
import http.client
import json
import socket
import unicodedata
from contextlib import ExitStack, closing
from random import Random

import pytest

from tests.guests import Guest
from ubongo_desktop.network import connections, server
from ubongo_desktop.network.messages import Refusal, read_act, read_join


def raw(hosted, stack, data):
    line = stack.enter_context(socket.create_connection(("127.0.0.1", hosted.port), 30))
    line.sendall(data)
    return line


def act_head(guest, *headers):
    lines = [
        "POST /api/1/act HTTP/1.1",
        "Host: ubongo.test",
        f"Authorization: Bearer {guest.token}",
        *headers,
    ]
    return "\r\n".join([*lines, "", ""]).encode()


def test_malformed_requests_get_400_in_one_line(hosted, building):
    ema, _ = building
    for body in [
        b"",
        b"\xff\xfe",
        b"[]",
        b"null",
        b"[" * 9000,
        b'{"act": "ready", "x": ' + b"[" * 256 + b"]" * 256 + b"}",
        b'{"act": "ready", "x": ' + b"[" * 7000 + b"]" * 7000 + b"}",
        {"act": "fly\naway"},
        {"act": "place"},
        {"act": "give_up", "round": "1"},
        {"act": "give_up", "round": True},
        {"act": "place", "round": 1, "piece": "red2", "cubes": [[0.5, 0, 0]]},
        {"act": "place", "round": 1, "piece": "red2", "cubes": [[0, 0]]},
        b'{"act": "lift", "round": 1, "piece": "\\ud800"}',
        b'{"act": "undo", "round": 1, "seconds": NaN}',
    ]:
        status, answer = ema.send("POST", "/api/1/act", body)
        assert status == 400 and answer["error"].isprintable(), body
    for keys in [{"name": "\u200b"}, {"name": "x" * 201}, {"name": 7}, {"name": "x", "level": 5}, {}]:
        assert Guest(hosted.port).send("POST", "/api/1/join", {"code": hosted.code} | keys)[0] == 400
    assert ema.send("GET", "/api/1/view?after=soon")[0] == 400
    assert ema.solve()["finishers"] == [0]


def test_wrong_tokens_and_codes_get_403_and_guessing_gets_429(hosted):
    stranger = Guest(hosted.port)
    for headers in (
        {},
        {"Authorization": "Bearer"},
        {"Authorization": "Bearer \xe9"},
        {"Authorization": "Basic x"},
    ):
        assert stranger.send("GET", "/api/1/view", headers=headers)[0] == 403
    codes = [*(f"ž{number}" for number in range(11)), hosted.code]
    statuses = [stranger.send("POST", "/api/1/join", {"code": code, "name": "x"})[0] for code in codes]
    assert statuses == [403] * 10 + [429] * 2
    hosted.wait(60)
    assert hosted.join("x").seat == 0


def test_one_seats_flood_gets_429_and_leaves_the_other_alone(hosted, building):
    ema, dad = building
    assert [dad.send("GET", "/api/1/view")[0] for _ in range(105)] == [200] * 100 + [429] * 5
    assert ema.solve()["finishers"] == [0]
    hosted.wait(1)
    assert dad.look()["finishers"] == [0]


def test_a_body_over_16_kib_gets_413_however_it_is_sent(hosted, building):
    ema, _ = building
    padded = b'{"act": "ready"}'.ljust(16 * 1024)
    assert [ema.send("POST", "/api/1/act", body)[0] for body in (padded, padded + b" ")] == [200, 413]
    with ExitStack() as stack:
        promised = raw(hosted, stack, act_head(ema, f"Content-Length: {10**12}"))
        endless = raw(
            hosted,
            stack,
            act_head(ema, "Transfer-Encoding: chunked") + (b"400\r\n" + b" " * 1024 + b"\r\n") * 20,
        )
        assert [line.recv(4096).split()[1] for line in (promised, endless)] == [b"413"] * 2


def test_oversized_input_is_refused_by_its_size_before_any_work(hosted, building, monkeypatch):
    ema, looked_at = building[0], []
    monkeypatch.setattr(unicodedata, "normalize", lambda _, text: looked_at.append(len(text)) or text)
    accents = "e" + "\u0301" * 2000
    join = {"code": hosted.code, "name": "Iva"}
    for keys, status in ({"name": accents}, 400), ({"key": accents}, 400), ({"code": accents}, 403):
        assert ema.send("POST", "/api/1/join", join | keys)[0] == status
    assert ema.attempt("place", round=1, piece="red2", cubes=[[0, 0, 0]] * 200)[0] == 400
    assert max(looked_at) <= 64
    for request in "POST /api/1/join", "POST /api/1/peek", "POST /api/1/act", f"GET /?{'x' * 9000}":
        with socket.create_connection(("127.0.0.1", hosted.port), 30) as line:
            headers = f"Host: x\r\nAuthorization: Bearer {ema.token}\r\nContent-Length: {10**10}"
            line.sendall(f"{request} HTTP/1.1\r\n{headers}\r\n\r\n".encode())  # and none of the body
            assert line.recv(4096).split()[1] == (b"413" if "POST" in request else b"400")


def test_the_code_may_be_typed_in_full_width_letters(hosted):
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in hosted.code.lower())
    assert Guest(hosted.port).join(f"{wide}\u3000", "Ema").seat == 0


def test_a_body_that_never_ends_gets_400(hosted, building, monkeypatch):
    monkeypatch.setattr(server, "SLOWEST_BODY", 0.05)
    with ExitStack() as stack:
        assert (
            raw(hosted, stack, act_head(building[0], "Content-Length: 9") + b"{").recv(4096).split()[1]
            == b"400"
        )


def test_silent_connections_are_closed_and_never_push_a_player_out(hosted, building, monkeypatch):
    monkeypatch.setattr(connections, "MOST_CONNECTIONS", 20)
    ema, dad = building
    with ExitStack() as stack:
        own = stack.enter_context(closing(http.client.HTTPConnection("127.0.0.1", hosted.port)))

        def look():
            own.request("GET", "/api/1/view", headers={"Authorization": f"Bearer {dad.token}"})
            return json.loads(own.getresponse().read())

        look()
        silent = [raw(hosted, stack, b"") for _ in range(60)]
        ema.solve()
        assert (silent[0].recv(1), look()["finishers"]) == (b"", [0])
        hosted.wait(21)
        hosted.tick()
        assert silent[-1].recv(1) == b""


def test_a_poll_with_no_news_is_answered_all_the_same(hosted, monkeypatch):
    monkeypatch.setattr(server, "LONGEST_POLL", 0.05)
    ema = hosted.join("Ema")
    version = ema.look()["version"]
    assert ema.look(version)["version"] == version


@pytest.mark.parametrize(
    "path", ["/../pyproject.toml", "/%2e%2e/deck.json", "//etc/passwd", "/api/1/act", "/web/"]
)
def test_only_the_listed_files_are_served(hosted, path):
    assert Guest(hosted.port).send("GET", path)[0] == 404


def test_the_page_comes_with_a_fixed_type_and_a_strict_policy(hosted):
    with closing(http.client.HTTPConnection("127.0.0.1", hosted.port)) as line:
        line.request("GET", f"/?code={hosted.code}")
        answer = line.getresponse()
        assert (answer.getheader("Content-Type"), b"<html" in answer.read()) == (
            "text/html; charset=utf-8",
            True,
        )
        assert answer.getheader("Content-Security-Policy").startswith("default-src 'self';")


def mutated(random, data):
    data = bytearray(data)
    for _ in range(random.randint(1, 4)):
        at, splice = random.randrange(len(data) + 1), random.choice(SPLICES)
        data[at : at + random.choice([0, 1, 1, 2, 5])] = random.choice([splice, random.randbytes(1)])
    return bytes(data)


SPLICES = (
    b'null true -1 1e999 99999999999999999999999 "" \\u0000 \\ud800 [ ] { } , : " 0 1 2 \xc3 \r\n'.split(b" ")
)


def test_fuzzed_bodies_are_read_or_refused(whole):
    random, read = Random(1), 0
    samples = [
        (read_join, b'{"code": "KXQT", "name": "Ema", "level": 1, "face": "fox"}'),
        (
            read_act,
            b'{"act": "place", "round": 1, "piece": "red2", "cubes": [[0, 0, 0], [1, 0, 0]], "seconds": 1.5}',
        ),
        (read_act, b'{"round": 1, "act": "lift", "piece": "red2", "after": 2}'),
    ]
    for _ in range(2_000_000 if whole else 20_000):
        reader, sample = random.choice(samples)
        try:
            read += bool(reader(mutated(random, sample)))
        except Refusal as refusal:
            assert refusal.status == 400 and str(refusal).isprintable()
    assert read > 500


def test_a_guest_who_hangs_up_has_a_good_move_played_and_a_bad_one_dropped_in_silence(
    hosted, building, caplog
):
    ema, dad = building

    def hang_up_while_the_table_is_busy(keys):
        body = json.dumps(keys).encode()
        with ExitStack() as stack:
            raw(hosted, stack, act_head(dad, f"Content-Length: {len(body)}") + body)
            ema.look(), ema.look()  # time for the server to read it
        ema.look(), ema.look()  # and to miss the guest

    first = dad.solution()[0]
    ema.look()
    for keys in (first | {"piece": "none"}, first):
        hosted.do(hang_up_while_the_table_is_busy, {"act": "place"} | keys)
    dad.until(lambda view: view["moves"] == 1)
    gc.collect()
    assert caplog.records == []


def test_fuzzed_requests_never_break_the_host(hosted, building, whole, caplog):
    (ema, dad), random, statuses = building, Random(2), set()
    bodies = [json.dumps({"act": "place", "seconds": 0.5} | keys).encode() for keys in dad.solution()[:2]]
    bodies += [b'{"act": "undo", "round": 1}', b'{"act": "look", "face": "fox", "colour": "red"}']
    bodies += [b'{"act": "another_way", "wanted": true}']
    for number in range(20_000 if whole else 400):
        hosted.rested += 1.01 * (number % 90 == 0)
        body = mutated(random, random.choice(bodies))
        request = act_head(dad, f"Content-Length: {len(body)}", "Connection: close") + body
        with ExitStack() as stack:
            line = raw(hosted, stack, mutated(random, request) if number % 3 == 0 else request)
            if number % 3:
                statuses.add(line.recv(4096).split()[1])
    assert {b"400", b"409"} <= statuses <= {b"200", b"400", b"409", b"429"}
    assert (ema.solve()["finishers"], caplog.records) == ([0], [])
