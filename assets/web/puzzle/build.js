// What is on the card, and what was. It changes at once, and the host hears of it afterwards.

import { shapeKey } from "./task.js";

/** @typedef {{act: "place"} & Placed | {act: "lift", piece: string} | {act: "undo" | "redo" | "clear"}} Move */

export class Build {
  /** Shows a team a square. @type {((square: Vector) => void) | null} */
  point = null;

  /** @param {Task} task @param {(move: Move) => void} played */
  constructor(task, played = () => {}) {
    this.task = task;
    this.played = played;
    /** @type {Placed[][]} */
    this.states = [[]];
    this.now = 0;
  }

  get placed() {
    return this.states[this.now];
  }

  get full() {
    return this.placed.length === this.task.pieces.length;
  }

  /** Whether this seat may move the piece. @param {string} name */
  owns(name) {
    return Boolean(this.task.piece(name));
  }

  get canUndo() {
    return this.now > 0;
  }

  get canRedo() {
    return this.now + 1 < this.states.length;
  }

  /** @param {string} name */
  cubesOf(name) {
    return this.placed.find((each) => each.piece === name)?.cubes;
  }

  /** @param {string | undefined} name */
  without(name) {
    return this.placed.filter((each) => each.piece !== name);
  }

  /** @param {Placed[]} placed */
  is(placed) {
    return (
      placed.length === this.placed.length &&
      placed.every((each) => shapeKey(each.cubes) === shapeKey(this.cubesOf(each.piece) ?? []))
    );
  }

  /** Takes the host's word for it. @param {Placed[]} placed */
  become(placed) {
    this.states = [placed];
    this.now = 0;
  }

  /** @param {Move} move */
  play(move) {
    if (move.act === "undo") this.now -= 1;
    else if (move.act === "redo") this.now += 1;
    else {
      const placed = "piece" in move ? this.without(move.piece) : [];
      if (move.act === "place") placed.push({ piece: move.piece, cubes: move.cubes });
      this.states.splice(++this.now, Infinity, placed);
    }
    this.played(move);
  }
}
