// What all screens share.

import { button, fill, make, write } from "../base/dom.js";
import { listed, tr } from "../base/words.js";
import { mine } from "../link/view.js";

/** @typedef {import("../link/view.js").View} View */
/**
 * `show` gets every view, and again on each tick of the clock, with the seconds since it came.
 * @typedef {{element: HTMLElement, show?: (view: View, since: number) => void}} Screen
 */
/**
 * What a screen may ask of the game.
 * @typedef {object} Seat
 * @property {(act: string, more?: object) => void} act
 * @property {() => HTMLElement} menu
 */

/** @param {View} view */
export function roundName({ play_off, round, rounds }) {
  return play_off ? tr("Play-off") : tr("Round {number} of {rounds}", { number: round, rounds });
}

/** Plain words, and at most a button. @param {string} heading @param {string} text @param {import("../base/dom.js").Child[]} more @returns {Screen} */
export function notice(heading, text, ...more) {
  const paper = make("div", "paper", make("h1", "", heading), make("p", "", text), ...more);
  paper.setAttribute("role", "alert");
  return { element: make("main", "notice", paper) };
}

/** The button that says "ready" while the table waits for this seat, and then whom else it waits for. */
export class ReadyButton {
  /** @param {Seat} seat */
  constructor(seat) {
    this.button = button("main", () => seat.act("ready"));
    this.waiting = make("p", "waiting");
    this.waiting.setAttribute("role", "status");
    this.element = make("div", "ready");
    fill(this.element, this.button, this.waiting);
  }

  /** @param {View} view @param {string} text @param {string} otherwise for when it waits for no seat */
  show(view, text, otherwise = "") {
    const names = listed(view.seats.filter((each) => each.awaited).map((each) => each.name));
    write(this.button, text);
    write(this.waiting, names ? tr("Waiting for {names}…", { names }) : otherwise);
    this.button.hidden = !mine(view).awaited;
    this.waiting.hidden = mine(view).awaited;
  }
}
