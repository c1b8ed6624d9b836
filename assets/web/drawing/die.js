// The die.

import { about, followedBy, matrixOf, times, turned, unit } from "../base/vectors.js";
import { INK, shaded, WHITE } from "./paints.js";
import { finish, rounded, zoom } from "./pens.js";

const PAIRS = [
  [1, -1],
  [1, 1],
  [1, 0],
];
// So nearly from above that only the number which counts can be read.
const AT_REST = followedBy(about([0, 1, 0], -0.16), about([1, 0, 0], 0.16));

/** @param {number} face @param {number} tumble in radians @returns {import("./pens.js").Drawing} */
export function dieDrawing(face, tumble = 0) {
  const turn = matrixOf(followedBy(about(unit([0.6, 1, 0.35]), tumble), AT_REST));
  const axes = [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ].map((axis) => turned(turn, axis));
  const numbers = [...[1, 2, 3].filter((low) => low !== face && low !== 7 - face), face];
  return (pen, width, height) => {
    zoom(pen, Math.min(width, height) / (2.5 + Math.min(Math.abs(tumble), 1)));
    numbers.forEach((number, k) => {
      const towards = axes[k][2] > 0;
      const [normal, a, b] = [times(axes[k], towards ? 1 : -1), axes[(k + 1) % 3], axes[(k + 2) % 3]];
      const pips = towards ? number : 7 - number;
      pen.save();
      pen.transform(a[0], a[1], b[0], b[1], normal[0], normal[1]);
      rounded(pen, [-1, -1, 2, 2], 0.14);
      finish(pen, shaded(WHITE, 0.76 + 0.24 * normal[2]), INK, 0.09);
      const spots = PAIRS.slice(0, pips >> 1).flatMap((pair) => [pair, times(pair, -1)]);
      for (const spot of normal[2] < 0.25 ? [] : pips % 2 ? [...spots, [0, 0]] : spots) {
        const [x, y] = times(spot, 0.48);
        pen.arc(x, y, 0.19, 0, 2 * Math.PI);
        finish(pen, INK);
      }
      pen.restore();
    });
  };
}
