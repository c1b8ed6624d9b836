"""`ubongo deck`."""

from argparse import Namespace
from itertools import zip_longest

from ..content import box


def run(options: Namespace) -> int:
    if options.json:
        print(box.deck_text(box.deck()), end="")
        return 0
    for card in box.deck().cards:
        print(f"Card {card.id}, level {card.level}")
        tasks = (
            f"die {','.join(map(str, card.faces(task))):6} {' '.join(task.names)}" for task in card.tasks
        )
        for row, task in zip_longest(str(card.area).split("/"), tasks, fillvalue=""):
            print(f"  {row:8}{task}".rstrip())
        print()
    return 0
