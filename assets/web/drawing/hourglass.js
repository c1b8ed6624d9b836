// The hourglass: a wooden frame, the glass, and sand whose amount is the time left.

import { ALARM, colour, INK, shaded } from "./paints.js";
import { finish, line, rounded, zoom } from "./pens.js";

const [SAND, FRAME, GLASS, RIM] = ["#e9a62e", "#8a5426", "#d6ecf4", "#5c808e"].map(colour);
const BULB = 0.84; // from the neck to either end
const FULL = 0.72; // the share of a bulb that all the sand takes
/** From the neck outwards: the half width, and the height. */
const PROFILE = Array.from({ length: 57 }, (_, step) => {
  const along = step / 56;
  const bulge = Math.sin((Math.min(along * 1.3, 1) * Math.PI) / 2) ** 1.6;
  return [0.04 + 0.4 * bulge - 0.07 * along ** 8, along * BULB];
});

/** How far from the neck a share of the bulb reaches. @param {number} share */
function reach(share) {
  let left = share * PROFILE.reduce((sum, [half]) => sum + half, 0);
  return PROFILE.find(([half]) => (left -= half) <= 0)?.[1] ?? BULB;
}

/** @param {number} left the share of sand on top @param {boolean} running @param {boolean} warning @returns {Drawing} */
export function hourglassDrawing(left, running, warning) {
  const side = [...PROFILE.map(([x, y]) => [x, -y]).reverse(), ...PROFILE];
  const glass = [...side, ...side.map(([x, y]) => [-x, -y])];
  const [top, floor] = [reach(left * FULL), reach(1 - (1 - left) * FULL)];
  const heap = [-0.5, 0, 0.5].map((x) => [x, floor - 0.07 + 0.28 * Math.abs(x)]);
  heap.push([0.5, 1], [-0.5, 1]);
  return (pen, width, height) => {
    zoom(pen, Math.min(width / 1.4, height / 2.05));
    pen.save();
    line(pen, glass);
    pen.clip();
    finish(pen, GLASS);
    if (left > 0) pen.rect(-1, -top, 2, top);
    if (left < 1) line(pen, heap);
    if (left > 0 && running) pen.rect(-0.02, 0, 0.04, floor);
    finish(pen, warning ? ALARM : SAND);
    pen.restore();
    line(pen, glass);
    finish(pen, null, RIM, 0.03);
    for (const sign of [-1, 1]) rounded(pen, [sign * 0.53 - 0.035, -0.86, 0.07, 1.72], 0.02);
    finish(pen, shaded(FRAME, 1.15), INK, 0.025);
    for (const sign of [-1, 1]) rounded(pen, [-0.64, sign * 0.915 - 0.075, 1.28, 0.15], 0.06);
    finish(pen, FRAME, INK, 0.025);
  };
}
