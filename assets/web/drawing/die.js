// The die, in the table's light.

import { about, matrixOf, times, unit } from "../base/vectors.js";
import { axesOf } from "../table/camera.js";
import { Blocks, lit } from "./light.js";
import { faded, INK, WHITE } from "./paints.js";
import { finish, line, rounded, zoom } from "./pens.js";

const PAIRS = [-1, 1, 0].map((y) => [1, y]);
const FROM_HIGH_ABOVE = axesOf({ azimuth: 23, elevation: 63 });

/** @param {number} face @param {number} tumble in radians @returns {Drawing} */
export function dieDrawing(face, tumble = 0) {
  const die = new Blocks(FROM_HIGH_ABOVE, matrixOf(about(unit([0.6, 1, 0.35]), tumble)), 0.15);
  const numbers = [...[1, 2, 3].filter((low) => low !== face && low !== 7 - face), face];
  const highest = Math.max(...die.showing.map((side) => die.normal(side)[2]));
  return (pen, width, height) => {
    zoom(pen, Math.min(width, height) / (1.35 + 0.2 * Math.min(Math.abs(tumble), 1)));
    for (const { ends, normal } of die.edges([])) {
      line(pen, ends);
      finish(pen, null, lit(WHITE, normal), 2 * die.bevel);
    }
    die.faces(pen, [], (side, [x, y, length]) => {
      const normal = die.normal(side);
      // The face fades into its rounded edges.
      for (const grown of [0.07, 0.035, 0]) {
        rounded(pen, [x - grown, y - grown, length + 2 * grown, length + 2 * grown], 0.06 + grown);
        finish(pen, faded(lit(WHITE, normal), grown ? 0.5 : 1));
      }
      const number = numbers[side.findIndex(Boolean)];
      const pips = side.includes(1) ? number : 7 - number;
      const spots = PAIRS.slice(0, pips >> 1).flatMap((pair) => [pair, times(pair, -1)]);
      for (const [a, b] of pips % 2 ? [...spots, [0, 0]] : spots) {
        pen.arc(0.225 * a, 0.225 * b, 0.09, 0, 2 * Math.PI);
        // The sides' pips are pale, so that only the top is read.
        finish(pen, faded(INK, 0.3 + 0.7 * Math.max(normal[2] / highest, 0) ** 2));
      }
    });
  };
}
