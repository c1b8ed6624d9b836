// The line above the table that says what to do next. It goes when its cause does (H20).

import { mouse } from "../base/dom.js";
import { tr, trN } from "../base/words.js";

/** @typedef {import("./handling.js").Handling} Handling */

/** @param {Handling} handling @param {import("./handling.js").Act} act */
export function coaching({ hand, build, table: { scene } }, act) {
  if (act === "no-way") {
    return hand?.landing?.fits
      ? tr("This is the only way that it fits here.")
      : tr("It fits here in no way. Try another square or piece.");
  }
  if (hand?.ways && hand.ways.index >= 0) {
    const values = { number: hand.ways.index + 1, count: hand.ways.all.length };
    return tr("Way {number} of {count}. Tap the piece to put it down.", values);
  }
  if (scene.guide && (!hand || hand.piece === scene.hinted))
    return tr("Drag it onto its see-through twin on the card.");
  if (scene.hinted && !scene.guide) return tr("Take out the piece with the golden edge.");
  if (hand?.landing?.fits) return tr("It fits here. Put it down, or try another place.");
  if (hand?.landing) return tr("The crossed cubes don’t fit. Turn the piece, or move it.");
  if (hand && !hand.pointer && !mouse.matches) return tr("Drag it onto the light area, or tap a square.");
  if (hand) return tr("Turn the piece until it fits, and put it down on the light area.");
  if (!build.placed.length) {
    return trN(
      "Drag the pieces onto the light area. Fill it {n} layer high.",
      "Drag the pieces onto the light area. Fill it {n} layers high.",
      build.task.layers,
    );
  }
  return trN(
    "{n} piece to go. You can always lift one out again.",
    "{n} pieces to go. You can always lift one out again.",
    build.task.pieces.length - build.placed.length,
  );
}
