// The card and its layers from above, in squares, with y down.

import { box } from "../base/box.js";
import { bounds } from "../base/vectors.js";
import { colour, faded, GOLD, INK, LINE, PAPER, shaded, WHITE } from "./paints.js";
import { blankPen, finish, outline, rounded, zoom } from "./pens.js";
import { CROSS, paintsOf, stamp } from "./piece-paints.js";

/** @typedef {{piece: Paint, cubes: Vector[], faults?: Vector[]}} Solid */

const MARGIN = 0.55;

/** One layer's `squares`. The rest of a figure's `area` shows faintly. @param {Pen} pen @param {Vector[]} area @param {Vector[]} squares @param {Colour} edge */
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
  const pen = blankPen(Math.round(2 * half[0] * scale), Math.round(2 * half[1] * scale));
  const image = pen.canvas;
  pen.setTransform(scale, 0, 0, scale, image.width / 2, image.height / 2);
  const sheet = (/** @type {number} */ grown, down = 0) => {
    const [across, along] = [width + 2 * grown, depth + 2 * grown];
    rounded(pen, [-across / 2, down - along / 2, across, along], 0.3 + grown);
  };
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
function drawLayer(pen, task, layer, solids) {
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
      finish(pen, paintsOf(piece).body, faded(INK, 0.25), 0.03);
      stamp(pen, faulty ? CROSS : piece.mark, faulty ? null : paintsOf(piece).ink);
      pen.translate(-cube[0], cube[1]);
    }
    outline(pen, here);
    finish(pen, null, INK, faults ? 0.18 : 0.09);
  }
}

/** One layer, as seen from that side of the table. @param {Task} task @param {number} layer @param {Solid[]} solids @returns {Drawing} */
export function layerDrawing(task, layer, solids = [], side = 0) {
  const { middle, size } = bounds(task.squares);
  const [across, down] = (side % 2 ? [size[1], size[0]] : size).map((length) => length + 1.3);
  return (pen, width, height) => {
    zoom(pen, Math.min(width / across, height / down));
    pen.rotate((side * Math.PI) / 2);
    pen.translate(-middle[0], middle[1]);
    drawLayer(pen, task, layer, solids);
  };
}
