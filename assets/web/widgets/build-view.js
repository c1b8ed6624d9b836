// A small picture of somebody's build, or of which of its pieces are in.

import { fill, named } from "../base/dom.js";
import { tr } from "../base/words.js";
import { buildDrawing, USUAL } from "../drawing/cubes.js";
import { Sketch } from "../drawing/pens.js";
import { squaresOf } from "../puzzle/task.js";
import { piecePicture } from "./piece-picture.js";

export class BuildView extends Sketch {
  constructor() {
    super("build");
  }

  /** @param {import("../link/guest-view").GuestBuild | null} build @param {number} apart pulls the pieces away from each other @param {(pen: CanvasRenderingContext2D) => void} [marks] draws over it, in cubes */
  showBuild(build, apart = 0, angle = USUAL, marks) {
    if (!build) return this.show(null, () => {});
    const solids = build.placed.flatMap(({ piece: name, cubes }) =>
      build.pieces.filter(({ name: each }) => each === name).map((piece) => ({ piece, cubes })),
    );
    const drawing = buildDrawing(squaresOf(build.area), build.layers, solids, angle, apart);
    return this.show([build, angle, apart], (pen, ...size) => (drawing(pen, ...size), marks?.(pen)));
  }
}

/** @param {HTMLElement} tally @param {import("../link/guest-view").GuestBuild} build of the same task each time */
export function showTally(tally, { pieces, placed }) {
  if (!tally.firstChild) fill(tally, ...pieces.map(piecePicture));
  const isIn = pieces.map(({ name }) => placed.some((each) => each.piece === name));
  isIn.forEach((each, index) => tally.children[index].classList.toggle("in", each));
  tally.setAttribute("role", "img");
  //: Read aloud: how many pieces the other player has on their card.
  named(tally, tr("Pieces in: {number} of {count}", { number: placed.length, count: pieces.length }));
}
