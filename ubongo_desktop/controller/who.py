"""Who plays alone at this computer."""

from ..model.cards.games import DECK, GAMES
from ..model.puzzle.card import LEVELS
from ..storage.store import Store
from ..view.phrasing import default_name
from ..view.widgets.people.player_bar import Who


def known_players(store: Store) -> dict[str, int]:
    """Each player's name, and their level."""
    return {player.name: player.level for player in store.players.all()}


def last_player(store: Store) -> Who:
    """Who last played alone, and what."""
    name = store.settings.get("player", "") or default_name(0)
    game = store.settings.get("game", DECK.key)
    return Who(name, game if game in GAMES else DECK.key, known_players(store).get(name, LEVELS[0]))


def remember(store: Store, who: Who) -> None:
    store.players.remember(who.name, who.level)
    store.settings.set("player", who.name)
    if who.game in GAMES:
        store.settings.set("game", who.game)
