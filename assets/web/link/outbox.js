// The acts of a turn on their way to the host. Each carries this device's time, and they go in order and
// exactly once, through lost links and reloads (D23). A host that was down winds its clock only to the last of
// them, so waiting for it costs no sand.

import { keep, recall } from "../base/memory.js";
import { Refusal } from "./requests.js";

/** @typedef {{act: string, match: string, round: number, seconds: number, solves?: boolean}} TimedAct */

export class Outbox {
  /** @type {TimedAct[]} */
  waiting = recall("letters", []);
  /** A solve that reached the host after its round was scored. @type {TimedAct | null} */
  late = null;
  sending = false;

  /** @param {Link} link */
  constructor(link) {
    this.link = link;
  }

  /** @param {TimedAct[]} acts */
  set(acts) {
    keep("letters", (this.waiting = acts));
  }

  /** @param {TimedAct} item */
  post(item) {
    this.set([...this.waiting, item]);
    this.late = null;
    if (this.link.lostAt === null) void this.send();
  }

  async send() {
    if (this.sending || !this.waiting.length) return;
    this.sending = true;
    try {
      while (this.waiting.length) await this.deliver(this.waiting[0]);
      // With the sand out, the round waits to hear that nothing more is coming.
      if (!this.link.view?.sand) this.link.wake();
    } catch {
      // The link tries again by itself, and the view that it then gets starts this anew.
    }
    this.sending = false;
  }

  /** @param {TimedAct} item */
  async deliver(item) {
    let done = [item];
    try {
      if (item.match === this.link.view?.match) await this.link.act(item);
    } catch (error) {
      if (!(error instanceof Refusal && error.status !== 403)) throw error;
      // A move that is refused takes those that build on it along, unless only its answer had been lost.
      const { cause } = error.answer;
      if (cause === "late" || ("after" in item && cause !== "repeated")) {
        done = this.waiting.filter((each) => each.round === item.round);
      }
      const last = done.at(-1);
      if (cause === "late" && (last?.solves || last?.act === "call")) this.late = last;
      this.link.wake();
    }
    this.set(this.waiting.filter((each) => !done.includes(each)));
  }
}
