// Pieces and builds in 3D without WebGL: for the turn pad, the others' builds and the solutions.

import { bounds, dot, minus, plus, same, times, turned } from "../base/vectors.js";
import { SIDES } from "../puzzle/turns.js";
import { axesOf } from "../table/camera.js";
import { ACCENT, INK, inLight, LINE, markInk, pieceColour, shaded, stamp, WHITE } from "./paints.js";
import { finish, line, rounded, zoom } from "./pens.js";

/** @typedef {import("./pens.js").Pen} Pen */
/** @typedef {import("../base/vectors.js").Vector} Vector */
/** @typedef {import("./card.js").Solid & {shift?: Vector}} Solid */

export const USUAL = { azimuth: 33, elevation: 36 };
const UNTURNED = [1, 0, 0, 0, 1, 0, 0, 0, 1];

/** @param {Pen} pen @param {Solid[]} solids @param {Vector[]} axes of the eye @param {number[]} turn of them all */
export function drawCubes(pen, solids, [right, up, eye], turn = UNTURNED) {
  const flat = (/** @type {Vector} */ point) => {
    const spot = turned(turn, point);
    return [dot(right, spot), -dot(up, spot)];
  };
  const all = solids.flatMap((solid) =>
    solid.cubes.map((cube) => ({ solid, cube, spot: plus(cube, solid.shift ?? [0, 0, 0]) })),
  );
  all.sort((a, b) => dot(eye, turned(turn, minus(a.spot, b.spot))));
  for (const { solid, cube, spot } of all) {
    const has = (/** @type {Vector} */ step) => solid.cubes.some((each) => same(each, plus(cube, step)));
    for (const side of SIDES) {
      const normal = turned(turn, side);
      if (dot(eye, normal) < 1e-6 || has(side)) continue;
      const [a, b] = SIDES.filter((axis, k) => k % 2 === 0 && !dot(axis, side));
      const [[ax, ay], [bx, by], [x, y]] = [a, b, plus(spot, times(side, 0.5))].map(flat);
      const paint = inLight(pieceColour(solid.piece), 0.86 + 0.26 * normal[2] - 0.15 * dot(right, normal));
      pen.save();
      pen.transform(ax, ay, bx, by, x, y);
      pen.rect(-0.5, -0.5, 1, 1);
      finish(pen, paint, shaded(paint, 0.7), 0.035);
      stamp(pen, solid.piece.mark, markInk(solid.piece));
      // An edge shows where the face does not run on flat into the same piece.
      for (const [u, v] of [
        [1, 0],
        [-1, 0],
        [0, 1],
        [0, -1],
      ]) {
        const step = plus(times(a, u), times(b, v));
        if (has(step) && !has(plus(step, side))) continue;
        line(pen, [
          [(u - v) / 2, (v - u) / 2],
          [(u + v) / 2, (v + u) / 2],
        ]);
      }
      finish(pen, null, INK, 0.065);
      pen.restore();
    }
  }
}

/**
 * @param {Vector[]} squares @param {number} layers @param {Solid[]} solids
 * @param {number} apart pulls the pieces away from each other
 * @returns {import("./pens.js").Drawing}
 */
export function buildDrawing(squares, layers, solids, angle = USUAL, apart = 0) {
  const axes = axesOf(angle);
  const [right, up] = axes;
  const middle = [...bounds(squares).middle, 0];
  const shifted = solids.map((solid) => {
    const centre = times(solid.cubes.reduce(plus), 1 / solid.cubes.length);
    return { ...solid, shift: minus(centre, middle).map((part, k) => part * apart * (k > 1 ? 2 : 1.1)) };
  });
  const cubes = [
    ...squares.flatMap((square) => [
      [...square, 0],
      [...square, layers - 1],
    ]),
    ...shifted.flatMap(({ cubes: own, shift }) => own.map((cube) => plus(cube, shift))),
  ];
  const seen = bounds(cubes.map((cube) => [dot(right, cube), -dot(up, cube)]));
  return (pen, width, height) => {
    zoom(pen, Math.min(width / (seen.size[0] + 2.1), height / (seen.size[1] + 2.1)));
    pen.translate(-seen.middle[0], -seen.middle[1]);
    pen.save();
    pen.transform(right[0], -up[0], right[1], -up[1], 0, 0.5 * up[2]);
    for (const [x, y] of squares) rounded(pen, [x - 0.7, y - 0.7, 1.4, 1.4], 0.2);
    finish(pen, ACCENT);
    for (const [x, y] of squares) pen.rect(x - 0.5, y - 0.5, 1, 1);
    finish(pen, WHITE, shaded(LINE, 0.8), 0.04);
    pen.restore();
    drawCubes(pen, shifted, axes);
  };
}
