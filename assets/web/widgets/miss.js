// The build of somebody who did not solve: ticks on the right pieces, and an arrow at the first wrong one (D21).

import { make, write } from "../base/dom.js";
import { dot, least, plus, same } from "../base/vectors.js";
import { USUAL } from "../drawing/cubes.js";
import { ACCENT, faded, GOLD, INK, WHITE } from "../drawing/paints.js";
import { finish, line } from "../drawing/pens.js";
import { axesOf } from "../table/camera.js";
import { BuildView } from "./build-view.js";

// In cubes, from the spot that they mark. Each is a list of x, y, x, y…
const TICK = [-0.15, 0, -0.04, 0.12, 0.16, -0.12];
const ARROW = [0, 0, -0.35, -0.4, -0.14, -0.4, -0.14, -0.8, 0.14, -0.8, 0.14, -0.4, 0.35, -0.4, 0, 0];
const SIDE = [-0.5, 0.5].flatMap((x) => [x, -x].map((y) => [x, y]));

/** @param {Pen} pen @param {Placed[]} placed @param {NonNullable<Shown["miss"]>} miss */
function mark(pen, placed, { right, wrong, first, marked }) {
  const [across, up, eye] = axesOf(USUAL);
  const spotOf = (/** @type {Vector} */ point) => [dot(across, point), -dot(up, point)];
  const disc = (/** @type {Vector} */ [x, y], /** @type {number} */ radius) => pen.arc(x, y, radius, 0, 7);
  const pointsOf = (/** @type {number[]} */ shape, /** @type {Vector} */ spot) =>
    shape.flatMap((x, n) => (n % 2 ? [] : [plus(spot, [x, shape[n + 1]])]));
  // A marked place is a see-through cube: the three sides that face the eye.
  for (const cube of marked) {
    for (const axis of [0, 1, 2]) {
      const corners = SIDE.map((corner) => {
        const offset = [Math.sign(eye[axis]) / 2, ...corner];
        return spotOf(cube.map((x, n) => x + offset[(n + 3 - axis) % 3]));
      });
      line(pen, [...corners, corners[0]]);
      finish(pen, faded(GOLD, 0.3), GOLD);
    }
  }
  const built = placed.flatMap((each) => each.cubes);
  for (const { piece, cubes } of placed) {
    // On the top of its nearest cube that nothing lies on.
    const covered = (/** @type {Vector} */ cube) => built.some((each) => same(each, plus(cube, [0, 0, 1])));
    const cube = least(cubes, (each) => 99 * Number(covered(each)) - dot(eye, each) - 2 * each[2]);
    const spot = spotOf(plus(cube, [0, 0, covered(cube) ? -0.2 : 0.5]));
    if (right.includes(piece)) {
      disc(spot, 0.3);
      finish(pen, ACCENT, WHITE);
      line(pen, pointsOf(TICK, spot));
      finish(pen, null, WHITE, 0.08);
    } else if (piece === wrong || piece === first?.piece) {
      line(pen, pointsOf(ARROW, spot));
      finish(pen, GOLD, INK);
    }
  }
}

export class Miss {
  build = new BuildView();
  text = make("p");
  element = make("div", "miss", this.build.element, this.text);

  /** @param {Shown} view */
  show({ miss, seats, seat }) {
    const { build } = seats[seat];
    this.element.hidden = !miss;
    write(this.text, miss?.text ?? "");
    if (!miss || !build) return;
    const placed = miss.first ? [miss.first] : build.placed;
    this.build.showBuild({ ...build, placed }, 0, USUAL, (pen) => mark(pen, placed, miss));
  }
}
