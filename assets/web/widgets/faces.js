// A player's picture, and the sheet on which to pick one.

import { box } from "../base/box.js";
import { button, make, named, picture } from "../base/dom.js";
import { tr } from "../base/words.js";
import { closeSheet, openSheet } from "./sheet.js";

/** @typedef {{face: string, colour: string}} Look */

/** @param {Look} look @param {boolean} cheering */
export function face(look, cheering = false) {
  const mood = cheering ? "cheering" : "calm";
  const disc = make("span", "face", look.face && picture(`/faces/${look.face}-${mood}.svg`));
  disc.style.background = box.colours[look.colour];
  return disc;
}

/** Nobody can be made to look just like one of the `others`. @param {Look} first @param {Look[]} others @param {(look: Look) => void} picked */
export function pickLook(first, others, picked) {
  const look = { face: first.face, colour: first.colour };
  /** @type {(() => void)[]} */
  const redraws = [];
  /** @param {keyof Look} part @param {string} choice @param {string} name */
  const option = (part, choice, name) => {
    const pick = () => ((look[part] = choice), redraws.forEach((redraw) => redraw()));
    const element = named(button("", pick), name);
    redraws.push(() => {
      const [chosen, then] = [look[part] === choice, { ...look, [part]: choice }];
      element.disabled =
        !chosen && others.some((each) => each.face === then.face && each.colour === then.colour);
      element.setAttribute("aria-pressed", String(chosen));
      element.replaceChildren(face({ face: "", colour: look.colour, [part]: choice }));
    });
    return element;
  };
  //: Read aloud for one of the pictures that a player can choose.
  const faces = box.faces.map((each, n) => option("face", each, tr("Picture {number}", { number: n + 1 })));
  const colours = Object.keys(box.colours).map((each, n) =>
    option("colour", each, tr("Colour {number}", { number: n + 1 })),
  );
  for (const redraw of redraws) redraw();
  const done = button("main", () => (closeSheet(), picked(look)), tr("Done"));
  openSheet(make("div", "looks faces", ...faces), make("div", "looks colours", ...colours), done);
}
