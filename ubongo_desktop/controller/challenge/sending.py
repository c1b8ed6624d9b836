"""Saving a challenge as a file, from tasks that a player has just solved."""

from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from ...model.errors import BadInput
from ...model.play.challenge import Challenge
from ...model.play.match import Match
from ...model.play.names import shortened
from ...model.puzzle.card import Task
from ...storage.files.challenge_file import SUFFIX, challenge_id
from ...storage.files.writing import write_whole
from ...storage.store import Store
from ...view import kit, language, words
from ...view.language import sentence, sentences, tr
from ...view.screens.challenges import letter
from ...view.screens.message import Action, MessageScreen
from ...view.screens.players import FacesScreen
from ..navigator import Navigator


def challenge_of(store: Store, player: str, tasks: Iterable[Task]) -> Challenge | None:
    """A challenge made of the player's latest solves of those tasks."""
    solves = (store.attempts.latest_solve(player, task) for task in tasks)
    return Challenge.of(player, store.players.look_of(player), filter(None, solves))


def challenge_actions(nav: Navigator, store: Store, solved: Mapping[str, Iterable[Task]]) -> list[Action]:
    """The action that sends what these players solved as a challenge, or none if nothing can be sent."""
    made = {player: challenge_of(store, player, tasks) for player, tasks in solved.items()}
    sends = {player: partial(send, nav, store, player, each) for player, each in made.items() if each}
    if not sends:
        return []

    def send_theirs(player: str) -> None:
        nav.window.uncover()
        sends[player]()

    def ask_whose() -> None:
        #: Each player's builds in the match can be sent as a challenge.
        screen = FacesScreen(
            tr("Whose builds will you send?"), {name: store.players.look_of(name) for name in sends}
        )
        screen.chose.connect(send_theirs)
        nav.window.show_over(screen)

    #: A button: save what was just solved as a file, for somebody far away to race.
    return [Action(tr("Challenge someone"), ask_whose if len(sends) > 1 else sends.popitem()[1], "letter")]


def challenge_button(
    nav: Navigator, store: Store, player: str, tasks: Iterable[Task], *above: QWidget
) -> QWidget:
    """The button that sends a challenge, below the widgets `above`, for a screen that shows a result."""
    actions = challenge_actions(nav, store, {player: tasks})
    buttons = (kit.button(each.text, each.do, "tight", each.icon) for each in actions)
    return kit.holding(kit.column(*above, kit.centred(*buttons), gap=4))


def solved_in(match: Match) -> dict[str, list[Task]]:
    """The tasks that each player at the table solved, by name."""
    return {
        seat.name: [round.task(index) for round in match.rounds if index in round.finishers]
        for index, seat in enumerate(match.seats)
        if seat.player and seat.name
    }


def send(nav: Navigator, store: Store, player: str, challenge: Challenge) -> None:
    """Saves the challenge, and shows what to do with the file over the present screen."""
    if (screen := save(nav, store, player, challenge, Action(tr("Done"), nav.window.uncover))) is not None:
        nav.window.show_over(screen)


def save(
    nav: Navigator, store: Store, player: str, challenge: Challenge, done: Action
) -> MessageScreen | None:
    """Returns the screen that says what to do with the file. None if there is no file."""
    from ...network.challenge_page import challenge_html  # late, for a quick first card

    #: The title of a file dialog.
    asking = tr("Save the challenge as a file, to send to a friend")
    if (path := nav.window.ask_file_to_save(asking, _file_name(challenge))) is None:
        return None
    page = challenge_html(challenge, language.wanted(store.settings.get("language", "")))
    try:
        write_whole(path, page.encode(), replace=True)
    except BadInput as error:
        nav.ask(tr("Challenge someone"), sentence(error), tr("Back"))
        return None
    store.challenges.note_sent(player, challenge, store.today())
    text = sentences(
        tr("Send {file} by mail or chat. It opens in a browser.", file=shortened(path.name, 60)),
        tr("When the reply comes, copy it and paste it into this game."),
    )
    actions = [done, Action(tr("Show the folder"), partial(_show_folder, path), "folder")]
    tasks = words.tasks(len(challenge.builds))
    screen = MessageScreen(tr("Your challenge is ready!"), text, actions, letter(challenge.look), tasks)
    screen.takes_arrivals = nav.table is None  # a match may still have its guests
    return screen


def _file_name(challenge: Challenge) -> str:
    """Only letters and digits, which every system takes. Four digits of the id tell challenges apart."""
    name = "".join(filter(str.isalnum, challenge.name))[:20]
    return "-".join(filter(None, ("Ubongo", name, challenge_id(challenge)[:4]))) + SUFFIX


def _show_folder(path: Path) -> None:
    QDesktopServices.openUrl(QUrl.fromLocalFile(path.absolute().parent))
