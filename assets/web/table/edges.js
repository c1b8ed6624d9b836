// The lines on the table: the frame round the room, and the outlines of what is hidden.

import { dot, minus, plus, same, times } from "../base/vectors.js";
import { SIDES } from "../puzzle/turns.js";

/** @typedef {import("../base/vectors.js").Vector} Vector */
/** @typedef {Vector[]} Edge its two ends */

/** Those of these faces' edges where the surface bends, each once. @param {Vector[]} cubes @param {Vector[]} sides @param {Vector[]} only the cubes to take them from */
export function edgesOf(cubes, sides, only = cubes) {
  const has = (/** @type {Vector} */ spot) => cubes.some((cube) => same(cube, spot));
  /** @type {Map<string, Edge>} */
  const edges = new Map();
  for (const cube of only) {
    for (const side of sides.filter((each) => !has(plus(cube, each)))) {
      for (const way of SIDES.filter((each) => !dot(each, side))) {
        const beside = plus(cube, way);
        if (has(beside) && !has(plus(beside, side))) continue;
        const middle = plus(cube, times(plus(side, way), 0.5));
        const half = middle.map((_, k) => (side[k] || way[k] ? 0 : 0.5));
        edges.set(String(middle), [minus(middle, half), plus(middle, half)]);
      }
    }
  }
  return [...edges.values()];
}

/** A post at each corner of the area, and a rail round it on top of each layer, where that is still empty (H22). @param {import("../puzzle/task.js").Task} task @param {Vector[]} empty */
export function roomEdges({ squares, layers }, empty) {
  return Array.from({ length: layers }, (_, layer) => {
    const slab = squares.map((square) => [...square, layer + 0.5]);
    const open = slab.filter(([x, y]) => empty.some((cube) => same(cube, [x, y, layer])));
    return edgesOf(slab, SIDES, open).filter((ends) => ends.some((end) => end[2] > layer));
  }).flat();
}
