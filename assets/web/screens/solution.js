// A solution of the seat's own task, piece by piece. A drag turns it.

import { button, make, write } from "../base/dom.js";
import { tr } from "../base/words.js";
import { USUAL } from "../drawing/cubes.js";
import { BuildView } from "../widgets/build-view.js";
import { closeSheet, openSheet } from "../widgets/sheet.js";

/** @param {Shown | null} view */
export function showSolution(view) {
  const [build, solution] = [view?.seats[view.seat].build, view?.solution];
  if (!build || !solution) return;
  const picture = new BuildView();
  const next = button("", () => step((count + 1) % (solution.length + 1)));
  let { azimuth } = USUAL;
  /** How many pieces are in. With none, all are shown apart. */
  let count = 0;
  let grabbed = 0;

  const step = (/** @type {number} */ pieces) => {
    count = pieces;
    const placed = count ? solution.slice(0, count) : solution;
    picture.showBuild({ ...build, placed }, count ? 0 : 0.8, { ...USUAL, azimuth });
    const onwards = count < solution.length ? tr("Next piece") : tr("Pull it apart");
    write(next, count ? onwards : tr("Piece by piece"));
  };
  picture.element.addEventListener("pointerdown", (event) => (grabbed = event.clientX));
  picture.element.addEventListener("pointermove", (event) => {
    if (!event.buttons) return;
    azimuth += (grabbed - event.clientX) * 0.6;
    grabbed = event.clientX;
    step(count);
  });
  step(0);
  const buttons = make("div", "pair", next, button("main", closeSheet, tr("Back")));
  openSheet(make("h2", "", tr("That is how it goes")), picture.element, buttons);
}
