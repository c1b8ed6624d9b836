"""A guest's picture of a match, as a function of that seat's view."""

import math
from dataclasses import replace
from typing import Literal

from ..model.play.state import Phase
from ..model.play.views import Stage, View
from . import guest_tiles as tiles
from .guest_lobby import LEAVE, READY, go_on
from .guest_picture import GuestAction, GuestPicture, Question, Screen
from .phrases import Words, phrase, phrase_n, sentences
from .seat_words import NOBODY_SOLVED, name, names, round_name, standing, waiting_for

# What the computer's screen has yet to show of the round's end. The winner comes after the gems.
HeldBack = Literal["gems", "winner"]

_GIVE_UP = GuestAction(
    "give_up",
    phrase("Give up this turn"),
    question=Question(phrase("Really give up?"), phrase("Keep building")),
)
_SOLUTION = GuestAction("solution", phrase("See a solution"))


def match_picture(
    view: View,
    held_back: HeldBack | None = None,
    has_screen: bool = False,
    missed_rounds: int = 0,
    slowest_clock: float = math.inf,
) -> GuestPicture:
    """If the table `has_screen`, the last round's result was seen while the winner was held back.

    `slowest_clock` is that of the builder who is furthest behind, and who can still beat any later time.
    """
    return _Match(view, held_back, missed_rounds, slowest_clock).picture(has_screen)


def sees_solution(view: View, seat: int) -> bool:
    """Whether the seat has real pieces to compare with a solution, or has not solved a round that is over."""
    own = view.seats[seat]
    ended = view.round_is_over and (own.stage is not Stage.SOLVED or own.seat.has_real_pieces)
    return own.task is not None and (ended or seat in view.checking)


