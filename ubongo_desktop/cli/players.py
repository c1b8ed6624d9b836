"""`ubongo players`."""

import json
from argparse import Namespace
from typing import Any

from ..storage.places import database_file
from .stored import open_store


def run(options: Namespace) -> int:
    players = _players() if database_file().exists() else []
    if options.json:
        print(json.dumps(players))
    elif not players:
        print("Nobody has played yet.")
    else:
        print("solves  rating  name")
        for player in players:
            print(f"{player['solves']:6}  {player['rating'] or '-':>6}  {player['name']}")
    return 0


def _players() -> list[dict[str, Any]]:
    with open_store() as store:
        names = [player.name for player in store.players.all()]
        return [
            {"name": name, "solves": store.results.solves(name), "rating": store.ratings.of(name).points}
            for name in names
        ]
