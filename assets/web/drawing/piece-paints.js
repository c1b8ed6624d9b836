// Each piece's colours, and the sign that is printed on its cubes.

import { box } from "../base/box.js";
import { colour, css } from "./paints.js";
import { blankPen } from "./pens.js";

/** The sign on a cube that does not fit. */
export const CROSS = 16;
const [COLUMNS, ROWS] = [5, 4];

/** The colours of its faces, its sign and its edges. @param {Paint} piece */
export function paintsOf(piece) {
  const [body, ink, rim] = box.paints.pieces[piece.colour][piece.mark].map(colour);
  return { body, ink, rim };
}

/** The column and row of a sign in the sheet. @param {number} mark */
export const markCell = (mark) => [mark % COLUMNS, Math.floor(mark / COLUMNS)];

/** One cell of the sheet. @param {number} mark @param {number} size @param {Colour | null} ink null keeps the sheet's own */
export function markImage(mark, size, ink = null) {
  const pen = blankPen(size, size);
  const [x, y] = markCell(mark);
  pen.drawImage(box.marks, -x * size, -y * size, COLUMNS * size, ROWS * size);
  if (ink) {
    Object.assign(pen, { globalCompositeOperation: "source-in", fillStyle: css(ink) });
    pen.fillRect(0, 0, size, size);
  }
  return pen.canvas;
}

/** @type {Record<string, HTMLCanvasElement>} */
const stamps = {};

/** Prints a sign on the square from -0.5 to 0.5. @param {Pen} pen @param {number} mark @param {Colour | null} ink */
export function stamp(pen, mark, ink) {
  pen.drawImage((stamps[`${mark} ${ink}`] ??= markImage(mark, 64, ink)), -0.5, -0.5, 1, 1);
}
