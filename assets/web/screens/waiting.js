// The round is on, but this seat's card is face down.

import { make, write } from "../base/dom.js";
import { sentences, tr, trN } from "../base/words.js";
import { mine } from "../link/view.js";
import { Sand } from "../widgets/sand.js";
import { ReadyButton, roundName } from "./screen.js";

/** @param {import("../link/view.js").View} view @param {number} since */
function words(view, since) {
  const watching = mine(view).stage === "out";
  if (view.gathering) return [tr("The match goes on"), watching ? "" : tr("Your card is as you left it.")];
  if (view.paused) return [tr("Paused"), tr("The sand stands still until the match goes on.")];
  if (view.second_chance && !view.running) {
    return [
      tr("Second chance"),
      tr("Nobody has solved theirs, so the glass is turned once more. Your card is as you left it."),
    ];
  }
  const left = Math.ceil(mine(view).head_start - view.seconds - since);
  if (!view.running || left <= 0) return [tr("Get ready…"), ""];
  return [
    tr("The others have a head start"),
    sentences(
      tr("You are likely to be quicker, so this keeps the race even."),
      trN("Your card turns up in {n} second.", "Your card turns up in {n} seconds.", left),
    ),
  ];
}

/** @param {import("./screen.js").Seat} seat @returns {import("./screen.js").Screen} */
export function waitingScreen(seat) {
  const [round, heading, text] = [make("h1"), make("h2"), make("p")];
  const sand = new Sand();
  const ready = new ReadyButton(seat);
  const middle = make("section", "", sand.element, heading, text);
  return {
    element: make(
      "main",
      "wait",
      make("header", "", round, seat.menu()),
      middle,
      make("footer", "", ready.element),
    ),
    show(view, since) {
      const said = words(view, since);
      write(round, roundName(view));
      write(heading, said[0]);
      write(text, said[1]);
      sand.show(view, since);
      ready.show(view, tr("Ready"));
    },
  };
}
