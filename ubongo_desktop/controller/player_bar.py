"""The bar that says who plays alone, and lets somebody else."""

from collections.abc import Mapping

from ..storage.store import Store
from ..view import words
from ..view.widgets.people.player_bar import PlayerBar, Who
from ..view.window import Window
from .choosing import choose_player
from .who import last_player


def player_bar(
    window: Window, store: Store, who: Who | None = None, games: Mapping[str, str] | None = None
) -> PlayerBar:
    who = who or last_player(store)
    bar = PlayerBar(who, store.players.look_of(who.name), games or words.game_names())

    def chosen(name: str) -> None:
        store.settings.set("player", name)
        bar.show_player(name, store.players.look_of(name), last_player(store).level)

    bar.asked_who.connect(lambda: choose_player(window, store, bar.who.name, chosen))
    return bar
