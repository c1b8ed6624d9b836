// Moves on their way to the host. They go in order, each exactly once, and no drop waits for them.

import { keep, recall } from "../base/memory.js";
import { Build } from "../puzzle/build.js";
import { Task } from "../puzzle/task.js";
import { Refusal } from "./requests.js";
import { mine, roundKey } from "./view.js";

/** @typedef {import("./view.js").View} View */
/** @typedef {import("../puzzle/build.js").Move & {round: number, after: number, seconds: number}} Letter */
/** @typedef {{key: string, states: Build["states"], now: number, count: number, letters: Letter[]}} Kept */

export class Outbox {
  /** @param {import("./link.js").Link} link @param {View} view @param {import("../puzzle/task.js").TaskData} task @param {() => void} corrected */
  constructor(link, view, task, corrected) {
    this.link = link;
    this.corrected = corrected;
    this.key = roundKey(view);
    this.round = view.round;
    this.build = new Build(new Task(task), (move) => this.post(move));
    this.sending = false;
    /** Whether the build was whole here, but the turn was over when its last piece reached the host. */
    this.late = false;
    /** How many moves the build has had. */
    this.count = 0;
    /** @type {Letter[]} */
    this.letters = [];
    const kept = recall("build", /** @type {Kept | null} */ (null));
    if (kept?.key === this.key) {
      Object.assign(this.build, { states: kept.states, now: kept.now });
      [this.count, this.letters] = [kept.count, kept.letters];
    }
  }

  /** @param {import("../puzzle/build.js").Move} move */
  post(move) {
    const seconds = (this.link.view?.seconds ?? 0) + this.link.since;
    this.letters.push({ ...move, round: this.round, after: this.count++, seconds });
    this.store();
    void this.send();
  }

  store() {
    const { key, build, count, letters } = this;
    keep("build", { key, states: build.states, now: build.now, count, letters });
  }

  /** Forgets the moves that have arrived. With none on the way, the host's build is the true one. @param {View} view */
  hear(view) {
    if (roundKey(view) !== this.key || !view.task) return;
    this.late = mine(view).stage === "stopped" && (this.late || this.build.full);
    this.letters = this.letters.filter((letter) => letter.after >= view.moves);
    if (!this.letters.length && (this.count !== view.moves || !this.build.is(view.placed))) {
      this.count = view.moves;
      this.build.become(view.placed);
      this.corrected();
    }
    this.store();
    void this.send();
  }

  /** A pause holds moves back, and does not lose them. */
  get open() {
    const { view } = this.link;
    return Boolean(view?.task && roundKey(view) === this.key && view.running);
  }

  async send() {
    if (this.sending) return;
    this.sending = true;
    try {
      while (this.letters.length && this.open) await this.deliver(this.letters[0]);
    } catch {
      // The link tries again by itself, and the view that it then gets starts this anew.
    }
    this.sending = false;
  }

  /** @param {Letter} letter */
  async deliver(letter) {
    try {
      await this.link.act(letter);
      this.letters = this.letters.filter((each) => each !== letter);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // It may have arrived already, with only the answer lost. If not, the moves after it cannot stand either.
      await this.link.refresh();
      const view = /** @type {View} */ (this.link.view);
      if (this.open && view.moves <= letter.after) this.letters = [];
      this.hear(view);
    }
  }
}
