// The racer's way through a challenge: the clock, the moves, and their place over a reload.

import { keep, recall } from "../base/memory.js";
import { buildOf, nameKey } from "./recording.js";

/** @typedef {Recording & {done: boolean}} RaceTurn */
/** @typedef {{racer: Person | null, turns: RaceTurn[], first?: RaceTurn[]}} Kept */

const LONGEST = 24 * 3600 * 10; // tenths; the game refuses a longer time

export class Race {
  /** @type {Kept["racer"]} */
  racer = null;
  /** One for each task that has been begun. @type {RaceTurn[]} */
  turns = [];
  /** The racer's first race, if this is a later one. Only the first is sent (D22). @type {RaceTurn[] | undefined} */
  first;
  /** The races of others on this device. @type {Kept[]} */
  others = [];
  /** That of the last turn. @type {Build | null} */
  build = null;
  /** When the clock would have shown zero, if it runs. @type {number | null} */
  zero = null;
  /** The time of day at which it was last started. */
  wentOn = 0;

  /** @param {Challenge} challenge */
  constructor(challenge) {
    this.challenge = challenge;
    this.key = `challenge.${challenge.id}`;
    this.load();
  }

  get turn() {
    return this.turns.at(-1);
  }

  get running() {
    return this.zero !== null;
  }

  get over() {
    return this.turns.length === this.challenge.rounds.length && Boolean(this.turn?.done);
  }

  get tenths() {
    if (this.zero === null) return this.turn?.tenths ?? 0;
    return Math.min(Math.round((performance.now() - this.zero) / 100), LONGEST);
  }

  /** Takes up what is stored. */
  load() {
    const kept = recall(this.key, /** @type {Kept & {others?: Kept[]}} */ ({ racer: null, turns: [] }));
    this.others = kept.others ?? [];
    this.takeUp(kept);
  }

  /** With the clock stopped. @param {Kept} kept */
  takeUp({ racer, turns, first }) {
    [this.racer, this.turns, this.first, this.zero] = [racer, turns, first, null];
    this.rebuild();
  }

  store() {
    const { racer, turns, first, others, wentOn } = this;
    if (this.turn) this.turn.tenths = this.tenths;
    keep(this.key, { racer, turns, first, others, wentOn });
  }

  /** Makes the last turn's build, and records its moves from now on. */
  rebuild() {
    const { turn, turns, challenge } = this;
    const build = (this.build = turn ? buildOf(challenge.rounds[turns.length - 1].task, turn.moves) : null);
    if (!turn || !build) return;
    build.played = (move) => {
      turn.moves.push({ ...move, tenths: (turn.tenths = this.tenths) });
      if (build.full) [turn.done, this.zero] = [true, null];
      this.store();
    };
  }

  /** Starts the clock: on the task that was left, or on the next. */
  goOn() {
    if (this.over || this.running) return;
    if (this.turn?.done ?? true) {
      this.turns.push({ moves: [], tenths: 0, done: false });
      this.rebuild();
    }
    this.wentOn = Date.now();
    this.zero = performance.now() - 100 * this.tenths;
    this.store();
  }

  pause() {
    if (!this.running) return;
    this.store();
    this.zero = null;
  }

  giveUp() {
    if (!this.turn || !this.running) return;
    this.turn.done = true;
    this.pause();
  }

  raceAgain() {
    this.takeUp({ racer: this.racer, turns: [], first: this.first ?? this.turns });
    this.goOn();
  }

  /** The race so far is set aside. Whoever has raced here before gets their own back. @param {Kept["racer"]} racer */
  handTo(racer) {
    const turns = this.first ?? this.turns;
    const all = turns.length ? [...this.others, { racer: this.racer, turns }] : this.others;
    const own = all.find((each) => racer && each.racer && nameKey(each.racer) === nameKey(racer));
    this.others = all.filter((each) => each !== own);
    this.takeUp(own ?? { racer, turns: [] });
    this.store();
  }
}
