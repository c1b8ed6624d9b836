"""Every kind of picture that the walk comes to is laid out, and nothing in it covers anything else (H26)."""

import math
from itertools import combinations, product

import numpy as np
import pytest
from PySide6.QtCore import QRectF

from tests.sampling import sweep
from tests.table.evening import Evening
from tests.table.walking import Walk
from ubongo_desktop.model.puzzle.geometry import UNTURNED, Cube
from ubongo_desktop.model.puzzle.pieces import Piece
from ubongo_desktop.model.puzzle.space import Space
from ubongo_desktop.station.layout import card_corners
from ubongo_desktop.station.picking import pick, spot_on
from ubongo_desktop.station.poses import Pose
from ubongo_desktop.table.picture import Sheet
from ubongo_desktop.view import language, theme
from ubongo_desktop.view.art.plates import caption_size, draw_caption, map_spots
from ubongo_desktop.view.table.legend import legends_for
from ubongo_desktop.view.table.middle import MiddlePane
from ubongo_desktop.view.table.pane import Pane
from ubongo_desktop.view.table.podium import pillar
from ubongo_desktop.view.table.tableau import Tableau
from ubongo_desktop.view.widgets.building.turn_pad import TurnPad

WINDOWS = [(900, 480), (1024, 640), (1280, 800), (1920, 1080), (3840, 2160)]
LONGEST = ["de", "fr", "pl", "ja", "es", "it"]
CORNERS = np.array(list(product((-0.5, 0.5), repeat=3)))


def kind_of(picture, stations):
    """Pictures of one kind differ only in numbers, names and where the pieces lie."""
    riding = [bool(each.scene.ghost and each.scene.ghost.faults) for each in stations.values()]
    parts = (
        (s.large, s.cheer, getattr(s.caption, "key", bool(s.caption)),
         s.real and (bool(s.real.main), bool(s.real.second)),
         *map(bool, (s.cover, s.cover and s.cover.tasks, s.built, s.controls, s.pillar, s.way_back)))
        for s in picture.stations
    )  # fmt: skip
    return *parts, *riding


def laid_out(picture, stations, window, turn_pad):
    """In the room that the heading, the rail and a side panel leave."""
    theme.look.scale = theme.scale_for(*window)
    panes = [Pane() for _ in picture.stations]
    for index, (pane, shown) in enumerate(zip(panes, picture.stations, strict=True)):
        pane.follow(shown, stations.get(index), lambda: 0.0, live=False)
        pane.legends = legends_for(shown.hands, 4, turn_pad.letters)
    tableau = Tableau(panes, picture.middle and MiddlePane(picture.middle, panes), picture.in_a_row)
    beside = max(theme.px(190), 186) + theme.px(18 + 168 * bool(picture.side))
    tableau.arrange(window[0] - beside, window[1] - theme.px(44))
    return tableau


def rect_of(sprite):
    left, top, right, bottom = sprite._replace(turn=0).reach
    return QRectF(left, top, right - left, bottom - top).adjusted(1.5, 1.5, -1.5, -1.5)


