// A seat's own build in a race. It changes at once and outlasts a reload, and the host has the last word.

import { keep, recall } from "../base/memory.js";
import { Build } from "../puzzle/build.js";
import { Task } from "../puzzle/task.js";
import { roundKey } from "./view.js";

export class RaceBuild extends Build {
  /** How many moves it has had. */
  count = 0;

  /** @param {Link} link @param {View} view @param {TaskData} task @param {() => void} corrected */
  constructor(link, view, task, corrected) {
    super(new Task(task), (move) => {
      link.post({ ...move, match: view.match, round: view.round, after: this.count++, solves: this.full });
      this.store();
    });
    this.link = link;
    this.corrected = corrected;
    this.key = roundKey(view);
    const kept = recall("build", { key: "" });
    if (kept.key === this.key) Object.assign(this, kept);
  }

  store() {
    const { key, states, now, count } = this;
    keep("build", { key, states, now, count });
  }

  /** With no move on the way, the host's build is the true one. @param {View} view */
  hear(view) {
    if (roundKey(view) !== this.key || !view.task || this.link.unsent) return;
    if (this.count === view.moves && this.is(view.placed)) return;
    this.count = view.moves;
    this.become(view.placed);
    this.store();
    this.corrected();
  }
}
