// A player's picture, and the sheet on which to pick one.

import { box } from "../base/box.js";
import { button, make, named, picture } from "../base/dom.js";
import { tr } from "../base/words.js";
import { closeSheet, openSheet } from "./sheet.js";

/** @typedef {{face: string, colour: string}} Look */

/** @param {Look} look @param {boolean} cheering */
export function face(look, cheering = false) {
  const disc = make(
    "span",
    "face",
    look.face && picture(`/faces/${look.face}-${cheering ? "cheering" : "calm"}.svg`),
  );
  disc.style.background = box.colours[look.colour];
  return disc;
}

/** @param {Look} first @param {(look: Look) => void} picked */
export function pickLook(first, picked) {
  let look = { face: first.face, colour: first.colour };
  /** @param {keyof Look} part @param {string[]} choices @param {(number: number) => string} name */
  const group = (part, choices, name) => {
    const buttons = choices.map((choice, index) =>
      named(
        button("", () => show({ ...look, [part]: choice })),
        name(index + 1),
      ),
    );
    const draw = () =>
      choices.forEach((choice, index) => {
        buttons[index].setAttribute("aria-pressed", String(look[part] === choice));
        buttons[index].replaceChildren(
          face(part === "face" ? { ...look, face: choice } : { face: "", colour: choice }),
        );
      });
    return { element: make("div", `looks ${part}s`, ...buttons), draw };
  };
  const groups = [
    //: Read aloud for one of the pictures that a player can choose.
    group("face", box.faces, (number) => tr("Picture {number}", { number })),
    group("colour", Object.keys(box.colours), (number) => tr("Colour {number}", { number })),
  ];
  const show = (/** @type {Look} */ next) => {
    look = next;
    for (const each of groups) each.draw();
  };
  const done = () => {
    closeSheet();
    picked(look);
  };
  show(look);
  openSheet(...groups.map((each) => each.element), button("main", done, tr("Done")));
}
