// A seat's link to the host: it keeps the view fresh, whatever the Wi-Fi, the screen lock and the host do.

import { keep, recall } from "../base/memory.js";
import { Outbox } from "./outbox.js";
import { Refusal, request } from "./requests.js";
import { withNames } from "./view.js";

/** @typedef {{viewed: (view: View) => void, ticked: () => void, ended: (why: string) => void}} Listener */

// In milliseconds. The host answers a poll within five seconds.
const [POLL, ANSWER, RETRY, TICK] = [7000, 3000, 700, 200];

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const shownAgain = () =>
  new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));

export class Link {
  /** @param {string} token @param {Listener} listener */
  constructor(token, listener) {
    this.token = token;
    this.listener = listener;
    this.tab = crypto.getRandomValues(new Uint32Array(2)).join("");
    /** @type {View | null} */
    this.view = null;
    this.viewedAt = 0;
    /** When the host first failed to answer, if it still does. @type {number | null} */
    this.lostAt = null;
    /** Whether the next poll must be answered at once. */
    this.stale = true;
    this.outbox = new Outbox(this);
    this.poll = new AbortController();
    this.life = new AbortController();

    keep("tab", this.tab);
    const options = { signal: this.life.signal };
    for (const event of ["online", "pageshow"]) addEventListener(event, () => this.wake(), options);
    const follow = () => (document.hidden ? this.sleep() : this.wake());
    document.addEventListener("visibilitychange", follow, options);
    addEventListener("storage", () => this.holdsSeat(), options);
    this.ticker = setInterval(() => document.hidden || listener.ticked(), TICK);
    void this.watch();
  }

  /** Seconds that the seat's clock has run since the view came. */
  get since() {
    return this.view?.running && !this.view.closed ? (performance.now() - this.viewedAt) / 1000 : 0;
  }

  /** Whether the host lacks something that was done here. */
  get unsent() {
    return this.outbox.waiting.length > 0;
  }

  /** The round whose solve reached the host after it was scored, or 0. */
  get late() {
    const { late } = this.outbox;
    return late && late.match === this.view?.match ? late.round : 0;
  }

  /** Sends an act of the seat's turn, now or when the host is back. @param {{act: string} & Record<string, unknown>} act */
  post(act) {
    if (!this.view) return;
    const { match, round, seconds, sand } = this.view;
    this.outbox.post({ match, round, seconds: seconds + Math.min(this.since, sand), ...act });
  }

  /** In the lobby the table is told at once, so that no match starts with a page that has been closed. */
  sleep() {
    if (this.view?.phase === "lobby") this.act({ act: "away" }).catch(() => {});
  }

  /** The newest tab takes the seat, and the older stops. */
  holdsSeat() {
    if (recall("tab", this.tab) !== this.tab) this.end("replaced");
    return !this.life.signal.aborted;
  }

  /** After sleep a poll may be dead and the clock may have stood still, so ask again. */
  wake() {
    this.stale = true;
    this.poll.abort();
  }

  async watch() {
    while (this.holdsSeat()) {
      // A page that nobody looks at asks nothing, so that the table knows its player to be away.
      if (document.hidden) {
        await shownAgain();
        continue;
      }
      const poll = (this.poll = new AbortController());
      const after = this.stale ? "" : `&after=${this.view?.version}`;
      const patience = this.stale ? ANSWER : POLL;
      this.stale = false;
      const began = performance.now();
      try {
        await this.ask(`view?tab=${this.tab}${after}`, { patience, stop: poll });
      } catch {
        if (this.stale) continue;
        this.stale = true;
        this.lostAt ??= performance.now();
        // Ever more slowly, for the battery's sake.
        const wait = Math.min(RETRY + (performance.now() - this.lostAt) / 50, ANSWER);
        await pause(began + wait - performance.now());
      }
    }
  }

  /** Throws if it was refused or not answered. @param {object} body */
  async act(body) {
    if (!this.holdsSeat()) throw new Refusal(403, {});
    try {
      await this.ask("act", { body, patience: ANSWER });
    } catch (error) {
      if (!(error instanceof Refusal)) {
        this.lostAt ??= performance.now();
        await pause(RETRY / 2);
        this.wake();
      }
      throw error;
    }
  }

  /** @param {string} path @param {{body?: object, patience: number, stop?: AbortController}} options */
  async ask(path, options) {
    const known = this.view;
    // The host must not take this request to mean that it has all the moves made so far.
    const unsent = this.unsent ? `${path.includes("?") ? "&" : "?"}unsent` : "";
    /** @type {View} */
    const view = await request(path + unsent, { token: this.token, ...options }).catch((error) => {
      if (error instanceof Refusal && error.status === 403) this.end(error.answer.cause ?? "unknown");
      if (error instanceof Refusal && error.why === "replaced") this.end(error.why);
      throw error;
    });
    if (this.life.signal.aborted) return;
    this.lostAt = null;
    // Answers can overtake each other; but a host that was started again may count from a lower version.
    if (this.view === known || view.version >= (this.view?.version ?? 0)) {
      [this.view, this.viewedAt] = [withNames(view), performance.now()];
      queueMicrotask(() => this.view && this.listener.viewed(this.view));
    }
    void this.outbox.send();
  }

  /** @param {string} why */
  end(why) {
    if (this.life.signal.aborted) return;
    this.life.abort();
    this.poll.abort();
    clearInterval(this.ticker);
    if (why !== "replaced") this.outbox.set([]);
    this.listener.ended(why);
  }
}
