// The colours of the window, and the signs on its pieces.

import { box } from "../base/box.js";

/** @typedef {number[]} Colour red, green, blue and opacity, from 0 to 1 */
/** @typedef {import("../puzzle/task.js").Paint} Paint */

/** @param {string} hex */
export function colour(hex) {
  return [1, 3, 5, 7].map((at) => parseInt(`${hex}ff`.slice(at, at + 2), 16) / 255);
}

/** A colour of assets/palette.json, which the page gets as a style sheet. @param {string} name */
const named = (name) =>
  colour(getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim());

export const INK = named("ink");
export const PAPER = named("paper");
export const WHITE = named("white");
export const LINE = named("line");
export const GOLD = named("gold");
export const ACCENT = named("accent");
export const ALARM = named("alarm");
/** The sign on a cube that does not fit. */
export const CROSS = 16;
const [COLUMNS, ROWS] = [5, 4];

/** @param {Colour} paint */
export const css = ([r, g, b, a]) => `rgba(${[r, g, b].map((part) => Math.round(part * 255))},${a})`;
/** @param {Colour} paint @param {number} opacity */
export const faded = (paint, opacity) => [...paint.slice(0, 3), opacity];

/** Below 1 towards black, above 1 towards white. @param {Colour} paint @param {number} light */
export function shaded(paint, light) {
  return paint.map((part, k) => (k > 2 ? part : light <= 1 ? part * light : part + (1 - part) * (light - 1)));
}

/** @param {Paint} piece */
export const pieceColour = (piece) => colour(box.paints.pieces[piece.colour][piece.mark][0]);
/** @param {Paint} piece */
export const markInk = (piece) => colour(box.paints.pieces[piece.colour][piece.mark][1]);
/** @param {Paint} piece */
export const edgeInk = (piece) => colour(box.paints.pieces[piece.colour][piece.mark][2]);
/** The column and row of a sign in the sheet. @param {number} mark */
export const markCell = (mark) => [mark % COLUMNS, Math.floor(mark / COLUMNS)];

/** One cell of the sheet. @param {number} mark @param {number} size @param {Colour | null} ink null keeps the sheet's own */
export function markImage(mark, size, ink = null) {
  const made = Object.assign(document.createElement("canvas"), { width: size, height: size });
  const pen = /** @type {CanvasRenderingContext2D} */ (made.getContext("2d"));
  const [x, y] = markCell(mark);
  pen.drawImage(box.marks, -x * size, -y * size, COLUMNS * size, ROWS * size);
  if (ink)
    Object.assign(pen, { globalCompositeOperation: "source-in", fillStyle: css(ink) }).fillRect(
      0,
      0,
      size,
      size,
    );
  return made;
}

/** @type {Record<string, HTMLCanvasElement>} */
const stamps = {};

/** Prints a sign on the square from -0.5 to 0.5. @param {CanvasRenderingContext2D} pen @param {number} mark @param {Colour | null} ink */
export function stamp(pen, mark, ink) {
  pen.drawImage((stamps[`${mark} ${ink}`] ??= markImage(mark, 64, ink)), -0.5, -0.5, 1, 1);
}