def faults_of(pane):
    things = [(each.paint.__name__, rect_of(each)) for each in pane.furniture(math.inf)]
    for sprite in pane.furniture(math.inf):
        if sprite.paint is draw_caption:
            text, size, _ = sprite.arguments
            if (
                caption_size(QRectF(0, 0, sprite.width, sprite.height), text, size)[1].height()
                > sprite.height
            ):
                yield f"cut off: {text}"
    staged = [rect_of(each) for each in pane.cover.sprites(pane.shown, pane.spots.stage, math.inf)]
    if pane.shown.pillar:
        staged += map(
            rect_of, pillar(pane.shown.pillar, pane.plate, pane.spots.stage, pane.called_at, math.inf)
        )
    if scene := pane.scene:
        cubes = [
            each.pose.centres(piece)[:, None] + CORNERS * each.pose.scale
            for piece, each in scene.gliders.items()
        ]
        room = np.add(sorted(scene.task.room), (0, 0, 0.5))[:, None] + CORNERS
        spots = pane.station.camera.project(np.concatenate([room, *cubes]).reshape(-1, 3))
        # A corner is rounded, and may touch what is beside it.
        slack = 0.12 * pane.station.camera.pixels_a_square
        middle, spots = spots.reshape(-1, 8, 2).mean(axis=1).repeat(8, axis=0), spots
        spots = spots + (middle - spots) / np.linalg.norm(middle - spots, axis=1)[:, None].clip(1) * slack
        staged += [QRectF(x + pane.rect.x(), y + pane.rect.y(), 0.1, 0.1) for x, y in spots]
        corners = pane.station.camera.project(card_corners(scene.task))
        is_home = pane.station.camera.angle == pane.station.camera.home
        if is_home and not ((corners >= 0) & (corners <= pane.rect.size().toTuple())).all():
            yield "a corner of the card is cut"
    for (one, first), (other, second) in combinations(things, 2):
        if first.intersects(second):
            yield f"{one} covers {other}"
    for name, rect in things:
        if any(map(rect.intersects, staged)):
            yield f"{name} covers the card or a piece"
    if not all(map(QRectF(pane.rect).contains, (*staged, *(rect for _, rect in things)))):
        yield "something leaves the station"


@pytest.mark.parametrize("code", sweep(LONGEST, "de"))
def test_nothing_overlaps_is_cut_off_or_leaves_its_station(qapp, store, code, whole, monkeypatch):
    walk, turn_pad, kinds, faults = Walk(store, LONGEST.index(code)), TurnPad(), set(), {}
    monkeypatch.setattr(theme.look, "scale", 1.0)
    for _ in range(6000 if whole else 1000):
        walk.step()
        picture, stations = walk.evening.picture, {n: each.station for n, each in walk.table.builders.items()}
        if isinstance(picture, Sheet) or kind_of(picture, stations) in kinds:
            continue
        kinds.add(kind_of(picture, stations))
        language.speak(code)
        try:
            for window in WINDOWS if whole else (WINDOWS[0], WINDOWS[1 + len(kinds) % 4]):
                tableau = laid_out(picture, stations, window, turn_pad)
                rects = [each.rect for each in (*tableau.panes, tableau.middle) if each]
                assert not any(one.intersects(other) for one, other in combinations(rects, 2))
                for pane in tableau.panes:
                    for fault in faults_of(pane):
                        faults.setdefault(
                            fault, (window, pane.rect.size().toTuple(), type(pane.station).__name__)
                        )
        finally:
            language.speak("en")
    assert not faults, "\n".join(f"{where}: {fault}" for fault, where in faults.items())
    assert len(kinds) > 60


@pytest.mark.parametrize("drawing", ["#####+...##+...##", "#..+#..+#..+###+###", "###/###+##./##."])
@pytest.mark.parametrize("size", [(220, 62), (110, 250)])
def test_a_figures_maps_go_upwards_and_their_labels_can_be_read(drawing, size):
    space = Space.parse(drawing)
    room = QRectF(0, 0, size[0], max(size[1], 90 * (space.layers > 4)))
    labels = [label for _, label in map_spots(room, space)]
    assert labels == sorted(labels, key=lambda label: (-label.y(), label.x()))
    assert min(label.height() for label in labels) >= 12


def test_the_arrow_stands_where_its_piece_is_not_covered(store):
    evening = Evening(store)
    evening.start("mouse,rival")
    evening.click("Roll the die", "Go!")
    camera = evening.builder().station.camera
    bar = Piece("bar", "", (Cube(0, 0, 0), Cube(1, 0, 0), Cube(2, 0, 0)))
    lid = Piece("lid", "", (Cube(0, 0, 1), Cube(1, 0, 1)))
    poses = dict.fromkeys((bar, lid), Pose(UNTURNED, (0, 0, 0), (0, 0, 0.5)))
    hit = pick(camera.ray(*spot_on(camera, bar, poses)), poses)
    assert (hit.piece, hit.cube) == (bar, Cube(2, 0, 0))
