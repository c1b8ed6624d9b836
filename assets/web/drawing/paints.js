// The window's colours.

/** @typedef {number[]} Colour red, green, blue and opacity, from 0 to 1 */

/** @param {string} hex */
export function colour(hex) {
  return [1, 3, 5, 7].map((at) => parseInt(`${hex}ff`.slice(at, at + 2), 16) / 255);
}

/** A colour of assets/palette.json, which the page gets as a style sheet. @param {string} name */
const named = (name) =>
  colour(getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim());

export const INK = named("ink");
export const PAPER = named("paper");
export const WHITE = named("white");
export const LINE = named("line");
export const GOLD = named("gold");
export const ACCENT = named("accent");
export const ALARM = named("alarm");

/** @param {Colour} paint */
export const css = ([r, g, b, a]) => `rgba(${[r, g, b].map((part) => Math.round(part * 255))},${a})`;
/** @param {Colour} paint @param {number} opacity */
export const faded = (paint, opacity) => [...paint.slice(0, 3), opacity];

/** Below 1 towards black, above 1 towards white. @param {Colour} paint @param {number} light */
export function shaded(paint, light) {
  return paint.map((part, k) => (k > 2 ? part : light <= 1 ? part * light : part + (1 - part) * (light - 1)));
}
