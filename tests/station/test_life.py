"""A finished figure's moment of life."""

import numpy as np
import pytest

from ubongo_desktop.content.figures import figures
from ubongo_desktop.station.life import alive


@pytest.mark.parametrize("gait", ["hops", "drives", "rocks"])
def test_it_moves_stays_above_the_card_and_ends_where_it_was_built(gait):
    figure = next(each for each in figures() if each.gait == gait)
    feet = np.array([(x, y, 0, 1) for x, y in figure.card.area.squares]).T
    path = np.array([alive(figure, share) @ feet - feet for share in np.linspace(0, 1, 41)])
    assert np.allclose(path[[0, -1]], 0)
    assert np.abs(path).max() > 0.4 and path[:, 2].min() > -1e-9
