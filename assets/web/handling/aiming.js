// Where a piece in hand would land (H2 to H4), and the ways in which it fits over a square (H17).

import { box } from "../base/box.js";
import { bounds, distance, distinct, least, minus, plus } from "../base/vectors.js";
import { shapeKey } from "../puzzle/task.js";
import { nearestFirst, rotated } from "../puzzle/turns.js";
import { atHeight } from "../table/camera.js";

/** @typedef {{cubes: Vector[], faults: boolean[], fits: boolean, pointed?: Vector}} Landing in the order of the piece's cubes */

/** @param {Vector[]} cubes @returns {Landing} */
export const fitting = (cubes) => ({ cubes, faults: cubes.map(() => false), fits: true });
/** @param {Vector} cube @param {Vector} square */
export const over = (cube, square) => cube[0] === square[0] && cube[1] === square[1];

/** Every place to which one piece, turned one way, can be pointed. Made once for each turn. */
export class Aim {
  /** @param {Task} task @param {number} taken @param {Piece} piece @param {number} rotation @param {number} grip */
  constructor(task, taken, piece, rotation, grip) {
    this.task = task;
    this.taken = taken;
    this.grip = grip;
    /** Each cube's place, from the one by which it is held. */
    this.offsets = piece.cubes.map((cube) => rotated(rotation, minus(cube, piece.cubes[grip])));
    const columns = task.squares.flatMap((square) => this.offsets.map((offset) => minus(square, offset)));
    /** A card has one for each column. A figure has one for each cube, which is `pointed` at. */
    this.landings = task.isFigure
      ? task.room.map((cube) => ({ ...this.sunk(cube), pointed: cube }))
      : distinct(columns).map((column) => this.inColumn(column));
  }

  /** @param {Vector} place of the held cube @returns {Landing} */
  at(place) {
    const cubes = this.offsets.map((offset) => plus(offset, place));
    const faults = cubes.map((cube) => !this.task.isFree(cube, this.taken));
    return { cubes, faults, fits: !faults.includes(true) };
  }

  /** The lowest with the fewest faults. In a figure, one at that height comes first. @param {Vector} column @param {number} [height] */
  inColumn([x, y], height) {
    const { task, grip } = this;
    const { low, size } = bounds(this.offsets);
    const length = Math.max(task.layers - size[2], 1);
    const tries = Array.from({ length }, (_, rise) => this.at([x, y, rise - low[2]]));
    const bonus = (/** @type {Landing} */ { cubes }) =>
      task.isFigure && cubes[grip][2] === height ? 0.5 : 0;
    return least(tries, (each) => each.faults.filter(Boolean).length - bonus(each));
  }

  /** A piece that fits slides down until it meets another, or the figure's underside. @param {Vector} place @returns {Landing} */
  sunk(place) {
    const lower = minus(place, [0, 0, 1]);
    return this.at(place).fits && this.at(lower).fits ? this.sunk(lower) : this.at(place);
  }

  /** The landing nearest the pointer, and one that fits if any is near. None away from the area. @param {import("../table/camera.js").Ray} ray @param {Vector} offset from the held cube's centre */
  aimedAt(ray, offset) {
    const miss = (/** @type {Landing} */ { cubes, pointed = cubes[this.grip] }) => {
      const point = plus(plus(pointed, offset), [0, 0, 0.5]);
      const penalty = pointed[2] > cubes[this.grip][2] ? box.tuning.SINKING : 0;
      return distance(atHeight(ray, point[2]), point) + penalty;
    };
    const closest = least(this.landings, miss);
    const pointed = atHeight(ray, 0).map(Math.round);
    const near = miss(closest) < box.tuning.NEAR || this.task.squares.some((square) => over(square, pointed));
    return this.snapped(miss) ?? (near ? closest : null);
  }

  /** The landing in that column, or else one close by that fits. @param {Vector} column @param {number} [height] */
  near(column, height) {
    const here = this.inColumn(column, height);
    return here.fits ? here : (this.snapped(({ cubes }) => distance(column, cubes[this.grip])) ?? here);
  }

  /** A tapped square takes whichever cube lets the piece fit. If a cube was tapped, a landing that fills it comes first. @param {Vector} square */
  covering(square) {
    const fits = this.landings.filter((each) => each.fits && each.cubes.some((cube) => over(cube, square)));
    const filling = fits.filter(({ cubes }) => cubes.some((cube) => String(cube) === String(square)));
    const column = square.slice(0, 2);
    if (!fits.length) return this.near(column);
    return least(filling.length ? filling : fits, ({ cubes }) => distance(column, cubes[this.grip]));
  }

  /** The nearest landing that fits, if one is close enough. @param {(landing: Landing) => number} miss how far off it is */
  snapped(miss) {
    const fits = this.landings.filter((landing) => landing.fits && miss(landing) <= box.tuning.SNAP);
    return fits.length ? least(fits, miss) : null;
  }
}

/** The squares that are not yet full, nearest first. @param {Task} task @param {number} taken @param {Vector} spot */
export function openSquares(task, taken, spot) {
  return task.squares
    .filter((square) => task.room.some((cube) => over(cube, square) && task.isFree(cube, taken)))
    .sort((a, b) => distance(a, spot) - distance(b, spot));
}

/** How high the build is on a square. @param {Vector[]} built @param {Vector} square */
export const topOf = (built, square) =>
  Math.max(0, ...built.map((cube) => (over(cube, square) ? cube[2] + 1 : 0)));

/** Fewest turns first, and then least shift of the held cube. @param {Task} task @param {number} taken @param {Piece} piece @param {{rotation: number, grip: number, side: number}} from @param {Vector} square */
export function waysOver(task, taken, piece, from, square) {
  /** @type {Map<string, {rotation: number, cubes: Vector[]}>} */
  const ways = new Map();
  for (const rotation of nearestFirst(from.rotation, from.side)) {
    const fits = task
      .fits(piece, rotation, taken)
      .filter((cubes) => cubes.some((cube) => over(cube, square)));
    fits.sort((a, b) => distance(square, a[from.grip]) - distance(square, b[from.grip]));
    for (const cubes of fits) if (!ways.has(shapeKey(cubes))) ways.set(shapeKey(cubes), { rotation, cubes });
  }
  return [...ways.values()];
}
