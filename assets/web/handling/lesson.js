// The first try in the lobby. It follows what the player does, so it has no dead end.

import { mouse } from "../base/dom.js";
import { tr } from "../base/words.js";
import { ROTATIONS } from "../puzzle/turns.js";
import { coaching } from "./coaching.js";

export class Lesson {
  hasTurned = false;

  /** @param {Handling} handling @param {Act} act @returns {{text: string, points?: "pad" | "way" | "undo" | "drop"}} `points` names the control to use */
  say(handling, act) {
    const { hand, build, piece } = handling;
    this.hasTurned ||= act === "turned";
    if (!piece) return { text: tr("Well built! That is all there is to it.") };
    const taken = build.task.mask(build.without(piece.name));
    if (taken && !ROTATIONS.some((rotation) => build.task.fits(piece, rotation, taken).length)) {
      return { text: tr("The other piece is in the way. Drag it off the card, or undo."), points: "undo" };
    }
    if (!hand?.landing && !build.placed.length) return { text: tr("Drag a piece onto the light area.") };
    if (hand?.landing?.fits) return { text: coaching(handling), points: hand.pointer ? undefined : "drop" };
    if (hand?.ways) return { text: coaching(handling) };
    if (!this.hasTurned) {
      const text = mouse.matches
        ? tr("To turn the piece, drag its picture or click the arrows round it.")
        : tr("To turn the piece, swipe over its picture.");
      return { text, points: "pad" };
    }
    if (!hand?.landing) return { text: tr("Now fill the rest, two layers high.") };
    return { text: tr("“Another way” turns the piece so that it fits on that square."), points: "way" };
  }
}
