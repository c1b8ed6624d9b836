// A figure's eyes, wheels and windows, as flat pictures.

import { blankPen } from "./pens.js";

/**
 * `model` puts a square from -1 to 1 in the world. `box` is that square's left, top, width and height in the
 * shapes' own coordinates, in which y runs upwards. A shape is a path, its fill, its stroke and the stroke's width.
 * @typedef {{model: number[], box: number[], shapes: [string, string, string, number][]}} Decal
 */

const PIXELS_A_CUBE = 100;

/** @param {Decal} decal */
export function decalImage({ box: [left, top, width, height], shapes }) {
  const pen = blankPen(width * PIXELS_A_CUBE, height * PIXELS_A_CUBE);
  pen.scale(PIXELS_A_CUBE, -PIXELS_A_CUBE);
  pen.translate(-left, -top);
  for (const [path, fillStyle, strokeStyle, lineWidth] of shapes) {
    Object.assign(pen, { fillStyle, strokeStyle, lineWidth });
    if (fillStyle !== "none") pen.fill(new Path2D(path));
    pen.stroke(new Path2D(path));
  }
  return pen.canvas;
}
