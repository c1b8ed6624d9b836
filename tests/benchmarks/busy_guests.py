"""The other processes of `hosting`: guests who move without a break, and the bare server to compare with."""

import asyncio
import json
import sys
import time
from itertools import count, cycle
from random import Random

import aiohttp
from aiohttp import web

from tests.guests import placings


async def echo():
    """The least that a long-polling server can do: a post wakes every poll, and they get its body."""
    state, news = {"version": 0, "seats": [0] * 4}, asyncio.Condition()

    async def act(request):
        state["seats"][int(request.headers["Authorization"][-1])] = await request.json()
        state["version"] += 1
        async with news:
            news.notify_all()
        return web.json_response(state)

    async def view(request):
        async with news:
            await news.wait_for(lambda: state["version"] > int(request.query.get("after", -1)))
        return web.json_response(state)

    app = web.Application()
    app.add_routes([web.post("/api/1/act", act), web.get("/api/1/view", view)])
    await (runner := web.AppRunner(app, access_log=None)).setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    print(runner.addresses[0][1], flush=True)
    await asyncio.to_thread(sys.stdin.read)


async def keep_busy(port, tokens, seconds, rate, only_one=False):
    """Each seat, or `only_one`, puts a piece in and takes it out, `rate` times a second, and all poll.

    Returns the times from sending a move until the next seat's view shows it.
    """
    sent, delays = {}, []

    def shown(view, seat):
        told = view["seats"][seat]
        return bool(told["build"]["placed"]) if "seat" in view else bool(told) and told["act"] == "place"

    async def poll(session, view, watched):
        while True:
            async with session.get(f"/api/1/view?after={view['version']}") as answer:
                view = await answer.json()
            if watched in sent and sent[watched][0] == shown(view, watched):
                delays.append(time.perf_counter() - sent.pop(watched)[1])

    async def move(session, view, seat):
        keys = (
            placings(view)[0] if "task" in view else {"round": 1, "piece": "red2", "cubes": [[0, 0, 0]] * 4}
        )
        if only_one and seat != (view["task"]["owners"] or {}).get(keys["piece"], 0):
            return
        acts, random = cycle(["place", "lift"]), Random(seat)
        for number in count():
            if time.perf_counter() > end and number % 2 == 0:
                return
            await asyncio.sleep(random.uniform(0.5, 1.5) / rate)
            sent[seat] = (act := next(acts)) == "place", time.perf_counter()
            async with session.post("/api/1/act", json=keys | {"act": act}) as answer:
                assert answer.status == 200, await answer.text()

    end, seats = time.perf_counter() + seconds, list(tokens)
    polls, moves, sessions = [], [], []
    for seat, watched in zip(seats, [*seats[1:], seats[0]], strict=True):
        session = aiohttp.ClientSession(
            f"http://127.0.0.1:{port}", headers={"Authorization": f"Bearer {tokens[seat]}"}
        )
        async with session.get("/api/1/view") as answer:
            view = await answer.json()
        polls.append(asyncio.create_task(poll(session, view, watched)))
        moves.append(move(session, view, seat))
        sessions.append(session)
    await asyncio.gather(*moves)
    for task, session in zip(polls, sessions, strict=True):
        task.cancel()
        await session.close()
    return delays


if __name__ == "__main__":
    if sys.argv[1:] == ["echo"]:
        asyncio.run(echo())
    else:
        for line in sys.stdin:
            port, tokens, seconds, rate = json.loads(line)
            print(json.dumps(asyncio.run(keep_busy(port, dict(tokens), seconds, rate))), flush=True)
