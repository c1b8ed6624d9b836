// The small textures that mark places on the table.

import { faded, GOLD, INK, WHITE } from "../drawing/paints.js";
import { finish, rounded } from "../drawing/pens.js";

/** @param {(pen: CanvasRenderingContext2D) => void} draw */
function image(draw) {
  const canvas = Object.assign(document.createElement("canvas"), { width: 128, height: 128 });
  draw(/** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")));
  return canvas;
}

/** Under the piece that the turn pad turns. */
export function ringImage() {
  return image((pen) => {
    pen.arc(64, 64, 60, 0, 2 * Math.PI);
    finish(pen, faded(WHITE, 0.12), faded(GOLD, 0.85), 3);
  });
}

/** A square of the area, as it shows through what is built in front of it. */
export function gapImage() {
  return image((pen) => {
    pen.setLineDash([12, 12]);
    pen.rect(3, 3, 122, 122);
    finish(pen, faded(WHITE, 0.36), WHITE, 5);
  });
}

/** The square over which "Another way" looks. */
export function askedImage() {
  return image((pen) => {
    rounded(pen, [12, 12, 104, 104], 14);
    finish(pen, null, INK, 15);
    rounded(pen, [12, 12, 104, 104], 14);
    finish(pen, null, GOLD, 8);
  });
}
