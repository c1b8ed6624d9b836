// One roll for everyone.

import { make, write } from "../base/dom.js";
import { sound } from "../base/sounds.js";
import { tr } from "../base/words.js";
import { mine } from "../link/view.js";
import { Die } from "../widgets/die.js";
import { ReadyButton, roundName } from "./screen.js";

/** @param {import("./screen.js").Seat} seat @returns {import("./screen.js").Screen} */
export function rollScreen(seat) {
  const [round, heading, text] = [make("h1"), make("h2"), make("p")];
  const die = new Die();
  const ready = new ReadyButton(seat);
  die.element.addEventListener("click", () => ready.button.hidden || ready.button.click());
  const middle = make("section", "", die.element, heading, text);
  return {
    element: make(
      "main",
      "roll",
      make("header", "", round, seat.menu()),
      middle,
      make("footer", "", ready.element),
    ),
    show(view) {
      const { name } = view.seats[view.roller];
      const rolling = mine(view).awaited
        ? tr("{name}, roll the die!", { name: mine(view).name })
        : tr("{name} rolls the die", { name });
      write(round, roundName(view));
      write(heading, view.die ? tr("Get ready…") : rolling);
      write(
        text,
        view.play_off
          ? tr("The first to solve wins the match.")
          : tr("One roll picks the task on everyone’s card."),
      );
      if (view.die && !die.face) sound("die");
      die.show(view.die, true);
      ready.show(view, tr("Roll the die"));
      ready.waiting.hidden = true;
    },
  };
}
