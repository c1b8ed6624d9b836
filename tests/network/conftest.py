import pytest

from tests.guests import start_round
from tests.hosted import Hosted


@pytest.fixture
def hosted(tmp_path):
    hosted = Hosted(tmp_path)
    yield hosted
    hosted.close()


@pytest.fixture
def building(hosted):
    """Two guests, a second into round 1."""
    guests = hosted.join("Ema"), hosted.join("Táta", 2)
    hosted.start()
    start_round(guests)
    hosted.wait(2.3)
    return guests
