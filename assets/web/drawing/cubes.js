// Pieces and builds in 3D without WebGL: for the turn pad, the others' builds and the solutions.

import { bounds, dot, minus, plus, same, times } from "../base/vectors.js";
import { SIDES } from "../puzzle/turns.js";
import { axesOf } from "../table/camera.js";
import { across, Blocks, lit } from "./light.js";
import { ACCENT, faded, LINE, shaded, WHITE } from "./paints.js";
import { finish, line, rounded, zoom } from "./pens.js";
import { paintsOf, stamp } from "./piece-paints.js";

/** @typedef {import("./card.js").Solid & {shift?: Vector}} Solid */

export const USUAL = { azimuth: 33, elevation: 36 };
const UNTURNED = [1, 0, 0, 0, 1, 0, 0, 0, 1];

/** @param {Pen} pen @param {Solid[]} solids @param {Vector[]} axes of the eye @param {number[]} turn of them all */
export function drawCubes(pen, solids, axes, turn = UNTURNED) {
  const blocks = new Blocks(axes, turn, 0.055);
  const all = solids.flatMap((solid) =>
    solid.cubes.map((cube) => ({ solid, cube, spot: blocks.project(plus(cube, solid.shift ?? [0, 0, 0])) })),
  );
  for (const { solid, cube, spot } of all.sort((a, b) => a.spot[2] - b.spot[2])) {
    const has = (/** @type {Vector} */ step) => solid.cubes.some((each) => same(each, plus(cube, step)));
    const [joined, { body, ink, rim }] = [SIDES.filter(has), paintsOf(solid.piece)];
    const edges = blocks.edges(joined);
    pen.save();
    pen.translate(spot[0], spot[1]);
    for (const { ends, inner } of edges) if (!inner) line(pen, ends);
    finish(pen, null, faded(rim, 1), 2.5 * blocks.bevel);
    blocks.faces(pen, joined, (side, flat) => {
      pen.rect(...flat);
      finish(pen, lit(body, blocks.normal(side)));
      stamp(pen, solid.piece.mark, ink);
      // A groove between two cubes, or the shade of an inner corner.
      across(side).forEach((way, edge) => {
        if (!has(way)) return;
        const width = has(plus(way, side)) ? 0.12 : 0.03;
        const strip = /** @type {typeof flat} */ ([...flat]);
        [strip[edge >> 1], strip[2 + (edge >> 1)]] = [edge % 2 ? -0.52 : 0.52 - width, width];
        pen.rect(...strip);
      });
      finish(pen, [0.05, 0, 0, 0.24]);
    });
    for (const { ends, normal } of edges.filter((edge) => edge.inner)) {
      line(pen, ends);
      finish(pen, null, lit(shaded(body, 1.15), normal, 0.3), 1.9 * blocks.bevel);
    }
    pen.restore();
  }
}

/**
 * @param {Vector[]} squares @param {number} layers @param {Solid[]} solids
 * @param {number} apart pulls the pieces away from each other
 * @returns {Drawing}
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
    ...[0, layers - 1].flatMap((z) => squares.map((square) => [...square, z])),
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
