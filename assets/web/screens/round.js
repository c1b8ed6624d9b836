// Everyone's build: live for a seat that is done, and with the times and the gems once the round is over.

import { button, make, write } from "../base/dom.js";
import { sound } from "../base/sounds.js";
import { short, tr } from "../base/words.js";
import { mine } from "../link/view.js";
import { Sand } from "../widgets/sand.js";
import { Seats } from "../widgets/seats.js";
import { mayFinish } from "./finish.js";
import { namesOf, ReadyButton, roundName } from "./screen.js";
import { showSolution } from "./solution.js";

/** @typedef {import("../link/view.js").View} View */

/** @param {View} view */
function headline(view) {
  const building = view.phase === "building";
  if (!building && view.tied.length && !view.held_back)
    return tr("A tie between {names}!", { names: namesOf(view, view.tied) });
  if (view.finishers.length)
    return tr("First to finish: {name}", { name: short(view.seats[view.finishers[0]].name) });
  if (!building) return tr("Nobody solved this one");
  if (view.missed.length) return tr("Waiting for {names}…", { names: namesOf(view, view.missed) });
  if (mine(view).stage === "out") return tr("You are watching the play-off");
  return tr("The others are still building");
}

/** @param {import("./screen.js").Seat} seat @param {() => void} toWinner @returns {import("./screen.js").Screen} */
export function roundScreen(seat, toWinner) {
  const [heading, round] = [make("h1"), make("small")];
  const [seats, sand, ready] = [new Seats("cards"), new Sand(), new ReadyButton(seat)];
  /** @type {View | null} */
  let last = null;
  const solution = button("", () => last && showSolution(last), tr("See a solution"));
  const finish = button("", () => seat.finish(last), tr("Finish it"));
  const count = button("main", toWinner, tr("Final count"));
  const late = make("p", "late", tr("Your last piece reached the computer too late."));
  //: The big screen is the computer's, which is about to show the result.
  const lookUp = make("p", "waiting", tr("Look at the big screen!"));
  const header = make("header", "", make("div", "", heading, round), seat.menu());
  const footer = make("footer", "", sand.element, solution, finish, ready.element, lookUp, count);
  /** @param {View | null} view */
  const showsGems = (view) => Boolean(view && view.phase !== "building" && view.held_back !== "gems");
  return {
    element: make("main", "round", header, late, seats.element, footer),
    show(view, since) {
      const building = view.phase === "building";
      sand.show(view, since);
      if (view === last) return;
      if (showsGems(view) && !showsGems(last) && mine(view).won.length) sound("gems");
      last = view;
      write(heading, headline(view));
      write(round, roundName(view) + (view.second_chance ? ` · ${tr("Second chance")}` : ""));
      seats.show(
        view,
        [...view.seats.keys()].filter((index) => view.seats[index].stage !== "out"),
      );
      ready.show(view, view.round < view.rounds ? tr("Next round") : tr("Play it off"));
      // After the last round, even the button would tell whether it is a tie.
      const secret = Boolean(view.held_back) && view.round >= view.rounds;
      const waits = view.missed.length > 0 || (!view.running && view.seats.some((each) => each.awaited));
      late.hidden = !seat.late;
      sand.element.hidden = !building;
      solution.hidden = !view.solution;
      finish.hidden = !mayFinish(view);
      ready.element.hidden = secret || !(view.phase === "round_end" || waits);
      lookUp.hidden = !secret;
      count.hidden = secret || view.phase !== "over";
    },
  };
}
