// A figure's eyes, wheels and windows, as flat pictures.

import { make } from "../base/dom.js";

/**
 * `model` puts a square from -1 to 1 in the world. `box` is that square's left, top, width and height in the
 * shapes' own coordinates, in which y runs upwards. A shape is a path, its fill, its stroke and the stroke's width.
 * @typedef {{model: number[], box: number[], shapes: [string, string, string, number][]}} Decal
 */

const PIXELS_A_CUBE = 100;

/** @param {Decal} decal */
export function decalImage({ box: [left, top, width, height], shapes }) {
  const canvas = make("canvas");
  Object.assign(canvas, { width: width * PIXELS_A_CUBE, height: height * PIXELS_A_CUBE });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(PIXELS_A_CUBE, -PIXELS_A_CUBE);
  pen.translate(-left, -top);
  pen.lineJoin = pen.lineCap = "round";
  for (const [path, fillStyle, strokeStyle, lineWidth] of shapes) {
    Object.assign(pen, { fillStyle, strokeStyle, lineWidth });
    if (fillStyle !== "none") pen.fill(new Path2D(path));
    pen.stroke(new Path2D(path));
  }
  return canvas;
}
