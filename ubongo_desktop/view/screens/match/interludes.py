"""The screens between a match's turns, each with one thing to say and one way on."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtWidgets import QWidget

from ....model.play.faces import seat_avatar
from ....model.play.views import View
from ... import kit, pace_words, words
from ...language import sentences, tr, tr_n
from ...widgets.box.die import Die
from ...widgets.people.face import Face
from ..message import Action, MessageScreen, hourglass_picture
from .even import who_gets_what
from .podium import Podium
from .standings import standings

Do = Callable[[], object]


def _name(view: View, seat: int | None) -> str:
    assert seat is not None
    return words.short(words.seat_names(view)[seat])


def _message(
    view: View, title: str, text: str, actions: Sequence[Action], picture: QWidget, lit: int | None = None
) -> MessageScreen:
    """The `lit` seat is the one that is spoken to, and its face stands beside the picture."""
    if lit is not None:
        both = kit.centred(Face(seat_avatar(view.seats[lit].seat), 130), kit.sized(picture, width=150))
        picture = QWidget()
        picture.setLayout(both)
    return MessageScreen(title, text, actions, picture, words.round_name(view), below=standings(view, lit))


def _die(view: View, rolling: bool) -> Die:
    die = Die(150)
    die.show_face(view.roll, roll=rolling)
    return die


def roll(view: View, do: Do, leave: Action) -> MessageScreen:
    name, person = _name(view, view.roller), view.seats[view.roller].seat.is_person
    title = tr("{name}, roll the die!", name=name) if person else tr("{name} rolls the die", name=name)
    if view.play_off:
        text = tr("The first to solve wins the match.")
    elif sum(each.seat.is_person for each in view.seats) == 1:
        text = tr("One roll picks the task on everyone’s card. Then the sand starts to run.")
    else:
        text = tr("One roll picks the task on everyone’s card.")
    #: "Let it roll": A button, when a computer rival rolls the die.
    action = Action(tr("Roll the die") if person else tr("Let it roll"), do)
    if not view.even:
        return _message(view, title, text, [action, leave], Die(150), view.roller)
    weighed = any(each.seat.step is None for each in view.seats)  # or all the steps were chosen
    if weighed and view.placing and view.round < view.rules.rounds:
        text = tr("This is an even race. The first rounds find out which cards suit you.")
    elif weighed and not view.play_off:
        text = tr("This is an even race. Everyone gets cards that suit their own pace.")
    deal = QWidget()
    deal.setLayout(kit.row(kit.sized(Die(100), width=100), (who_gets_what(view), 1)))
    return MessageScreen(
        title, text, [action, leave], deal, words.round_name(view), below=standings(view, view.roller)
    )


def get_ready(view: View, do: Do, leave: Action) -> MessageScreen:
    #: A button that starts the round.
    actions = [Action(tr("Go!"), do), leave]
    return _message(view, tr("Get ready…"), tr("Everyone builds at once."), actions, _die(view, True))


def curtain(view: View, do: Do, leave: Action, rolling: bool, sand_ran_out: bool) -> MessageScreen:
    name = _name(view, view.me)
    picture: QWidget
    if view.second_chance:
        #: A heading: it is that player's turn to try again.
        title, picture = tr("Second chance: {name}", name=name), hourglass_picture(1.0)
        text = tr("Nobody has solved theirs, so the glass is turned once more. Your card is as you left it.")
    else:
        title, picture = tr("Your turn, {name}", name=name), _die(view, rolling)
        text = tr("Take the mouse. Your card shows when you turn the hourglass.")
        if view.me is not None and (wait := round(view.seats[view.me].head_start)):
            text = tr_n(
                "Take the mouse. Your card shows {n} second after you turn the hourglass.",
                "Take the mouse. Your card shows {n} seconds after you turn the hourglass.",
                wait,
            )
    if sand_ran_out:
        text = sentences(tr("The sand ran out."), text)
    return _message(view, title, text, [Action(tr("Turn the hourglass"), do), leave], picture, view.me)


def paused(view: View, do: Do, leave: Action) -> MessageScreen:
    text = tr("The clock has stopped. Go on when you are ready.")
    picture = hourglass_picture(0.0, turned=90)
    #: "Go on": A button: go on after a pause.
    return _message(view, tr("Paused"), text, [Action(tr("Go on"), do), leave], picture, view.me)


def tie(view: View, do: Do, leave: Action) -> MessageScreen:
    text, actions = (
        tr("The leaders play it off with one more card each."),
        #: A button: begin the play-off.
        [Action(tr("Play it off"), do), leave],
    )
    return MessageScreen(tr("It’s a tie!"), text, actions, extra=Podium(view))


def winner(view: View, actions: Sequence[Action], new_ranks: Mapping[int, int]) -> MessageScreen:
    """`new_ranks` are by seat."""
    title = tr("{name} wins!", name=_name(view, view.winner))
    text = tr("The play-off decided it.") if view.play_off else tr("Well built, everyone.")
    news = [pace_words.new_rank(_name(view, seat), rank) for seat, rank in new_ranks.items()]
    if news:
        text = sentences(text if view.play_off else "", *news)
    return MessageScreen(title, text, actions, extra=Podium(view), cheer=True)
