// Which of a seat's pieces are in, but not where (D22).

import { fill, make, named } from "../base/dom.js";
import { bounds, distance, times } from "../base/vectors.js";
import { tr } from "../base/words.js";
import { drawCubes, USUAL } from "../drawing/cubes.js";
import { Sketch, zoom } from "../drawing/pens.js";
import { shapeOf } from "../puzzle/task.js";
import { axesOf } from "../table/camera.js";
import { presentable } from "../table/layout.js";

/** @typedef {{piece: import("../puzzle/task.js").Piece, in: boolean}} Counted */

/** @param {Counted} counted */
function pictureOf({ piece }) {
  const [sketch, cubes] = [new Sketch(""), shapeOf(piece, presentable(piece))];
  const { middle } = bounds(cubes);
  const radius = Math.max(0.8, ...cubes.map((cube) => distance(cube, middle))) + 0.7;
  sketch.show(piece.name, (pen, width, height) => {
    zoom(pen, (0.5 * Math.min(width, height)) / radius);
    drawCubes(pen, [{ piece, cubes, shift: times(middle, -1) }], axesOf(USUAL));
  });
  return sketch.element;
}

export class Tally {
  element = make("div", "tally");

  /** @param {Counted[]} pieces the same ones each time */
  show(pieces) {
    const { element } = this;
    if (!element.children.length) fill(element, ...pieces.map(pictureOf));
    pieces.forEach((each, index) => element.children[index].classList.toggle("in", each.in));
    const number = pieces.filter((each) => each.in).length;
    element.setAttribute("role", "img");
    //: Read aloud: how many pieces the other player has on their card.
    named(element, tr("Pieces in: {number} of {count}", { number, count: pieces.length }));
  }
}
