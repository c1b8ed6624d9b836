"""`ubongo figures`."""

import json
from argparse import Namespace

from ..content import codec
from ..content.figures import figures
from ..model.cards.figures import Figure


def run(options: Namespace) -> int:
    if options.json:
        print("[\n" + ",\n".join(json.dumps(_json(figure)) for figure in figures()) + "\n]")
        return 0
    for figure in figures():
        print(f"{figure.name:16} {figure.piece_set:6}  step {figure.step:2}  {figure.card.space}")
    return 0


def _json(figure: Figure) -> codec.Json:
    card = figure.card
    told = {"id": figure.id, "name": figure.name, "theme": figure.theme, "set": figure.piece_set}
    graded = {"level": card.level, "step": figure.step}
    return told | graded | {"space": card.space.drawings, "tasks": codec.card_json(card)["tasks"]}
