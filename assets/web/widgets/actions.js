// The picture's actions as buttons, with the line that says whom the table waits for.

import { button, fill, focus, make, withRole, write } from "../base/dom.js";
import { guard } from "./sheet.js";

export class Actions {
  waiting = withRole("status", make("p", "waiting"));
  element = make("footer");
  /** @type {Action[]} */
  actions = [];
  /** @type {HTMLElement[]} */
  details = [];
  /** @type {HTMLElement | undefined} */
  main;

  /** @param {Seat} seat */
  constructor(seat) {
    this.seat = seat;
  }

  /** @param {Action[]} actions @param {string} waiting */
  show(actions, waiting) {
    const { element } = this;
    const [before, now] = [this.actions, actions].map((all) => all.map((each) => each.label).join());
    const first = !element.firstChild;
    this.actions = actions;
    if (first || before !== now) {
      this.details = actions.map(() => make("small"));
      const buttons = actions.map(({ id, main, label }, index) =>
        button(main ? "main" : id, () => this.seat.press(this.actions[index]), label, this.details[index]),
      );
      this.main = buttons[actions.findIndex((each) => each.main)];
      fill(element, this.waiting, ...buttons);
      // The second half of a double tap must not land on the button that takes the first one's place.
      if (!first)
        void guard(element).then(() => document.activeElement === document.body && focus(this.main));
    }
    actions.forEach((each, index) => write(this.details[index], each.detail));
    write(this.waiting, waiting);
  }
}
