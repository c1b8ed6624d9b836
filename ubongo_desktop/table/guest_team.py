"""A guest's picture of a team game."""

from dataclasses import replace

from ..model.play.state import Phase
from ..model.play.views import TeamView, View
from . import team_words
from .guest_lobby import LEAVE, READY
from .guest_match import match_picture
from .guest_picture import GuestAction, GuestPicture, Question, SeatTile
from .phrases import phrase, sentences
from .seat_words import absence, round_name


def team_picture(view: View, team: TeamView) -> GuestPicture:
    assert view.me is not None
    own, over, score = view.seats[view.me], view.phase is Phase.OVER, team_words.score(team)
    tiles = tuple(
        SeatTile(index, note=absence(seat), cheering=over, faded=seat.away or seat.excused)
        for index, seat in enumerate(view.seats)
    )
    picture = GuestPicture("wait", round_name(view), tiles=tiles, menu=(LEAVE,), shows_sand=not over)
    if over:
        text = sentences(phrase("The sand has run out."), team_words.record(team, over))
        return replace(
            picture, screen="final", title=phrase("As a team"), headline=score, text=text, tiles=()
        )
    if own.excused or view.paused:
        return replace(match_picture(view), screen="wait", text=score, tiles=tiles, shows_sand=True)
    if view.phase in (Phase.ROLL, Phase.LOOK):
        start = (replace(READY, label=phrase("Turn the hourglass")),) if own.awaited else ()
        return replace(picture, headline=phrase("Get ready…"), text=team_words.GOAL, actions=start)
    really = Question(phrase("Really?"), phrase("Keep building"))
    aside = GuestAction("give_up", team_words.set_aside(team), question=really)
    menu = (LEAVE,) if view.round_is_over else (aside, LEAVE)
    news = team_words.news(view, team)
    if team.after_skip and not any(team.moves):
        news = team_words.skipped(team)
    return replace(picture, screen="play", title=score, alert=news, menu=menu)
