"""What the page's table shows, in pixels."""

import io
from base64 import b64decode
from itertools import product

import numpy as np
import pytest
from PIL import Image

from tests.page.phone import UPRIGHT
from tests.things import BLOCK, drawn, task
from ubongo_desktop.content.figures import figures
from ubongo_desktop.model.solver import solutions

WALL = drawn("yellow4", ".../.##", "..#/..#")
BEHIND = drawn("blue4", "###/#..")
COLLIDING = drawn("blue4", "..#/###")


@pytest.fixture
def phone(trial):
    trial.resize(UPRIGHT)
    trial.try_task(BLOCK)
    return trial


def picture(phone):
    phone.settle()
    url = phone.look("return table.viewport.painter.gl.canvas.toDataURL()")
    return np.asarray(Image.open(io.BytesIO(b64decode(url.partition(",")[2]))), dtype=int)


def blue_in(pixels):
    return pixels[..., 2] > pixels[..., 0] + 60


def test_h14_a_piece_that_fits_hides_nothing_that_it_would_not_hide_once_down(phone):
    phone.put(BEHIND)
    alone = blue_in(picture(phone))
    phone.try_task(BLOCK)
    phone.put(WALL)
    phone.hold(BEHIND)
    held = blue_in(picture(phone))
    phone.press("Put it down")
    down = blue_in(picture(phone))
    hidden = (alone & ~down).sum()
    assert hidden > 300 and (held & ~down).sum() < 0.03 * hidden


def test_h14_a_piece_that_collides_passes_through_nothing_on_its_way_up_or_down(phone):
    phone.try_task(task("####/#...", "blue4,red4,red2"))
    phone.put(drawn("blue4", "#", "###"))
    phone.hold(drawn("red2", "...#", "...#"))
    overlap = phone.look(
        """const { Glider, located } = await import("/table/glider.js"), { hand } = handling;
        const from = hand.pose;
        handling.nudge(-1, 0);
        return Math.max(...[[from, hand.pose], [hand.pose, from]].flatMap(([pose, goal]) => {
            const glider = Object.assign(new Glider(pose), { goal }), depths = [];
            for (; glider.moving; glider.advance(8)) {
                for (const cube of hand.piece.cubes) for (const [x, y, z] of hand.built) {
                    const at = located(glider.pose, cube);
                    depths.push(1 - Math.max(...[x, y, z + 0.5].map((part, k) => Math.abs(part - at[k]))));
                }
            }
            return depths;
        }))"""
    )
    assert phone.hand["fits"] is False and overlap < 0.26


def test_h18_a_waiting_pieces_hidden_cube_is_only_dashes(phone):
    square = phone.look(
        """const { hiddenCubes } = await import("/table/sight.js");
        const { ROTATIONS } = await import("/puzzle/turns.js"), piece = handling.build.task.piece("red4");
        const pose = (rotation) => handling.table.inSlot(piece, rotation), { camera } = handling;
        handling.hover(piece);
        const hiding = ROTATIONS.find((each) => hiddenCubes(piece, pose(each), camera.eye).length === 1);
        handling.turnTo(hiding);
        return (camera.cube * pose(hiding).scale * devicePixelRatio) ** 2"""
    )
    shown = picture(phone)
    phone.look(
        'table.viewport.painter.showHiddenCubes = () => {}; table.viewport.setting = ""; handling.show()'
    )
    marked = (np.abs(picture(phone) - shown).max(axis=2) > 60).sum()
    phone.look("delete table.viewport.painter.showHiddenCubes")
    assert 0 < marked < 1.6 * square / 4  # a whole cube covers as much as 1.6 faces


