"""The table at which a match is set up: who sits where, with which hands, and by which rules."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint, QRectF, Signal
from PySide6.QtGui import QBrush, QColor, QPainter, QPaintEvent, QRadialGradient
from PySide6.QtWidgets import QWidget

from ....model.play.faces import seat_avatar
from ....model.play.match import FEWEST_SEATS, MOST_SEATS, Rules
from ....model.play.names import shortened
from ....model.play.seating import ANY_PHONE, INVITED, Seating, TablePlan
from ....model.skill.hands import Hands
from ....model.skill.rating import Rating
from ....table.team_words import GOAL
from ... import kit
from ...art.pens import pen, rounded
from ...hands_words import hands_name
from ...language import listed, tr, tr_n
from ...phrasing import say
from ...theme import DEEP, look, px
from ...widgets.cards.rules_panel import RulesPanel
from ...widgets.people.invitation import Invitation
from ...widgets.people.seat_card import SeatCard
from ...widgets.people.turns_picture import TurnsPicture
from ..message import hourglass_picture
from ..screen import Screen

_RIM = QColor("#c98f4e")


@dataclass(frozen=True)
class GuestStates:
    """The devices of the guests who are not ready, and of those whose phones do not answer."""

    unready: Collection[int] = ()
    away: Collection[int] = ()
    frees_in: int | None = None  # seconds until the first seat that is away is freed


class RulesScreen(Screen):
    kept = True

    def __init__(self, panel: RulesPanel) -> None:
        super().__init__()
        self.first = kit.button(tr("Done"), self.back.emit, "main")
        beside = kit.centred(hourglass_picture(0.7, size=280), kit.sized(panel, width=500))
        sheet = kit.column(beside, kit.centred(self.first), gap=18)
        self.lay_out(tr("How do you want to play?"), "", kit.STRETCH, sheet, kit.STRETCH)


class _Table(QWidget):
    """The seats along the far edge of a table, which has `front` on its near side."""

    def __init__(self, front: kit.Item) -> None:
        super().__init__()
        self.cards = [SeatCard() for _ in range(MOST_SEATS)]
        for place, card in enumerate(self.cards):
            kit.named(card, tr("Seat {number}", number=place + 1))
        seats = kit.row(*((card, 1) for card in self.cards), gap=14)
        self.setLayout(kit.column((seats, 1), front, gap=6, margin=20))
        self.cards[0].face.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The far edge runs behind the faces, so all of it is painted again when they move."""
        if event.type() in (QEvent.Type.Move, QEvent.Type.Resize):
            self.update()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        face = self.cards[0].face
        edge = face.mapTo(self, QPoint(0, face.height() * 2 // 3)).y()
        top = QRectF(self.rect()).adjusted(px(5), edge, -px(5), -px(8))
        cloth = QRadialGradient(top.center(), top.width() / 1.7)
        cloth.setColorAt(0, look.colours.button)
        cloth.setColorAt(1, look.colours.well)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            rounded(painter, top.translated(0, px(4)), px(40), DEEP, pen(_RIM.darker(190), px(9)))
            rounded(painter, top, px(40), QBrush(cloth), pen(_RIM, px(9)))


class SetupScreen(Screen):
    """`games` are the kinds of cards on offer, by key. The signals with a number give a seat's place."""

    asked_who = Signal(int)
    asked_hands = Signal(int)
    asked_deal = Signal(int)
    freed = Signal(int)
    asked_rules = Signal()
    took_suggestion = Signal()
    asked_turns = Signal()
    started = Signal()
    pads_changed = Signal()

    def __init__(self, last: TablePlan, games: Mapping[str, str], paces: Sequence[Rating]) -> None:
        super().__init__()
        level = max((seat.level for seat in last.seats), default=1)
        self.rules = RulesPanel(last.rules, last.game, games, level, paces)
        self.rules_screen = RulesScreen(self.rules)
        self.destroyed.connect(self.rules_screen.deleteLater)
        self.turns = TurnsPicture()
        self.how = kit.label("", "strong", wrap=True)
        self.suggestion = kit.button("", self.took_suggestion.emit, "tight")
        #: A button: everybody builds with the mouse, one after another.
        self.take_turns = kit.button(tr("Mouse for all"), self.asked_turns.emit, "tight")
        self.first = kit.button(tr("Start the match"), self.started.emit, "main")
        offers = kit.column(kit.STRETCH, self.suggestion, self.take_turns, kit.STRETCH, gap=4)
        waiting = kit.column(self.turns, self.how, gap=2)
        self.table = _Table(kit.row((waiting, 1), offers, self.first, margin=4))
        for place, card in enumerate(self.table.cards):
            card.asked_who.connect(partial(self.asked_who.emit, place))
            card.asked_hands.connect(partial(self.asked_hands.emit, place))
            card.asked_deal.connect(partial(self.asked_deal.emit, place))
            card.left.connect(partial(self.freed.emit, place))
        self.invitation = kit.sized(Invitation(), width=250)
        self.invitation.hide()
        self.title = kit.NameLabel(tr("Who is playing?"), "title")
        self.length = kit.NameLabel()
        self.race_is_suggested = False
        self._more_rules = kit.button(tr("More rules"), self.asked_rules.emit, "tight")
        heading = kit.row(
            kit.button(tr("Back"), self.back.emit, icon="back"),
            (kit.column(self.title, self.length, gap=0), 1),
            self.rules.race,
            self._more_rules,
            gap=14,
        )
        self.setLayout(kit.column(heading, (kit.row((self.table, 1), self.invitation), 1), gap=4, margin=14))

    def show_table(self, seating: Seating, guests: GuestStates) -> None:
        team, rules = self.rules.team, self.rules.rules
        self._more_rules.setEnabled(not team)
        kind = self.rules.race.option(self.rules.even).text()
        #: In little room: the game has picked this {kind} of match, such as "Even race", for these players.
        why = [tr("Picked for you: {kind}", kind=kind)] if self.race_is_suggested else []
        self.length.setText("" if team else " · ".join([_length(rules), *self.rules.special_cards, *why]))
        idle_pads = bool(set(seating.pads) - {seat.device for seat in seating.people.values()})
        for place, (card, seat) in enumerate(zip(self.table.cards, seating.places, strict=True)):
            if seat is None:
                first_free = place == seating.places.index(None)
                card.show_free(first_free and not seating.wants_phones, first_free and idle_pads)
            else:
                absent = seating.lacks_device(place) or seat.device in guests.away
                youngest = place == seating.youngest and len(seating.people) > 1
                card.show_seat(seat, self.rules.even, youngest, _note(seating, place, guests), absent)
                if team:
                    card.deal.hide()
        seats = seating.taken
        looks = {place: None if seat == ANY_PHONE else seat_avatar(seat) for place, seat in seats.items()}
        turns = [list(seats)] if team and seats else seating.turns()
        self.turns.show_turns([[looks[place] for place in turn] for turn in turns])
        obstacle = _obstacle(seating, guests)
        if team and any(
            not seat.is_person or (seat.has_real_pieces and not seat.is_guest) for seat in seats.values()
        ):
            obstacle = tr("A team has no computer players and no real pieces.")
        self._allow_start(not obstacle)
        self.how.setText(_countdown(guests) or obstacle or (say(GOAL) if team else _who_waits(seating)))
        self._show_offers(seating)

    def focus_start(self) -> None:
        """The button gets the focus now, or else as soon as the match can start."""
        (self.first if self.first.isEnabled() else self).setFocus()

    def _allow_start(self, allowed: bool) -> None:
        """Left to itself the focus would go on to "Back", where an impatient Enter closes the table."""
        if not allowed and self.focusWidget() is self.first:
            self.setFocus()
        self.first.setEnabled(allowed)
        if allowed and self.hasFocus():
            self.first.setFocus()

    def _show_offers(self, seating: Seating) -> None:
        people = seating.people.values()
        self.take_turns.setVisible(len(people) > 1 and any(seat.hands is not Hands.MOUSE for seat in people))
        self.suggestion.setVisible(bool(suggested := seating.suggestion()))
        if suggested:
            name, hands = shortened(seating.taken[suggested[0]].name, 12), hands_name(suggested[1])
            #: A button that gives a player something else to build with, such as "Keyboard for Ema".
            kit.set_caption(self.suggestion, tr("{hands} for {name}", hands=hands, name=name))
            kit.tip(self.suggestion, tr("Then {name} need not wait.", name=name))


def _length(rules: Rules) -> str:
    rounds, glass = rules.rounds, rules.hourglass
    #: How long the match is. The hourglass runs for {seconds}.
    return tr_n("{n} round, {seconds} s a card", "{n} rounds, {seconds} s a card", rounds, seconds=glass)


def _note(seating: Seating, place: int, guests: GuestStates) -> str:
    seat = seating.taken[place]
    if seating.sharing(place):
        #: Under a picture of the mouse or the keys: this player shares them with another.
        return tr("Takes turns")
    if not seat.is_guest or seat.device == INVITED:
        return ""
    if seat.device in guests.away:
        #: Said of a player whose phone does not answer.
        return tr("Away")
    return tr("Getting ready…") if seat.device in guests.unready else tr("Ready!")


def _obstacle(seating: Seating, guests: GuestStates) -> str:
    """Why the match cannot start yet, if it cannot."""
    people = seating.people
    lacking = [seat for place, seat in people.items() if seating.lacks_device(place)]
    if unplugged := [shortened(seat.name) for seat in lacking if not seat.is_guest]:
        return tr("Plug in a gamepad for {names}.", names=listed(unplugged))
    if late := [seat for seat in people.values() if seat in lacking or seat.device in guests.unready]:
        return tr("Waiting for {names}…", names=listed([shortened(seat.name) for seat in late]))
    present = [seat for seat in seating.taken.values() if seat != ANY_PHONE]
    if len(present) >= FEWEST_SEATS and people:
        return ""
    if ANY_PHONE in seating.places:
        return tr("Point a phone’s camera at the code.")
    if len(present) < FEWEST_SEATS:
        return tr("A match needs two players. The computer can be one.")
    return tr("At least one player must be a person.")


def _countdown(guests: GuestStates) -> str:
    if guests.frees_in is None:
        return ""
    return tr("A phone is away. Its seat is freed in {seconds} s.", seconds=guests.frees_in)


def _who_waits(seating: Seating) -> str:
    return tr("Whoever shares must wait.") if len(seating.turns()) > 1 else tr("Everyone builds at once.")