class _Match:
    def __init__(
        self, view: View, held_back: HeldBack | None, missed_rounds: int, slowest_clock: float
    ) -> None:
        assert view.me is not None
        self.view, self.me, self.own = view, view.me, view.seats[view.me]
        self.held_back, self.missed_rounds, self.slowest_clock = held_back, missed_rounds, slowest_clock

    def picture(self, has_screen: bool) -> GuestPicture:
        view, own = self.view, self.own
        if view.phase is Phase.OVER:
            last, final = self._round(), self._final()
            if self.held_back:
                return last
            return replace(final, other=last) if has_screen else replace(last, other=final)
        if own.excused:
            return self._excused()
        if view.paused:
            return self._paused()
        if view.phase in (Phase.ROLL, Phase.LOOK):
            return self._roll()
        if view.phase is Phase.CHECK:
            return self._check()
        if view.phase is Phase.BUILDING and own.stage is Stage.WAITING:
            return self._face_down()
        if view.phase is Phase.BUILDING and (own.stage is Stage.BUILDING or own.may_take_back):
            return self._buzzer() if own.seat.has_real_pieces else self._play()
        return self._round()

    # Screens

    def _screen(self, screen: Screen, headline: Words, text: Words = "", ready: Words = "") -> GuestPicture:
        """With the ways on that every screen shares. `ready` is the button's label, if not the usual one."""
        view, own = self.view, self.own
        actions = [replace(READY, label=ready or READY.label)] if own.awaited else []
        if view.missed and not own.away:
            actions.append(self._go_on())
        title = round_name(view)
        if view.second_chance:
            title = phrase("{round} · Second chance", round=title)
        return GuestPicture(
            screen,
            title,
            headline,
            text,
            alert=self._dropping() or self._news(),
            waiting=waiting_for(view) if view.awaited and not actions else "",
            actions=tuple(actions),
            menu=(self._leave(),),
            shows_sand=screen == "wait",
        )

    def _excused(self) -> GuestPicture:
        headline, text = phrase("The match went on without you"), phrase("Your seat and your gems are kept.")
        back = GuestAction("come_back", phrase("I am back"), main=True)
        return replace(self._screen("notice", headline, text), actions=(back,), waiting="")

    def _paused(self) -> GuestPicture:
        if self.view.round_is_over and not self.view.gathering:
            return replace(
                self._screen("wait", phrase("Paused")), title=round_name(self.view), shows_sand=False
            )
        if not self.view.gathering:
            return self._screen(
                "wait", phrase("Paused"), phrase("The sand stands still until the match goes on.")
            )
        text = phrase("Your card is as you left it.") if self.own.under_way else ""
        return self._screen("wait", phrase("The match goes on"), text)

    def _roll(self) -> GuestPicture:
        view = self.view
        if view.phase is Phase.LOOK:
            headline = phrase("Get ready…")
        elif self.own.awaited:
            headline = phrase("{name}, roll the die!", name=name(view, self.me))
        else:
            headline = phrase("{name} rolls the die", name=name(view, view.roller))

        return replace(
            self._screen("roll", headline, self._at_stake(), phrase("Roll the die")),
            tiles=tiles.head_starts(view) if view.even else (),
            waiting="",
            may_practise=view.phase is Phase.ROLL,
        )

    def _face_down(self) -> GuestPicture:
        """The round is on, but this seat's card is not in view."""
        if self.own.under_way:
            why = phrase("You are likely to finish your card sooner, so this keeps the race even.")
            picture = self._screen("wait", phrase("The others have a head start"), why)
            return replace(picture, opens_at=self.own.head_start, waiting="")
        if not self.view.second_chance:
            return self._screen("wait", phrase("Get ready…"))
        why = phrase("Your card is as you left it.") if self.view.finishers else NOBODY_SOLVED
        return replace(self._screen("wait", phrase("Second chance"), why), title=round_name(self.view))

    def _play(self) -> GuestPicture:
        view, alert = self.view, self._news()
        if view.finishers:
            #: Another player has just solved their task.
            alert = phrase("{name} calls “Ubongo!”", name=name(view, view.finishers[-1]))
        return GuestPicture(
            "play",
            title=phrase("Second chance") if view.second_chance else round_name(view),
            alert=alert,
            tiles=tiles.playing(view),
            actions=(GuestAction("hint", phrase("Hint")),) if self.own.seat.hints else (),
            menu=(GuestAction("clear", phrase("Clear the card")), _GIVE_UP, self._leave()),
        )

    def _buzzer(self) -> GuestPicture:
        picture = replace(self._play(), screen="buzzer", alert="", menu=(_GIVE_UP, self._leave()))
        if not self.own.may_take_back:
            return replace(picture, actions=(GuestAction("call", phrase("Ubongo!"), main=True),))
        return replace(
            picture,
            headline=sentences(phrase("Ubongo!"), standing(self.view, self.me)),
            actions=(GuestAction("take_back", phrase("Take it back")),),
            menu=(self._leave(),),
        )

    def _check(self) -> GuestPicture:
        """Builds with real pieces are compared with their solutions before they win anything (D20)."""
        view = self.view
        how = phrase("Is the area full, with nothing sticking out? Any solution counts.")
        #: A button: everybody has looked at the real builds, and the round may be scored.
        checked = GuestAction("checked", phrase("All checked"), main=True)
        return replace(
            self._screen("round", phrase("Check the builds"), how),
            tiles=tiles.to_check(view),
            actions=(_SOLUTION, checked) if sees_solution(view, self.me) else (checked,),
            waiting="",
        )

    def _round(self) -> GuestPicture:
        """Everyone's build: live for a seat that is done, and then with the gems and the standings."""
        view, over = self.view, self.view.round_is_over
        last = view.round >= view.rules.rounds
        ready = phrase("Play it off") if last else phrase("Next round")
        picture = self._screen("round", self._result(), self._standings(), ready)
        onwards, waiting = picture.actions, picture.waiting
        if last and self.held_back:
            # Even the button would tell whether it is a tie.
            #: The big screen is the computer's, which is about to show the result.
            onwards, waiting = (), phrase("Look at the big screen!")
        elif view.phase is Phase.OVER:
            onwards = (GuestAction("other", phrase("Final count"), main=True),)
        aid = _SOLUTION if self.own.seat.has_real_pieces else GuestAction("finish", phrase("Keep building"))
        return replace(
            picture,
            waiting=waiting,
            tiles=tiles.playing(view) if view.play_off else tiles.ranked(view, self.held_back == "gems"),
            actions=(aid, *onwards) if sees_solution(view, self.me) else onwards,
            shows_sand=not over,
            may_practise=over,
        )

    def _final(self) -> GuestPicture:
        view, winner = self.view, self.view.winner
        assert winner is not None
        if view.walkover:
            how: Words = phrase("The others dropped out of the play-off.")
        elif view.play_off:
            how = phrase("The play-off decided it.")
        else:
            how = phrase("Well built, everyone.") if all(view.scores) else ""
        return GuestPicture(
            "final",
            phrase("Final count"),
            phrase("{name} wins!", name=name(view, winner)),
            "" if self.own.dropped_out and view.walkover else how,
            alert=self._news(),
            tiles=tiles.final(view),
            actions=(GuestAction("other", phrase("See the last round")),),
            menu=(LEAVE,),
            may_practise=True,
        )

    # Words

    def _news(self) -> Words:
        if self.own.dropped_out:
            return phrase("The play-off went on without you, so you are out of it.")
        if self.missed_rounds:
            return phrase_n("You missed {n} round.", "You missed {n} rounds.", self.missed_rounds)
        return ""

    def _dropping(self) -> Words:
        """It also stands on the screen, since the table goes on by itself in the end (D8)."""
        view = self.view
        dropping = [seat for seat in view.missed if view.seats[seat].would_drop_out]
        if not dropping or self.held_back:
            return ""
        return phrase("Going on puts {names} out of the play-off.", names=names(view, dropping))

    def _at_stake(self) -> Words:
        view = self.view
        if view.play_off:
            return sentences(self._tie(), phrase("The fastest time wins the match."))
        if view.round == view.rules.rounds:
            return sentences(phrase("This is the last round!"), tiles.totals(view).lead)
        if view.even:
            return phrase("Even race: quicker players get harder tasks, and may have to wait.")
        return tiles.totals(view).lead or phrase("One roll picks the task on everyone’s card.")

    def _tie(self) -> Words:
        return phrase("A tie between {names}!", names=names(self.view, self.view.tied))

    def _result(self) -> Words:
        view = self.view
        if view.round_is_over and view.tied and not self.held_back:
            return self._tie()
        if view.finishers and (view.seats[view.finishers[0]].called_at or 0) <= self.slowest_clock:
            return phrase("First to finish: {name}", name=name(view, view.finishers[0]))
        if view.walkover and view.play_off:
            return phrase("The play-off is over")
        if view.round_is_over:
            return phrase("Nobody solved this one")
        if self.own.stage is Stage.OUT:
            return phrase("You are watching the play-off")
        if not view.missed and any(seat.stage is Stage.BUILDING for seat in view.seats):
            return phrase("The others are still building")
        unfinished = [index for index, seat in enumerate(view.seats) if seat.under_way or seat.awaited]
        return phrase("Waiting for {names}…", names=names(view, view.missed or unfinished))

    def _standings(self) -> Words:
        view = self.view
        if silent := [index for index, seat in enumerate(view.seats) if seat.unheard]:
            return phrase("Waiting for the phone of {names}…", names=names(view, silent))
        if not view.round_is_over or view.play_off:
            return ""
        if view.round == view.rules.rounds:
            return phrase("That was the last round.")
        return "" if self.held_back else tiles.totals(view).lead

    # Actions

    def _go_on(self) -> GuestAction:
        action = go_on(names(self.view, self.view.missed), self.view.goes_on_in)
        if warning := self._dropping():
            #: A button: do not go on without the players who are away.
            return replace(action, question=Question(warning, phrase("Keep waiting")))
        return action

    def _leave(self) -> GuestAction:
        if not self.own.would_drop_out or self.held_back:
            return LEAVE
        warning = sentences(phrase("Leave the match?"), phrase("You would be out of the play-off."))
        return replace(LEAVE, question=Question(warning, phrase("Stay")))
