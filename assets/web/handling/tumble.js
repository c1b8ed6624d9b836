// A stroke that tumbles a piece, on the turn pad or with the right button (H16).

import { about, distance, followedBy, minus, plus, times, unit } from "../base/vectors.js";
import { after, attitude, nearest, seatAxes } from "../puzzle/turns.js";

const QUARTER = 90; // pixels
const STROKE = 22;

/** The quarter turn that goes a way on the screen. @param {Vector} way @returns {Turn} */
export function tipFor([across, down]) {
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? "tip_right" : "tip_left";
  return down > 0 ? "tip_towards" : "tip_away";
}

export class Tumble {
  /** @param {Handling} handling @param {Vector} spot */
  constructor(handling, spot) {
    this.handling = handling;
    this.start = this.last = spot;
    this.path = 0;
    this.attitude = attitude(handling.rotation);
  }

  /** @param {Vector} spot */
  move(spot) {
    const [across, down] = minus(spot, this.last);
    const length = Math.hypot(across, down);
    if (!length) return;
    const { right, away } = seatAxes(this.handling.camera.side);
    const axis = unit(plus(times(right, down), times(away, across)));
    this.attitude = followedBy(this.attitude, about(axis, (length / QUARTER) * (Math.PI / 2)));
    this.path += length;
    this.last = spot;
    this.handling.tumble(this.attitude);
  }

  /** Settles the piece; false if it was no stroke but a tap. */
  end() {
    const { handling } = this;
    if (this.path >= QUARTER) handling.turnTo(nearest(this.attitude));
    else if (distance(this.start, this.last) >= STROKE) {
      handling.turnTo(after(handling.rotation, tipFor(minus(this.last, this.start)), handling.camera.side));
    } else {
      handling.tumble(null);
      return false;
    }
    return true;
  }
}
