// What all screens share.

import { button, make, withRole } from "../base/dom.js";
import { tr } from "../base/words.js";

/** @typedef {Pick<View["seats"][0], "name" | "face" | "colour" | "build"> & {level?: number, secret?: boolean}} Player of a `secret` build, only which pieces are in shows (D22) */
/** @typedef {"match" | "round" | "seat" | "die" | "hourglass" | "sand" | "seconds" | "running" | "paused"} RoundKeys */
/**
 * The part of a view that screens draw. A challenge makes its own.
 * @typedef {Pick<View, RoundKeys | "task" | "placed" | "hint" | "solution" | "solutions" | "miss" | "picture"> & Partial<Pick<View, "team" | "version">> & {seats: Player[]}} Shown
 */
/**
 * `show` gets every view, and again on each tick of the clock, with the seconds since it came.
 * @typedef {{element: HTMLElement, show?: (view: Shown, since: number) => void}} Screen
 */

/** Plain words, and at most a button. @param {string} heading @param {string} text @param {import("../base/dom.js").Child[]} more @returns {Screen} */
export function notice(heading, text, ...more) {
  const paper = make("div", "paper", make("h1", "", heading), make("p", "", text), ...more);
  return { element: make("main", "plain", withRole("alert", paper)) };
}

export const tryAgain = () => button("main", () => location.reload(), tr("Try again"));
