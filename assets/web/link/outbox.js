// A round's build on this device. It changes at once and outlasts a reload, and the host has the last word.

import { keep, recall } from "../base/memory.js";
import { Build } from "../puzzle/build.js";
import { Task } from "../puzzle/task.js";
import { roundKey } from "./view.js";

/** @typedef {{key: string, states: Build["states"], now: number, count: number}} Kept */

export class Outbox {
  /** How many moves the build has had. */
  count = 0;

  /** @param {import("./link.js").Link} link @param {View} view @param {import("../puzzle/task.js").TaskData} task @param {() => void} corrected */
  constructor(link, view, task, corrected) {
    this.link = link;
    this.corrected = corrected;
    this.key = roundKey(view);
    this.build = new Build(new Task(task), (move) => {
      link.post({
        ...move,
        match: view.match,
        round: view.round,
        after: this.count++,
        solves: this.build.full,
      });
      this.store();
    });
    const kept = recall("build", /** @type {Kept | null} */ (null));
    if (kept?.key === this.key) {
      Object.assign(this.build, { states: kept.states, now: kept.now });
      this.count = kept.count;
    }
  }

  store() {
    const { key, build, count } = this;
    keep("build", { key, states: build.states, now: build.now, count });
  }

  /** With no move on the way, the host's build is the true one. @param {View} view */
  hear(view) {
    if (roundKey(view) !== this.key || !view.task || this.link.unsent) return;
    if (this.count === view.moves && this.build.is(view.placed)) return;
    this.count = view.moves;
    this.build.become(view.placed);
    this.store();
    this.corrected();
  }
}
