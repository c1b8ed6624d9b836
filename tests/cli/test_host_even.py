from datetime import date

from tests.guests import Guest, hosting, start_round
from tests.made_up import add_attempts
from tests.storage.family import opened
from ubongo_desktop.storage.places import database_file


def test_d17_guests_are_told_who_gets_what_and_the_faster_card_stays_down():
    with opened(database_file()) as store:
        add_attempts(store, "Ema", date.today(), points=22)
        add_attempts(store, "Dad", date.today(), points=400)
    with hosting("--even", "--bind", "127.0.0.1", "--port", 0) as (_, port, code):
        ema, dad = (Guest(port).join(code, name) for name in ("Ema", "Dad"))
        start_round([ema, dad])
        assert len(ema.until(lambda view: view["task"])["task"]["pieces"]) == 2
        view = dad.look()
    slow, quick = view["seats"]
    assert (view["even"], view["task"], slow["step"], slow["head_start"]) == (True, None, 1, 0)
    assert quick["step"] > 5 and quick["head_start"] > 15
    assert view["hourglass"] == 180, "Ema needs more sand than usual"
