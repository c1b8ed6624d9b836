// A team's build on this device: the host's, with this seat's moves that are still on their way (D24).

import { Build } from "../puzzle/build.js";
import { Task } from "../puzzle/task.js";
import { roundKey } from "./view.js";

/** @typedef {Extract<Move, {piece: string}>} PieceMove */

export class TeamBuild extends Build {
  /** @type {string[]} */
  own = [];
  /** For each of this seat's moves, the one that takes it back. @type {PieceMove[]} */
  back = [];

  /** @param {Link} link @param {View} view @param {TaskData} task @param {(lost?: string) => void} changed */
  constructor(link, view, task, changed) {
    const { match, round } = view;
    super(new Task(task), (move) => link.post({ ...move, match, round }));
    this.link = link;
    this.changed = changed;
    this.key = roundKey(view);
    this.point = (/** @type {Vector} */ square) =>
      void link.act({ act: "point", round, square }).catch(() => {});
  }

  /** @param {string} name */
  owns(name) {
    return this.own.includes(name);
  }

  get canUndo() {
    const last = this.back.at(-1);
    return Boolean(last && this.hasRoom(last, this.without(last.piece)));
  }

  /** @param {PieceMove} move @param {Placed[]} placed */
  hasRoom(move, placed) {
    return move.act === "lift" || !(this.task.mask([move]) & this.task.mask(placed));
  }

  /** The host is sent only `place` and `lift`, which do no harm if they arrive twice. @param {Move} move */
  play(move) {
    if ("piece" in move) {
      const [{ piece }, cubes] = [move, this.cubesOf(move.piece)];
      this.back.push(cubes ? { act: "place", piece, cubes } : { act: "lift", piece });
      super.play(move);
    } else if (move.act === "clear") {
      for (const { piece } of this.placed) if (this.owns(piece)) this.play({ act: "lift", piece });
    } else if (this.canUndo) super.play(/** @type {Move} */ (this.back.pop()));
  }

  /** A piece is `lost` if another reached its place first. @param {View} view */
  hear(view) {
    if (roundKey(view) !== this.key || !view.task) return;
    let { placed } = view;
    for (const item of this.link.outbox.waiting) {
      if (roundKey(item) !== this.key || !("piece" in item)) continue;
      const move = /** @type {PieceMove} */ (/** @type {unknown} */ (item));
      const others = placed.filter((each) => each.piece !== move.piece);
      if (this.hasRoom(move, others)) placed = move.act === "place" ? [...others, move] : others;
    }
    const own = view.task.pieces.filter((name) => view.task?.owners?.[name] === view.seat);
    if (this.is(placed) && String(own) === String(this.own)) return;
    const isIn = (/** @type {string} */ name) => placed.some((each) => each.piece === name);
    const lost = own.find((name) => this.owns(name) && this.cubesOf(name) && !isIn(name));
    this.own = own;
    this.back = this.back.filter(({ piece }) => this.owns(piece) && piece !== lost);
    this.become(placed);
    this.changed(lost);
  }
}
