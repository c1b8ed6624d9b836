"""What the table says of a match at each moment: its heading, and each seat's plate."""

from __future__ import annotations

from ....model.play.faces import seat_avatar
from ....model.play.feats import Feat, Kind
from ....model.play.gems import score
from ....model.play.state import Phase
from ....model.play.views import SeatView, Stage, View
from ... import pace_words, words
from ...language import listed, tr, tr_n
from ...table.pane import Plate


def short_names(view: View) -> list[str]:
    return [words.short(name) for name in words.seat_names(view)]


def one_piece_left(seat: SeatView) -> bool:
    return seat.stage is Stage.BUILDING and bool(
        seat.task and len(seat.placements) + 1 == len(seat.task.pieces)
    )


def mood_of(seat: SeatView) -> str:
    """A builder looks up from thinking when just one piece is left."""
    if seat.stage is Stage.BUILDING:
        return "calm" if one_piece_left(seat) else "thinking"
    return {Stage.SOLVED: "cheering", Stage.STOPPED: "glum"}.get(seat.stage, "calm")


def plate_of(view: View, index: int) -> Plate:
    seat = view.seats[index]
    name, avatar = words.seat_names(view)[index], seat_avatar(seat.seat)
    lit = one_piece_left(seat) or (is_awaited(view, index) and not view.round_is_over)
    return Plate(name, avatar, mood_of(seat), score(seat.gems), seat.gems, standing(view, index), lit)


def standing(view: View, index: int) -> str:
    seat = view.seats[index]
    if seat.called_at is not None:
        return f"{words.place(view.finishers.index(index))} · {words.duration(seat.called_at)}"
    if seat.away or seat.excused:
        #: "Left": This player has left the match.
        return tr("Left") if seat.left or seat.removed else tr("Away")
    if seat.stage in (Stage.STOPPED, Stage.OUT):
        #: "Watching": This player is not building in this round.
        return tr("Not solved") if seat.stage is Stage.STOPPED else tr("Watching")
    if seat.head_start and seat.stage is Stage.WAITING and not (view.second_chance or seat.under_way):
        # With nobody else building there is no wait, and the seconds are added to the time (D17).
        return pace_words.start(seat.head_start) if view.shared else f"+ {words.duration(seat.head_start)}"
    return ""


def is_awaited(view: View, index: int) -> bool:
    """A roll that anybody may make waits for nobody in particular."""
    return view.seats[index].awaited and (view.phase is not Phase.ROLL or view.awaited == [index])


def waiting_for(view: View) -> str:
    return tr("Waiting for {names}…", names=listed([short_names(view)[seat] for seat in view.awaited]))


def heading(view: View) -> str:
    """While the round is not over."""
    names, running = short_names(view), any(seat.under_way for seat in view.seats)
    here = [seat for seat in view.awaited if view.seats[seat].seat.builds_here]
    if view.paused:
        return waiting_for(view) if view.gathering and view.awaited and not here else tr("Paused")
    if view.phase is Phase.ROLL:
        if view.awaited == [view.roller]:
            return tr("{name}, roll the die!", name=names[view.roller])
        if not view.seats[view.roller].seat.is_person:
            return tr("{name} rolls the die", name=names[view.roller])
        return tr("Anybody may roll the die") if view.awaited else tr("Everyone is away")
    if view.phase is Phase.LOOK:
        return tr("Get ready…")
    if len(here) == 1 and view.second_chance and len(view.awaited) == 1:
        #: A heading: it is that player's turn to try again.
        return tr("Second chance: {name}", name=names[here[0]])
    if len(here) == 1 and not view.second_chance:
        return tr("Your turn, {name}", name=names[here[0]])
    if view.second_chance:
        return tr("Second chance") if running or here else waiting_for(view)
    return waiting_for(view) if view.awaited and not running else words.round_name(view)


def advice(view: View) -> str:
    """Under the card of a seat at this computer, while it lies face down. Empty when it is plain to see."""
    if view.paused or view.phase is Phase.LOOK:
        return ""
    if view.phase is Phase.BUILDING:
        if view.second_chance:
            return tr(
                "Nobody has solved theirs, so the glass is turned once more. Your card is as you left it."
            )
        return tr("Your card shows when you turn the hourglass.")
    if view.play_off:
        return tr("The first to solve wins the match.")
    if view.round > 1:
        return ""
    if not view.even or all(each.seat.step for each in view.seats):
        return tr("One roll picks the task on everyone’s card.")
    if view.placing:
        return tr("This is an even race. The first rounds find out which cards suit you.")
    return tr("This is an even race. Everyone gets cards that suit their own pace.")


def cheer(feat: Feat) -> str:
    time, count = words.duration(feat.amount), int(feat.amount)
    return {
        Kind.COMEBACK: tr("From last place to first!"),
        #: {time} is such as "12.5 s".
        Kind.QUICKEST: tr("The quickest build: {time}!", time=time),
        Kind.ALL_SOLVED: tr("Every card solved!"),
        Kind.FIRSTS: tr_n("First in {n} round!", "First in {n} rounds!", count),
        Kind.RUBIES: tr("The most rubies!"),
        #: This player's quickest build of the match. {time} is such as "12.5 s".
        Kind.BEST_TIME: tr("Best time: {time}", time=time),
        Kind.PLAYED: tr_n("Kept going for {n} round!", "Kept going for {n} rounds!", count),
    }[feat.kind]
