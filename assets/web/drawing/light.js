// The table's light and its rounded cubes, without WebGL. shaders/piece.frag has the same light.

import { dot, plus, times, turned, unit } from "../base/vectors.js";
import { SIDES } from "../puzzle/turns.js";
import { axesOf, HOME, LAMP } from "../table/camera.js";

const HALFWAY = unit(plus(LAMP, axesOf({ ...HOME, azimuth: 0 })[2]));
const EDGES = SIDES.flatMap((one, index) =>
  across(one)
    .filter((way) => SIDES.indexOf(way) > index)
    .map((other) => [one, other]),
);

/** The ways along a face: +x, -x, +y and -y of its square. @param {Vector} side */
export function across(side) {
  return SIDES.filter((way) => !dot(way, side));
}

/** @param {Colour} paint @param {Vector} normal right, away and up @param {number} gloss */
export function lit(paint, normal, gloss = 0) {
  const way = unit(normal);
  const light = 0.45 + 0.09 * way[2] + 0.65 * Math.max(dot(way, LAMP), 0);
  const depth = Math.max(0.7 - 0.75 * light, 0); // in shade a colour deepens and warms
  const shine = gloss * Math.max(dot(way, HALFWAY), 0) ** 32;
  const parts = [1.3, 0.95, 1].map(
    (warmth, k) => paint[k] ** 2 * light * (1 - depth + depth * paint[k] ** 2 * warmth),
  );
  return [...parts.map((part) => Math.sqrt(Math.min(part + shine, 1))), 1];
}

/** What shows of rounded cubes from one angle. */
export class Blocks {
  /** @param {Vector[]} axes of the eye @param {number[]} turn of the cubes @param {number} bevel */
  constructor([right, up, eye], turn, bevel) {
    /** @param {Vector[]} axes */
    const along = (axes) => (/** @type {Vector} */ point) =>
      axes.map((axis) => dot(axis, turned(turn, point)));
    /** To the right, down, and towards the eye. */
    this.project = along([right, times(up, -1), eye]);
    this.normal = along([right, [-right[1], right[0], 0], [0, 0, 1]]);
    this.showing = SIDES.filter((side) => this.project(side)[2] > 1e-6);
    this.bevel = bevel;
  }

  /** How far a cube's flat part reaches that way. @param {Vector} way @param {Vector[]} joined the sides where it runs on into others */
  reach(way, joined) {
    return joined.includes(way) ? 0.5 : 0.5 - this.bevel;
  }

  /** The line along each rounded edge. An `inner` one lies between two faces that show. @param {Vector[]} joined */
  edges(joined) {
    return EDGES.flatMap((sides) => {
      const showing = sides.filter((side) => this.showing.includes(side)).length;
      if (!showing || sides.some((side) => joined.includes(side))) return [];
      const outward = plus(sides[0], sides[1]);
      const ends = across(sides[0])
        .filter((way) => !dot(way, sides[1]))
        .map((way) =>
          this.project(plus(times(outward, 0.5 - this.bevel), times(way, this.reach(way, joined)))),
        );
      return [{ ends, normal: this.normal(outward), inner: showing === 2 }];
    }).sort((a, b) => +a.inner - +b.inner || a.normal[2] - b.normal[2]);
  }

  /**
   * Calls `draw` for each face, with the pen on its square from -0.5 to 0.5.
   * @param {Pen} pen @param {Vector[]} joined
   * @param {(side: Vector, flat: [number, number, number, number]) => void} draw `flat` is what the edges leave of the square
   */
  faces(pen, joined, draw) {
    for (const side of this.showing.filter((each) => !joined.includes(each))) {
      const ways = across(side);
      const [right, left, down, up] = ways.map((way) => this.reach(way, joined) + 0.01);
      const [a, b, middle] = [ways[0], ways[2], times(side, 0.5)].map(this.project);
      pen.save();
      pen.transform(a[0], a[1], b[0], b[1], middle[0], middle[1]);
      draw(side, [-left, -up, left + right, up + down]);
      pen.restore();
    }
  }
}
