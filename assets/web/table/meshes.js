// Triangles for the window's shaders. Each mesh is made once, and then only moved by a matrix.

import { clamp, dot, minus, plus, same, times, unit } from "../base/vectors.js";
import { SIDES } from "../puzzle/turns.js";

const BEVEL = 0.11;
const TABLE = [0, 0, -0.5, 0, 0, 1, -9999, -9999, -9999, -9999];
export const SQUARE = [0, 1, 3, 0, 3, 2].map((corner) => [corner & 1 ? 1 : -1, corner & 2 ? 1 : -1]);

/** One cube of a piece: position, normal, and place on the face. Only outer edges are bevelled. @param {Vector} cube @param {Vector[]} cubes */
export function cubeMesh(cube, cubes) {
  const has = (/** @type {Vector} */ spot) => cubes.some((each) => same(each, spot));
  const joined = SIDES.map((side) => has(plus(cube, side)));
  const reach = joined.map((each) => (each ? 0.5 : 0.5 - BEVEL));
  return SIDES.flatMap((side, index) => {
    // A face inside the piece shows only where this cube is square and its neighbour bevelled.
    const capped = SIDES.some((way, k) => joined[k] && !dot(way, side) && !has(plus(plus(cube, side), way)));
    return joined[index] && !capped ? [] : face(cube, index, reach, joined[index]);
  });
}

/** @param {Vector} cube @param {number} index of the side @param {number[]} reach of the flat part, to each side @param {boolean} inside then only its corners show, in shade */
function face(cube, index, reach, inside) {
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
        const rim = !inside && (outward[a] || outward[b]) ? 1 : 0;
        vertices.push([...position, ...(inside ? side : normal), flat[a], flat[b], rim]);
      }
    }
  }
  return vertices;
}

/** For each: its cube, its side, and how the surface bends at its four edges, as glass.vert says. @param {Vector[]} cubes */
function outerFaces(cubes) {
  const names = new Set(cubes.map(String));
  const has = (/** @type {Vector} */ spot) => names.has(String(spot));
  return cubes.flatMap((cube) =>
    SIDES.filter((side) => !has(plus(cube, side))).map((side) => {
      const [x, y, z] = side;
      const ways = [-1, 1].flatMap((sign) => [times([z, x, y], sign), times([y * y, z * z, x * x], sign)]);
      const bends = ways.map((way) => plus(cube, way)).map((by) => (has(plus(by, side)) ? -1 : +!has(by)));
      return [...cube, ...side, ...bends];
    }),
  );
}

/** Each of the first with each of the second after it. @param {Vector[]} firsts @param {Vector[]} seconds */
const pairs = (firsts, seconds) => firsts.flatMap((first) => seconds.map((second) => first.concat(second)));

/** The nearest faces come first, so that the depth test leaves only those. @param {Vector[]} cubes @param {Vector} towardsEye */
export const glassMesh = (cubes, towardsEye) =>
  pairs(outerFaces([...cubes].sort((a, b) => dot(towardsEye, minus(b, a)))), SQUARE);

/** Each face of the receivers, and the table if it is wanted, once for each cube that could shade it. @param {Vector[]} receivers @param {Vector[]} casters @param {boolean} table */
export const shadowMesh = (receivers, casters, table) =>
  pairs([...outerFaces(receivers), ...(table ? [TABLE] : [])], pairs(casters, SQUARE));

/** A corner, the scrap's flight, and its colour. @param {Vector[]} colours */
export function confettiMesh(colours) {
  return Array.from({ length: 140 }, (_, index) => {
    const [angle, speed] = [Math.random() * 2 * Math.PI, 0.3 + Math.random() * 1.2];
    const flight = [Math.cos(angle) * speed * 0.7, Math.sin(angle) * speed * 0.7, Math.random() * 18 - 9];
    return SQUARE.map((corner) => [...corner, ...flight, ...colours[index % colours.length].slice(0, 3)]);
  }).flat();
}
