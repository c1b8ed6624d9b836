"""What the table says of a match at each moment: its heading, and each seat's plate."""

from collections.abc import Iterable

from ..model.play.faces import seat_avatar
from ..model.play.state import Phase
from ..model.play.views import SeatView, Stage, View
from ..model.puzzle.build import Lift
from .phrases import Phrase, SeatName, Words, duration, phrase, phrase_n
from .picture import Plate

NOBODY_SOLVED = phrase(
    "Nobody has solved theirs, so the glass is turned once more. Your card is as you left it."
)


def name(view: View, seat: int) -> SeatName:
    return SeatName(tuple(each.seat for each in view.seats), seat)


def names(view: View, seats: Iterable[int]) -> tuple[SeatName, ...]:
    return tuple(name(view, seat) for seat in seats)


def place(index: int) -> Phrase:
    #: Places in a round, as short as can be.
    return (phrase("1st"), phrase("2nd"), phrase("3rd"), phrase("4th"))[index]


def round_name(view: View) -> Phrase:
    if view.team:
        return phrase("As a team")
    if view.play_off:
        return phrase("Play-off")
    return phrase("Round {number} of {rounds}", number=view.round, rounds=view.rules.rounds)


def one_piece_left(seat: SeatView) -> bool:
    return seat.stage is Stage.BUILDING and bool(
        seat.task and len(seat.placements) + 1 == len(seat.task.pieces)
    )


def mood_of(seat: SeatView) -> str:
    """A builder looks up from thinking when just one piece is left."""
    if seat.stage is Stage.BUILDING:
        return "calm" if one_piece_left(seat) else "thinking"
    return {Stage.SOLVED: "cheering", Stage.STOPPED: "glum"}.get(seat.stage, "calm")


def feeling(seat: SeatView) -> Words:
    """What a computer rival says to itself as it builds."""
    if seat.seat.is_person or seat.stage is not Stage.BUILDING:
        return ""
    if seat.moves and isinstance(seat.moves[-1].move, Lift):
        #: A computer rival has had to take a piece out again.
        return phrase("Oops!")
    #: "Nearly there!": A computer rival has one piece left.
    #: "Hmm…": A computer rival is thinking.
    return phrase("Nearly there!") if one_piece_left(seat) else "" if seat.placements else phrase("Hmm…")


def plate_of(view: View, index: int) -> Plate:
    seat = view.seats[index]
    # Of those who share a device, a continued match waits for the one whose turn it was.
    busy = any(each.under_way and each.seat.device == seat.seat.device for each in view.seats)
    lit = is_awaited(view, index) and not view.round_is_over and (seat.under_way or not busy)
    avatar, note = seat_avatar(seat.seat), standing(view, index)
    return Plate(name(view, index), avatar, mood_of(seat), seat.score, seat.gems, note, lit)


def solve_time(view: View, called_at: float) -> Phrase:
    """From the turning of the glass that it was solved under. A second chance counts from nothing again.

    A solve under the first glass may arrive only in the second chance (D23).
    """
    return duration(called_at if called_at < view.sand_starts_at else called_at - view.sand_starts_at)


def absence(seat: SeatView) -> Phrase | str:
    if not (seat.away or seat.excused):
        return ""
    #: "Left": This player has left the match.
    return phrase("Left") if seat.left or seat.removed else phrase("Away")


