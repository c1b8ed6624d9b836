// What all screens share.

import { button, make, write } from "../base/dom.js";
import { listed, tr, trN } from "../base/words.js";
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
 * @property {(ended: View | null) => void} finish
 * @property {boolean} unheard
 * @property {boolean} late
 */

/** @param {View} view */
export function roundName({ play_off, round, rounds }) {
  return play_off ? tr("Play-off") : tr("Round {number} of {rounds}", { number: round, rounds });
}

/** @param {View} view @param {number[]} seats */
export const namesOf = (view, seats) => listed(seats.map((index) => view.seats[index].name));

/** Plain words, and at most a button. @param {string} heading @param {string} text @param {import("../base/dom.js").Child[]} more @returns {Screen} */
export function notice(heading, text, ...more) {
  const paper = make("div", "paper", make("h1", "", heading), make("p", "", text), ...more);
  paper.setAttribute("role", "alert");
  return { element: make("main", "notice", paper) };
}

export const tryAgain = () => button("main", () => location.reload(), tr("Try again"));

/** Says "ready" while the table waits for this seat. Then it names whom it waits for, or goes on without the away. */
export class ReadyButton {
  /** @param {Seat} seat */
  constructor(seat) {
    this.button = button("main", () => seat.act("ready"));
    this.waiting = make("p", "waiting");
    this.waiting.setAttribute("role", "status");
    this.without = make("span");
    this.countdown = make("small");
    this.goOn = button("go-on", () => seat.act("go_on"), this.without, this.countdown);
    this.element = make("div", "ready", this.button, this.waiting, this.goOn);
  }

  /** @param {View} view @param {string} text @param {string} otherwise for when it waits for no seat */
  show(view, text, otherwise = "") {
    const names = listed(view.seats.filter((each) => each.awaited).map((each) => each.name));
    write(this.button, text);
    write(this.waiting, names ? tr("Waiting for {names}…", { names }) : otherwise);
    this.button.hidden = !mine(view).awaited;
    this.goOn.hidden = !view.missed.length;
    this.waiting.hidden = mine(view).awaited || !this.goOn.hidden;
    write(this.without, tr("Go on without {names}", { names: namesOf(view, view.missed) }));
    const seconds = view.goes_on_in ?? 0;
    //: Under the button "Go on without…": the match does that by itself after this time.
    const soon = trN("or wait {n} second", "or wait {n} seconds", seconds);
    write(this.countdown, soon);
  }
}
