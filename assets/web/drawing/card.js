// The card and its layers from above, in squares, with y down.

import { box } from "../base/box.js";
import { bounds } from "../base/vectors.js";
import {
  colour,
  CROSS,
  faded,
  GOLD,
  INK,
  LINE,
  markInk,
  PAPER,
  pieceColour,
  shaded,
  stamp,
  WHITE,
} from "./paints.js";
import { finish, outline, rounded } from "./pens.js";

/** @typedef {import("./pens.js").Pen} Pen */
/** @typedef {{piece: import("../puzzle/task.js").Paint, cubes: Vector[], faults?: Vector[]}} Solid */

const MARGIN = 0.55;

/** One layer's `squares`. The rest of a figure's `area` shows faintly. @param {Pen} pen @param {Vector[]} area @param {Vector[]} squares @param {import("./paints.js").Colour} edge */
function drawArea(pen, area, squares, edge) {
  for (const [x, y] of area) pen.rect(x - 0.46, -y - 0.46, 0.92, 0.92);
  finish(pen, faded(LINE, 0.4));
  for (const [x, y] of squares) pen.rect(x - 0.5, -y - 0.5, 1, 1);
  finish(pen, WHITE, shaded(LINE, 0.85), 0.035);
  outline(pen, squares);
  finish(pen, null, edge, 0.07);
}

/** The card as a texture, and where on the table it lies. @param {Vector[]} squares @param {Vector[]} floor @param {number} level */
export function cardImage(squares, floor, level) {
  const { middle, size } = bounds(squares);
  const [width, depth] = size.map((length) => length + 1 + 2 * MARGIN);
  const half = [width / 2 + 0.4, depth / 2 + 0.4];
  const scale = 512 / Math.max(...half);
  const image = document.createElement("canvas");
  [image.width, image.height] = half.map((length) => Math.round(2 * length * scale));
  const pen = /** @type {Pen} */ (image.getContext("2d"));
  pen.setTransform(scale, 0, 0, scale, image.width / 2, image.height / 2);
  pen.lineJoin = pen.lineCap = "round";
  const sheet = (/** @type {number} */ grown, down = 0) =>
    rounded(
      pen,
      [-width / 2 - grown, down - depth / 2 - grown, width + 2 * grown, depth + 2 * grown],
      0.3 + grown,
    );
  for (let step = 0; step < 8; step++) {
    sheet(0.03 * step, 0.06);
    finish(pen, colour("#190a0010"));
  }
  sheet(0, 0.07);
  finish(pen, shaded(LINE, 0.8));
  sheet(0);
  finish(pen, colour(box.paints.levels[level] ?? box.paints.levels[0]));
  sheet(-0.12);
  finish(pen, null, faded(PAPER, 0.45), 0.025);
  pen.translate(-middle[0], middle[1]);
  drawArea(pen, squares, floor, GOLD);
  return { image, middle, half };
}

/** One layer of a build (H12). @param {Pen} pen @param {Task} task @param {number} layer @param {Solid[]} solids */
export function drawLayer(pen, task, layer, solids) {
  const { low, high } = bounds(task.squares);
  drawArea(pen, task.squares, task.layer(layer), INK);
  for (const { piece, cubes, faults } of solids) {
    const here = cubes.filter(
      ([x, y, z]) => z === layer && x >= low[0] && x <= high[0] && y >= low[1] && y <= high[1],
    );
    for (const cube of here) {
      const faulty = faults?.includes(cube);
      pen.translate(cube[0], -cube[1]);
      pen.rect(-0.5, -0.5, 1, 1);
      finish(pen, pieceColour(piece), faded(INK, 0.25), 0.03);
      stamp(pen, faulty ? CROSS : piece.mark, faulty ? null : markInk(piece));
      pen.translate(-cube[0], cube[1]);
    }
    outline(pen, here);
    finish(pen, null, INK, faults ? 0.18 : 0.09);
  }
}
