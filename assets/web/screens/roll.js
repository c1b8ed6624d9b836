// One roll for everyone.

import { fill, make, write } from "../base/dom.js";
import { sound } from "../base/sounds.js";
import { sentences, short, tr, trN } from "../base/words.js";
import { mine } from "../link/view.js";
import { Die } from "../widgets/die.js";
import { face } from "../widgets/faces.js";
import { nameOf } from "../widgets/seats.js";
import { namesOf, ReadyButton, roundName } from "./screen.js";

/** Who gets what in an even race (D17). @param {import("../link/view.js").SeatView} seat */
function odds(seat) {
  const wait = Math.round(seat.head_start);
  const start = wait ? trN("Waits {n} second", "Waits {n} seconds", wait) : tr("Starts at once");
  const step = make("small", "", tr("Step {step}", { step: seat.step }));
  return make("li", "", face(seat), make("div", "who", nameOf(seat), step), make("small", "", start));
}

/** @param {import("../link/view.js").View} view */
function explanation(view) {
  if (view.play_off) {
    const tie = tr("A tie between {names}!", { names: namesOf(view, view.tied) });
    return sentences(tie, tr("The first to solve wins the match."));
  }
  if (!view.even) return tr("One roll picks the task on everyone’s card.");
  return tr("Even race: quicker players get harder tasks, and may have to wait.");
}

/** @param {import("./screen.js").Seat} seat @returns {import("./screen.js").Screen} */
export function rollScreen(seat) {
  const [round, heading, text] = [make("h1"), make("h2"), make("p")];
  const [die, rows] = [new Die(), make("ul", "rows")];
  const ready = new ReadyButton(seat);
  die.element.addEventListener("click", () => ready.button.hidden || ready.button.click());
  const middle = make("section", "", die.element, heading, text);
  /** @type {import("../link/view.js").View | null} */
  let last = null;
  return {
    element: make(
      "main",
      "roll",
      make("header", "", round, seat.menu()),
      middle,
      rows,
      make("footer", "", ready.element),
    ),
    show(view) {
      if (view === last) return;
      last = view;
      rows.hidden = !view.even;
      if (view.even) fill(rows, ...view.seats.filter((each) => each.stage !== "out").map(odds));
      const name = short((mine(view).awaited ? mine(view) : view.seats[view.roller]).name);
      const rolling = mine(view).awaited
        ? tr("{name}, roll the die!", { name })
        : tr("{name} rolls the die", { name });
      write(round, roundName(view));
      write(heading, view.die ? tr("Get ready…") : rolling);
      write(text, explanation(view));
      if (view.die && !die.face) sound("die");
      die.show(view.die, true);
      ready.show(view, tr("Roll the die"));
      ready.waiting.hidden = true;
    },
  };
}
