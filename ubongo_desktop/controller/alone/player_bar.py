"""The bar that says who plays alone, and lets somebody else."""

from collections.abc import Mapping

from ...view import words
from ...view.widgets.people.player_bar import PlayerBar, Who
from ..choosing import choose_player
from ..shell import Shell


def player_bar(shell: Shell, who: Who | None = None, games: Mapping[str, str] | None = None) -> PlayerBar:
    who = who or shell.who
    bar = PlayerBar(who, shell.avatar_of(who.name), games or words.game_names())

    def chosen(name: str) -> None:
        shell.store.settings.set("player", name)
        bar.show_player(name, shell.avatar_of(name), shell.who.level)

    bar.asked_who.connect(lambda: choose_player(shell, bar.who.name, chosen))
    return bar