def standing(view: View, index: int) -> Phrase | str:
    """A word or two under a seat's name. A solver has no place while somebody has yet to take a turn."""
    seat = view.seats[index]
    if seat.called_at is not None:
        to_play = (each.stage is Stage.WAITING and not each.under_way for each in view.seats)
        if any(to_play) and not view.round_is_over:
            return solve_time(view, seat.called_at)
        #: Under a player's name, such as "1st · 12.5 s".
        return phrase(
            "{place} · {time}",
            place=place(view.finishers.index(index)),
            time=solve_time(view, seat.called_at),
        )
    if seat.dropped_out:
        #: Under a player's name: the table went on without them, so they are out of the play-off.
        return phrase("Dropped out")
    if absent := absence(seat):
        return absent
    if seat.ran_out:
        #: Under a player's name: the sand ran out before they had solved their task.
        return phrase("Out of time")
    if seat.stage in (Stage.STOPPED, Stage.OUT):
        #: "Watching": This player is not building in this round.
        return phrase("Not solved") if seat.stage is Stage.STOPPED else phrase("Watching")
    hidden_by_pause = view.paused and seat.under_way  # its wait may well be over
    if seat.head_start and seat.stage is Stage.WAITING and not (view.second_chance or hidden_by_pause):
        if view.shared and seat.under_way:
            #: Under a player's name, while their card counts down the seconds until it turns up.
            return phrase("Starts soon")
        if view.shared:
            #: Beside a player's name: their card turns up this long after the hourglass is turned.
            return phrase_n("Waits {n} second", "Waits {n} seconds", round(seat.head_start))
        #: Under a player's name: in place of a wait, their turn is so many seconds shorter.
        return phrase("{seconds} s less time", seconds=round(seat.head_start))
    return ""


def is_awaited(view: View, index: int) -> bool:
    """A roll that anybody may make waits for nobody in particular."""
    return view.seats[index].awaited and (view.phase is not Phase.ROLL or view.awaited == [index])


def awaits_a_phone(view: View) -> bool:
    return any(view.seats[seat].seat.is_guest for seat in view.awaited)


def waiting_for(view: View) -> Phrase:
    return phrase("Waiting for {names}…", names=names(view, view.awaited))


def heading(view: View) -> Phrase:
    """On the computer's screen, while the round is not over."""
    running, roller = any(seat.under_way for seat in view.seats), name(view, view.roller)
    here = [seat for seat in view.awaited if view.seats[seat].seat.builds_here]
    if view.paused:
        return waiting_for(view) if view.gathering and view.awaited and not here else phrase("Paused")
    if not (view.awaited or running or view.phase is Phase.LOOK):
        return phrase("Everyone is away")
    if view.phase is Phase.ROLL:
        if view.awaited == [view.roller]:
            return phrase("{name}, roll the die!", name=roller)
        if not view.seats[view.roller].seat.is_person:
            return phrase("{name} rolls the die", name=roller)
        return phrase("Anybody may roll the die")
    if view.phase is Phase.LOOK:
        return phrase("Get ready…")
    if unheard := [index for index, seat in enumerate(view.seats) if seat.unheard]:
        running = any(seat.under_way and not seat.unheard for seat in view.seats)
        if not (running or here):
            #: Their sand has run out, but their phone may not have sent its last moves yet.
            return phrase("Waiting for the phone of {names}…", names=names(view, unheard))
    if len(here) == 1 and view.second_chance and len(view.awaited) == 1:
        if view.shared and sum(seat.seat.is_person for seat in view.seats) > 1:
            return waiting_for(view)
        #: A heading: it is that player's turn to try again.
        return phrase("Second chance: {name}", name=name(view, here[0]))
    if len(here) == 1 and not view.second_chance:
        return phrase("Your turn, {name}", name=name(view, here[0]))
    if view.second_chance:
        return phrase("Second chance") if running or here else waiting_for(view)
    return waiting_for(view) if view.awaited and not running else round_name(view)


def advice(view: View, anybody_solved: bool = False) -> Words:
    """Under the card of a seat at this computer, while it lies face down. Empty when it is plain to see."""
    if view.paused:
        return ""
    if view.phase is Phase.BUILDING:
        if view.second_chance and not anybody_solved:
            return NOBODY_SOLVED
        return phrase("Your card shows when you turn the hourglass.")
    if view.play_off:
        return phrase("The fastest time wins the match.")
    if view.round == view.rules.rounds:
        return phrase("This is the last round!")
    if view.round > 1:
        return ""
    if not view.even or all(each.seat.step for each in view.seats):
        return phrase("One roll picks the task on everyone’s card.")
    if view.placing:
        return phrase("This is an even race. The first rounds find out which cards suit you.")
    return phrase("This is an even race. Everyone gets cards that suit their own pace.")
