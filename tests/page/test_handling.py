"""H1 to H20 on the page: by one thumb, and by mouse and keys."""

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.page.phone import COMPUTER, ON_ITS_SIDE, TABLET, UPRIGHT, as_sent
from tests.things import BLOCK, STAIRS, deck_tasks, drawn, task
from ubongo_desktop.content import box
from ubongo_desktop.model.puzzle.build import Build
from ubongo_desktop.model.puzzle.geometry import QuarterTurn, quarter_turn
from ubongo_desktop.model.solver import solutions

WHOLE = pytest.mark.whole


@pytest.fixture
def phone(trial):
    trial.resize(UPRIGHT)
    trial.try_task(STAIRS)
    return trial


def misfit(phone, name="blue4"):
    """Drops a piece that stands three high, and so fits nowhere."""
    piece = next(each for each in phone.task.pieces if each.name == name)
    phone.tap(phone.top_of(name))
    phone.turn_until(lambda rotation: max(cube.z for cube in piece.turned(rotation)) == 2)
    phone.drag(phone.top_of(name), phone.spot((1, -1, 1)))
    assert phone.hand["fits"] is False


@pytest.mark.parametrize(
    "size", [UPRIGHT, *(pytest.param(each, marks=WHOLE) for each in (ON_ITS_SIDE, TABLET))]
)
def test_h19_one_thumb_solves_the_deck(phone, size, sample):
    phone.resize(size)
    for card, face in sample(deck_tasks()[size[1] % 7 :: 7], 1):
        phone.try_task(card.task(face))
        phone.solve()
        phone.sees("Ubongo! Every piece fits.")


@pytest.mark.parametrize("step", [1, pytest.param(12, marks=WHOLE)])
def test_the_ladders_flat_and_six_piece_tasks_are_solved_too(phone, step):
    phone.try_task(min(box.ladder().tasks(step), key=lambda each: each.layers))
    phone.solve()
    phone.sees("Ubongo! Every piece fits.")


def test_h1_a_tap_on_a_piece_and_a_tap_on_a_square_place_it(phone):
    phone.try_task(BLOCK)
    phone.tap(phone.top_of("blue4"))
    phone.tap(phone.spot((0, 0, 0)))
    assert (0, 0, 0) in phone.placed["blue4"]
    phone.press("Undo")
    phone.tap(phone.spot((0, 0, 0)))
    assert (0, 0, 0) in phone.placed["blue4"], "it still had the ring"


def test_h2_h6_lifting_on_the_spot_is_no_move_and_a_drag_off_the_card_is_undone(phone):
    first = phone.solution()[0]
    name = first.piece.name
    slot = phone.top_of(name)
    phone.place(first)
    phone.tap(phone.top_of(name))
    assert phone.hand["piece"] == name
    phone.press("Put it down")
    phone.drag(phone.top_of(name), slot, steps=2)
    assert (phone.placed, phone.hand) == ({}, None)
    for button, placed in (("Undo", {name: first.cubes}), ("Undo", {}), ("Redo", {name: first.cubes})):
        phone.press(button)
        assert phone.placed == placed


def test_h5_h20_a_misfit_stays_in_hand_and_its_message_goes_with_it(phone):
    misfit(phone)
    phone.sees("The crossed cubes don’t fit.")
    assert phone.placed == {} and any(phone.hand["faults"])
    rotation = phone.rotation
    phone.press("Put it back")
    phone.sees("Drag the pieces onto the light area.")
    assert (phone.hand, phone.rotation) == (None, rotation)


def test_h19_a_misfit_that_is_grabbed_again_is_carried_clear_of_the_finger(phone):
    misfit(phone)
    x, y = phone.spot((1, -1, 0))
    phone.drag(phone.top_of("blue4"), (x, y), lift=False)
    hand = phone.hand
    landing = phone.spot(np.add(hand["cubes"][hand["grip"]], (0, 0, 0.5)).tolist())
    phone.finger("End")
    assert landing[1] < y - 30


def test_h20_a_finger_that_the_phone_takes_away_drops_nothing(phone):
    phone.try_task(BLOCK)
    blue = drawn("blue4", "###/..#")
    phone.turn_for(blue)
    phone.carry_to(blue, ending="Cancel")
    assert (phone.placed, phone.hand["piece"]) == ({}, "blue4")
    phone.tap(phone.top_of("red4"))
    assert (list(phone.placed), phone.hand["piece"]) == (["blue4"], "red4")


def test_h7_h11_h16_strokes_follow_the_screen_from_any_side(phone):
    for side in (0, 1):
        for turn, way in ((QuarterTurn.TIP_AWAY, (0, -30)), (QuarterTurn.TIP_RIGHT, (100, 10))):
            before = phone.rotation
            phone.stroke(*way)
            assert phone.rotation == before.then(quarter_turn(turn, side)), (turn, side)
        x, y = phone.middle_of(".viewport")
        phone.drag((x + 110, y - 180), (x - 115, y - 180), steps=2)
    before = phone.rotation
    phone.press("Reset the view")
    phone.drag(phone.middle_of(".pad"), np.subtract(phone.middle_of(".pad"), (0, 170)).tolist())
    assert phone.rotation == before.then(quarter_turn(QuarterTurn.TIP_AWAY)).then(
        quarter_turn(QuarterTurn.TIP_AWAY)
    )


