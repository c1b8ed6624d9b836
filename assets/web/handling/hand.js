// The piece in hand. The build changes only when it is put down.

import { bounds, clamp, distinct, least, minus, plus } from "../base/vectors.js";
import { shapeKey, shapeOf } from "../puzzle/task.js";
import { attitude, ROTATIONS, seatAxes } from "../puzzle/turns.js";
import { atHeight } from "../table/camera.js";
import { inView } from "../table/layout.js";
import { Aim, fitting, openSquares, over, topOf, waysOver } from "./aiming.js";

const CARRIED = 0.3; // cubes by which it hovers over the bare table
const MISFIT = 0.2; // and over the build, where it does not fit

/** It follows `pointer`, or stands over `column`, or with neither is still where it was taken from. */
export class Hand {
  /**
   * @param {import("../table/picking.js").Hit} hit @param {number} rotation
   * @param {Vector[] | null} origin its cubes on the card, in the piece's order
   * @param {Build} build @param {Camera} camera
   */
  constructor({ piece, grip, offset }, rotation, origin, build, camera) {
    this.piece = piece;
    this.grip = grip;
    this.offset = offset;
    this.rotation = rotation;
    this.origin = origin;
    this.task = build.task;
    this.taken = build.task.mask(build.without(piece.name));
    this.built = build.without(piece.name).flatMap((each) => each.cubes);
    this.camera = camera;
    /** @type {Vector | null} */
    this.pointer = null;
    /** @type {Vector | null} */
    this.column = origin?.[grip].slice(0, 2) ?? null;
    /** @type {Landing | null} */
    this.landing = origin && fitting(origin);
    /** The list that "Another way" is stepping through. @type {{square: Vector, all: ReturnType<waysOver>, index: number} | null} */
    this.ways = null;
    this.aim = this.newAim();
  }

  newAim() {
    return new Aim(this.task, this.taken, this.piece, this.rotation, this.grip);
  }

  /** Somebody else has moved, so it may land otherwise. @param {Build} build */
  aimAnew(build) {
    const others = build.without(this.piece.name);
    [this.taken, this.built] = [this.task.mask(others), others.flatMap((each) => each.cubes)];
    [this.aim, this.ways] = [this.newAim(), null];
    if (this.column) this.landing = this.aim.inColumn(this.column);
  }

  /** Put down now, it would be as if it had never been lifted (H2). */
  get unmoved() {
    return this.origin ? shapeKey(this.landing?.cubes ?? []) === shapeKey(this.origin) : false;
  }

  get fitsNowhere() {
    return !ROTATIONS.some((rotation) => this.task.fits(this.piece, rotation, this.taken).length);
  }

  /** Takes it by another cube, and leaves it where it is. @param {number} grip @param {Vector} offset */
  regrip(grip, offset) {
    [this.grip, this.offset] = [grip, offset];
    this.aim = this.newAim();
    this.column &&= this.landing?.cubes[grip].slice(0, 2) ?? null;
  }

  /** @param {Vector} pointer */
  follow(pointer) {
    this.pointer = pointer;
    this.ways = null;
    this.landing = this.aim.aimedAt(this.camera.ray(pointer), this.offset);
    this.column = this.landing?.cubes[this.grip].slice(0, 2) ?? null;
  }

  /** Stays as it is, while the pointer goes to the turn pad. */
  park() {
    this.pointer = null;
  }

  /** @param {Landing} landing */
  standAt(landing) {
    this.pointer = this.ways = null;
    this.landing = landing;
    this.column = landing.cubes[this.grip].slice(0, 2);
  }

  /** Where it is, or else the open square nearest the middle. */
  get square() {
    return this.column ?? openSquares(this.task, this.taken, bounds(this.task.squares).middle)[0];
  }

  /** The column that many squares from where it is, as seen on the screen. @param {number} right @param {number} away */
  columnBeside(right, away) {
    const axes = seatAxes(this.camera.side);
    const { low, high } = bounds(this.task.squares);
    const from = this.landing?.cubes[this.grip] ?? this.square;
    // The held cube must end on the area, so there is nothing further out.
    return [0, 1].map((k) => clamp(from[k] + right * axes.right[k] + away * axes.away[k], low[k], high[k]));
  }

