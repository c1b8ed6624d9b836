// The die, which rolls when it is given a new number.

import { reducedMotion, named, withRole } from "../base/dom.js";
import { tr } from "../base/words.js";
import { dieDrawing } from "../drawing/die.js";
import { Sketch } from "../drawing/pens.js";

const ROLLING = 700; // milliseconds

export class Die {
  sketch = new Sketch("die");
  element = withRole("img", this.sketch.element);
  face = 0;

  /** @param {number | null} face none before the roll @param {boolean} rolls */
  show(face, rolls = false) {
    this.element.classList.toggle("unrolled", !face);
    if (face === this.face) return;
    this.face = face ?? 0;
    named(this.element, face ? tr("The die shows {number}.", { number: face }) : "");
    this.roll(rolls && face && !reducedMotion.matches ? performance.now() + ROLLING : 0);
  }

  /** @param {number} until */
  roll(until) {
    const left = Math.max(until - performance.now(), 0) / ROLLING;
    const tumble = this.face ? 11 * left ** 2 : 0.8;
    this.sketch.show([this.face, tumble], dieDrawing(this.face || 5, tumble));
    if (left) requestAnimationFrame(() => this.roll(until));
  }
}
