// Drawing on 2D canvases.

import { make } from "../base/dom.js";
import { SIDES } from "../puzzle/turns.js";
import { css } from "./paints.js";

/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {(pen: Pen, width: number, height: number) => void} Drawing about the origin, in CSS pixels */

/** Canvas pixels for each CSS pixel. More than two would look the same, and warm the phone. */
export const sharpness = () => Math.min(devicePixelRatio, 2);

/** The pen of a new canvas, which is its `canvas`. @param {number} width @param {number} height */
export function blankPen(width, height) {
  const pen = /** @type {Pen} */ (Object.assign(make("canvas"), { width, height }).getContext("2d"));
  pen.lineJoin = pen.lineCap = "round";
  return pen;
}

/** A canvas that the style sheet sizes, and that keeps its drawing sharp. */
export class Sketch {
  /** @param {string} classes */
  constructor(classes) {
    this.canvas = make("canvas");
    this.element = make("div", `sketch ${classes}`, this.canvas);
    /** @type {Drawing} */
    this.drawing = () => {};
    this.key = "";
    this.size = [0, 0];
    new ResizeObserver(([{ contentRect }]) => {
      this.size = [contentRect.width, contentRect.height];
      this.paint();
    }).observe(this.element);
    this.canvas.addEventListener("contextrestored", () => this.paint());
  }

  /** @param {unknown} what it shows; the same again is not drawn anew @param {Drawing} drawing */
  show(what, drawing) {
    const key = JSON.stringify(what);
    if (key === this.key) return;
    [this.key, this.drawing] = [key, drawing];
    this.paint();
  }

  paint() {
    const { canvas, size } = this;
    const [width, height] = size.map((length) => Math.round(length * sharpness()));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    // This keeps so small a canvas off the GPU, where each drawing costs more than it saves.
    const pen = canvas.getContext("2d", { willReadFrequently: true });
    if (!pen || !width || !height) return;
    pen.clearRect(0, 0, width, height);
    pen.save();
    pen.setTransform(sharpness(), 0, 0, sharpness(), width / 2, height / 2);
    pen.lineJoin = pen.lineCap = "round";
    this.drawing(pen, size[0], size[1]);
    pen.restore();
  }
}

/** @param {Pen} pen @param {number} scale */
export const zoom = (pen, scale) => pen.scale(scale, scale);

/** Fills and outlines the present path. @param {Pen} pen @param {Colour | null} inside @param {Colour | null} edge @param {number} width */
export function finish(pen, inside, edge = null, width = 0.05) {
  if (inside) {
    pen.fillStyle = css(inside);
    pen.fill();
  }
  if (edge) {
    pen.strokeStyle = css(edge);
    pen.lineWidth = width;
    pen.stroke();
  }
  pen.beginPath();
}

/** @param {Pen} pen @param {number[][]} points */
export function line(pen, points) {
  points.forEach(([x, y], index) => (index ? pen.lineTo(x, y) : pen.moveTo(x, y)));
}

/** @param {Pen} pen @param {number[]} rect left, top, width and height @param {number} radius */
export function rounded(pen, [x, y, width, height], radius) {
  const [right, bottom] = [x + width, y + height];
  pen.moveTo(x + radius, y);
  pen.arcTo(right, y, right, bottom, radius);
  pen.arcTo(right, bottom, x, bottom, radius);
  pen.arcTo(x, bottom, x, y, radius);
  pen.arcTo(x, y, right, y, radius);
  pen.closePath();
}

/** The edge round some squares, with y down. @param {Pen} pen @param {number[][]} squares */
export function outline(pen, squares) {
  for (const [x, y] of squares) {
    for (const [a, b] of SIDES.slice(0, 4)) {
      if (squares.some((each) => each[0] === x + a && each[1] === y + b)) continue;
      pen.moveTo(x + (a - b) / 2, -y - (b - a) / 2);
      pen.lineTo(x + (a + b) / 2, -y - (b + a) / 2);
    }
  }
}
