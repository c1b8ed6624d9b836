// Triangles for the window's shaders. Each mesh is made once, and then only moved by a matrix.

import { clamp, dot, minus, plus, same, times, unit } from "../base/vectors.js";
import { SIDES } from "../puzzle/turns.js";

/** @typedef {import("../base/vectors.js").Vector} Vector */

const BEVEL = 0.085;
export const SQUARE = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, -1],
  [1, 1],
  [-1, 1],
];

/** One cube of a piece: position, normal, and place on the face. Only outer edges are bevelled. @param {Vector} cube @param {Vector[]} cubes */
export function cubeMesh(cube, cubes) {
  const has = (/** @type {Vector} */ spot) => cubes.some((each) => same(each, spot));
  const joined = SIDES.map((side) => has(plus(cube, side)));
  const reach = joined.map((each) => (each ? 0.5 : 0.5 - BEVEL));
  return SIDES.flatMap((side, index) => {
    // A face inside the piece shows only where this cube is square and its neighbour bevelled.
    const capped = SIDES.some((way, k) => joined[k] && !dot(way, side) && !has(plus(plus(cube, side), way)));
    return joined[index] && !capped ? [] : face(cube, index, reach);
  });
}

/** @param {Vector} cube @param {number} index of the side @param {number[]} reach of the flat part, to each side */
function face(cube, index, reach) {
  const [side, axis] = [SIDES[index], index >> 1];
  const [a, b] = (index % 2 ? [2, 1] : [1, 2]).map((step) => (axis + step) % 3);
  const [across, along] = [a, b].map((k) => [...new Set([-0.5, -reach[2 * k + 1], reach[2 * k], 0.5])]);
  const vertices = [];
  for (let u = 0; u + 1 < across.length; u++) {
    for (let v = 0; v + 1 < along.length; v++) {
      for (const [s, t] of SQUARE) {
        const flat = times(side, 0.5);
        [flat[a], flat[b]] = [across[u + Number(s > 0)], along[v + Number(t > 0)]];
        const core = flat.map((part, k) => clamp(part, -reach[2 * k + 1], reach[2 * k]));
        const outward = minus(flat, core);
        const bevelled = outward.some(Boolean);
        const normal = bevelled ? unit(outward) : side;
        const position = plus(plus(cube, core), times(normal, bevelled ? BEVEL : 0));
        vertices.push([...position, ...normal, flat[a], flat[b], outward[a] || outward[b] ? 1 : 0]);
      }
    }
  }
  return vertices;
}

/** The centre of each cube, and a corner of its square of shadow. @param {Vector[]} cubes */
export const shadowMesh = (cubes) => cubes.flatMap((cube) => SQUARE.map((corner) => [...cube, ...corner]));

/** Both ends of an edge, and a corner of its ribbon. @param {Vector[][]} edges */
export const lineMesh = (edges) =>
  edges.flatMap((ends) => SQUARE.map((corner) => [...ends.flat(), ...corner]));

/** A corner, the scrap's flight, and its colour. @param {Vector[]} colours */
export function confettiMesh(colours) {
  return Array.from({ length: 140 }, (_, index) => {
    const [angle, speed] = [Math.random() * 2 * Math.PI, 0.3 + Math.random() * 1.2];
    const flight = [Math.cos(angle) * speed * 0.7, Math.sin(angle) * speed * 0.7, Math.random() * 18 - 9];
    return SQUARE.map((corner) => [...corner, ...flight, ...colours[index % colours.length].slice(0, 3)]);
  }).flat();
}
