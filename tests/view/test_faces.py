import runpy
from itertools import combinations

import numpy as np
import pytest
from PySide6.QtCore import QRectF
from PySide6.QtSvg import QSvgRenderer

from tests.driver import pixels
from ubongo_desktop.model.play.faces import COLOURS, FACES, RIVAL_LOOKS, Avatar, avatar_of, fresh_look
from ubongo_desktop.resources import asset
from ubongo_desktop.view.art.faces import face_picture
from ubongo_desktop.view.art.pens import canvas

MOODS = ("calm", "thinking", "cheering", "glum")
ANIMALS = [*FACES, *(look.face for look in RIVAL_LOOKS)]


def test_the_files_are_what_the_script_draws(pytestconfig):
    drawn = runpy.run_path(str(pytestconfig.rootpath / "packaging" / "make_faces.py"))["files"]()
    assert set(drawn) == {f"{face}-{mood}.svg" for face in ANIMALS for mood in MOODS}
    assert {path.name: path.read_text(encoding="utf-8") for path in asset("faces").iterdir()} == drawn


@pytest.mark.parametrize("mood", MOODS)
def test_every_face_stays_on_its_disc(qapp, mood):
    off_the_disc = np.hypot(*(np.indices((200, 200)) - 99.5)) > 103
    for face in ANIMALS:
        with canvas(200, 200) as (image, painter):
            QSvgRenderer(str(asset("faces", f"{face}-{mood}.svg"))).render(painter, QRectF(image.rect()))
        drawn = np.array(image.constBits()).reshape(200, 200, 4)[..., 3] > 128
        assert drawn.mean() > 0.3 and not drawn[off_the_disc].any(), face


def test_animals_and_moods_differ_even_when_small_and_of_one_colour(qapp):
    def small(face, mood):
        return pixels(face_picture(Avatar(face, "blue"), mood, 32).toImage())

    groups = [[(face, "calm") for face in ANIMALS], *([(face, mood) for mood in MOODS] for face in ANIMALS)]
    for group in groups:
        for one, other in combinations(group, 2):
            assert (abs(small(*one) - small(*other)).max(axis=2) > 50).mean() > 0.08, (one, other)


def test_a_look_that_is_unchosen_or_unknown_follows_from_the_name():
    assert avatar_of("Ema", "../secret", "mauve") == avatar_of("Ema")
    assert avatar_of("Ema", "zebra").face in FACES
    assert avatar_of("Ema", "owl", "pink") == ("owl", "pink")
    assert avatar_of("Ema", "fox", "pink", strength=3).face == "zebra"


def test_newcomers_look_unlike_each_other():
    looks = []
    for _ in COLOURS:
        looks.append(fresh_look(looks))
    assert [len(set(column)) for column in zip(*looks, strict=True)] == [len(COLOURS)] * 2
