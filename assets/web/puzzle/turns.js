// The 24 rotations, each known by its number in the host's table.

import { box } from "../base/box.js";
import { dot, least, quaternionOf, turned } from "../base/vectors.js";

/** @typedef {"spin_left" | "spin_right" | "tip_away" | "tip_towards" | "tip_left" | "tip_right"} Turn */

export const ROTATIONS = Array.from({ length: 24 }, (_, rotation) => rotation);
export const SIDES = [0, 1, 2].flatMap((axis) =>
  [1, -1].map((way) => [0, 1, 2].map((k) => (k === axis ? way : 0))),
);
/** Of a cube, from its centre. */
export const CORNERS = Array.from({ length: 8 }, (_, bits) =>
  [4, 2, 1].map((bit) => (bits & bit ? 0.5 : -0.5)),
);

/** @param {number} rotation @param {Vector} cube */
export const rotated = (rotation, cube) => turned(box.turns.rotations[rotation], cube);
/** @param {number} rotation */
export const attitude = (rotation) => quaternionOf(box.turns.rotations[rotation]);
/** A quarter turn, as seen from one side of the table (H7). @param {number} rotation @param {Turn} turn @param {number} side */
export const after = (rotation, turn, side) => box.turns.after[side][turn][rotation];
/** @param {Vector} quaternion */
export const nearest = (quaternion) => least(ROTATIONS, (each) => -Math.abs(dot(attitude(each), quaternion)));

/** All 24, by the number of quarter turns that lead there. @param {number} start @param {number} side */
export function nearestFirst(start, side) {
  const found = new Set([start]);
  for (const rotation of found)
    for (const next of Object.values(box.turns.after[side])) found.add(next[rotation]);
  return [...found];
}

/** The player's right and away, on the table. @param {number} side */
export function seatAxes(side) {
  const [x, y] = [[1, 0, -1, 0][side], [0, 1, 0, -1][side]];
  return { right: [x, y, 0], away: [-y, x, 0] };
}
