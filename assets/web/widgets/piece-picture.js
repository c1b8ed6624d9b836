// A small picture of one piece.

import { bounds, distance, times } from "../base/vectors.js";
import { drawCubes } from "../drawing/cubes.js";
import { Sketch, zoom } from "../drawing/pens.js";
import { shapeOf } from "../puzzle/task.js";
import { axesOf, HOME } from "../table/camera.js";

/** It fits a circle, however it is turned. @param {Piece} piece @param {Vector[]} cubes @param {Vector[]} axes @param {number} share the circle's radius, of the picture's side @param {number[]} [turn] @returns {Drawing} */
export const pieceDrawing = (piece, cubes, axes, share, turn) => (pen, width, height) => {
  const { middle } = bounds(cubes);
  const radius = Math.max(1, ...cubes.map((cube) => distance(cube, middle))) + 0.75;
  zoom(pen, (share * Math.min(width, height)) / radius);
  drawCubes(pen, [{ piece, cubes, shift: times(middle, -1) }], axes, turn);
};

/** @param {Piece} piece */
export function piecePicture(piece) {
  const sketch = new Sketch("");
  sketch.show(piece.name, pieceDrawing(piece, shapeOf(piece, piece.lying), axesOf(HOME), 0.52));
  return sketch.element;
}
