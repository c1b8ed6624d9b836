from contextlib import closing

from tests.hosted import Hosted
from ubongo_desktop.content.figures import figure_in
from ubongo_desktop.model.cards.games import EVEN_FIGURES
from ubongo_desktop.model.puzzle.space import Space


def test_guests_race_on_figures_from_the_space_that_they_are_told(tmp_path):
    with closing(Hosted(tmp_path, game=EVEN_FIGURES)) as hosted:
        guests = [hosted.join(name) for name in ("Ema", "Dad")]
        hosted.start()
        for guest in guests:
            guest.act("ready")
        hosted.wait(15)
        view = guests[0].look()
        assert view["even"] and figure_in(Space.parse("+".join(view["task"]["space"])))
        guests[0].solve()
        assert guests[1].look()["finishers"] == [0]