  /** @param {number} rotation */
  turn(rotation) {
    this.rotation = rotation;
    this.ways = null;
    this.aim = this.newAim();
    if (this.pointer) this.follow(this.pointer);
    else if (this.column) this.landing = this.aim.near(this.column, this.landing?.cubes[this.grip][2]);
  }

  /** Steps to the next way in which it fits over its square; false if there is no other (H17).
   * @param {Vector[]} [twin] where a hint shows the piece; that way comes first */
  anotherWay(twin) {
    const { task, taken, piece, rotation, grip } = this;
    const now = this.landing?.fits ? shapeKey(this.landing.cubes) : "";
    if (!this.ways) {
      const from = { rotation, grip, side: this.camera.side };
      const waysAt = (/** @type {Vector} */ square) => waysOver(task, taken, piece, from, square);
      const squares = openSquares(task, taken, (!this.landing && twin?.[0]) || this.square);
      // A piece that is not yet over the card may go to any square.
      const square = (!this.landing && squares.find((each) => waysAt(each).length)) || squares[0];
      const ontoTwin = (/** @type {{cubes: Vector[]}} */ { cubes }) =>
        Number(twin !== undefined && shapeKey(cubes) === shapeKey(twin) && shapeKey(twin) !== now);
      const all = waysAt(square).sort((a, b) => ontoTwin(b) - ontoTwin(a));
      this.landing ??= this.aim.inColumn((this.column = square));
      this.ways = { square, all, index: all.length && shapeKey(all[0].cubes) === now ? 0 : -1 };
    }
    const { ways } = this;
    if (!ways.all.some(({ cubes }) => shapeKey(cubes) !== now)) return false;
    ways.index = (ways.index + 1) % ways.all.length;
    const way = ways.all[ways.index];
    // It is now held by its top cube over that square, so that it stays under the pointer.
    this.grip = way.cubes.indexOf(least(way.cubes, (cube) => (over(cube, ways.square) ? -cube[2] : 1)));
    this.rotation = way.rotation;
    this.aim = this.newAim();
    this.landing = fitting(way.cubes);
    this.column = ways.square;
    return true;
  }

  /** How far above its landing it is drawn: a piece that does not fit rides on top of the build (H14). */
  get rise() {
    const { landing, built } = this;
    if (!landing || landing.fits) return 0;
    if (!this.task.isFigure)
      return Math.max(0, ...landing.cubes.map((cube) => topOf(built, cube) - cube[2])) + MISFIT;
    // It stays under an overhang, if there is room to hover.
    const heights = landing.cubes.flatMap((cube) =>
      built.filter((each) => over(each, cube)).map((each) => each[2] - cube[2]),
    );
    let rise = 0;
    while (heights.includes(rise) || heights.includes(rise + 1)) rise++;
    return rise + MISFIT;
  }

  /** The top of each square that a piece that does not fit is over. */
  get beneath() {
    const { rise } = this;
    const below = (/** @type {number} */ z) => this.built.filter((cube) => cube[2] < z + rise);
    const cubes = rise && this.landing ? this.landing.cubes : [];
    return distinct(cubes.map(([x, y, z]) => [x, y, topOf(below(z), [x, y])]));
  }

  /** None while it is still in its slot. @returns {Pose | null} */
  get pose() {
    const held = { attitude: attitude(this.rotation), pivot: this.piece.cubes[this.grip], scale: 1 };
    if (this.landing) {
      const pose = { ...held, at: plus(this.landing.cubes[this.grip], [0, 0, 0.5 + this.rise]) };
      return this.rise ? inView(this.piece, pose, this.built, this.camera) : pose;
    }
    if (!this.pointer) return null;
    const height = shapeOf(this.piece, this.rotation)[this.grip][2] + 0.5 + CARRIED;
    const pointed = atHeight(this.camera.ray(this.pointer), height + this.offset[2]);
    return { ...held, at: minus(pointed, this.offset) };
  }
}