def test_h17_another_way_steps_through_all_that_fit_over_the_square(phone):
    phone.try_task(BLOCK)
    phone.press("Another way")
    square, seen = phone.look(
        """const { hand } = handling;
        return [hand.ways.square, hand.ways.all.map(() => (handling.anotherWay(), hand.landing.cubes))]"""
    )
    piece, build = BLOCK.pieces[0], Build(BLOCK)
    fits = (
        build.fit(piece, frozenset(cube.moved(x, y, 0) for cube in shape))
        for shape in piece.orientations
        for x, y in BLOCK.area.squares
    )
    wanted = {fit.cubes for fit in fits if fit and tuple(square) in {cube[:2] for cube in fit.cubes}}
    assert {frozenset(map(tuple, cubes)) for cubes in seen} == wanted
    phone.sees(f"Way 1 of {len(wanted)} ")


def test_h17_the_first_another_way_says_that_a_piece_fits_nowhere(phone):
    phone.try_task(task("####/#...", "blue4,red4,red2"))
    phone.put(drawn("red2", "#", "#"))
    phone.tap(phone.top_of("red4"))
    phone.press("Another way")
    phone.sees("fits nowhere now")


@WHOLE
def test_h17_another_way_can_be_switched_off(open_phone, open_table):
    phone, hosted = open_phone(), open_table()
    phone.join(hosted.port, hosted.code, "Ema")
    phone.press("Menu")
    with phone.page.expect_response("**/act"):
        phone.page.get_by_label("Another way").uncheck()
    phone.page.reload()
    phone.press("Try the controls")
    expect(phone.button("Spin left")).to_be_enabled()
    phone.page.keyboard.press("f")
    assert phone.hand is None and phone.button("Another way").is_disabled()


@pytest.mark.parametrize("size", [(360, 540), (640, 290), TABLET, COMPUTER])
def test_h15_h19_the_area_is_large_and_clear_and_every_target_is_a_fingers_size(phone, size):
    phone.resize(size)
    assert phone.faults_of_layout() == []
    tasks = [card.task(face) for card, face in deck_tasks()[::23]]
    smallest, slot, covered = phone.look(
        """const { Task } = await import("/puzzle/task.js"), { Build } = await import("/puzzle/build.js");
        const { Tabletop } = await import("/handling/tabletop.js");
        const { pick } = await import("/table/picking.js");
        let [smallest, slot, covered] = [999, 999, 0];
        for (const data of values) {
            const { camera, plan, task, poses } = new Tabletop(table.viewport, new Build(new Task(data)), 1);
            smallest = Math.min(smallest, camera.cube);
            slot = Math.min(slot, plan.slots[0].width, plan.slots[0].height);
            for (const [x, y] of task.squares) for (const a of [-0.5, 0.5]) for (const b of [-0.5, 0.5]) {
                covered += Boolean(pick(camera.ray(camera.project([x + a, y + b, 0])), [...poses], 0));
            }
        }
        return [smallest, slot, covered]""",
        *map(as_sent, tasks),
    )
    assert (smallest >= (75 if min(size) >= 800 else 44), slot >= 44, covered) == (True, True, 0), smallest


def test_h1_h8_h9_the_mouse_and_the_keys(open_phone, open_table):
    computer = open_phone(COMPUTER, touch=False).open_first_try(open_table())
    computer.try_task(STAIRS)
    mouse = computer.page.mouse
    by_mouse, *by_keys = next(solutions(STAIRS))

    mouse.click(*computer.top_of(by_mouse.piece.name))
    before = computer.rotation
    computer.look(
        """for (let step = 0; step < 12; step++) {
            table.viewport.surface.dispatchEvent(new WheelEvent("wheel", { deltaY: 6 }));
        }"""
    )
    assert computer.rotation == before.then(quarter_turn(QuarterTurn.SPIN_RIGHT))
    mouse.move(500, 300)
    mouse.down(button="right")
    mouse.move(500, 260)
    mouse.up(button="right")
    assert computer.rotation == before.then(quarter_turn(QuarterTurn.SPIN_RIGHT)).then(
        quarter_turn(QuarterTurn.TIP_AWAY)
    )
    computer.turn_by_keys(by_mouse)
    mouse.click(*computer.spot_for(by_mouse))
    assert computer.placed == {by_mouse.piece.name: by_mouse.cubes}

    for placement in by_keys:
        computer.place_by_keys(placement)
    expect(computer.page.get_by_role("img", name="Ubongo!")).to_be_visible()


def test_h17_another_way_goes_onto_a_hints_twin_first(phone):
    phone.try_task(BLOCK)
    for goal in (each for each in next(solutions(BLOCK)) if each.bottom == 0):
        phone.look("handling.hint(...values)", goal.piece.name, sorted(map(list, goal.cubes)))
        phone.press("Another way")
        assert set(map(tuple, phone.look("return handling.hand.landing.cubes"))) == goal.cubes
