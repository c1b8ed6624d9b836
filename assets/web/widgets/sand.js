// The hourglass, and the time that is left in it. With no hourglass, the time that has passed.

import { make, named, withRole, write } from "../base/dom.js";
import { sound } from "../base/sounds.js";
import { clock, tr } from "../base/words.js";
import { hourglassDrawing } from "../drawing/hourglass.js";
import { Sketch } from "../drawing/pens.js";

const LAST_SECONDS = 10;

export class Sand {
  glass = new Sketch("glass");
  digits = make("b");
  element = withRole("timer", named(make("div", "sand", this.glass.element, this.digits), tr("Hourglass")));

  /** @param {Shown} view @param {number} since @param {boolean} ticks whether the last seconds are heard */
  show({ hourglass, running, sand, seconds: passed }, since, ticks = false) {
    this.glass.element.hidden = !hourglass;
    if (!hourglass) {
      named(this.element, tr("Time"));
      write(this.digits, clock(Math.floor(passed + since)));
      return;
    }
    const seconds = Math.ceil(Math.max(sand - since, 0));
    const warning = seconds <= LAST_SECONDS;
    if (ticks && warning && clock(seconds) !== this.digits.textContent) sound("last-seconds");
    write(this.digits, clock(seconds));
    this.element.classList.toggle("warning", warning);
    this.glass.show([seconds, running], hourglassDrawing(Math.min(seconds / hourglass, 1), running, warning));
  }
}
