// The line above the table that says what to do next. It goes when its cause does (H20).

import { mouse } from "../base/dom.js";
import { sentences, tr, trN } from "../base/words.js";

/** @param {import("./hand.js").Hand} hand */
function aboutTheHand(hand) {
  const { ways, landing, pointer } = hand;
  if (ways && !ways.all.length) {
    return hand.fitsNowhere
      ? tr("This piece fits nowhere now, however you turn it. Take another piece out.")
      : tr("This piece fits over that square in no way at all. Try another square, or another piece.");
  }
  if (!landing) {
    return pointer || mouse.matches
      ? tr("Turn the piece until it fits, and put it down on the light area.")
      : tr("Drag the piece onto the light area, or tap a square there.");
  }
  if (!landing.fits) return tr("The crossed cubes don’t fit. Turn the piece, or move it.");
  if (ways?.all.length === 1) return tr("This is the only way that it fits over this square.");
  const fit = ways
    ? tr("Way {number} of {count} over this square.", { number: ways.index + 1, count: ways.all.length })
    : tr("It fits here.");
  if (pointer) return sentences(fit, tr("Put it down, or try another place."));
  if (mouse.matches) return sentences(fit, tr("Click the piece or press Enter to put it down."));
  return sentences(fit, tr("Tap the piece to put it down."));
}

/** @param {Handling} handling */
export function coaching({ hand, build, table: { scene } }) {
  if (scene.guide && (!hand || hand.piece === scene.hinted))
    return tr("Drag it onto its see-through twin on the card.");
  if (scene.hinted && !scene.guide && build.owns(scene.hinted.name))
    return tr("Take out the piece with the golden edge.");
  if (hand) return aboutTheHand(hand);
  if (!build.placed.length && build.task.isFigure) return tr("Fill the glass figure with the pieces.");
  if (!build.placed.length) {
    return trN(
      "Drag the pieces onto the light area. Fill it {n} layer high.",
      "Drag the pieces onto the light area. Fill it {n} layers high.",
      build.task.layers,
    );
  }
  if (build.point) return tr("To show the others a square, tap or click it.");
  return trN(
    "{n} piece to go. You can always lift one out again.",
    "{n} pieces to go. You can always lift one out again.",
    build.task.pieces.length - build.placed.length,
  );
}
