// Turns scrolling into spins: one for each notch of a wheel, and one for a whole swipe of a trackpad (H9).

const NOTCH = 50; // pixels: the least that a notch scrolls, and what a swipe must add up to
const [PAUSE, STALE] = [200, 600]; // milliseconds that end a swipe, and that forget a part of one
const FRAME = 16; // milliseconds

export class Wheel {
  lastAt = -Infinity;
  /** What has been scrolled since the last spin. */
  sum = 0;
  /** `notch` is the size of every step so far, or 0 if they differ. `slowest` counts from the `fastest`. */
  swipe = { direction: 0, notch: 0, spent: false, fastest: 0, slowest: 0 };

  /** 1 or -1 for a spin, or else 0. @param {Pick<WheelEvent, "deltaY" | "deltaMode" | "timeStamp">} event */
  spins({ deltaY, deltaMode, timeStamp }) {
    const [direction, step, gap] = [Math.sign(deltaY), Math.abs(deltaY), timeStamp - this.lastAt];
    // Only a wheel scrolls by lines or pages.
    if (deltaMode || !step) return direction;
    this.lastAt = timeStamp;
    if (gap > STALE || direction !== this.swipe.direction) this.sum = 0;
    // Not the step itself, since a busy browser adds several into one.
    const speed = step / Math.max(gap, FRAME);
    if (gap > PAUSE || direction !== this.swipe.direction) this.begin(direction, step >= NOTCH ? step : 0);
    else if (this.pushedAgain(speed)) this.begin(direction, 0);

    const { swipe } = this;
    const notches = step / swipe.notch;
    if (Math.abs(notches - Math.round(notches)) < 0.001) {
      swipe.spent = true;
      return direction;
    }
    swipe.notch = 0;
    swipe.slowest = speed > swipe.fastest ? speed : Math.min(swipe.slowest, speed);
    swipe.fastest = Math.max(swipe.fastest, speed);
    if (swipe.spent || (this.sum += step) < NOTCH) return 0;
    [swipe.spent, this.sum] = [true, 0];
    return direction;
  }

  /** @param {number} direction @param {number} notch */
  begin(direction, notch) {
    this.swipe = { direction, notch, spent: false, fastest: 0, slowest: 0 };
  }

  /** Inertia only slows. What had nearly stopped and speeds up is the next swipe. @param {number} speed */
  pushedAgain(speed) {
    const { spent, fastest, slowest } = this.swipe;
    return spent && slowest < fastest / 4 && speed > 3 * slowest + 0.5;
  }
}