def test_h22_the_glass_is_as_high_as_the_task_and_gives_way_to_a_piece_that_fits(phone):
    def glazed():
        """Whether there is glass at each of three heights over the far left square."""
        pixels = picture(phone)
        spots = phone.look(
            """const { camera } = table.viewport, scale = devicePixelRatio;
            table.viewport.painter.brush.glaze = () => {}; table.viewport.setting = ""; handling.show();
            return [0.7, 1.7, 2.7].map((z) => camera.project([0, 0.5, z]).map((px) => ~~(px * scale)))"""
        )
        tint = np.abs(pixels - picture(phone))
        phone.look('delete table.viewport.painter.brush.glaze; table.viewport.setting = ""; handling.show()')
        return [bool(y >= 0 and tint[y, x].max() > 8) for x, y in spots]

    assert glazed() == [True, True, False]
    phone.try_task(task("##/##/#.", "red2,green3", layers=1))
    assert glazed() == [True, False, False]
    phone.hold(drawn("red2", "##"))
    assert glazed() == [False, False, False]


@pytest.mark.parametrize("depth_is_lost", [False, True])
def test_drawing_only_round_what_moves_leaves_no_trace(phone, depth_is_lost):
    """A phone may drop a multisampled depth buffer whenever the colours are copied or shown."""
    phone.put(WALL)
    if depth_is_lost:
        phone.look(
            """const { gl, backup } = table.viewport.painter;
            backup.restore = (...parts) => {
                gl.depthMask(true);
                gl.clear(gl.DEPTH_BUFFER_BIT);
                Object.getPrototypeOf(backup).restore.apply(backup, parts);
            }"""
        )
    phone.hold(COLLIDING)
    for spot in ((20, 200), (340, 180), (180, 330)):
        phone.drag(phone.top_of("blue4"), spot, lift=False)
        phone.settle()
        phone.finger("Cancel")
        phone.stroke(40, 0)
    for placement in (COLLIDING, BEHIND):
        phone.hold(placement)
        phone.settle()
    bit_by_bit = picture(phone)
    phone.look('delete table.viewport.painter.backup.restore; table.viewport.setting = ""; handling.show()')
    assert (picture(phone) == bit_by_bit).all()


def test_shadows_and_glass_follow_the_piece_in_hand_to_every_square_without_a_trace(phone):
    phone.try_task(task("###/###", "red2,green3,red4,yellow4,blue5", 3))
    phone.put(WALL)
    for square in product(range(3), (0, -1)):
        phone.hold(drawn("red2", "#", "#") if square[0] % 2 else drawn("red2", "##"))
        phone.settle()
        phone.look("handling.standOver(values)", *square)
        bit_by_bit = picture(phone)
        phone.look('table.viewport.setting = ""; handling.show()')
        assert (picture(phone) == bit_by_bit).all(), square
        phone.look("handling.orbit(55, 0)")


@pytest.mark.parametrize("given_back", [True, False])
def test_a_lost_context_is_recovered_with_the_build(phone, given_back):
    phone.put(WALL)
    phone.settle()
    before = phone.look("return table.viewport.painter.gl.canvas.toDataURL()")
    after = phone.look(
        """const { viewport } = table, { painter } = viewport, { gl } = painter;
        const lose = gl.getExtension("WEBGL_lose_context");
        const lost = new Promise((resolve) => gl.canvas.addEventListener("webglcontextlost", resolve));
        lose.loseContext();
        await lost;
        if (values[0]) setTimeout(() => lose.restoreContext());
        while (viewport.painter === painter || viewport.frame) await new Promise(requestAnimationFrame);
        return viewport.painter.gl.canvas.toDataURL()""",
        given_back,
    )
    assert after == before


def test_a_figure_wears_its_decals_on_the_glass_and_when_it_is_built(phone):
    def pink():
        return (np.abs(picture(phone)[..., :3] - (0xFF, 0xA9, 0xC4)).max(axis=2) < 4).sum()

    assert pink() == 0
    pig = next(figure for figure in figures() if figure.id == "pig").card.tasks[0]
    phone.try_task(pig)
    assert pink() > 300
    first, *rest = next(solutions(pig))
    phone.hold(first)
    assert pink() == 0
    phone.press("Put it down")
    phone.put(*rest)
    assert pink() > 300
