// Everyone's build: live for a seat that is done, and with the times and the gems once the round is over.

import { button, make, write } from "../base/dom.js";
import { sound } from "../base/sounds.js";
import { short, tr } from "../base/words.js";
import { mine } from "../link/view.js";
import { Sand } from "../widgets/sand.js";
import { Seats } from "../widgets/seats.js";
import { ReadyButton, roundName } from "./screen.js";
import { showSolution } from "./solution.js";

/** @typedef {import("../link/view.js").View} View */

/** @param {View} view */
function headline(view) {
  if (view.finishers.length)
    return tr("First to finish: {name}", { name: short(view.seats[view.finishers[0]].name) });
  return view.phase === "building" ? tr("The others are still building") : tr("Nobody solved this one");
}

/** @param {import("./screen.js").Seat} seat @param {() => void} toWinner @returns {import("./screen.js").Screen} */
export function roundScreen(seat, toWinner) {
  const [heading, round] = [make("h1"), make("small")];
  const [seats, sand, ready] = [new Seats("cards"), new Sand(), new ReadyButton(seat)];
  /** @type {View | null} */
  let last = null;
  const solution = button("", () => last && showSolution(last), tr("See a solution"));
  const count = button("main", toWinner, tr("Final count"));
  const header = make("header", "", make("div", "", heading, round), seat.menu());
  const footer = make("footer", "", sand.element, solution, ready.element, count);
  return {
    element: make("main", "round", header, seats.element, footer),
    show(view, since) {
      const building = view.phase === "building";
      sand.show(Math.max(view.sand - since, 0), view);
      if (view === last) return;
      if (!building && view.phase !== last?.phase && mine(view).won.length) sound("gems");
      last = view;
      write(heading, headline(view));
      write(round, roundName(view));
      seats.show(view, [...view.seats.keys()]);
      ready.show(view, view.round < view.rounds ? tr("Next round") : tr("Play it off"));
      sand.element.hidden = !building;
      solution.hidden = !view.solution;
      ready.element.hidden = view.phase !== "round_end";
      count.hidden = view.phase !== "over";
    },
  };
}
